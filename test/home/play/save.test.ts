import { describe, expect, it } from 'vitest';
import { rewound } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { playedOut } from '../../../src/home/bots/driver.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { sentMove } from '../../../src/home/play/rulebook/move-format.js';
import { afterUndo, newSave, saveJson } from '../../../src/home/play/rulebook/save.js';
import { PRESETS } from '../../../src/home/rules/house-rules.js';
import { jsonFileText } from '../../../src/shared/json/write.js';
import { afterMoves, JUDGED_FAMILY, newLog, reread, roomOf, saveOf, until } from './games.js';

const jsonOf = (save) => JSON.parse(jsonFileText(saveJson(save)));

function boxGame() {
  const den = { id: 'den', tile: roomOf('living-room') };
  const place = (piece, x) => ({ move: 'place', ...piece, at: { x, y: 0 }, turn: 90 });
  const done = { move: 'done', doors: [], entrance: 'den' };
  return afterMoves(
    until('building', newLog({ isBox: true, family: JUDGED_FAMILY })),
    { move: 'plot', plot: { width: 9, depth: 7, road: 'east' } },
    place(den, 0),
    place({ id: 'loo', tile: roomOf('wc') }, 2),
    { move: 'doors', doors: [['den', 'loo']] },
    { move: 'entrance', id: 'loo' },
    { move: 'doors', doors: null },
    { move: 'keep', id: 'spare', tile: standardSet().tiles[0].code },
    { move: 'remove', id: 'loo' },
    { move: 'unused', count: 2 },
    done,
    place(den, 1),
    done,
    { move: 'judge', seat: 0, line: 'client-1.wish-1', holds: true },
    { move: 'judge', seat: 1, line: 'client-1.wish-1', holds: false },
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
      const log = rewound(whole, steps);
      const resumed = unwrap(reread(jsonOf(saveOf(log)))).log;
      expect(resumed.states.at(-1)).toEqual(log.states.at(-1));
      expect(resumed.moves).toEqual(log.moves);
    }
  });

  it('keeps its time, language, date and rules, the tiles put back, and what the user added', () => {
    const json = jsonOf(
      saveOf(newLog({ rules: PRESETS.liveable, isOpenDraft: true }), { time: 61_900, lang: 'cs', takenBack: [0, 2] }),
    );
    Object.assign(json, { note: 'Saturday', game: 'cup', meta: { table: 3 } }).houses[1].note = 'left early';
    const resumed = unwrap(reread(json));
    expect(resumed).toMatchObject({ time: 61_900, lang: 'cs', date: '2026-03-14', takenBack: [0, 2] });
    expect(resumed.log.setup).toMatchObject({ rules: PRESETS.liveable, isOpenDraft: true });
    expect(jsonOf(resumed)).toEqual(json);
  });

  it('keeps who a seat was handed to, and counts only the tiles that people put back', () => {
    const moves = ['easy', null, 'strong'].map((bot) => ({ move: 'hand-over', seat: 1, bot }));
    const log = afterMoves(until('discards', newLog()), ...moves);
    expect(unwrap(reread(jsonOf(saveOf(log)))).log.moves).toEqual(log.moves);
    expect(afterUndo(saveOf(log), log.moves).takenBack).toEqual([8, 0]);
  });

  it('names a new paper tile by its code or its kind where a move gives no id', () => {
    const idOf = (piece) => sentMove.parse({ by: 0, move: 'keep', ...piece }).id;
    expect([{ tile: 'KIT-2' }, { kind: 'wc', size: '1x1' }].map(idOf)).toEqual(['KIT-2', 'wc']);
    for (const piece of [{}, { kind: 'wc' }])
      expect(sentMove.safeParse({ by: 0, move: 'keep', ...piece }).success).toBe(false);
  });

  it('carries a set of the user’s own', () => {
    const json = jsonOf(newSave(newLog().setup, { name: 'mine.json', contents: standardSet }, '2026-03-14'));
    expect(json.set.tiles).toHaveLength(80);
    expect(jsonOf(unwrap(reread(json)))).toEqual(json);
  });

  it.each([
    ['not-a-save', [], (json) => delete json.play],
    ['newer-save', ['play', 'version'], (json) => Object.assign(json.play, { version: 4, more: 1 })],
    ['unknown-key', ['play', 'more'], (json) => Object.assign(json.play, { more: 1 })],
    ['bad-seat', ['play', 'seats', 1], (json) => Object.assign(json.play.seats[1], { plot: 'PLOT-99' })],
    ['bad-move', ['play', 'moves', 2], (json) => Object.assign(json.play.moves[2], { move: 'pass' })],
    ['bad-move', ['play', 'moves', 2], (json) => Object.assign(json.play.moves[2], { by: 5 })],
    ['bad-move', ['play', 'moves', 2], (json) => Object.assign(json.play.moves[2], { by: 'clock' })],
    ['bad-move', ['play', 'moves', 2], (json) => delete json.play.moves[2].by],
    ['bad-move', ['play', 'moves', 1], (json) => Object.assign(json.play.moves[1], { time: 29_999 })],
    ['bad-move', ['play', 'moves', 3], (json) => delete json.play.moves[3].size],
    ['save-edited', ['houses'], (json) => json.houses[0].unused.pop()],
    ['save-edited', ['houses'], (json) => Object.assign(json.houses[0], { player: 'Zoe' })],
  ])('is refused as %s at %j', (code, path, spoil) => {
    const json = jsonOf(saveOf(until('discards', newLog())));
    spoil(json);
    expect(reread(json).problems).toMatchObject([{ code, path }]);
  });
});
