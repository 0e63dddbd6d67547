import { expect, test } from 'vitest';
import { widestOf } from '../../../src/common/views/layout.js';
import { POEMS } from '../../../src/los/content/poems.js';
import { cardCode } from '../../../src/los/formats/card-code.js';
import { mirroredCard } from '../../../src/los/rules/card.js';
import { allPoses } from '../../../src/los/rules/pose.js';
import { cardLayers, poseLayers } from '../../../src/los/views/art.js';
import { pictureOf } from '../../../src/los/views/cards.js';
import { codesLines } from '../../../src/los/views/codes.js';
import { LARGE_ART } from '../../../src/los/views/large-art.js';
import { narrationLines } from '../../../src/los/views/narration.js';
import { drawn } from '../../../src/los/views/pixels.js';
import { SMALL_ART } from '../../../src/los/views/small-art.js';
import { lookOf } from '../../support/look.js';
import { cardsOf, everyCard } from '../samples.js';

const look = lookOf();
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

test('without colour or code, every card, value and pose has a picture of its own', () => {
  const values = Array.from({ length: 19 }, (_, step) => ({ kind: 'tongue', points: step - 9 }));
  for (const cards of [everyCard(2), values])
    expect(distinct(cards.map((card) => pictureOf(card, 1, look)))).toBe(cards.length);
  const hands = everyCard(2).filter(({ kind }) => kind === 'hands');
  expect(distinct(hands.map((card) => pictureOf(card, 'small', look)))).toBe(hands.length);
  expect(
    distinct(['bush', ...allPoses('full')].map((pose) => drawn(poseLayers(pose, LARGE_ART, look), LARGE_ART.size))),
  ).toBe(65);
});

test.each([
  [SMALL_ART, 1],
  [LARGE_ART, 1],
  [LARGE_ART, 1.5],
  [LARGE_ART, 2],
])('the left hand is on the left, and the right is its mirror image (%#)', (art, scale) => {
  const draw = (card) => drawn(cardLayers(card, art, look), art.size, scale);
  const rightHalf = (lines) => lines.map((line) => line.slice(Math.ceil(line.length / 2)));
  for (const card of everyCard(1).filter(({ kind }) => kind === 'hands')) {
    expect(draw(mirroredCard(card)), cardCode(card)).toEqual(draw(card).map(inMirror));
    expect(rightHalf(draw(card))).toEqual(rightHalf(draw({ ...card, left: null })));
  }
});

const DRAWN = cardsOf('CU/_:+1 RABBIT:x2 Sx/Fx:-1 FLIP HUNTER _/FT:-3 TONGUE:+1 xD/xD:+1 m+1 HUNTER');

test.each([4, 6, 8])('%i piles fit 80 by 24 as large pictures, and grow with the window', (piles) => {
  const widths = [
    [80, 24],
    [120, 36],
    [160, 50],
  ].map(([width, height]) => {
    const lines = narrationLines(
      { drawn: DRAWN, poem: POEMS.cs.slice(0, piles), beat: 2 * piles - 1 },
      '',
      lookOf({ lang: 'cs', width, height }),
    );
    expect([lines.length, widestOf(lines) <= width]).toEqual([height, true]);
    for (const card of DRAWN.slice(0, piles)) expect(lines.join()).toContain(cardCode(card));
    expect(lines.join().match(/▛▀▀.*▀▜|▛ .* ▜|▛▀ .* ▀+▜/)).not.toBeNull();
    return /╰.*?╯/.exec(lines.join())[0].length;
  });
  expect(widths[0]).toBeGreaterThanOrEqual(20);
  expect(widths[1]).toBeGreaterThan(widths[0]);
  expect(widths[2]).toBeGreaterThan(widths[1]);
});

test.each(['en', 'cs'])('the codes fit one screen (%s)', (lang) => {
  const lines = codesLines(lookOf({ lang }));
  expect(lines.length).toBeLessThan(24);
  expect(widestOf(lines)).toBeLessThanOrEqual(80);
});
