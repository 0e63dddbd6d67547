import { describe, expect, it } from 'vitest';
import { jsonFileText } from '../../../src/common/formats/write-json.js';
import { undo } from '../../../src/engine/moves.js';
import { unwrap } from '../../../src/engine/result.js';
import { playedOut } from '../../../src/home/bots/bots.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { saveJson } from '../../../src/home/formats/play/save.js';
import { afterMoves, JUDGED_FAMILY, newLog, reread, roomOf, saveOf, until } from './games.js';

const jsonOf = (save) => JSON.parse(jsonFileText(saveJson(save)));

function boxGame() {
  const den = { id: 'den', tile: roomOf('living-room') };
  const place = (piece, x) => ({ move: 'place', piece, at: { x, y: 0 }, turn: 90 });
  const done = { move: 'done', doors: [], entrance: 'den' };
  return afterMoves(
    until('building', newLog({ isBox: true, family: JUDGED_FAMILY })),
    { move: 'plot', plot: { width: 9, depth: 7, road: 'east' } },
    place(den, 0),
    place({ id: 'loo', tile: roomOf('wc') }, 2),
    { move: 'doors', doors: [['den', 'loo']] },
    { move: 'entrance', id: 'loo' },
    { move: 'doors', doors: null },
    { move: 'keep', piece: { id: 'spare', tile: standardSet().tiles[0] } },
    { move: 'remove', id: 'loo' },
    { move: 'unused', count: 2 },
    done,
    place(den, 1),
    done,
    { move: 'judge', holds: true },
    { move: 'judge', holds: false },
    { move: 'reopen', seat: 1 },
  );
}

describe('a save', () => {
  it.each([
    ['the full game', () => playedOut(newLog({ people: 0, bots: 3, seconds: 90 }))],
    ['the first game', () => playedOut(newLog({ people: 0, bots: 2, variant: 'first' }))],
    ['a game with paper tiles', boxGame],
  ])('of %s resumes at every step as if nobody had left', (_, played) => {
    const whole = played();
    for (let steps = 0; steps <= whole.moves.length; steps++) {
      const log = undo(whole, steps);
      const resumed = unwrap(reread(jsonOf(saveOf(log)))).log;
      expect(resumed.states.at(-1)).toEqual(log.states.at(-1));
      expect(resumed.moves).toEqual(log.moves);
    }
  });

  it('keeps the time used, the tiles put back, and what the user added', () => {
    const json = jsonOf(saveOf(newLog(), { timeUsed: [61_900, 0], takenBack: [0, 2] }));
    Object.assign(json, { note: 'Saturday', game: 'cup', meta: { table: 3 } }).houses[1].note = 'left early';
    const resumed = unwrap(reread(json));
    expect(resumed).toMatchObject({ timeUsed: [61_000, 0], takenBack: [0, 2] });
    expect(jsonOf(resumed)).toEqual(json);
  });

  it('carries a set of the user’s own', () => {
    const json = jsonOf(saveOf(until('discards', newLog()), { set: { name: undefined, contents: standardSet } }));
    expect(json.set.tiles).toHaveLength(80);
    expect(jsonOf(unwrap(reread(json)))).toEqual(json);
  });

  it.each([
    ['not-a-save', [], (json) => delete json.play],
    ['newer-save', ['play', 'version'], (json) => Object.assign(json.play, { version: 2, more: 1 })],
    ['unknown-key', ['play', 'more'], (json) => Object.assign(json.play, { more: 1 })],
    ['bad-seat', ['play', 'seats', 1], (json) => Object.assign(json.play.seats[1], { plot: 'PLOT-99' })],
    ['bad-move', ['play', 'moves', 2], (json) => json.play.moves.splice(2, 1, { move: 'pass' })],
    ['bad-move', ['play', 'moves', 3], (json) => delete json.play.moves[3].size],
    ['save-edited', ['houses'], (json) => json.houses[0].unused.pop()],
    ['save-edited', ['houses'], (json) => Object.assign(json.houses[0], { player: 'Zoe' })],
  ])('is refused as %s at %j', (code, path, spoil) => {
    const json = jsonOf(saveOf(until('discards', newLog())));
    spoil(json);
    expect(reread(json).problems).toMatchObject([{ code, path }]);
  });
});
