import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt, range } from './lists.js';

// What a seed shuffles is promised never to change; tests pin the results.

/** Draws whole numbers from 0 up to but without `below`. */
export type Rng = (below: number) => number;

/** With 32 hexadecimal digits after it, this marks the seed of a game whose players must not be able to work it out. */
export const SECRET_SEED_MARK = 'secret-';
const SECRET_SEED = new RegExp(`^${SECRET_SEED_MARK}[\\da-f]{32}$`);

export function isSecretSeed(seed: string): boolean {
  return SECRET_SEED.test(seed);
}

/** Short enough to read out and type again. */
export function newSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

/** FNV-1a with a final mix, because neighbouring seeds give the generator neighbouring first draws. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/**
 * Each `purpose` ("deck", "reshuffle-2") has its own generator. A game therefore stores nothing but its seed, and
 * undoing or resuming deals the same cards.
 */
export function rngFor(seed: string, purpose: string): Rng {
  const text = `${purpose}:${seed.normalize('NFC')}`;
  // One hash has 2^32 values, few enough to try them all against what has been dealt so far. Four fill the whole state.
  const generator = isSecretSeed(seed)
    ? xoroshiro128plusFromState(range(4).map((part) => hashOf(`${part}:${text}`)))
    : xoroshiro128plus(hashOf(text));
  return (below) => uniformInt(generator, 0, below - 1);
}

export function shuffled<Item>(items: readonly Item[], rng: Rng): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = rng(last + 1);
    [order[last], order[chosen]] = [itemAt(order, chosen), itemAt(order, last)];
  }
  return order;
}
