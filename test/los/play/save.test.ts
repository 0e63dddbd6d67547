import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, rewound, stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { readRecord } from '../../../src/los/formats/record.js';
import { explain } from '../../../src/los/formats/words.js';
import { LOS_RULES } from '../../../src/los/play/rulebook.js';
import { readSave, saveJson } from '../../../src/los/play/save.js';
import { jsonFileText } from '../../../src/shared/json/write.js';
import { anyLog, begun } from '../games.js';
import { seeded } from '../samples.js';

const HABITS = { time: 0, isMirrored: false, isSpeaking: true, extras: {} };
const fileOf = (log, habits = HABITS) => JSON.parse(jsonFileText(saveJson({ log, ...habits }, STANDARD_DECK)));

test('resuming at any step equals never having left', () => {
  fc.assert(
    fc.property(anyLog, fc.nat(), (log, pick) => {
      const step = pick % (log.moves.length + 1);
      const resumed = unwrap(readSave(fileOf(rewound(log, step)), STANDARD_DECK)).log;
      expect(stateOf(resumed)).toEqual(log.states[step]);
      expect(stateOf(unwrap(play(LOS_RULES, resumed, log.moves.slice(step))))).toEqual(stateOf(log));
      expect(readRecord(fileOf(log)).value).toEqual(stateOf(log).game);
    }),
    seeded(),
  );
});

const START = begun({ piles: 4 });

test("a save keeps the table's options, its language, its date and the user's own keys", () => {
  const setup = { piles: 4, pace: 0, poem: ['a b', 'c', 'd', 'e'] };
  const extras = { date: '2026-03-14', note: 'Friday', meta: { club: 1 } };
  const habits = { time: 5, lang: 'cs', isMirrored: true, isSpeaking: false, extras };
  expect(readSave(fileOf(begun(setup), habits), STANDARD_DECK).value).toMatchObject({ ...habits, log: { setup } });
});

const logged = (move) => ({ moves: [{ by: 'table', time: 0, ...move }] });
const FIRST_ROUND = [
  { move: 'bet', player: 'Bob' },
  { move: 'deal' },
  ...Array(2).fill({ move: 'pose', pose: 'bush' }),
];
const first = (move, ...before) => ({
  version: 1,
  narrator: undefined,
  lesson: undefined,
  time: undefined,
  moves: [...before, move],
});

test.each([
  ['newer-save', { version: 3, more: true }],
  ['wrong-type', { seed: null }],
  ['unknown-word', { piles: 5 }],
  ['no-hunter', { deck: ['FLIP'] }],
  ['poem-too-short', { poem: ['one'] }],
  ['bad-move', logged({ move: 'start' })],
  ['bad-move', logged({ move: 'bet', player: 99 })],
  ['bad-move', logged({ move: 'bet' })],
  ['bad-move', logged({ move: 'time-up' })],
  ['bad-move', logged({ by: 'clock', move: 'start' })],
  ['bad-move', first({ move: 'deal' })],
  ['bad-move', first({ move: 'bet', player: 'Ann' })],
  ['bad-move', first({ move: 'bet' })],
  ['bad-move', first({ move: 'pose', pose: 'bush' }, ...FIRST_ROUND)],
  ['bad-move', first({ move: 'correct', player: 'Bob' })],
  ['bad-move', first({ move: 'correct', round: 5, player: 'Ann', pose: 'bush' })],
  ['save-edited', { variant: 'basic' }],
])('%s: %j', (code, changes) => {
  const file = fileOf(START);
  const { problems } = readSave(
    { ...file, play: JSON.parse(JSON.stringify({ ...file.play, ...changes })) },
    STANDARD_DECK,
  );
  expect(problems).toMatchObject([{ code }]);
  expect(explain(problems[0], 'cs')).not.toBe(explain(problems[0], 'en'));
});

test('a plain or unreadable record cannot be resumed', () => {
  const { play: _, ...record } = fileOf(START);
  expect(readSave(record, STANDARD_DECK).problems).toMatchObject([{ code: 'not-a-save' }]);
  expect(readSave({ ...record, players: [] }, STANDARD_DECK).problems).toMatchObject([{ code: 'player-count' }]);
});
