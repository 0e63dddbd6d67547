import { itemAt, sumOf } from '../../../engine/lists.js';
import { countBits, has } from '../bits.js';
import { domainsFor, type Goal, type Instance } from '../instance.js';
import { amountOf } from '../model/constraints.js';
import { BUILT, type Domains } from '../model/domains.js';
import type { Model } from '../model/model.js';
import type { Relaxation } from '../model/relaxation.js';
import { interleaved, type Split, type Work } from '../search.js';
import { type Solution, solutionFrom } from '../solution.js';
import { type Box, boxesFor } from './boxes.js';
import { PackingBrancher } from './branching.js';
import { PackingPropagator } from './packing-propagation.js';
import { emptyBox, type PartialPacking, placedIn } from './partial-packing.js';
import { Placements } from './placements.js';

/** Beyond these the tables of a box grow too large to pay. */
const MAX_PACKED_TILES = 16;
const MAX_BOX_SIDES = 30;
/** A house may be easy to find in one box and absent from the next, so several are searched side by side. */
const BOXES_AT_ONCE = 4;
const STEPS_A_BOX_TURN = 50;
/** What making the tables of a box costs. */
const STEPS_FOR_TABLES = 40;

/** A printed hall pins a house to its plot, so only the full game has boxes that slide. */
export function canPack({ plan: { variant, plot }, pieces }: Instance, maxPerimeter: number): boolean {
  const sides = Math.min(maxPerimeter >> 1, plot.width + plot.depth);
  return variant === 'full' && pieces.length <= MAX_PACKED_TILES && sides <= MAX_BOX_SIDES;
}

/** The tiles that must be built, and the smallest others that make up the number of rooms. */
function leastAreaOf({ areas, smallestFirst }: Model, domains: Domains): number {
  const missing = Math.max(0, domains.minRooms - countBits(domains.yes(BUILT)));
  const others = smallestFirst.filter((tile) => has(domains.undecided(BUILT), tile)).slice(0, missing);
  return amountOf(domains.yes(BUILT), areas) + sumOf(others, (tile) => itemAt(areas, tile));
}

/** The search tree of one box. */
export function boxSearch(
  instance: Instance,
  relaxation: Relaxation,
  start: Domains,
  box: Box,
): { readonly root: PartialPacking | undefined; readonly split: Split<PartialPacking> } {
  const domains = start.copy();
  domains.maxArea = box.width * box.depth;
  const placements = new Placements(instance, domains, box);
  const propagator = new PackingPropagator(instance, relaxation, placements);
  const { split } = new PackingBrancher(instance.model, relaxation, placements, propagator);
  return { root: propagator.propagated(emptyBox(placements, domains)), split };
}

/** Tries every box that the perimeter allows, and packs it. It is at its best where space is short. */
export function* pack(instance: Instance, relaxation: Relaxation, goal: Goal): Work<Solution | 'none'> {
  const start = relaxation.propagated(domainsFor(instance, goal));
  if (start === undefined || (yield* relaxation.satisfy(start)) === 'none') return 'none';
  const waiting = boxesFor(instance.plan, leastAreaOf(instance.model, start), start.maxPerimeter).map(
    function* (box): Generator<PartialPacking | undefined, void> {
      const { root, split } = boxSearch(instance, relaxation, start, box);
      for (let step = 0; step < STEPS_FOR_TABLES; step++) yield undefined;
      yield* interleaved(root, split);
    },
  );
  for (let search = waiting.shift(); search; search = waiting.shift()) {
    let steps = 0;
    for (; steps < STEPS_A_BOX_TURN; steps++) {
      const { done, value } = search.next();
      yield;
      if (value) return solutionFrom(instance, placedIn(value.rooms), value.domains);
      if (done) break;
    }
    if (steps === STEPS_A_BOX_TURN) waiting.splice(BOXES_AT_ONCE - 1, 0, search);
  }
  return 'none';
}
