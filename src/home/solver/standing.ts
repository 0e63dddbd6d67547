import { itemAt, sumOf } from '../../engine/lists.js';
import type { Plan } from '../rules/plan.js';
import { requirementsOf } from '../rules/requirements.js';
import { perimeterAward } from '../rules/ties.js';
import { wishLinesOf } from '../rules/wishes.js';
import { ceilingOf } from './brief.js';
import type { Ground } from './ground.js';
import type { Solution } from './hand.js';
import { PRIVACY } from './routes.js';

export const NO_HOUSE = Number.NEGATIVE_INFINITY;

export interface Progress {
  readonly best: Solution | undefined;
  /** No house from these tiles scores more. `NO_HOUSE` when there is proven to be no legal house. */
  readonly bound: number;
  /** The best house reaches the bound. */
  readonly proven: boolean;
}

function entrancePrivacy({ house: { plan } }: Solution): number {
  return PRIVACY[itemAt(plan.rooms, plan.entrance ?? 0).kind];
}

/** By total, then by perimeter; and it is nicer to come in through the hall than through a bedroom. */
function isBetter(one: Solution, other: Solution): boolean {
  const lead = one.total - other.total || other.house.perimeter - one.house.perimeter;
  return (lead || entrancePrivacy(other) - entrancePrivacy(one)) > 0;
}

/** Every point on the sheet and no penalty. */
function fullMarks({ family, variant, rules }: Plan, hasRivals: boolean): number {
  const points = [...requirementsOf(variant, rules), ...wishLinesOf(family, variant, rules)].map((line) => line.points);
  return (
    sumOf(points, (worth) => Math.max(0, worth)) + (hasRivals && variant === 'full' ? perimeterAward(0, [], rules) : 0)
  );
}

/** The best house so far, and the highest total that has not been ruled out. */
export class Standing {
  progress: Progress;
  /** The bound for the tiles that are searched, which in a very large hand are not all. */
  limit: number;

  constructor(private readonly ground: Ground) {
    this.limit = ceilingOf(ground.brief, ground.brief.blank);
    this.progress = this.progressWith(undefined);
  }

  get total(): number {
    return this.progress.best?.total ?? NO_HOUSE;
  }

  get isOpen(): boolean {
    return this.total < this.limit;
  }

  offer(found: Solution): void {
    const { best } = this.progress;
    if (best === undefined || isBetter(found, best)) this.progress = this.progressWith(found);
  }

  /** No house reaches the target. Every house reaches the base. */
  ruleOut(target: number): void {
    this.limit = Math.min(this.limit, target <= this.ground.brief.base ? NO_HOUSE : target - 1);
    this.progress = this.progressWith(this.progress.best);
  }

  private progressWith(best: Solution | undefined): Progress {
    const { isWholeHand, plan, rivals } = this.ground;
    // The first limit counts every penalty as avoidable, and can lie above full marks.
    const bound = Math.min(fullMarks(plan, rivals.length > 0), isWholeHand ? this.limit : Number.POSITIVE_INFINITY);
    return { best, bound, proven: best?.total === bound };
  }
}
