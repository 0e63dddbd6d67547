import { itemAt, range } from '../../engine/lists.js';
import { NO_HOUSE, pointsBeforePerimeter, type Solution } from './incumbent.js';
import type { Goal, Tier } from './instance.js';
import { NO_LIMIT } from './model/domains.js';
import { canPack } from './packing/search.js';
import { atMost, roundRobin, runWhile, SHORT_RUN, STEPS_PER_SLICE, type Work } from './search.js';
import { neighbourhoodOf, type Searches } from './searches.js';

// The ways to spend steps on goals. Each asks anew for its goal whenever it may, and ends when there is none.

export type NextGoal = () => Goal | undefined;

/** Rebuilds a few rooms of a house for the goal, or else for as many points and mostly no longer a perimeter. */
function* neighbourhoodStrategy(
  searches: Searches,
  startOf: () => Solution | undefined,
  nextGoal: NextGoal,
): Work<void> {
  const { rng, instance } = searches;
  for (let goal = nextGoal(); goal; goal = nextGoal()) {
    const start = startOf();
    if (start === undefined) yield* searches.grow({ ...goal, order: 'roomsFirst', steps: SHORT_RUN });
    else {
      const maxPerimeter = start.house.perimeter + (rng(3) === 0 ? 2 * (1 + rng(3)) : 0);
      yield* searches.grow(
        neighbourhoodOf(
          start.house,
          rng(2) ? goal : { target: pointsBeforePerimeter(start, instance), maxPerimeter },
          rng,
        ),
      );
    }
  }
}

/** Short runs on an empty plot, for the houses that no neighbourhood leads to. */
function* restartStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
  for (let goal = nextGoal(); goal; goal = nextGoal())
    yield* searches.grow({ ...goal, order: 'roomsFirst', steps: SHORT_RUN });
}

/** Refutes goals for as long as the lines contradict each other, wherever the rooms stand. */
function* relaxationStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
  for (let goal = nextGoal(); goal; goal = nextGoal()) if (yield* searches.relax(goal)) return;
}

/** Ever longer runs, until one has found a house or seen every case. */
function* growthStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
  for (let steps = SHORT_RUN, goal = nextGoal(); goal; goal = nextGoal()) {
    const answer = yield* searches.grow({ ...goal, order: 'linesFirst', steps });
    steps = answer === 'unknown' ? 2 * steps : SHORT_RUN;
  }
}

/** Gives each goal a turn, and goes on where it stopped when the goal comes again. */
function* packingStrategy(searches: Searches, nextGoal: NextGoal): Work<void> {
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

// Which goals get the steps. Every share here was tuned on the benchmarks; none bears on what is proven.

/** Growing settles the points of most hands within these, and its steps are the cheaper ones. */
const STEPS_BEFORE_PACKING = 8000;
/** Against one turn for each search that is not named. */
const TURNS_FOR_POINTS = { neighbourhoods: 4, growing: 6, packing: 3 };
/**
 * At a table. `pointsFirst` is in steps. Of four packing turns, `improving` ask for the least that beats the best house,
 * which is what a proof needs; the others ask for the most that is still possible.
 */
const SHARES = {
  alone: { pointsFirst: STEPS_BEFORE_PACKING, points: 3, packing: 14, neighbourhoods: 2, improving: 2 },
  first: { pointsFirst: 0, points: 8, packing: 24, neighbourhoods: 3, improving: 4 },
  second: { pointsFirst: 0, points: 3, packing: 24, neighbourhoods: 0, improving: 4 },
};

function repeated(count: number, work: Work<void>): Work<void>[] {
  return range(count).map(() => work);
}

/** The most that has not been ruled out within a perimeter. */
function ceilingWithin(maxPerimeter: number, { incumbent }: Searches): Goal | undefined {
  const target = incumbent.ceilingAt(maxPerimeter);
  return target === NO_HOUSE ? undefined : { target, maxPerimeter };
}

/** The least that would beat the best house within a tier. */
function improvementIn({ maxPerimeter, award }: Tier, { incumbent }: Searches): Goal {
  return { target: incumbent.total + 1 - award, maxPerimeter };
}

/** Settles the most points that any house has, whatever its perimeter. That is also a ceiling for every tier. */
function* settlingPoints(searches: Searches): Work<void> {
  const { incumbent, instance, rng } = searches;
  const higher = (): Goal => ({ target: incumbent.mostPoints + 1 });
  const ceiling = (): Goal | undefined => ceilingWithin(NO_LIMIT, searches);
  const rebuilder = neighbourhoodStrategy(searches, () => searches.withMostPoints, higher);
  const [relaxer, grower, restarter] = [
    relaxationStrategy(searches, ceiling),
    growthStrategy(searches, ceiling),
    restartStrategy(searches, higher),
  ];
  const packer = packingStrategy(searches, () => (rng(3) === 0 ? ceiling() : higher()));
  yield* atMost(STEPS_BEFORE_PACKING, roundRobin([rebuilder, relaxer, grower, restarter]));
  yield* roundRobin([
    ...repeated(TURNS_FOR_POINTS.neighbourhoods, rebuilder),
    relaxer,
    restarter,
    ...repeated(TURNS_FOR_POINTS.growing, grower),
    ...(canPack(instance, NO_LIMIT) ? repeated(TURNS_FOR_POINTS.packing, packer) : []),
  ]);
}

/** The searches for a house that earns an award for its perimeter. */
function forAwards(searches: Searches, shares: typeof SHARES.alone): Work<void>[] {
  const { incumbent, instance, rng } = searches;
  /** The longest half of the time: it is the easiest to reach, and what is refuted in it is refuted in all. */
  const openTier = (isPacked?: boolean): Tier | undefined => {
    const open = incumbent.openTiers.filter(
      ({ maxPerimeter }) =>
        maxPerimeter < NO_LIMIT && (isPacked === undefined || isPacked === canPack(instance, maxPerimeter)),
    );
    return open.length === 0 ? undefined : itemAt(open, rng(2) === 0 ? open.length - 1 : rng(open.length));
  };
  const ceilingOf = (tier: Tier | undefined): Goal | undefined => tier && ceilingWithin(tier.maxPerimeter, searches);
  const betterIn = (tier: Tier | undefined): Goal | undefined => tier && improvementIn(tier, searches);
  const packer = packingStrategy(searches, () => (rng(4) < shares.improving ? betterIn : ceilingOf)(openTier(true)));
  const rebuilder = neighbourhoodStrategy(
    searches,
    () => searches.current,
    () => betterIn(openTier()),
  );
  return [
    ...repeated(shares.packing, packer),
    ...repeated(shares.neighbourhoods, rebuilder),
    growthStrategy(searches, () => ceilingOf(openTier(false))),
  ];
}

/** Raises the best total and lowers the bound until they meet, with a portfolio of searches that take turns. */
export function* branchAndBound(searches: Searches): Work<void> {
  const { incumbent } = searches;
  const shares = SHARES[searches.role];
  const isOpen = (): boolean => incumbent.openTiers.length > 0;
  // Once the tier without a limit is closed, only a compact house can still be better.
  const mayScoreMore = (): boolean => incumbent.openTiers.at(-1)?.maxPerimeter === NO_LIMIT;
  const points = runWhile(mayScoreMore, settlingPoints(searches));
  yield* atMost(shares.pointsFirst, points);
  yield* runWhile(isOpen, roundRobin([...forAwards(searches, shares), ...repeated(shares.points, points)]));
}
