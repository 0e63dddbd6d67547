import type { Goal } from './instance.js';
import { neighbourhoodOf } from './neighbourhoods.js';
import { atMost, SHORT_RUN, STEPS_PER_SLICE, type Work } from './search.js';
import type { Searches } from './searches.js';
import { pointsBeforePerimeter, type Solution } from './solution.js';

// The ways to spend steps on goals. Each asks anew for its goal whenever it may, and ends when there is none.

export type NextGoal = () => Goal | undefined;

/** Rebuilds a few rooms of a house for the goal, or else for as many points and mostly no longer a perimeter. */
export function* neighbourhoodStrategy(
  searches: Searches,
  startOf: () => Solution | undefined,
  nextGoal: NextGoal,
): Work<void> {
  const { dice, instance } = searches;
  for (let goal = nextGoal(); goal; goal = nextGoal()) {
    const start = startOf();
    if (start === undefined) yield* searches.grow({ ...goal, order: 'roomsFirst', steps: SHORT_RUN });
    else {
      const maxPerimeter = start.house.perimeter + (dice(3) === 0 ? 2 * (1 + dice(3)) : 0);
      yield* searches.grow(
        neighbourhoodOf(
          start.house,
          dice(2) ? goal : { target: pointsBeforePerimeter(start, instance), maxPerimeter },
          dice,
        ),
      );
    }
  }
}

/** Short runs on an empty plot, for the houses that no neighbourhood leads to. */
export function* restartStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
  for (let goal = nextGoal(); goal; goal = nextGoal())
    yield* searches.grow({ ...goal, order: 'roomsFirst', steps: SHORT_RUN });
}

/** Refutes goals for as long as the lines contradict each other, wherever the rooms stand. */
export function* relaxationStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
  for (let goal = nextGoal(); goal; goal = nextGoal()) if (yield* searches.relax(goal)) return;
}

/** Ever longer runs, until one has found a house or seen every case. */
export function* growthStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
  for (let steps = SHORT_RUN, goal = nextGoal(); goal; goal = nextGoal()) {
    const answer = yield* searches.grow({ ...goal, order: 'linesFirst', steps });
    steps = answer === 'unknown' ? 2 * steps : SHORT_RUN;
  }
}

/** Gives each goal a turn, and goes on where it stopped when the goal comes again. */
export function* packingStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
  let begun: { readonly goal: Goal; readonly search: Work<unknown> }[] = [];
  for (let next = nextGoal(); next; next = nextGoal()) {
    const { target, maxPerimeter } = next;
    begun = begun.filter(({ goal }) => searches.incumbent.isUnsettled(goal));
    let entry = begun.find(({ goal }) => goal.target === target && goal.maxPerimeter === maxPerimeter);
    if (entry === undefined) {
      entry = { goal: next, search: searches.pack(next) };
      begun.push(entry);
    }
    yield* atMost(STEPS_PER_SLICE, entry.search);
  }
}
