import { describe, expect, it } from 'vitest';
import { stateOf, TIME_UP } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { briefingModel, finishedModel } from '../../../src/home/build/turn.model.js';
import { deadlineAfter, describeMove, hurryModel, lastBuilderModel, viewAt } from '../../../src/home/play/model.js';
import { doneAction } from '../../../src/home/play/rulebook/rulebook.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { reviewModel } from '../../../src/home/results/model.js';
import { afterMoves, housesOf, newLog, refusalOf, reread, roomOf, saveOf, timeOf, until, viewOf } from './games.js';
import { playing } from './hot-seat.js';
import { throughJson } from './random-play.js';

const host = { lobby: () => ({ seats: [{ holder: 'phone' }, { holder: 'phone' }] }) };
const timeUp = (log) => afterMoves(log, { ...TIME_UP, time: deadlineAfter(viewOf(log), timeOf(log)) });

const building = until('building', newLog());
const finished = until('over', building).moves.slice(building.moves.length);
/** Ann is done, and Bob has laid all his rooms without saying so. */
const bobIsLeft = afterMoves(building, ...finished.filter(({ by, move }) => by === 0 || move === 'place'));
const hurried = afterMoves(bobIsLeft, { move: 'hourglass' });

describe('a builder who never says that they are done', () => {
  const FOR_BOB = { by: 0, move: 'done-for', seat: 1 };

  it('cannot be passed over while they have time', () => {
    expect([bobIsLeft, hurried].map((log) => refusalOf(log, FOR_BOB))).toEqual(['out-of-turn', 'out-of-turn']);
    expect(hurryModel(viewOf(hurried), 'en').goOnWithout).toBeUndefined();
    expect(refusalOf(timeUp(hurried), { ...FOR_BOB, seat: 0 })).toBe('out-of-turn');
  });

  it.each([0, 'table'])('is then handed in by %s, just as their own Done would do it, and only once', (by) => {
    const late = timeUp(hurried);
    const [offer] = hurryModel(viewOf(late, by), 'en').goOnWithout;
    expect(offer).toMatchObject({ label: 'go on without Bob', warning: expect.stringContaining('as it stands') });
    const log = afterMoves(late, { by, ...offer.action });
    expect(stateOf(log)).toEqual(stateOf(afterMoves(late, { by: 1, ...doneAction(housesOf(late)[1]) })));
    expect(refusalOf(log, { by, ...offer.action })).toBe('out-of-turn');
    expect(stateOf(unwrap(reread(throughJson(saveJson(saveOf(log))))).log)).toEqual(stateOf(log));
  });

  it('gets the doors that saves of this release rely on', () => {
    const rooms = ['hall', 'living-room', 'wc', 'single-room', 'kitchen-dining', 'corridor'].map((id, index) => {
      const at = { x: 2 * (index % 3), y: 2 * Math.floor(index / 3) };
      return { by: 0, move: 'place', id, tile: roomOf(id), at, turn: 0 };
    });
    const [house] = housesOf(afterMoves(until('building', newLog({ isBox: true })), ...rooms));
    const { doors, entrance } = doneAction(house);
    expect(`${entrance}: ${doors.join(' ')}`).toMatchInlineSnapshot(
      `"wc: hall,living-room hall,single-room living-room,kitchen-dining wc,corridor kitchen-dining,corridor"`,
    );
  });

  it('is handed in from the terminal too, by another key than the hourglass’s', () => {
    const table = playing(timeUp(hurried), { host });
    expect(table.type('h').text()).toContain('go on without Bob');
    expect(table.type('d').log().moves.at(-1)).toMatchObject({ move: 'done-for', seat: 1 });
  });
});

describe('a page that hears nothing more', () => {
  it('hides the wishes when the sand has run out', () => {
    const view = viewOf(until('family', newLog()), 0);
    expect(viewAt(view, view.hourglass - 1, false).family).toHaveLength(4);
    expect(viewAt(view, view.hourglass, false).family).toBeNull();
  });

  it('does not call a house done before the host has it, and can name a room that was lost', () => {
    const view = viewOf(building, 1);
    const { house } = view.own;
    expect(finishedModel(view, view.own, house, 'en').status).toBe('Your house has not reached the game yet');
    const [{ id }] = house.unused;
    const lost = [{ move: 'place', id, at: { x: 2, y: 3 }, turn: 0 }, { move: 'done' }];
    expect(lost.map((move) => describeMove(move, view, 'en'))).toEqual([
      expect.stringMatching(`${id}.* → C4$`),
      'Finishing a house',
    ]);
  });

  it.each([
    ['the hourglass', hurried],
    ['a time limit', afterMoves(until('building', newLog({ seconds: 60 })), { by: 1, move: 'begin' })],
  ])('stops the builder by %s, as the host does', (_name, log) => {
    const view = viewOf(log, 1);
    const end = deadlineAfter(view, timeOf(log));
    const frozen = ({ seats }) => seats.map(({ isFrozen }) => isFrozen);
    expect(viewAt(view, end - 1, false)).toBe(view);
    expect([viewAt(view, end, false), viewOf(timeUp(log), 1)].map(frozen)).toEqual(Array(2).fill([false, true]));
    expect(deadlineAfter(view, end)).toBeNull();
  });
});

it('does not offer to start a clock beside a running hourglass', () => {
  const timed = until('building', newLog({ seconds: 300 }));
  const log = afterMoves(timed, { by: 0, move: 'done', doors: [], entrance: null }, { move: 'hourglass' });
  const briefing = (at) => briefingModel(viewOf(at, 1), viewOf(at, 1).own, 'en');
  expect(briefing(timed).begin.label).toBe('Start the clock');
  expect(briefing(log)).toMatchObject({
    sentences: ['The hourglass has been turned on you!'],
    begin: { label: 'Begin' },
  });
});

describe('with paper tiles', () => {
  it('a page asks before it cuts the last builder’s time short', () => {
    const running = until('last-builder', newLog({ isBox: true }));
    const warnings = [running, timeUp(running)].map((log) => lastBuilderModel(viewOf(log), 'en').next.warning);
    expect(warnings).toEqual([expect.stringContaining('still running'), undefined]);
  });

  it('a page asks before it reopens a house, and says whose', () => {
    const view = { ...viewOf(until('over', building), 0), isBox: true };
    expect(reviewModel(view, { reviews: [] }, 1, 0, 'en').correct.warning).toContain('Bob');
  });

  it('a builder is told of the items in the wishes that we have no word for, and of no others', () => {
    const item = (name) => ({ form: 'item', item: name, atLeast: 1, atMost: null });
    const family = [
      { role: 'mother', wishes: [item('aquarium'), item('tv')], dislike: item('drum') },
      { role: 'father', wishes: [{ form: 'room', room: ['wc'], with: 'bidet', atLeast: 1, atMost: null }] },
      { role: 'son', wishes: ['area', 'aquarium', 'cactus'].map((most) => ({ form: 'most', most })) },
      { role: 'aunt', wishes: [{ form: 'judged', text: 'a view' }] },
    ];
    const itemsIn = (phase) => viewOf(until(phase, newLog({ isBox: true, family })), 0).wishedItems;
    expect([itemsIn('paper'), itemsIn('building')]).toEqual([[], ['aquarium', 'bidet', 'cactus', 'drum']]);
  });
});
