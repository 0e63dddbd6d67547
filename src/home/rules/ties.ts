import { placeAmong } from '../../engine/scoring.js';
import type { ByRuling, HouseRules, TieRuling } from './house-rules.js';

// The lines that compare houses.

const TIES = {
  /** The amount that is the most, given the best rival's. */
  mostTie: {
    nobody: (best: number): number => best + 1,
    all: (best: number): number => Math.max(1, best),
  },
  /** The rivals' perimeters that take up a place. */
  perimeterTie: {
    skip: (rivals: readonly number[]): readonly number[] => rivals,
    dense: (rivals: readonly number[]): readonly number[] => [...new Set(rivals)],
  },
} satisfies ByRuling<TieRuling, unknown>;

/** The least amount with which a `most` wish holds against a rival who has `best`. */
export function neededForMost(best: number, rules: HouseRules): number {
  return TIES.mostTie[rules.mostTie](best);
}

export function perimeterPlace(perimeter: number, rivals: readonly number[], rules: HouseRules): number {
  return placeAmong(perimeter, TIES.perimeterTie[rules.perimeterTie](rivals), (first, second) => first - second);
}

/** Never more for a longer perimeter, since no award is above the one before it. */
export function perimeterAward(perimeter: number, rivals: readonly number[], rules: HouseRules): number {
  return rules.points.perimeter[perimeterPlace(perimeter, rivals, rules) - 1] ?? 0;
}
