import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './lists.js';

// What a seed shuffles is promised never to change; tests pin the results.

/** Draws whole numbers from 0 up to but without `below`. */
export type Dice = (below: number) => number;

/** FNV-1a with a final mix, because neighbouring seeds give the generator neighbouring first draws. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/**
 * Each `purpose` ("deck", "reshuffle-2") has dice of its own. A game therefore stores nothing but its seed, and
 * undoing or resuming deals the same cards.
 */
export function diceFor(seed: string, purpose: string): Dice {
  const generator = xoroshiro128plus(hashOf(`${purpose}:${seed.normalize('NFC')}`));
  return (below) => uniformInt(generator, 0, below - 1);
}

export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = dice(last + 1);
    [order[last], order[chosen]] = [itemAt(order, chosen), itemAt(order, last)];
  }
  return order;
}
