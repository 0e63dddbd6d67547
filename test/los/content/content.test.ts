import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { POEMS } from '../../../src/los/content/poems.js';
import { cardCode } from '../../../src/los/formats/codes.js';
import { verseOf } from '../../../src/los/formats/text-files.js';
import { cardsAt, mirroredCard } from '../../../src/los/rules/card.js';
import { dealRound, freshStock } from '../../../src/los/rules/dealing.js';
import { PATTERNS } from '../../../src/los/rules/pose.js';

const TWINS = { B: 'S', C: 'F', S: 'B', F: 'C', x: 'x' };
const TWIN_PLACES = { U: 'T', D: 'S', T: 'U', S: 'D', x: 'x' };

function ofOtherAnimal(card) {
  const twin = (hand) => hand && TWINS[hand[0]] + TWIN_PLACES[hand[1]];
  if (card.kind === 'hands') return { ...card, left: twin(card.left), right: twin(card.right) };
  return card.animal ? { ...card, animal: card.animal === 'moose' ? 'rabbit' : 'moose' } : card;
}

test('the deck has 72 basic and 39 advanced cards, of every kind', () => {
  expect([cardsAt('basic', STANDARD_DECK).length, STANDARD_DECK.length]).toEqual([72, 111]);
  expect(new Set(STANDARD_DECK.map((card) => card.kind)).size).toBe(6);
  expect(new Set(STANDARD_DECK.flatMap((card) => card.left ?? []))).toEqual(new Set(PATTERNS));
  for (const { left, right, points } of STANDARD_DECK.filter((card) => card.kind === 'hands')) {
    expect(left && right ? [1] : [1, 2, 3]).toContain(Math.abs(points));
  }
});

test.each(['basic', 'full'])(
  'the %s deck favours no side or animal, and its median round has 11 to 17 cards',
  (level) => {
    const deck = cardsAt(level, STANDARD_DECK);
    const codes = (cards) => cards.map(cardCode).sort();
    expect(codes(deck.map(mirroredCard))).toEqual(codes(deck));
    expect(codes(deck.map(ofOtherAnimal))).toEqual(codes(deck));
    const lengths = range(2001).map((seed) => dealRound(freshStock(deck, level, String(seed)), 6).drawn.length);
    const median = lengths.sort((first, second) => first - second)[1000];
    expect(median).toBeGreaterThanOrEqual(11);
    expect(median).toBeLessThanOrEqual(17);
  },
);

test('no line of a poem has a false alarm, and no English one leaves a gap for a verb', () => {
  for (const line of POEMS.en) {
    const { lead, lastWord } = verseOf(line);
    expect(lastWord).not.toMatch(/^b|ang/i);
    expect(line).not.toMatch(/\b(snap|crack|pop|boom|crash)/i);
    expect(lead).not.toMatch(/\b(to|be|will|can|must|not|he|she|we|you|they|his|her)$/i);
  }
  for (const line of POEMS.cs)
    expect([verseOf(line).lastWord[0], /\bpr[aá]/i.test(line)]).toEqual([expect.not.stringMatching(/p/), false]);
});

test('both poems have a line for each of eight piles', () => {
  expect([new Set(POEMS.en).size, new Set(POEMS.cs).size]).toEqual([8, 8]);
});
