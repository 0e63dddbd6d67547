import type { House } from '../rules/house.js';
import { MAX_ROOMS_FOR_PLACED_DOORS, type Plan } from '../rules/plan.js';
import { ceilingOf } from './brief.js';
import { anyLegalDoors, bestDoors } from './doors.js';
import { groundOf } from './ground.js';
import { type Solution, solutionOf } from './hand.js';
import { obstacleOf } from './obstacles.js';
import type { Answer, Work } from './search.js';
import { Workshop } from './workshop.js';

export interface Progress {
  readonly best: Solution | undefined;
  /** No house from these tiles scores more. Minus infinity when there is proven to be no legal house. */
  readonly bound: number;
  /** The best house reaches the bound. */
  readonly proven: boolean;
}

const NO_HOUSE = Number.NEGATIVE_INFINITY;

function asBuilt(plan: Plan, rivals: readonly House[]): Solution | undefined {
  const place = plan.rooms.length <= MAX_ROOMS_FOR_PLACED_DOORS ? bestDoors : anyLegalDoors;
  return solutionOf({ ...plan, doors: plan.doors ?? place(plan) }, rivals);
}

/** Raises the best total and lowers the bound, by turns, until they meet. */
export class Campaign {
  progress: Progress;
  private readonly workshop: Workshop;
  /** The house being renovated. It wanders among houses as good as the best. */
  private current: Solution | undefined;

  constructor(plan: Plan, rivals: readonly House[], seed: string) {
    this.workshop = new Workshop(groundOf(plan, rivals), seed);
    const { brief } = this.workshop.ground;
    this.progress = {
      best: undefined,
      bound: obstacleOf(plan) ? NO_HOUSE : ceilingOf(brief, brief.blank),
      proven: false,
    };
    this.consider(asBuilt(plan, rivals) ?? 'none');
  }

  *run(): Work<void> {
    const jobs = [this.renovating(), this.reasoning(), this.proving(), this.rebuilding()];
    const shares = [200, 200, 100, 100];
    while (this.isOpen()) {
      for (const [index, job] of jobs.entries()) {
        for (let step = 0; step < (shares[index] as number) && this.isOpen() && !job.next().done; step++) yield;
      }
    }
    yield* this.tidying(10000);
  }

  private isOpen(): boolean {
    return !this.progress.proven && this.progress.bound > NO_HOUSE;
  }

  private get total(): number {
    return this.progress.best?.total ?? NO_HOUSE;
  }

  private report(best: Solution | undefined, bound: number): void {
    this.progress = { best, bound, proven: best?.total === bound };
  }

  private consider(found: Answer<Solution>): void {
    if (typeof found === 'string') return;
    const { best, bound } = this.progress;
    if (found.total >= this.total) this.current = found;
    if (!best || (found.total - best.total || best.house.perimeter - found.house.perimeter) > 0)
      this.report(found, bound);
  }

  private ruleOut(target: number): void {
    const bound = target <= this.workshop.ground.brief.base ? NO_HOUSE : target - 1;
    this.report(this.progress.best, Math.min(this.progress.bound, bound));
  }

  private *reasoning(): Work<void> {
    for (;;) {
      const { bound } = this.progress;
      if ((yield* this.workshop.settle(bound, Number.POSITIVE_INFINITY)) !== 'none') return;
      this.ruleOut(bound);
      yield;
    }
  }

  private *fromScratch(target: number, steps: number, order: 'roomsFirst' | 'linesFirst'): Work<boolean> {
    const answer = yield* this.workshop.attempt({ target, steps, order });
    if (answer === 'none') this.ruleOut(target);
    else this.consider(answer);
    yield;
    return answer !== 'unknown';
  }

  private *proving(): Work<void> {
    for (let steps = 200; ; steps *= 2) {
      if (yield* this.fromScratch(this.progress.bound, steps, 'linesFirst')) steps = 100;
    }
  }

  private *rebuilding(): Work<void> {
    for (;;) yield* this.fromScratch(this.total + 1, 200, 'roomsFirst');
  }

  private *renovating(): Work<void> {
    const { workshop } = this;
    for (;;) {
      if (!this.current) {
        yield* this.fromScratch(NO_HOUSE, 1000, 'roomsFirst');
        continue;
      }
      const kept = workshop.remainsOf(this.current.house, 6);
      const target = this.total + (workshop.dice(100) < 50 ? 0 : 1);
      this.consider(yield* workshop.attempt({ target, kept, steps: 100, order: 'roomsFirst' }));
      yield;
    }
  }

  private *tidying(steps: number): Work<void> {
    const { workshop } = this;
    let left = steps;
    while (this.current && left > 0) {
      const kept = workshop.remainsOf(this.current.house, 6);
      const work = workshop.attempt({
        target: this.total,
        kept,
        steps: 100,
        order: 'roomsFirst',
        maxPerimeter: this.current.house.perimeter,
      });
      for (;;) {
        const step = work.next();
        left--;
        yield;
        if (step.done) {
          this.consider(step.value);
          break;
        }
      }
    }
  }
}
