import type { Card } from '../rules/card.js';
import type { Level } from '../rules/pose.js';
import { cardsCode, parseTops } from './card-code.js';
import { LEVEL_WORDS } from './variants.js';

const FORMAT = 'los-deal/1';

/** What `los score` needs of the deal that was last shown. */
export interface LastDeal {
  readonly cards: readonly Card[];
  readonly level: Level;
  readonly seed: string;
  /** In milliseconds since 1970. */
  readonly time: number;
}

export function lastDealText({ cards, level, seed, time }: LastDeal): string {
  return `${JSON.stringify({ format: FORMAT, cards: cardsCode(cards), variant: level, seed, time })}\n`;
}

function fieldsIn(text: string): Readonly<Record<string, unknown>> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** Only we write this file, so it is read without a schema, which would slow `los score`. A damaged one is no deal. */
export function parseLastDeal(text: string): LastDeal | undefined {
  const { format, cards, variant, seed, time } = fieldsIn(text);
  if (format !== FORMAT || typeof cards !== 'string' || typeof variant !== 'string') return undefined;
  const [tops, level] = [parseTops(cards), LEVEL_WORDS.read(variant)];
  if (!tops.ok || !level.ok || typeof seed !== 'string' || typeof time !== 'number') return undefined;
  return { cards: tops.value, level: level.value, seed, time };
}
