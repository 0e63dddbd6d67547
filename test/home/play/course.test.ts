import { describe, expect, it } from 'vitest';
import { stateOf, TIME_UP, undo } from '../../../src/engine/log.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { HOME_RULES } from '../../../src/home/play/rulebook/rulebook.js';
import { firstSeat, rematchOf } from '../../../src/home/play/rulebook/setup.js';
import { belongsTo, pilesOf } from '../../../src/home/play/rulebook/state.js';
import {
  afterMoves,
  housesOf,
  JUDGED_FAMILY,
  newLog,
  refusalOf,
  roomOf,
  seatOf,
  timeOf,
  until,
  viewOf,
} from './games.js';

const GO_ON = { move: 'go-on' };
const PASS = { move: 'pass' };
const BEGIN = { move: 'begin' };
const DONE = { move: 'done', doors: null, entrance: null };
const takeAny = (log) => ({ move: 'take', pile: pilesOf(stateOf(log).faceDown)[0] });
const handSizes = (log) => housesOf(log).map(({ unused }) => unused.length);
const handOf = (log) => housesOf(log)[seatOf(log)].unused.map(({ id }) => id);
const placing = (id, x = 0) => ({ move: 'place', id, at: { x, y: 0 }, turn: 0 });
const standing = (log) => [stateOf(log).phase, seatOf(log)];

describe('the family of the full game', () => {
  it('shows once all are ready, for 30 seconds, and then not before the end', () => {
    const waiting = afterMoves(newLog({ bots: 1 }), { by: 1, move: 'ready' });
    expect(viewOf(waiting, 1).family).toBeNull();
    const shown = afterMoves(waiting, { by: 0, move: 'ready', time: 5000 });
    expect(viewOf(shown, 1)).toMatchObject({ family: shown.setup.family, hourglass: 35_000 });
    expect(refusalOf(shown, GO_ON)).toBe('out-of-turn');
    expect(refusalOf(shown, { by: 'table', move: 'hide-wishes' })).toBe('out-of-turn');
    const sandOut = afterMoves(shown, { ...TIME_UP, time: 35_000 });
    expect(viewOf(sandOut, 1).family).toHaveLength(4);
    for (const by of [1, 'table'])
      expect(viewOf(afterMoves(sandOut, { by, move: 'hide-wishes', time: 90_000 }), 1).family).toBeNull();
    expect(viewOf(until('over', shown), 1).family).toEqual(shown.setup.family);
  });
});

