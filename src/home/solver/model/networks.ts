import { type Bits, lowest } from '../bits.js';
import { DEAD_END, type Domains, doorsOf, OPEN_TO_GUESTS } from './domains.js';
import type { Model } from './model.js';

/** Between any two built members there is a route that passes through nothing but passages. */
export interface Network {
  readonly members: Bits;
  readonly passages: Bits;
}

/** That of all rooms, and last, if any must be reached without passing through a bedroom, that of those. */
export function networksOf({ bedrooms, needOpenRoute }: Model, domains: Domains): Network[] {
  const all = { members: -1, passages: ~domains.yes(DEAD_END) };
  const members = needOpenRoute | domains.yes(OPEN_TO_GUESTS);
  return members === 0 ? [all] : [all, { members, passages: all.passages & ~bedrooms }];
}

/** The standing rooms that are worth joining a tile to: those that lead to it, or that it would be the first to lead to. */
export function worthJoining(tile: number, standing: Bits, model: Model, domains: Domains): Bits {
  const bit = 1 << tile;
  const { passages } = networksOf(model, domains).findLast(({ members }) => members & bit) as Network;
  const doors = domains.possible(doorsOf(tile)) & standing;
  let worth = doors & passages;
  for (let rest = passages & bit ? doors & ~passages : 0; rest !== 0; rest &= rest - 1) {
    if ((domains.possible(doorsOf(lowest(rest))) & standing & passages) === 0) worth |= rest & -rest;
  }
  return worth;
}
