import { itemAt } from '../../engine/lists.js';
import type { Plan, PlanWithDoors } from '../rules/plan.js';
import type { Work } from '../solver/search.js';
import { type Progress, solve } from '../solver/solve.js';
import { type Improvement, improving } from './improvements.js';
import { isLegal, judgeTable } from './verdict.js';

const STEPS_FOR_THE_BEST_HOUSE = 100_000;

/** What a player can learn from their house after a game. Plain JSON. */
export interface Review {
  /** Of the house as built. */
  readonly total: number;
  /** The best house from the same tiles against the same rivals. No house scores more than `bound`. */
  readonly best: {
    readonly plan: PlanWithDoors;
    readonly total: number;
    readonly bound: number;
    readonly isProven: boolean;
  };
  /** Up to two, each a single change to the house as built. */
  readonly improvements: readonly Improvement[];
}

/** Null while any house at the table is illegal. */
export function* reviewing(houses: readonly Plan[], seat: number): Work<Review | null> {
  const verdicts = judgeTable(houses);
  if (!verdicts.every(isLegal)) return null;
  const { house, plan, sheet } = itemAt(verdicts, seat);
  const rivals = verdicts.flatMap((verdict) => (verdict.house === house ? [] : verdict.house));
  const improvements = yield* improving(house, rivals);
  // The search starts from the improved house, so that its best is never the worse of the two.
  const start = { plan: improvements[0]?.plan ?? plan, total: sheet.total + (improvements[0]?.gain ?? 0) };
  let latest: Progress | undefined;
  for (latest of solve(start.plan, { rivals, budget: STEPS_FOR_THE_BEST_HOUSE })) yield;
  const { best, bound, proven } = latest as Progress;
  const found = best ? { plan: best.house.plan, total: best.total } : start;
  return { total: sheet.total, best: { ...found, bound, isProven: proven }, improvements };
}
