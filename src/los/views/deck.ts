import { itemAt, range } from '../../engine/lists.js';
import type { RenderContext } from '../../shared/text/render.js';
import { type Card, cardsAt } from '../rules/card.js';
import { dealRound, deckProblemOf, freshStock, USUAL_PILES } from '../rules/dealing.js';
import { LEVELS, type Level } from '../rules/pose.js';
import { DECK_WORDS } from '../words/deck.js';
import { SHAPE_WORDS } from '../words/shapes.js';

const ROUNDS_TRIED = 201;

/** The cards drawn, the last hunter included, over the first rounds of fixed seeds. */
function medianRound(deck: readonly Card[], level: Level): number {
  const lengths = range(ROUNDS_TRIED).map(
    (seed) => dealRound(freshStock(deck, level, String(seed)), USUAL_PILES).drawn.length,
  );
  return itemAt(
    lengths.sort((first, second) => first - second),
    ROUNDS_TRIED >> 1,
  );
}

/** What a deck holds, and how long its rounds are. */
export function deckSummary(deck: readonly Card[], { lang }: RenderContext): string[] {
  const words = DECK_WORDS[lang];
  const hunters = deck.filter((card) => card.kind === 'hunter').length;
  const playable = LEVELS.filter((level) => deckProblemOf(cardsAt(level, deck), USUAL_PILES) === undefined);
  return [
    words.counts(deck.length, cardsAt('basic', deck).length, hunters),
    ...playable.map((level) => words.rounds(USUAL_PILES, SHAPE_WORDS[lang].level[level], medianRound(deck, level))),
  ];
}
