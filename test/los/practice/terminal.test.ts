import { expect, test } from 'vitest';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { POEMS } from '../../../src/los/content/poems.js';
import { poseCode } from '../../../src/los/formats/codes.js';
import { newPractice } from '../../../src/los/practice/model.js';
import { bestsJson, isBestPose, paceAfter, readBests, streakUnder } from '../../../src/los/practice/streaks.js';
import { PRACTICE_SCREEN, practiceStateOf } from '../../../src/los/practice/terminal.js';
import { freshStock } from '../../../src/los/rules/dealing.js';
import { bestScores } from '../../../src/los/rules/scoring.js';
import { widestOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';
import { driven } from '../../support/screen.js';
import { cardsOf, poseOf } from '../samples.js';

const begun = (best = 0, piles = 6) =>
  driven(
    PRACTICE_SCREEN,
    practiceStateOf(
      newPractice({
        stock: freshStock(STANDARD_DECK, 'full', '7'),
        poem: POEMS.en.slice(0, piles),
        pace: 2000,
        best,
      }),
    ),
  );
const dealt = (screen) => screen.type('<enter>').wait(1000);
const hit = (screen) =>
  screen.type(`${poseCode(bestScores('full', dealt(screen).state.stage.cards).at(-1).pose)}<enter>`);

test('any of the best poses counts, and so does a bush where all else is worse', () => {
  const counts = (pose, cards) => isBestPose(poseOf(pose), 'basic', cardsOf(cards));
  expect(['bubu', 'bucdt', 'cubu', 'bush'].map((pose) => counts(pose, 'BU/_:+2'))).toEqual([true, true, false, false]);
  expect(counts('bush', 'm-2 r-2')).toBe(true);
});

test('the pace rises with a streak, down to a quarter, and a miss starts over', () => {
  expect([0, 1, 2, 99].map((streak) => paceAfter(streak, 2000))).toEqual([2000, 1800, 1620, 500]);
  const screen = hit(hit(begun()));
  expect(screen.type('<enter>').state.stage.narration.tempo.pace).toBe(1620);
  expect(screen.wait(1000).type('x<enter><enter>').state).toMatchObject({
    streak: 0,
    best: 2,
    hits: 2,
    deals: 3,
    stage: { narration: { tempo: { pace: 2000 } } },
  });
});

test('only a longer streak is a record', () => {
  expect(hit(hit(hit(begun(2)))).effects.filter(({ type }) => type === 'record')).toEqual([
    { type: 'record', streak: 3 },
  ]);
});

test('the cards are gone while the pose is typed, an unfinished code is not accepted, and then the best pose is explained', () => {
  const screen = dealt(begun());
  expect(screen.text()).not.toMatch(/TONGUE|:[+-]\d/);
  expect(screen.type('bu<enter>').text()).toContain('A hand is missing');
  expect(screen.type('cd<enter>').text()).toContain('Yours scores');
  expect(screen.type('<down>').text()).toMatch(/^BU\/CD .*Best possible/ms);
});

test.each(['en', 'cs'])('every page fits 80 by 24 in %s, with eight piles', (lang) => {
  const screen = begun(0, 8);
  for (const step of [() => screen, () => dealt(screen), () => screen.type('bucd<enter>'), () => screen.type('<up>')]) {
    const lines = step().lines(renderContextWith({ lang }));
    expect([lines.length, widestOf(lines) <= 80], lines.join('\n')).toEqual([24, true]);
    expect(screen.lines(renderContextWith({ lang, width: 9, height: 3 })).length).toBeGreaterThan(0);
  }
  expect(screen.lines(renderContextWith({ lang, height: 20 })).join()).toMatch(/Best possible|Nejlepší možnost/);
});

test('a personal best is kept for each set of conditions, and never lowered', () => {
  const usual = { variant: 'full', piles: 6, paceMs: 2500 };
  const others = [
    { ...usual, variant: 'basic' },
    { ...usual, piles: 4 },
    { ...usual, paceMs: 9000 },
  ];
  const bests = [
    { ...usual, streak: 5 },
    { ...others[0], streak: 9 },
    { ...usual, streak: 2 },
  ].reduce((kept, made) => readBests(bestsJson(kept, made)).value, []);
  expect([usual, ...others].map((conditions) => streakUnder(bests, conditions))).toEqual([5, 9, 0, 0]);
  expect(readBests({ format: 'los-practice/2', bests }).problems).toMatchObject([{ code: 'unknown-word' }]);
});
