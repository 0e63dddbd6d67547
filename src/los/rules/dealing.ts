import { itemAt } from '../../engine/lists.js';
import { rngFor, shuffled } from '../../engine/shuffle.js';
import { type Card, cardsAt } from './card.js';
import type { Level } from './pose.js';

export const PILE_COUNTS = [4, 6, 8] as const;
export type PileCount = (typeof PILE_COUNTS)[number];
export const USUAL_PILES = 6;
export const MAX_PILES = 8;

/** The deck between rounds. What a seed deals is promised never to change. */
export interface Stock {
  readonly seed: string;
  readonly level: Level;
  /** The next card first. */
  readonly unseen: readonly Card[];
  readonly used: readonly Card[];
  readonly reshuffles: number;
}

export interface Deal {
  /** Ends with the hunter that ended the round. */
  readonly drawn: readonly Card[];
  /** The tops of the piles. */
  readonly cards: readonly Card[];
  readonly stock: Stock;
}

export function freshStock(deck: readonly Card[], level: Level, seed: string): Stock {
  const unseen = shuffled(cardsAt(level, deck), rngFor(seed, `los-${level}`));
  return { seed, level, unseen, used: [], reshuffles: 0 };
}

/** Why a round from these cards could never end, if that is so. */
export function deckProblemOf(cards: readonly Card[], piles: number): 'no-hunter' | 'too-few-cards' | undefined {
  if (!cards.some((card) => card.kind === 'hunter')) return 'no-hunter';
  return cards.length > piles ? undefined : 'too-few-cards';
}

/** Lays cards until a hunter comes after the first pass through the poem. The deck must pass `deckProblemOf`. */
export function dealRound(stock: Stock, piles: number): Deal {
  const { seed, level } = stock;
  let { reshuffles } = stock;
  let unseen = [...stock.unseen];
  const used = [...stock.used];
  const covered: Card[] = [];
  const cards: Card[] = [];
  const drawn: Card[] = [];
  for (;;) {
    if (unseen.length === 0) {
      const spare = used.length > 0 ? used : covered;
      unseen = shuffled(spare.splice(0), rngFor(seed, `los-${level}-${++reshuffles}`));
    }
    const card = itemAt(unseen.splice(0, 1), 0);
    const pile = drawn.length % piles;
    const isFirstPass = drawn.push(card) <= piles;
    if (!isFirstPass && card.kind === 'hunter') {
      return { drawn, cards, stock: { seed, level, unseen, used: [...used, ...covered, ...cards, card], reshuffles } };
    }
    if (!isFirstPass) covered.push(itemAt(cards, pile));
    cards[pile] = card;
  }
}

/** The tops of the piles once these cards are laid. */
export function topsAfter(laid: readonly Card[], piles: number): Card[] {
  const tops: Card[] = [];
  for (const [index, card] of laid.entries()) tops[index % piles] = card;
  return tops;
}
