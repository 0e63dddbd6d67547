import { sumOf } from '../../engine/lists.js';
import type { Rectangle } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { checkHouse } from '../rules/legality.js';
import { adjustedPoints, type Door, type Plan, type PlanWithDoors } from '../rules/plan.js';
import { requirementsOf } from '../rules/requirements.js';
import { scoreHouse } from '../rules/scoring.js';
import { wishLinesOf } from '../rules/wishes.js';
import { lowest } from './bits.js';
import { flawScoreCeiling, flawScoreOf } from './flaws.js';
import { boundingBoxOf, centred, type Placed } from './geometry.js';
import { awardAt, bonusAt, type Goal, type Instance, type PerimeterBonus, rebuilt, type Tier } from './instance.js';
import { type Domains, ENTRANCE, NO_LIMIT } from './model/domains.js';
import { upperBoundOf } from './model/model.js';
import { doorsFor } from './model/routes.js';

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

/** The house of a search that has decided everything, put on the plot. The ordinary checker must pass it. */
export function solutionFrom(instance: Instance, rooms: readonly Placed[], domains: Domains): Solution {
  const { plan, rivals, bonus, model, hall } = instance;
  const placed = rooms.toSorted((one, other) => one.orientation.tile - other.orientation.tile);
  const onPlot = hall ? placed : centred(placed, boundingBoxOf(placed) as Rectangle, plan.plot);
  const laid = onPlot.map(({ orientation, x, y }) => ({ ...orientation.room, x, y }));
  const indexOf = (tile: number): number => placed.findIndex(({ orientation }) => orientation.tile === tile);
  const doors = doorsFor(model, domains).map(([one, other]): Door => [indexOf(one), indexOf(other)]);
  const solution = solutionOf(rebuilt(plan, laid, doors, indexOf(lowest(domains.yes(ENTRANCE)))), rivals, bonus);
  const isAsAsked = ({ house }: Solution): boolean =>
    house.perimeter <= domains.maxPerimeter && flawScoreOf(house) <= domains.maxFlawScore;
  if (!solution || pointsBeforePerimeter(solution, instance) < domains.target || !isAsAsked(solution)) {
    throw new Error('The solver and the rules disagree about a house');
  }
  return solution;
}

export const NO_HOUSE = Number.NEGATIVE_INFINITY;

export interface SolverProgress {
  readonly best: Solution | undefined;
  /** No house from these tiles scores more. `NO_HOUSE` when there is proven to be no legal house. */
  readonly bound: number;
  /** The best house reaches the bound. */
  readonly proven: boolean;
  /** It is also proven that no house with that total has a smaller perimeter. */
  readonly isSmallest: boolean;
  /** The plan's own house, if it is legal, with the best doors found for it so far. */
  readonly given: Solution | undefined;
}

/** By total, then grave flaws, then perimeter, then slight flaws. */
function isBetter(one: Solution, other: Solution): boolean {
  if (one.total !== other.total) return one.total > other.total;
  const [own, others] = [flawScoreOf(one.house), flawScoreOf(other.house)];
  const graveLead = flawScoreCeiling(others) - flawScoreCeiling(own);
  return (graveLead || other.house.perimeter - one.house.perimeter || others - own) > 0;
}

/** Every point on the sheet and no penalty, the perimeter apart. */
function maximumPoints(plan: Plan): number {
  const { family, variant, rules } = plan;
  const lines = [...requirementsOf(variant, rules), ...wishLinesOf(family, variant, rules)];
  return sumOf(lines, ({ points }) => Math.max(0, points)) + adjustedPoints(plan);
}

/** The best house so far, and what has been proven about all others. */
export class Incumbent {
  progress: SolverProgress;
  /** The tiers that may still hold a better house. */
  openTiers: readonly Tier[];
  /** Goals that no house of the searched tiles meets. In a very large hand those tiles are not all. */
  private readonly refuted: Required<Pick<Goal, 'target' | 'maxPerimeter'>>[];
  /** The most points of any house found, without what its perimeter earns. */
  mostPoints = NO_HOUSE;

  constructor(private readonly instance: Instance) {
    const { model, plan } = instance;
    // The model counts every penalty as avoidable, and its bound can lie above full marks.
    const most = Math.min(maximumPoints(plan), upperBoundOf(model.total, model.blank));
    this.refuted = [{ target: most + 1, maxPerimeter: NO_LIMIT }];
    this.progress = this.progressWith(undefined, undefined);
    this.openTiers = instance.tiers;
  }

  get total(): number {
    return this.progress.best?.total ?? NO_HOUSE;
  }

  /** No house within the perimeter has more points, without what its perimeter earns. */
  ceilingAt(perimeter: number): number {
    let least = NO_LIMIT;
    for (const { target, maxPerimeter } of this.refuted) if (maxPerimeter >= perimeter) least = Math.min(least, target);
    // Every house reaches the base.
    return least <= this.instance.model.total.base ? NO_HOUSE : least - 1;
  }

  /** Whether a house that met the goal would still improve on what is known. */
  isUnsettled({ target, maxPerimeter = NO_LIMIT }: Goal): boolean {
    const isAhead = target + awardAt(maxPerimeter, this.instance.tiers) > this.total;
    return target <= this.ceilingAt(maxPerimeter) && (isAhead || target > this.mostPoints);
  }

  offer(found: Solution, isGiven = false): void {
    const { best, given } = this.progress;
    const isBest = best === undefined || isBetter(found, best);
    this.mostPoints = Math.max(this.mostPoints, pointsBeforePerimeter(found, this.instance));
    if (isBest || isGiven) this.update(isBest ? found : best, isGiven ? found : given);
  }

  /** Takes note of a search that was free to build any house and found none. */
  refute({ target, maxPerimeter = NO_LIMIT }: Goal): void {
    if (target > this.ceilingAt(maxPerimeter)) return;
    this.refuted.push({ target, maxPerimeter });
    this.update(this.progress.best, this.progress.given);
  }

  private update(best: Solution | undefined, given: Solution | undefined): void {
    this.progress = this.progressWith(best, given);
    this.openTiers = this.openTiers.filter(
      ({ maxPerimeter, award }) => this.ceilingAt(maxPerimeter) + award > this.total,
    );
  }

  private progressWith(best: Solution | undefined, given: Solution | undefined): SolverProgress {
    const { isWholeHand, plan, tiers } = this.instance;
    const boundWithin = (perimeter: number): number => {
      const ceilingOf = ({ maxPerimeter }: Tier): number =>
        isWholeHand ? this.ceilingAt(Math.min(perimeter, maxPerimeter)) : maximumPoints(plan);
      const reached = tiers.slice(0, 1 + tiers.findIndex(({ maxPerimeter }) => maxPerimeter >= perimeter));
      return Math.max(...reached.map((tier) => ceilingOf(tier) + tier.award));
    };
    const bound = boundWithin(NO_LIMIT);
    const proven = best?.total === bound;
    // A perimeter is always even.
    return { best, bound, proven, isSmallest: proven && boundWithin(best.house.perimeter - 2) < bound, given };
  }
}
