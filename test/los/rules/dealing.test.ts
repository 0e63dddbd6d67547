import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { cardCode, cardsCode } from '../../../src/los/formats/codes.js';
import { dealRound, deckProblemOf, freshStock, topsAfter } from '../../../src/los/rules/dealing.js';
import { anyCard, cardsOf, seeded } from '../samples.js';

const stockOf = (unseen, used = '') => ({
  seed: '1',
  level: 'full',
  unseen: cardsOf(unseen),
  used: cardsOf(used),
  reshuffles: 0,
});

test('a hunter of the first pass through the poem is laid; a later one ends the round and covers nothing', () => {
  const { drawn, cards, stock } = dealRound(stockOf('m+1 m+2 m+3 H m+5 H m+7'), 4);
  expect(drawn).toHaveLength(6);
  expect(cardsCode(cards)).toBe('MOOSE:+5 MOOSE:+2 MOOSE:+3 HUNTER');
  expect(cardsCode(stock.unseen)).toBe('MOOSE:+7');
});

test('when the deck runs out the used cards are shuffled, or else the covered ones', () => {
  expect(cardsCode(dealRound(stockOf('H m+2 m+3 m+4 m+5', 'r+1'), 4).drawn.slice(5, 6))).toBe('RABBIT:+1');
  expect(cardsCode(dealRound(stockOf('H m+2 m+3 m+4 m+5'), 4).drawn.slice(5))).toBe('HUNTER');
});

test('any deck with a hunter and a spare card ends round after round, and loses no card', () => {
  const anyDeck = fc.array(anyCard, { minLength: 8, maxLength: 20 }).map((cards) => [...cards, { kind: 'hunter' }]);
  fc.assert(
    fc.property(anyDeck, fc.constantFrom(4, 6, 8), fc.string(), (deck, piles, seed) => {
      let stock = freshStock(deck, 'full', seed);
      for (let round = 0; round < 4; round++) {
        const deal = dealRound(stock, piles);
        stock = deal.stock;
        expect(deal.drawn.findIndex((card, index) => index >= piles && card.kind === 'hunter')).toBe(
          deal.drawn.length - 1,
        );
        expect(deal.cards).toEqual(topsAfter(deal.drawn.slice(0, -1), piles));
        expect([...stock.unseen, ...stock.used].map(cardCode).sort()).toEqual(deck.map(cardCode).sort());
      }
    }),
    seeded(),
  );
});

// These are promised for good: if one fails, fix the code and not the test.
test('what seeds deal never changes', () => {
  const topsOf = (seed, level, piles, round) => {
    let deal = { stock: freshStock(STANDARD_DECK, level, seed) };
    for (let dealt = 0; dealt < round; dealt++) deal = dealRound(deal.stock, piles);
    return `${deal.drawn.length}: ${cardsCode(deal.cards)}`;
  };
  expect(topsOf('7', 'full', 6, 1)).toBe('19: _/FT:+2 _/FS:-3 MOOSE:x2 Cx/Bx:-1 TONGUE:-3 Fx/Sx:-1');
  expect(topsOf('7', 'basic', 4, 1)).toBe('11: BD/_:+2 _/xU:+1 _/CU:-1 CU/_:+2');
  expect(topsOf('žluťoučký los', 'full', 8, 2)).toBe(
    '13: MOOSE:-2 CU/_:+2 TONGUE:-2 FLIP SS/_:-1 Fx/_:-2 _/Sx:+1 TONGUE:+2',
  );
  expect(topsOf('8', 'basic', 6, 12)).toBe('24: MOOSE:-2 _/SS:-1 _/xS:+1 FS/_:-3 xD/xD:+1 MOOSE:+2');
});

test.each([
  ['m+1 m+2 m+3 m+4 m+5', 'no-hunter'],
  ['m+1 m+2 m+3 H', 'too-few-cards'],
  ['m+1 m+2 m+3 m+4 H', undefined],
])('what keeps a round of four piles from ending with %s: %s', (deck, problem) => {
  expect(deckProblemOf(cardsOf(deck), 4)).toBe(problem);
});

test('no pile has a top before a card is laid', () => expect(topsAfter([], 4)).toEqual([]));
