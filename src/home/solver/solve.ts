import type { House } from '../rules/house.js';
import { MAX_ROOMS_FOR_PLACED_DOORS, type Plan } from '../rules/plan.js';
import { Campaign } from './campaign.js';
import { anyLegalDoors, bestDoors } from './doors.js';
import { groundOf } from './ground.js';
import { type Solution, solutionOf } from './hand.js';
import { alwaysBroken } from './obstacles.js';
import { NO_HOUSE, type Progress } from './standing.js';

export type { Solution } from './hand.js';
export { NO_HOUSE, type Progress } from './standing.js';

export interface SolveOptions {
  /** The other houses at the table. With them the total includes the perimeter award and `most` wishes. */
  readonly rivals?: readonly House[];
  /** Another seed takes another way to the best total, and often ends in another house. */
  readonly seed?: string;
}

/** The plan's own house, if it is legal. */
export function asBuilt(plan: Plan, rivals: readonly House[]): Solution | undefined {
  const place = plan.rooms.length <= MAX_ROOMS_FOR_PLACED_DOORS ? bestDoors : anyLegalDoors;
  return solutionOf({ ...plan, doors: plan.doors ?? place(plan) }, rivals);
}

/**
 * Looks for the best house from a plan's tiles, and yields how far it has got after every small step. It ends by itself
 * once the total is proven and the perimeter tidied, or when there is proven to be no legal house.
 */
export function* solve(plan: Plan, { rivals = [], seed = '' }: SolveOptions = {}): Generator<Progress, void> {
  if (alwaysBroken(plan, rivals)) return yield { best: undefined, bound: NO_HOUSE, proven: false };
  const campaign = new Campaign(groundOf(plan, rivals), seed);
  const given = asBuilt(plan, rivals);
  if (given) campaign.offer(given);
  yield campaign.standing.progress;
  for (const _ of campaign.run()) yield campaign.standing.progress;
}

/** How far `solve` gets in some steps, which is the same on every machine. About 5,000 steps take 100 ms. */
export function solveWithin(plan: Plan, steps: number, options: SolveOptions = {}): Progress {
  const search = solve(plan, options);
  let latest = search.next().value as Progress;
  for (let taken = 0; taken < steps; taken++) {
    const step = search.next();
    if (step.done) break;
    latest = step.value;
  }
  return latest;
}
