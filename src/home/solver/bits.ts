/** A set of tiles, or of turns, with a bit for each. */
export type Bits = number;

/** As many tiles as a set can hold while it stays a small integer, which is what makes the search fast. */
export const MAX_TILES = 30;

export function firstBits(count: number): Bits {
  return (1 << count) - 1;
}

export function bitsWhere<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): Bits {
  return items.reduce((bits, item, index) => (test(item, index) ? bits | (1 << index) : bits), 0);
}

export function has(bits: Bits, index: number): boolean {
  return ((bits >> index) & 1) === 1;
}

/** Visit a set with `for (let rest = bits; rest !== 0; rest &= rest - 1) visit(lowest(rest))`. */
export function lowest(bits: Bits): number {
  return 31 - Math.clz32(bits & -bits);
}

export function isSingle(bits: Bits): boolean {
  return bits !== 0 && (bits & (bits - 1)) === 0;
}

/** Adds up neighbouring bits in pairs, then fours, then bytes. */
export function countBits(bits: Bits): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export { listUnits as listBits } from '../rules/grid.js';
