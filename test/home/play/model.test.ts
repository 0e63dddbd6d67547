import { describe, expect, it } from 'vitest';
import { builderTime, hurryModel, refusalText, seatProgress, statusText } from '../../../src/home/play/model.js';
import { afterMoves, newLog, seatOf, timeOf, until, viewOf } from './games.js';
import { playing } from './hot-seat.js';

const DONE = { move: 'done', doors: [], entrance: null };
const host = { lobby: () => ({ seats: [{ holder: 'phone' }, { holder: 'phone' }] }) };

describe('what is going on at the table', () => {
  const building = until('building', newLog());

  it.each([
    ['the draft', until('first-wave', newLog()), /^(Ann|Bob) is choosing…$/],
    ['the discards', until('discards', newLog()), /^Everyone chooses what to discard$/],
    ['the building', building, /^Everyone builds at once$/],
    ['the last house', afterMoves(building, { ...DONE, by: 0 }), /^Waiting for Bob…$/],
    ['the mending', afterMoves(building, DONE, DONE), /^The houses of Ann and Bob have to be put right/],
  ])('is said during %s, in the terminal too', (_name, log, status) => {
    expect(statusText(viewOf(log), 'en')).toMatch(status);
    expect(playing(log, { host }).text()).toContain(statusText(viewOf(log), 'en'));
  });

  it('offers the hourglass once, when one builder is left', () => {
    expect(hurryModel(viewOf(building), 'en')).toBeUndefined();
    const oneLeft = afterMoves(building, { ...DONE, by: 0 });
    const { text, turnHourglass } = hurryModel(viewOf(oneLeft), 'en');
    expect(text).toContain('Only Bob');
    const hurried = viewOf(afterMoves(oneLeft, turnHourglass.action));
    expect(hurryModel(hurried, 'en')).toEqual({ text: 'The last builder has until the sand runs out.' });
    expect([0, 1].map((seat) => seatProgress(hurried, seat, 'en').state)).toEqual(['done', undefined]);
  });
});

it('gives a builder the shorter of their own time and the hourglass', () => {
  const log = afterMoves(until('building', newLog({ seconds: 100 })), { move: 'begin' });
  const [view, seat, start] = [viewOf(log), seatOf(log), timeOf(log)];
  expect(builderTime(view, seat, start + 20_000)).toEqual({ text: '1:20', isShort: false });
  expect(builderTime(view, 1 - seat, start + 20_000)).toEqual({ text: '1:40', isShort: false });
  expect(builderTime({ ...view, hourglass: start + 30_000 }, seat, start + 20_000)).toEqual({
    text: '0:10',
    isShort: true,
  });
  expect(builderTime(viewOf(until('building', newLog())), 0, start)).toBeUndefined();
});

it('tells the terminal why a pass is refused, in the words of the pages', () => {
  const discards = until('discards', newLog({ people: 1, bots: 1 }));
  const tiles = viewOf(discards, 0).own.house.unused.map(({ id }) => id);
  const table = playing(afterMoves(discards, { by: 0, move: 'discard', tiles })).type('<up><enter>');
  expect(table.screen.state.warning).toBe(refusalText('nothing-to-build', 'en'));
  expect(table.text()).toContain('You cannot pass yet');
});
