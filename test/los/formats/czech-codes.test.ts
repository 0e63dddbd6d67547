import { readFileSync } from 'node:fs';
import { Chalk } from 'chalk';
import { describe, expect, test } from 'vitest';
import {
  cardsCode,
  parseCard,
  parseCards,
  parsePose,
  poseCode,
  shownCard,
  shownCards,
  shownPose,
} from '../../../src/los/formats/codes.js';
import {
  entriesInArguments,
  entriesOnLine,
  parseEntry,
  parseQuickCard,
  parseQuickPose,
  withBushSpelt,
} from '../../../src/los/formats/entries.js';
import { readRecord } from '../../../src/los/formats/record.js';
import { explain } from '../../../src/los/formats/words.js';
import { replayLines } from '../../../src/los/replay/terminal.js';
import { scoreGame } from '../../../src/los/rules/game.js';
import { allPoses } from '../../../src/los/rules/pose.js';
import { codesLines } from '../../../src/los/score/codes.terminal.js';
import { bestLines, scoreLines } from '../../../src/los/score/terminal.js';
import { cardsOf, everyCard, poseOf } from '../samples.js';

test.each([
  ['rnrd', 'BU/BD'],
  ['KN/KD', 'CU/CD'],
  ['rvrb', 'ST/SS'],
  ['ovob', 'FT/FS'],
  ['rnkdj', 'BU/CD+T'],
  ['obrv+J', 'FS/ST+T'],
  ['obrb', 'FS/SS'],
  ['rnrv', 'bush'],
])('the pose %s is %s', (typed, code) => {
  expect(poseCode(poseOf(typed))).toBe(code);
});

test.each([
  ['L:+2 Z:-1 zajíček:x2 J:+1', 'MOOSE:+2 RABBIT:-1 RABBIT:x2 TONGUE:+1'],
  ['xN/_:+1 xV/xB:-1 _/Kx:+2 Ox/_:+1', 'xU/_:+1 xT/xS:-1 _/Cx:+2 Fx/_:+1'],
  ['rx2 rn/+2 /ob-3 r-1', 'RABBIT:x2 BU/_:+2 _/FS:-3 RABBIT:-1'],
])('the cards %s are %s', (typed, codes) => {
  expect(cardsCode(cardsOf(typed))).toBe(codes);
});

test('Rx could be either animal, so both are offered', () => {
  for (const read of [parseCard('Rx/_:+1'), parseCard('_/rx:+1'), parseQuickCard('rx/1'), parseQuickCard('rxrx1')])
    for (const lang of ['en', 'cs']) expect(explain(read.problems[0], lang)).toMatch(/Bx.*Sx/s);
  expect(parsePose('rxrn').problems).toMatchObject([{ error: { code: 'open-hand' } }]);
});

test('a Czech pose with a typo is not taken for a name, nor a Czech name for a pose', () => {
  expect(entriesOnLine('Ola=rnkd obob').map((entry) => poseCode(parseEntry(entry).value.pose))).toEqual([
    'BU/CD',
    'FS/FS',
  ]);
  expect(['rnkq', 'Robert', 'Karel'].map((entry) => parseEntry(entry).problems[0].error.code)).toEqual([
    'place',
    'name-as-pose',
    'name-as-pose',
  ]);
});

describe.each(['en', 'cs'])('whatever a screen shows can be typed back (%s)', (lang) => {
  const spellings = (shown) => [shown, shown.toLowerCase(), shown.normalize('NFD').replace(/\p{M}/gu, '')];

  test('every pose: in a file, at the table, at a prompt and as an argument', () => {
    for (const pose of ['bush', ...allPoses('full')]) {
      for (const typed of spellings(shownPose(pose, lang))) {
        expect([poseOf(typed), parseQuickPose(typed).value], typed).toEqual([pose, pose]);
        expect(parseCards(typed).ok, typed).toBe(false);
        const named = [entriesOnLine(withBushSpelt(`Ola=${typed}`)), entriesInArguments(['Ola', typed])];
        for (const entries of named)
          expect(entries.map((entry) => parseEntry(entry).value)).toEqual([{ name: 'Ola', pose }]);
      }
    }
  });

  test('every card: alone, in a list and at the table', () => {
    for (const card of [-9, 0, 2].flatMap(everyCard)) {
      for (const typed of spellings(shownCard(card, lang))) {
        const read = [parseCard(typed).value, parseQuickCard(typed).value, ...cardsOf(`${typed} ${typed}`)];
        expect(read, typed).toEqual([card, card, card, card]);
      }
    }
  });
});

test('Czech screens have no canonical code, and English ones no Czech', () => {
  const cards = cardsOf('BU/CD:+1 ST/FS:-2 xU/_:+1 xT/xS:+1 Cx/_:+1 _/Fx:+1 RABBIT:x2 TONGUE:+1');
  expect(shownCards(cards, 'cs')).toBe('RN/KD:+1 RV/OB:-2 xN/_:+1 xV/xB:+1 Kx/_:+1 _/Ox:+1 ZAJÍC:x2 JAZYK:+1');
  const screensIn = (lang) => {
    const ctx = { lang, paint: new Chalk({ level: 0 }), width: 80, height: 24 };
    const entries = allPoses('full').map((pose) => ({ name: null, pose }));
    const game = scoreGame(readRecord(JSON.parse(readFileSync('fixtures/examples/game.json', 'utf8'))).value);
    const screens = [scoreLines(entries, cards, 'full', ctx), bestLines(cards, 'full', ctx), replayLines(game, ctx)];
    return [...screens, codesLines(ctx)].flat().join('\n');
  };
  expect(screensIn('cs')).not.toMatch(/\b([BC][UD]|[SF][TS]|x[UTS]|[CF]x|MOOSE|RABBIT|TONGUE|FLIP|HUNTER)\b|\+T/);
  expect(screensIn('en')).not.toMatch(/\b([RK][ND]|[RO][VB]|x[NVB]|[KO]x)\b|\+J/);
});

test.each([
  [['Anna', 'rdkn'], ['Anna=rdkn']],
  [
    ['anna rdkn', 'Stan', 'bush', 'Eva=stfs'],
    ['anna=rdkn', 'Stan=bush', 'Eva=stfs'],
  ],
  [
    ['Eva', 'Nová', 'rdkn', 'Al:', 'bucd'],
    ['Eva Nová=rdkn', 'Al=bucd'],
  ],
])('a name may stand before its pose: %j', (typed, entries) => {
  expect(entriesInArguments(typed)).toEqual(entries);
  expect(entriesOnLine(typed.join(' '))).toEqual(entries);
});

test.each([
  [['Anna', 'Bob', 'rdkn', 'bucd']],
  [['rnkq', 'rdkn']],
  [['Bsuh', 'rdkn']],
  [['Anna', 'Bob=rdkn']],
  [['Anna']],
])('a slip is not taken for a name: %j', (typed) => expect(entriesInArguments(typed)).toEqual(typed));

test('a letter alone is a bush at a prompt, and elsewhere the word is asked for', () => {
  const lines = ['k', 'Ann = X ', 'Max', 'Ann=rnk', 'K=bucd'];
  expect(lines.map(withBushSpelt)).toEqual(['bush', 'Ann =bush', ...lines.slice(2)]);
  expect(explain(parseEntry('Ann=k').problems[0], 'cs')).toContain('Napište křoví');
});
