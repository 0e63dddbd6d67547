import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonFileText } from '../../../src/common/formats/write-json.js';
import { begin, play, stateOf, undo } from '../../../src/engine/moves.js';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { readRecord } from '../../../src/los/formats/record.js';
import { readSave, saveJson } from '../../../src/los/formats/save.js';
import { MATCH } from '../../../src/los/referee/match.js';
import { explain } from '../../../src/los/words/faults.js';
import { anyLog, SEEDED, setupOf } from '../samples.js';

const HABITS = { pace: 2500, poem: undefined, isMirrored: false, isSpeaking: true };
const fileOf = (log, habits = HABITS, extras = {}) =>
  JSON.parse(jsonFileText(saveJson({ log, habits, extras }, STANDARD_DECK)));
const after = (log, moves) => moves.reduce((before, move) => unwrap(play(MATCH, before, move)), log);

test('undoing to any step, or resuming there, equals never having left', () => {
  fc.assert(
    fc.property(anyLog, fc.nat(), (log, pick) => {
      const step = pick % (log.moves.length + 1);
      const straight = after(begin(MATCH, log.setup), log.moves.slice(0, step));
      const resumed = unwrap(readSave(fileOf(straight), STANDARD_DECK)).log;
      for (const returned of [undo(log, log.moves.length - step), resumed]) {
        expect(stateOf(returned)).toEqual(stateOf(straight));
        expect(stateOf(after(returned, log.moves.slice(step)))).toEqual(stateOf(log));
      }
      expect(readRecord(fileOf(log)).value).toEqual(stateOf(log).game);
    }),
    SEEDED,
  );
});

const START = begin(MATCH, setupOf({ piles: 4 }));

test("a save keeps the table's habits and the user's own keys", () => {
  const habits = { pace: 0, poem: ['a b', 'c', 'd', 'e'], isMirrored: true, isSpeaking: false };
  const extras = { note: 'Friday', meta: { club: 1 } };
  expect(readSave(fileOf(START, habits, extras), STANDARD_DECK).value).toMatchObject({ habits, extras });
});

test.each([
  ['newer-save', { version: 2, more: true }],
  ['wrong-type', { seed: null }],
  ['unknown-word', { piles: 5 }],
  ['no-hunter', { deck: ['FLIP'] }],
  ['poem-too-short', { poem: ['one'] }],
  ['bad-move', { moves: [{ move: 'deal' }] }],
  ['bad-move', { moves: [{ move: 'bet', player: 'Ann' }] }],
  ['bad-move', { moves: [{ move: 'bet', player: 'Zed' }] }],
  ['bad-move', { moves: [{ move: 'correct', player: 'Bob' }] }],
  ['bad-move', { moves: [{ move: 'correct', round: 1, player: 'Bob', pose: 'bush' }] }],
  ['bad-move', { moves: [{ move: 'correct', round: 5, player: 'Ann', pose: 'bush' }] }],
  ['save-edited', { variant: 'basic' }],
])('%s: %j', (code, changes) => {
  const file = fileOf(START);
  const { problems } = readSave({ ...file, play: { ...file.play, ...changes } }, STANDARD_DECK);
  expect(problems).toMatchObject([{ code }]);
  expect(explain(problems[0], 'cs')).not.toBe(explain(problems[0], 'en'));
});

test('a plain or unreadable record cannot be resumed', () => {
  const { play: _, ...record } = fileOf(START);
  expect(readSave(record, STANDARD_DECK).problems).toMatchObject([{ code: 'not-a-save' }]);
  expect(readSave({ ...record, players: [] }, STANDARD_DECK).problems).toMatchObject([{ code: 'player-count' }]);
});
