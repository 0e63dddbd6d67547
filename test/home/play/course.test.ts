import { describe, expect, it } from 'vitest';
import { stateOf } from '../../../src/engine/moves.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { newPiece } from '../../../src/home/rules/edits.js';
import { firstSeat } from '../../../src/home/rules/play/draft.js';
import { handOf, houseOf } from '../../../src/home/rules/play/game.js';
import { knowledgeOf } from '../../../src/home/rules/play/knowledge.js';
import { belongsTo, pilesOf } from '../../../src/home/rules/play/piles.js';
import { afterMoves, JUDGED_FAMILY, newLog, refusalOf, roomOf, until } from './games.js';

const GO_ON = { move: 'go-on' };
const PASS = { move: 'pass' };
const DONE = { move: 'done', doors: null, entrance: null };
const takeAny = (log) => ({ move: 'take', pile: pilesOf(stateOf(log).faceDown)[0] });
const handSizes = (log) => stateOf(log).houses.map(({ unused }) => unused.length);
const placing = (piece, x = 0, y = 0) => ({ move: 'place', piece, at: { x, y }, turn: 0 });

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
    expect(log.states.slice(1, 7).map(({ seat }) => seat)).toEqual(
      [0, 1, 2, 3, 4, 5].map((turn) => (seats[0] + turn) % 4),
    );
    expect(handSizes(log)).toEqual([8, 8, 8, 8]);
  });

  it('deals for a seed what it always has', () => {
    const dealt = ['1', '7', 'sobota'].map((seed) => {
      const { seat, faceDown } = stateOf(newLog({ seed, people: 6 }));
      return `${seat} ${faceDown.slice(0, 5).map(({ code }) => code)}`;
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
    const log = afterMoves(newLog(), GO_ON);
    const pile = pilesOf(stateOf(log).faceDown).at(-1);
    const [{ tile }] = stateOf(afterMoves(log, { move: 'take', pile })).houses[stateOf(log).seat].unused;
    expect(belongsTo(tile, pile)).toBe(true);
    expect(refusalOf(log, { move: 'take', pile: { ...pile, width: 20 } })).toBe('no-such-tile');
    expect(refusalOf(log, PASS)).toBe('out-of-turn');
  });

  it('shows the discards only once everyone has made theirs, and lets anyone take them', () => {
    const start = until('discards', newLog());
    const [tile] = handOf(stateOf(start));
    const first = afterMoves(start, { move: 'discard', tiles: [tile] });
    expect(knowledgeOf(stateOf(first)).discarded).toEqual([]);
    expect(refusalOf(first, { move: 'discard', tiles: [tile] })).toBe('no-such-tile');
    const wave = afterMoves(first, { move: 'discard', tiles: [] }, PASS);
    expect(knowledgeOf(stateOf(wave)).discarded).toEqual([tile]);
    const taken = afterMoves(wave, { move: 'salvage', tile });
    expect(handOf(stateOf(taken))).toContain(tile);
    expect(refusalOf(taken, { move: 'discard', tiles: [tile] })).toBe('out-of-turn');
  });

  it('makes a pass final, and ends when all have passed', () => {
    const wave = until('second-wave', newLog({ people: 3 }));
    const { seat } = stateOf(wave);
    let log = afterMoves(wave, PASS);
    for (let turn = 0; turn < 4; turn++) {
      expect(stateOf(log).seat).not.toBe(seat);
      log = afterMoves(log, takeAny(log));
    }
    expect(stateOf(afterMoves(log, PASS, PASS))).toMatchObject({ phase: 'building', seat });
  });

  it('ends when the table is bare', () => {
    let log = until('second-wave', newLog());
    while (stateOf(log).phase === 'second-wave') {
      const [tile] = stateOf(log).discarded;
      log = afterMoves(log, tile ? { move: 'salvage', tile } : takeAny(log));
    }
    expect(handSizes(log)[0] + handSizes(log)[1]).toBe(80);
  });

  it('lets nobody pass with nothing to build', () => {
    const start = until('discards', newLog());
    const log = afterMoves(start, { move: 'discard', tiles: handOf(stateOf(start)) }, { move: 'discard', tiles: [] });
    expect(refusalOf(log, PASS)).toBe('nothing-to-build');
  });
});

describe('building', () => {
  const building = (setup) => until('building', newLog(setup));

  it('takes only the builder’s own tiles, on the plot that was dealt', () => {
    const log = building();
    const game = stateOf(log);
    expect(refusalOf(log, placing(game.houses[1 - game.seat].unused[0]))).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'remove', id: houseOf(game).unused[0].id })).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'unused', count: 0 })).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'plot', plot: standardSet().plots[0] })).toBe('no-such-tile');
  });

  it('sends an illegal house to be mended once all have built, and holds it there', () => {
    const log = afterMoves(building(), DONE, DONE);
    expect(stateOf(log)).toMatchObject({ phase: 'mending', seat: 0 });
    expect(refusalOf(log, DONE)).toBe('still-illegal');
  });

  it('lets a mended house grow only in a game without a time limit', () => {
    const secondRoom = (seconds) => {
      const log = afterMoves(building({ seconds }), DONE, DONE);
      const [one, other] = houseOf(stateOf(log)).unused;
      return refusalOf(afterMoves(log, placing(one)), placing(other, 5));
    };
    expect([secondRoom(undefined), secondRoom(60)]).toEqual([undefined, 'no-more-rooms']);
  });
});

describe('a game with paper tiles', () => {
  const entering = (setup) => until('building', newLog({ isBox: true, ...setup }));
  const house = [placing({ id: 'den', tile: roomOf('living-room') }), { ...DONE, doors: [], entrance: 'den' }];

  it('has the last builder’s hourglass only in the full game', () => {
    const phasesOf = (variant) => entering({ variant }).states.map(({ phase }) => phase);
    expect(phasesOf('full')).toEqual(['family', 'paper', 'last-builder', 'building']);
    expect(phasesOf('first')).toEqual(['family', 'paper', 'building']);
  });

  it('asks about each judged wish in each house, and again after a correction', () => {
    const asked = afterMoves(entering({ family: JUDGED_FAMILY }), ...house, ...house);
    const over = afterMoves(asked, { move: 'judge', holds: true }, { move: 'judge', holds: false });
    expect(stateOf(over).phase).toBe('over');
    expect(stateOf(over).houses.map(({ judged }) => judged['client-1.wish-1'])).toEqual([true, false]);
    expect(stateOf(afterMoves(over, { move: 'reopen', seat: 1 }, house[1]))).toMatchObject({
      phase: 'judging',
      seat: 1,
    });
  });

  it('finds a tile that two houses claim', () => {
    const log = entering();
    const piece = newPiece(standardSet().tiles[0], houseOf(stateOf(log)));
    const claim = [house[0], { move: 'keep', piece }, house[1]];
    expect(stateOf(afterMoves(log, ...claim, ...claim))).toMatchObject({ phase: 'mending', seat: 1 });
  });
});