describe('the draft', () => {
  it.each([
    [2, 9],
    [5, 9],
    [6, 8],
  ])('of the first game gives %i players %i tiles each, none grey, and then they build', (people, size) => {
    const log = until('building', newLog({ variant: 'first', people }));
    expect(handSizes(log)).toEqual(Array(people).fill(size));
    expect(log.moves.slice(1).every(({ move, pile }) => move === 'take' && pile.back !== 'grey')).toBe(true);
  });

  it('goes clockwise from a first player that the seed decides', () => {
    const seats = ['1', '2', '3', '4', '5', '6'].map((seed) => firstSeat(newLog({ people: 4, seed }).setup));
    expect(new Set(seats).size).toBeGreaterThan(1);
    const log = until('discards', newLog({ people: 4 }));
    expect(log.moves.slice(3, 9).map(({ by }) => by)).toEqual([0, 1, 2, 3, 4, 5].map((turn) => (seats[0] + turn) % 4));
    expect(handSizes(log)).toEqual([8, 8, 8, 8]);
  });

  it('deals for a seed what it always has', () => {
    const dealt = ['1', '7', 'sobota'].map((seed) => {
      const { setup, faceDown } = stateOf(newLog({ seed, people: 6 }));
      return `${firstSeat(setup)} ${faceDown.slice(0, 5).map(({ code }) => code)}`;
    });
    expect(dealt).toMatchInlineSnapshot(`
      [
        "3 LIV-3,SGL-1,LIV-5,COR-6,KIT-3",
        "1 GAR-3,LIV-5,MAS-8,BWC-4,BAT-5",
        "5 KIT-1,COR-6,TWN-5,TOI-1,LIV-5",
      ]
    `);
  });

  it('gives a tile of the chosen pile, and refuses a pile that is not there', () => {
    const log = until('first-wave', newLog());
    const pile = pilesOf(stateOf(log).faceDown).at(-1);
    const [{ tile }] = housesOf(afterMoves(log, { move: 'take', pile }))[seatOf(log)].unused;
    expect(belongsTo(tile, pile)).toBe(true);
    expect(refusalOf(log, { move: 'take', pile: { ...pile, width: 20 } })).toBe('no-such-tile');
    expect(refusalOf(log, PASS)).toBe('out-of-turn');
  });

  it('shows the discards only once everyone has made theirs, and lets anyone take them', () => {
    const start = until('discards', newLog());
    const [tile] = handOf(start);
    const first = afterMoves(start, { move: 'discard', tiles: [tile] });
    expect(viewOf(first, seatOf(first)).discarded).toEqual([]);
    expect(refusalOf(first, { move: 'discard', tiles: [tile] })).toBe('no-such-tile');
    const wave = afterMoves(first, { move: 'discard', tiles: [] }, PASS);
    expect(viewOf(wave).discarded).toMatchObject([{ code: tile }]);
    const taken = afterMoves(wave, { move: 'salvage', tile });
    expect(handOf(taken)).toContain(tile);
    expect(refusalOf(taken, { move: 'discard', tiles: [tile] })).toBe('out-of-turn');
  });

  it('makes a pass final, and ends when all have passed', () => {
    const wave = until('second-wave', newLog({ people: 3 }));
    const seat = seatOf(wave);
    let log = afterMoves(wave, PASS);
    for (let turn = 0; turn < 4; turn++) {
      expect(seatOf(log)).not.toBe(seat);
      log = afterMoves(log, takeAny(log));
    }
    expect(standing(afterMoves(log, PASS, PASS))).toEqual(['building', seat]);
  });

  it('ends when the table is bare', () => {
    let log = until('second-wave', newLog());
    while (stateOf(log).phase === 'second-wave') {
      const [tile] = stateOf(log).discarded;
      log = afterMoves(log, tile ? { move: 'salvage', tile: tile.code } : takeAny(log));
    }
    expect(handSizes(log)[0] + handSizes(log)[1]).toBe(80);
  });

  it('lets nobody pass with nothing to build', () => {
    const start = until('discards', newLog());
    const log = afterMoves(start, { move: 'discard', tiles: handOf(start) }, { move: 'discard', tiles: [] });
    expect(refusalOf(log, PASS)).toBe('nothing-to-build');
  });
});

describe('building', () => {
  const building = (setup) => until('building', newLog(setup));

  it('takes only the builder’s own tiles, on the plot that was dealt', () => {
    const log = building();
    expect(refusalOf(log, placing(housesOf(log)[1 - seatOf(log)].unused[0].id))).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'remove', id: handOf(log)[0] })).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'unused', count: 0 })).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'plot', plot: standardSet().plots[0] })).toBe('no-such-tile');
  });

  it('sends an illegal house to be mended once all have built, and holds it there', () => {
    const log = afterMoves(building(), DONE, DONE);
    expect(standing(log)).toEqual(['mending', 0]);
    expect(refusalOf(log, DONE)).toBe('still-illegal');
  });

  it('lets a mended house grow only in a game without a time limit', () => {
    const secondRoom = (seconds) => {
      const log = afterMoves(building({ seconds }), DONE, DONE);
      const [one, other] = handOf(log);
      return refusalOf(afterMoves(log, placing(one)), placing(other, 5));
    };
    expect([secondRoom(undefined), secondRoom(60)]).toEqual([undefined, 'no-more-rooms']);
  });
});

