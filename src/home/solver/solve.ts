import type { House } from '../rules/house.js';
import type { Plan } from '../rules/plan.js';
import { Campaign, type Progress } from './campaign.js';

export type { Progress } from './campaign.js';
export type { Solution } from './hand.js';

export interface SolveOptions {
  /** The other houses at the table. With them the total includes the perimeter award and `most` wishes. */
  readonly rivals?: readonly House[];
  /** Another seed takes another way to the best total, and often ends in another house. */
  readonly seed?: string;
}

/**
 * Looks for the best house from a plan's tiles, and yields how far it has got after every small step. It ends by itself
 * once the total is proven and the perimeter tidied, or when there is proven to be no legal house.
 */
export function* solve(plan: Plan, { rivals = [], seed = '' }: SolveOptions = {}): Generator<Progress, void> {
  const campaign = new Campaign(plan, rivals, seed);
  yield campaign.progress;
  for (const _ of campaign.run()) yield campaign.progress;
  yield campaign.progress;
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
