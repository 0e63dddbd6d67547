import { expect, test } from 'vitest';
import { cardsCode, parseCard, parsePose, poseCode, shownCard, shownPose } from '../../../src/los/formats/codes.js';
import { entriesOnLine, parseEntry, parseQuickCard, withBushSpelt } from '../../../src/los/formats/entries.js';
import { explain } from '../../../src/los/formats/words.js';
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

test('what a Czech screen shows has no English word, and can be typed back', () => {
  for (const card of everyCard(-2)) {
    expect(shownCard(card, 'cs')).not.toMatch(/MOOSE|RABBIT|TONGUE|FLIP|HUNTER/);
    expect(cardsOf(shownCard(card, 'cs'))).toEqual([card]);
  }
  expect([shownPose('bush', 'cs'), poseOf('křoví')]).toEqual(['křoví', 'bush']);
});

test('a letter alone is a bush at a prompt, and elsewhere the word is asked for', () => {
  const lines = ['k', 'Ann = X ', 'Max', 'Ann=rnk', 'K=bucd'];
  expect(lines.map(withBushSpelt)).toEqual(['bush', 'Ann =bush', ...lines.slice(2)]);
  expect(explain(parseEntry('Ann=k').problems[0], 'cs')).toContain('Napište křoví');
});
