import type { Rectangle } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { checkHouse } from '../rules/legality.js';
import type { Door, PlanWithDoors } from '../rules/plan.js';
import { scoreHouse } from '../rules/scoring.js';
import { lowest } from './bits.js';
import { rebuilt } from './hand.js';
import type { Instance } from './instance.js';
import { type Domains, ENTRANCE } from './model/domains.js';
import { doorsFor } from './model/routes.js';
import { boundingBoxOf, centred, type Placed } from './placed.js';
import { flawScoreOf } from './taste.js';
import { awardAt, bonusAt, type PerimeterBonus } from './tiers.js';

/** A house that the ordinary checker has passed, with the total that the ordinary sheet gives it. */
export interface Solution {
  readonly house: House;
  readonly total: number;
}

export function solutionOf(
  plan: PlanWithDoors,
  rivals: readonly House[],
  bonus: readonly PerimeterBonus[] = [],
): Solution | undefined {
  const checked = checkHouse(plan);
  if (!checked.ok) return undefined;
  const house = checked.value;
  return { house, total: scoreHouse(house, rivals).total + bonusAt(house.perimeter, bonus) };
}

/** Its total without what its perimeter earns. */
export function pointsBeforePerimeter({ house, total }: Solution, { tiers }: Instance): number {
  return total - awardAt(house.perimeter, tiers);
}

/** The house of a search that has decided everything, put on the plot. The ordinary checker has the last word on it. */
export function solutionFrom(instance: Instance, rooms: readonly Placed[], domains: Domains): Solution {
  const { plan, rivals, bonus, model, hall } = instance;
  const placed = rooms.toSorted((one, other) => one.orientation.tile - other.orientation.tile);
  const onPlot = hall ? placed : centred(placed, boundingBoxOf(placed) as Rectangle, plan.plot);
  const laid = onPlot.map(({ orientation, x, y }) => ({ ...orientation.room, x, y }));
  const indexOf = (tile: number): number => placed.findIndex(({ orientation }) => orientation.tile === tile);
  const doors = doorsFor(model, domains).map(([one, other]): Door => [indexOf(one), indexOf(other)]);
  const solution = solutionOf(rebuilt(plan, laid, doors, indexOf(lowest(domains.yes(ENTRANCE)))), rivals, bonus);
  const isAsAsked = ({ house }: Solution): boolean =>
    house.perimeter <= domains.maxPerimeter && flawScoreOf(house) <= domains.maxDiscomfort;
  if (!solution || pointsBeforePerimeter(solution, instance) < domains.target || !isAsAsked(solution)) {
    throw new Error('The solver and the rules disagree about a house');
  }
  return solution;
}
