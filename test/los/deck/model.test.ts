import { expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { deckReport } from '../../../src/los/deck/model.js';
import { parseDeck } from '../../../src/los/formats/text-files.js';

const withEight = (code, deck = STANDARD_DECK) => [...deck, ...unwrap(parseDeck(`${code} `.repeat(8)))];
const warningsOf = (deck) => deckReport(deck, 'en').warnings.join('\n');

it('finds nothing wrong with our deck', () => {
  const { facts, warnings } = deckReport(STANDARD_DECK, 'en');
  expect(warnings).toEqual([]);
  expect(facts.join('\n')).toMatch(/basic game: 13 cards.*moose in \d\d%.*full game: 14 cards.*tongue out/s);
});

it('reports a deck that is all for the moose', () => {
  const noRabbits = STANDARD_DECK.filter(({ animal }) => animal !== 'rabbit');
  const warnings = warningsOf(withEight('MOOSE:+9', noRabbits));
  expect(warnings).toMatch(/basic game.*leans to the moose.*full game.*leans to the moose/s);
  expect(warnings).not.toMatch(/hand|tongue/);
});

it('reports the hand that the cards ask more of', () => {
  expect(warningsOf(STANDARD_DECK.filter(({ left }) => !left))).toContain('leans to the right hand');
});

it('reports the tongue, and a pose that is best far too often', () => {
  const warnings = warningsOf(withEight('TONGUE:+9 TONGUE:+9 BU/CD:+9'));
  expect(warnings).toContain('(full game): the tongue is best out');
  expect(warnings).toContain('(basic game): BU/CD, one of 32 poses');
});
