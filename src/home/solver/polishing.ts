import { itemAt } from '../../engine/lists.js';
import { flawScoreCeiling, flawScoreOf, GRAVE } from './flaws.js';
import type { Solution } from './incumbent.js';
import type { Goal } from './instance.js';
import { NO_LIMIT } from './model/domains.js';
import { canPack } from './packing/search.js';
import { atMost, roundRobin, runWhile, type SearchResult, SHORT_RUN, type Work } from './search.js';
import { neighbourhoodOf, type Searches } from './searches.js';

// Once the total is settled, a fixed amount of work goes into each of the things that break a tie.

type Limits = Required<Omit<Goal, 'target'>>;

interface Stage {
  /** The most of the steps that it may take. Few houses have a grave flaw, so the first stage mostly takes none. */
  readonly share: number;
  /** The limits of a house that is better in this respect, and no worse in an earlier one. */
  readonly better: (perimeter: number, flawScore: number) => Limits;
}

const STAGES: readonly Stage[] = [
  {
    share: 0.9,
    better: (_, flawScore) => ({ maxPerimeter: NO_LIMIT, maxFlawScore: flawScoreCeiling(flawScore) - GRAVE }),
  },
  {
    share: 0.6,
    better: (perimeter, flawScore) => ({ maxPerimeter: perimeter - 2, maxFlawScore: flawScoreCeiling(flawScore) }),
  },
  {
    share: 0.1,
    better: (maxPerimeter, flawScore) => ({
      maxPerimeter,
      maxFlawScore: flawScore % GRAVE === 0 ? -1 : flawScore - 1,
    }),
  },
];

/** A goal for each tier in which the best total could be reached within the limits. */
function goalsWithin(
  { maxPerimeter, maxFlawScore }: Limits,
  { instance: { tiers }, incumbent }: Searches,
): Required<Goal>[] {
  return tiers
    .slice(0, 1 + tiers.findIndex((tier) => tier.maxPerimeter >= maxPerimeter))
    .map((tier) => ({
      target: incumbent.total - tier.award,
      maxPerimeter: Math.min(maxPerimeter, tier.maxPerimeter),
      maxFlawScore,
    }))
    .filter((goal) => goal.maxFlawScore >= 0 && goal.target <= incumbent.ceilingAt(goal.maxPerimeter));
}

/** A search that ends only with a house or a proof. */
function* exhaustiveSearch(goal: Required<Goal>, searches: Searches): Work<SearchResult<Solution>> {
  if (goal.maxPerimeter < NO_LIMIT && canPack(searches.instance, goal.maxPerimeter)) return yield* searches.pack(goal);
  for (let steps = SHORT_RUN; ; steps *= 2) {
    const answer = yield* searches.grow({ ...goal, order: 'roomsFirst', steps });
    if (answer !== 'unknown') return answer;
  }
}

class Polisher {
  /** The shortest perimeter seen with the best total in a house that has more grave flaws than the best. */
  private shortestFlawed = NO_LIMIT;

  constructor(private readonly searches: Searches) {}

  private get best(): Solution {
    return this.searches.incumbent.progress.best as Solution;
  }

  /** Improves the best house in one respect, until it is proven that no house is better in it. */
  *polish(stage: Stage): Work<void> {
    for (let before: Solution | undefined; before !== this.best; ) {
      const best = this.best;
      const limits = stage.better(best.house.perimeter, flawScoreOf(best.house));
      const goals = goalsWithin(limits, this.searches);
      let isSettled = goals.length === 0;
      const settling = function* (proof: Work<void>): Work<void> {
        yield* proof;
        isSettled = true;
      };
      const proof =
        limits.maxPerimeter < best.house.perimeter
          ? this.provingShorter(goals)
          : roundRobin(goals.map((goal) => exhaustiveSearch(goal, this.searches)));
      const work = roundRobin([this.rebuilding(goals), settling(proof)]);
      yield* runWhile(() => !isSettled && best === this.best, work);
      before = best;
    }
  }

  /** A shorter perimeter is first asked of any house at all, since only that can prove the best one the smallest. */
  private *provingShorter(goals: readonly Required<Goal>[]): Work<void> {
    for (const goal of goals) {
      if (goal.maxPerimeter < this.shortestFlawed) {
        const found = yield* exhaustiveSearch({ ...goal, maxFlawScore: NO_LIMIT }, this.searches);
        if (typeof found === 'string') continue;
        this.shortestFlawed = found.house.perimeter;
      }
      yield* exhaustiveSearch(goal, this.searches);
    }
  }

  /** Moves among houses about as good as the best, and tries the goals around each. */
  private *rebuilding(goals: readonly Goal[]): Work<void> {
    const { searches, best } = this;
    const { rng } = searches;
    const maxFlawScore = flawScoreCeiling(flawScoreOf(best.house));
    for (let { house } = best; ; ) {
      const level = goalsWithin(
        { maxPerimeter: best.house.perimeter + (rng(3) === 0 ? 2 : 0), maxFlawScore },
        searches,
      );
      const choice = rng(2) === 0 && level.length > 0 ? level : goals;
      const answer = yield* searches.grow(neighbourhoodOf(house, itemAt(choice, rng(choice.length)), rng));
      if (typeof answer !== 'string') house = answer.house;
    }
  }
}

export function* polishing(searches: Searches, steps: number): Work<void> {
  if (searches.incumbent.progress.best === undefined) return;
  const polisher = new Polisher(searches);
  function* inOrder(): Work<void> {
    for (const stage of STAGES) yield* atMost(stage.share * steps, polisher.polish(stage));
  }
  yield* atMost(steps, inOrder());
}
