import { describe, expect, it } from 'vitest';
import { stateOf } from '../../../src/engine/moves.js';
import { STANDARD, standardSet } from '../../../src/home/content/sets.js';
import { moveFields, moveJson, moveOf } from '../../../src/home/formats/play/moves.js';
import { afterMoves, newLog, refusalOf, until } from './games.js';

const GO_ON = { move: 'go-on' };
const DONE = { move: 'done', doors: null, entrance: null };

describe('the rules refuse', () => {
  it.each([GO_ON, DONE, { move: 'judge', holds: true }, { move: 'reopen', seat: 0 }])(
    '%j in the middle of the draft',
    (move) => {
      expect(refusalOf(afterMoves(newLog(), GO_ON), move)).toBe('out-of-turn');
    },
  );

  it('to salvage a tile that nobody discarded', () => {
    const log = until('second-wave', newLog());
    expect(refusalOf(log, { move: 'salvage', tile: stateOf(log).faceDown[0] })).toBe('no-such-tile');
  });

  it.each([
    { move: 'entrance', id: 'attic' },
    { ...DONE, entrance: 'attic' },
  ])('%j, which names no room', (move) => {
    expect(refusalOf(until('building', newLog({ isBox: true })), move)).toBe('no-such-room');
  });
});

it('a game with no tiles to draft goes straight to building', () => {
  expect(stateOf(afterMoves(newLog({ tiles: [] }), GO_ON)).phase).toBe('building');
});

describe('a saved move', () => {
  const read = (json) => moveOf(moveFields.parse(JSON.parse(JSON.stringify(json))), STANDARD);

  it('keeps doors and an entrance that were left open', () => expect(read(moveJson(DONE, STANDARD))).toEqual(DONE));

  it('names a room by its code or kind', () => {
    const ids = [{ tile: standardSet().tiles[0].code }, { kind: 'wc', size: '1x1' }].map(
      (piece) => read({ move: 'keep', ...piece }).piece.id,
    );
    expect(ids).toEqual([standardSet().tiles[0].code, 'wc']);
  });

  it('is no move when the set lacks its tile', () => expect(read({ move: 'keep', tile: 'SPA-9' })).toBeUndefined());
});
