import { range, sumOf } from '../../engine/lists.js';
import type { House } from '../rules/house.js';
import type { Plan } from '../rules/plan.js';
import { perimeterAward } from '../rules/ties.js';
import { NO_LIMIT } from './model/domains.js';

/** Points for a perimeter of at most `length`, on top of those for any longer one. */
export interface PerimeterBonus {
  readonly length: number;
  readonly points: number;
}

/** The perimeters that earn the same award. */
export interface Tier {
  readonly maxPerimeter: number;
  readonly award: number;
}

export function bonusAt(perimeter: number, bonus: readonly PerimeterBonus[]): number {
  return sumOf(bonus, ({ length, points }) => (perimeter <= length ? points : 0));
}

/**
 * Read off the rules length by length, shortest first; the last tier has no limit. The search relies on one thing
 * only: a longer perimeter never earns more.
 */
export function tiersOf({ variant, rules }: Plan, rivals: readonly House[], bonus: readonly PerimeterBonus[]): Tier[] {
  const others = variant === 'full' ? rivals.map((rival) => rival.perimeter) : [];
  const awardOf = (length: number): number =>
    (others.length > 0 ? perimeterAward(length, others, rules) : 0) + bonusAt(length, bonus);
  const beyondAll = 1 + Math.max(0, ...others, ...bonus.map(({ length }) => length));
  const limits = range(beyondAll).filter((length) => awardOf(length) !== awardOf(length + 1));
  return [...limits, NO_LIMIT].map((maxPerimeter) => ({ maxPerimeter, award: awardOf(maxPerimeter) }));
}

export function awardAt(perimeter: number, tiers: readonly Tier[]): number {
  return (tiers.find(({ maxPerimeter }) => perimeter <= maxPerimeter) as Tier).award;
}
