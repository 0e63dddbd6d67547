import type { Ground } from './ground.js';
import type { Solution } from './hand.js';
import { improvement, rearrangement } from './renovation.js';
import { atMost, byTurns, type Work } from './search.js';
import { NO_HOUSE, Standing } from './standing.js';
import { type Attempt, Workshop } from './workshop.js';

const SHORT_RUN = 200;
const REARRANGEMENTS_A_ROUND = 8;
/** The fixed amount of work that goes into the perimeter once the total is settled. */
const STEPS_TO_TIDY = 18_000;
const STEPS_TO_ENTER_BY_HALL = 3000;

type Verdict = 'found' | 'none' | 'unknown';

function lacksHallEntrance({ house }: Solution): boolean {
  const halls = house.rooms.filter(({ room }) => room.kind === 'hall');
  return halls.length > 0 && !halls.some((hall) => hall.isEntrance);
}

/** Raises the best total and lowers the bound, by turns, until they meet. */
export class Campaign {
  readonly standing: Standing;
  private readonly workshop: Workshop;
  /** The house being renovated. It wanders among houses with the best total. */
  private current: Solution | undefined;

  constructor(ground: Ground, seed: string) {
    this.standing = new Standing(ground);
    this.workshop = new Workshop(ground, seed);
  }

  offer(found: Solution): void {
    if (found.total >= this.standing.total) this.current = found;
    this.standing.offer(found);
  }

  *run(): Work<void> {
    const { standing } = this;
    const searches = byTurns([this.renovating(), this.reasoning(), this.proving(), this.startingAfresh()]);
    while (standing.isOpen && !searches.next().done) yield;
    yield* atMost(STEPS_TO_TIDY, this.tidying(false));
    yield* atMost(STEPS_TO_ENTER_BY_HALL, this.tidying(true));
  }

  private *make(attempt: Attempt): Work<Verdict> {
    const answer = yield* this.workshop.attempt(attempt);
    if (typeof answer !== 'string') this.offer(answer);
    yield;
    return typeof answer === 'string' ? answer : 'found';
  }

  /** Only a search that is free to build any house can rule its target out. */
  private *onEmptyPlot(target: number, order: Attempt['order'], steps: number): Work<Verdict> {
    const verdict = yield* this.make({ target, order, steps });
    if (verdict === 'none') this.standing.ruleOut(target);
    yield;
    return verdict;
  }

  /** Tears down a few rooms of a good house and builds them again. This finds most of the points. */
  private *renovating(): Work<void> {
    const { dice } = this.workshop;
    for (;;) {
      if (this.current) yield* this.make((dice(2) ? improvement : rearrangement)(this.current, dice));
      else yield* this.onEmptyPlot(NO_HOUSE, 'roomsFirst', SHORT_RUN);
    }
  }

  /** Lowers the bound for as long as the lines contradict each other, wherever the rooms stand. */
  private *reasoning(): Work<void> {
    for (;;) {
      const target = this.standing.limit;
      if ((yield* this.workshop.settle(target)) !== 'none') return;
      this.standing.ruleOut(target);
      yield;
    }
  }

  /** Searches for a house that reaches the bound, in ever longer runs, until one run has seen every case. */
  private *proving(): Work<void> {
    for (let steps = SHORT_RUN; ; ) {
      const verdict = yield* this.onEmptyPlot(this.standing.limit, 'linesFirst', steps);
      steps = verdict === 'unknown' ? 2 * steps : SHORT_RUN;
    }
  }

  /** Short runs on an empty plot, for the houses that no renovation leads to. */
  private *startingAfresh(): Work<void> {
    for (;;) yield* this.onEmptyPlot(this.standing.total + 1, 'roomsFirst', SHORT_RUN);
  }

  /**
   * Looks for a house as good as the best with a smaller perimeter, or else with the same one and its entrance in the
   * hall. It ends when there is proven to be none.
   */
  private *tidying(wantsHall: boolean): Work<void> {
    const { dice } = this.workshop;
    for (let best = this.standing.progress.best; best && this.current; best = this.standing.progress.best) {
      if (wantsHall && !lacksHallEntrance(best)) return;
      for (let round = 0; round < REARRANGEMENTS_A_ROUND; round++) {
        yield* this.make({ ...rearrangement(this.current, dice), isEnteredByHall: wantsHall || dice(2) === 0 });
      }
      const maxPerimeter = best.house.perimeter - (wantsHall ? 0 : 2);
      const attempt = { target: best.total, maxPerimeter, isEnteredByHall: wantsHall };
      if ((yield* this.make({ ...attempt, order: 'roomsFirst', steps: SHORT_RUN })) === 'none') return;
    }
  }
}
