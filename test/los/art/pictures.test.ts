import { expect, test } from 'vitest';
import { cardDrawing } from '../../../src/los/art/cards.js';
import { pictureLines, pilesLines } from '../../../src/los/art/cards.terminal.js';
import { POEMS } from '../../../src/los/content/poems.js';
import { cardCode, shownCard } from '../../../src/los/formats/codes.js';
import { dealLines } from '../../../src/los/poem/terminal.js';
import { mirroredCard } from '../../../src/los/rules/card.js';
import { allPoses, mirroredPose } from '../../../src/los/rules/pose.js';
import { titlesOf } from '../../../src/los/rules/words.js';
import { codesLines } from '../../../src/los/score/codes.terminal.js';
import { widestOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';
import { cardsOf, everyCard } from '../samples.js';

const ctx = renderContextWith();
const distinct = (pictures) => new Set(pictures.map(String)).size;
const MIRROR = Object.fromEntries(
  ['▘▝', '▖▗', '▌▐', '▞▚', '▛▜', '▙▟'].flatMap(([one, other]) => [
    [one, other],
    [other, one],
  ]),
);
const inMirror = (line) =>
  [...line]
    .reverse()
    .map((cell) => MIRROR[cell] ?? cell)
    .join('');

const drawn = (subject, height) => pictureLines(subject, { width: 80, height }, ctx);

test.each([8, 15])('without colour or code, every card, value and pose has its own picture of %i rows', (rows) => {
  const values = Array.from({ length: 19 }, (_, step) => ({ kind: 'tongue', points: step - 9 }));
  for (const subjects of [everyCard(2), values, ['bush', ...allPoses('full')]])
    expect(distinct(subjects.map((subject) => drawn(subject, rows)))).toBe(subjects.length);
});

test('so has every shape at the smallest size, and every card in a browser', () => {
  const hands = everyCard(2).filter(({ kind }) => kind === 'hands');
  expect(distinct(hands.map((card) => drawn(card, 4)))).toBe(hands.length);
  const colourless = (card) => JSON.stringify(cardDrawing(card).marks.map(({ path, matrix }) => [path, matrix]));
  expect(distinct(everyCard(2).map(colourless))).toBe(everyCard(2).length);
});

test.each([4, 8, 15, 20])('the left hand is on the left, and the right is its mirror image (%i rows)', (rows) => {
  const outerRight = (lines) => lines.map((line) => line.slice(Math.ceil(0.75 * line.length)));
  const hands = (lines) => lines.map((line) => line.slice(0, line.length >> 2));
  for (const pose of allPoses('basic')) {
    expect(hands(drawn(mirroredPose(pose), rows))).toEqual(hands(drawn(pose, rows).map(inMirror)));
    expect(outerRight(drawn(pose, rows))).toEqual(outerRight(drawn({ ...pose, left: null }, rows)));
  }
  for (const card of everyCard(1).filter(({ kind, right }) => kind === 'hands' && right === null)) {
    expect(outerRight(drawn(card, rows)).join('').trim(), cardCode(card)).toBe('');
    expect(
      hands(drawn(mirroredCard(card), rows))
        .join('')
        .trim(),
    ).toBe('');
  }
});

test('a two-handed card shows its value under each hand', () => {
  const foot = (code) => pilesLines([{ card: cardsOf(code)[0] }], renderContextWith({ height: 6 })).at(-1);
  expect(['xD/xD:+1', 'xD/_:+1', '_/xD:+1'].map((code) => foot(code).trim())).toEqual([
    expect.stringMatching(/^╰\+1 +\+1╯$/),
    expect.stringMatching(/^╰\+1 +╯$/),
    expect.stringMatching(/^╰ +\+1╯$/),
  ]);
});

test.each(['en', 'cs'])('every card has a title, at the smallest size too (%s)', (lang) => {
  for (const card of everyCard(1)) expect(titlesOf(card, lang).at(-1)).toMatch(/^\p{L}{3,8}$/u);
});

const LAID = cardsOf('CU/_:+1 RABBIT:x2 Sx/Fx:-1 FLIP HUNTER _/FT:-3 TONGUE:+1 xD/xD:+1');

test.each([4, 6, 8])('%i piles fit 80 by 24 above a line in large type, and grow with the window', (piles) => {
  const widths = [
    [80, 24],
    [140, 44],
    [200, 55],
  ].map(([width, height]) => {
    const recital = { laid: LAID.slice(0, piles), poem: POEMS.cs.slice(0, piles), beat: 2 * piles - 1 };
    const lines = dealLines(recital, '', renderContextWith({ lang: 'cs', width, height }));
    expect([lines.length, widestOf(lines) <= width]).toEqual([height, true]);
    for (const card of recital.laid) expect(lines.join()).toContain(shownCard(card, 'cs'));
    const verse = lines.slice(lines.findLastIndex((line) => line.includes('╰')) + 1);
    expect(verse.filter((line) => /[▌▐█]/.test(line)).length).toBeGreaterThanOrEqual(2);
    return /╰.*?╯/.exec(lines.join())[0].length;
  });
  expect(widths[0]).toBeGreaterThanOrEqual(20);
  expect(widths[1]).toBeGreaterThanOrEqual(widths[0]);
  expect(widths[2]).toBeGreaterThan(widths[1]);
});

test('where accents take its row, the footer shows at the start of a round and when it is pressing', () => {
  const shows = (count, isPressing) =>
    dealLines({ laid: LAID.slice(0, count), poem: POEMS.cs, beat: 2 * count }, 'tempo', ctx, isPressing)
      .join()
      .includes('tempo');
  expect([shows(2, false), shows(8, false), shows(8, true)]).toEqual([true, false, true]);
});

test('a poem in letters that we have not drawn is shown as text', () => {
  const recital = { laid: LAID.slice(0, 1), poem: ['Охотник идёт', 'b', 'c', 'd'], beat: 1 };
  expect(dealLines(recital, '', ctx).join()).toContain('Охотник идёт');
});

test.each(['en', 'cs'])('the codes fit one screen (%s)', (lang) => {
  const lines = codesLines(renderContextWith({ lang }));
  expect(lines.length).toBeLessThan(24);
  expect(widestOf(lines)).toBeLessThanOrEqual(80);
});
