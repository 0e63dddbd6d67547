import { describe, expect, it } from 'vitest';
import { begin, stateOf } from '../../../src/engine/log.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { HOME_RULES } from '../../../src/home/play/rulebook/rulebook.js';
import { afterMoves, housesOf, newLog, refusalOf, roomOf, seatOf, until } from './games.js';

const GO_ON = { move: 'go-on' };
const DONE = { move: 'done', doors: null, entrance: null };

describe('the rules refuse', () => {
  it.each([
    GO_ON,
    DONE,
    { move: 'ready' },
    { move: 'begin' },
    { move: 'hourglass' },
    { move: 'discard', tiles: [] },
    { move: 'judge', seat: 0, line: 'client-1.wish-1', holds: true },
    { move: 'reopen', seat: 0 },
    { move: 'hand-over', seat: 2, bot: 'easy' },
  ])('%j in the middle of the draft', (move) => {
    expect(refusalOf(until('first-wave', newLog()), move)).toBe('out-of-turn');
  });

  it.each([{ move: 'hand-over', seat: 0, bot: 'easy' }, { move: 'stop-clocks' }, GO_ON])(
    '%j from a seat, since it is the table’s to make',
    (move) =>
      expect([0, 'table'].map((by) => refusalOf(newLog(), { ...move, by }))).toEqual(['out-of-turn', undefined]),
  );

  it('a pick by another seat, by the table and by a seat that is not there', () => {
    const log = until('second-wave', newLog());
    const refusals = [1 - seatOf(log), 'table', 99].map((by) => refusalOf(log, { by, move: 'pass' }));
    expect(refusals).toEqual(Array(3).fill('out-of-turn'));
  });

  it('to salvage a tile that nobody discarded', () => {
    const log = until('second-wave', newLog());
    expect(refusalOf(log, { move: 'salvage', tile: stateOf(log).faceDown[0].code })).toBe('no-such-tile');
  });

  it('a drafted tile that is said to be another', () => {
    const log = until('building', newLog());
    const [{ id }] = housesOf(log)[seatOf(log)].unused;
    expect(refusalOf(log, { move: 'keep', id, tile: roomOf('wc') })).toBe('no-such-tile');
  });

  it('a paper tile or a plot that the set lacks, and an id that differs from another only in its spelling', () => {
    const log = afterMoves(until('building', newLog({ isBox: true })), { move: 'keep', id: 'den', tile: 'liv-1' });
    expect(refusalOf(log, { move: 'keep', id: 'spa', tile: 'SPA-9' })).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'keep', id: 'DEN', tile: 'LIV-2' })).toBe('no-such-tile');
    expect(refusalOf(log, { move: 'plot', plot: 'PLOT-99' })).toBe('no-such-plot');
  });

  it.each([
    { move: 'entrance', id: 'attic' },
    { ...DONE, entrance: 'attic' },
  ])('%j, which names no room', (move) => {
    expect(refusalOf(until('building', newLog({ isBox: true })), move)).toBe('no-such-room');
  });
});

it('a game with no tiles to draft goes straight to building', () => {
  const { setup } = newLog({ variant: 'first' });
  const log = begin(HOME_RULES, { ...setup, set: { ...standardSet(), tiles: [] } });
  expect(stateOf(afterMoves(log, GO_ON)).phase).toBe('building');
});