describe('building at once', () => {
  const start = until('building', newLog({ people: 3 }));
  const lay = (by, index = 0) => ({ by, ...placing(housesOf(start)[by].unused[index].id, 5 * index) });
  const built = (log) => viewOf(log).seats.map(({ roomsBuilt }) => roomsBuilt);

  it('lets each take back their own step, while the others’ later ones stand', () => {
    const log = afterMoves(start, lay(0), lay(1), lay(2), lay(1, 1));
    expect(built(undo(HOME_RULES, log, 0).log)).toEqual([0, 2, 1]);
    expect(undo(HOME_RULES, start, 0)).toBeUndefined();
  });

  it('lets anyone who is done turn the hourglass on the last builder, after which only doors move', () => {
    const two = afterMoves(start, lay(2), { by: 0, ...DONE });
    expect(refusalOf(two, { by: 0, move: 'hourglass' })).toBe('out-of-turn');
    const last = afterMoves(two, { by: 1, ...DONE });
    expect(refusalOf(last, { by: 2, move: 'hourglass' })).toBe('out-of-turn');
    const hurried = afterMoves(last, { by: 0, move: 'hourglass' });
    const time = timeOf(hurried) + 30_000;
    expect([time - 1, time].map((at) => refusalOf(hurried, { ...lay(2, 1), time: at }))).toEqual([
      undefined,
      'too-late',
    ]);
    const frozen = afterMoves(hurried, { ...TIME_UP, time });
    expect(refusalOf(frozen, lay(2, 1))).toBe('only-doors');
    expect(refusalOf(frozen, { by: 2, move: 'doors', doors: [] })).toBeUndefined();
    expect([1, 2].map((seat) => undo(HOME_RULES, frozen, seat))).toEqual([undefined, undefined]);
  });

  it('runs each builder’s own clock from their beginning', () => {
    const timed = until('building', newLog({ seconds: 60 }));
    const time = timeOf(timed);
    expect(refusalOf(timed, placing(handOf(timed)[0]))).toBe('not-begun');
    const log = afterMoves(timed, { by: 0, ...BEGIN }, { by: 1, ...BEGIN, time: time + 10_000 });
    expect(viewOf(afterMoves(log, { ...TIME_UP, time: time + 60_000 })).seats).toMatchObject([
      { isFrozen: true, timeLeft: 0 },
      { isFrozen: false, timeLeft: 10_000 },
    ]);
  });
});

it('a rematch keeps the seats and a typed plot, and draws a new family', () => {
  const plot = { width: 9, depth: 9, road: 'east' };
  const { setup } = newLog({ bots: 1, plot });
  const next = rematchOf(setup, '2');
  expect(next).toEqual({ ...setup, seed: '2', family: newLog({ seed: '2' }).setup.family });
  expect(rematchOf(newLog().setup, '2')).toEqual(newLog({ seed: '2' }).setup);
});

describe('a game with paper tiles', () => {
  const entering = (setup) => until('building', newLog({ isBox: true, ...setup }));
  const house = [
    { ...placing('den'), tile: roomOf('living-room') },
    { ...DONE, doors: [], entrance: 'den' },
  ];

  it('has the last builder’s hourglass only in the full game', () => {
    const phasesOf = (variant) => entering({ variant }).states.map(({ phase }) => phase);
    expect(phasesOf('full')).toEqual(['ready', 'family', 'family', 'paper', 'last-builder', 'building']);
    expect(phasesOf('first')).toEqual(['family', 'paper', 'building']);
  });

  it('asks about each judged wish in each house, and again after a correction', () => {
    const verdict = (seat, holds) => ({ move: 'judge', seat, line: 'client-1.wish-1', holds });
    const asked = afterMoves(entering({ family: JUDGED_FAMILY }), ...house, ...house);
    const over = afterMoves(asked, verdict(0, true), verdict(1, false));
    expect(refusalOf(asked, verdict(1, true))).toBe('out-of-turn');
    expect(stateOf(over).phase).toBe('over');
    expect(housesOf(over).map(({ judged }) => judged['client-1.wish-1'])).toEqual([true, false]);
    expect(viewOf(afterMoves(over, { move: 'reopen', seat: 1 }, house[1]))).toMatchObject({
      phase: 'judging',
      question: { seat: 1 },
    });
  });

  it('finds a tile that two houses claim', () => {
    const log = entering();
    const { code } = standardSet().tiles[0];
    const claim = [house[0], { move: 'keep', id: code, tile: code }, house[1]];
    expect(standing(afterMoves(log, ...claim, ...claim))).toEqual(['mending', 1]);
  });
});
