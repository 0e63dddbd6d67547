import { cardCode } from '../formats/codes.js';
import type { Deal } from '../rules/dealing.js';

/** What `los deal --json` prints. */
export interface DealJson {
  readonly seed: string;
  /** Ends with the hunter that ended the round. */
  readonly drawn: readonly string[];
  /** The tops of the piles. */
  readonly cards: readonly string[];
}

export function dealJson(seed: string, { drawn, cards }: Omit<Deal, 'stock'>): DealJson {
  return { seed, drawn: drawn.map(cardCode), cards: cards.map(cardCode) };
}
