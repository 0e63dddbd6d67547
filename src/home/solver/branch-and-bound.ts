import { itemAt, range } from '../../engine/lists.js';
import { NO_HOUSE } from './incumbent.js';
import type { Goal } from './instance.js';
import { NO_LIMIT } from './model/domains.js';
import { neighbourhoodOf } from './neighbourhoods.js';
import { canPack } from './packing/packing-search.js';
import { atMost, byTurns, SHORT_RUN, type Work, whileSo } from './search.js';
import type { Searches } from './searches.js';
import { pointsOf } from './solution.js';
import type { Tier } from './tiers.js';

/** Most hands are settled before packing would pay for its tables. */
const STEPS_BEFORE_PACKING = 1000;
/** Against one turn for each of the other searches. */
const TURNS_FOR_SHORT_PERIMETERS = 10;

/** The least that would beat the best house within a tier. */
function improvementIn({ maxPerimeter, award }: Tier, { incumbent }: Searches): Goal {
  return { target: incumbent.total + 1 - award, maxPerimeter };
}

/** The most that has not been ruled out within a tier. */
function ceilingOf({ maxPerimeter }: Tier, { incumbent }: Searches): Goal {
  return { target: incumbent.ceilingAt(maxPerimeter), maxPerimeter };
}

function anyOpenTier({ incumbent: { openTiers }, dice }: Searches): Tier {
  return itemAt(openTiers, dice(openTiers.length));
}

/** Of these tiers, the open one with the highest bound. */
function mostPromising(tiers: readonly Tier[], searches: Searches): Tier | undefined {
  const boundOf = (tier: Tier): number => ceilingOf(tier, searches).target + tier.award;
  return searches.incumbent.openTiers
    .filter((tier) => tiers.includes(tier))
    .sort((one, other) => boundOf(other) - boundOf(one))[0];
}

/** Rebuilds a few rooms for another point, or for the same total and mostly no longer a perimeter. */
function* searchingNeighbourhoods(searches: Searches): Work<void> {
  const { dice, instance } = searches;
  for (;;) {
    const { current } = searches;
    if (current === undefined) yield* searches.grow({ target: NO_HOUSE, order: 'roomsFirst', steps: SHORT_RUN });
    else {
      const sideways = {
        target: pointsOf(current, instance),
        maxPerimeter: current.house.perimeter + (dice(3) === 0 ? 2 : 0),
      };
      const goal = dice(2) ? improvementIn(anyOpenTier(searches), searches) : sideways;
      yield* searches.grow(neighbourhoodOf(current.house, goal, dice));
    }
  }
}

/** Short runs on an empty plot, for the houses that no neighbourhood leads to. */
function* restarting(searches: Searches): Work<void> {
  for (;;)
    yield* searches.grow({ ...improvementIn(anyOpenTier(searches), searches), order: 'roomsFirst', steps: SHORT_RUN });
}

/** Lowers each ceiling for as long as the lines contradict each other, wherever the rooms stand. */
function* relaxing(searches: Searches): Work<void> {
  for (const tier of searches.instance.tiers.toReversed()) {
    for (let mayHold = false; !mayHold && ceilingOf(tier, searches).target > NO_HOUSE; ) {
      mayHold = yield* searches.relax(ceilingOf(tier, searches));
    }
  }
}

/** The ceiling of the last tier is also that of all the others, so it is settled first. */
function nextCeiling(tiers: readonly Tier[], searches: Searches): Goal | undefined {
  const { incumbent, instance } = searches;
  const last = itemAt(instance.tiers, instance.tiers.length - 1);
  const tier =
    tiers.includes(last) && incumbent.ceilingAt(NO_LIMIT) > incumbent.mostPoints
      ? last
      : mostPromising(tiers, searches);
  return tier && ceilingOf(tier, searches);
}

/** Grows houses for a ceiling in ever longer runs, until one run has found a house or seen every case. */
function* growing(searches: Searches, tiers: readonly Tier[]): Work<void> {
  for (let steps = SHORT_RUN, goal = nextCeiling(tiers, searches); goal; goal = nextCeiling(tiers, searches)) {
    const answer = yield* searches.grow({ ...goal, order: 'linesFirst', steps });
    steps = answer === 'unknown' ? 2 * steps : SHORT_RUN;
  }
}

/** Packs boxes for one ceiling after another. A ceiling is given up once other searches have settled it. */
function* packing(searches: Searches, tiers: readonly Tier[]): Work<void> {
  const { incumbent } = searches;
  for (let next = mostPromising(tiers, searches); next; next = mostPromising(tiers, searches)) {
    const tier = next;
    const goal = ceilingOf(tier, searches);
    const isOpen = (): boolean =>
      incumbent.openTiers.includes(tier) && incumbent.ceilingAt(tier.maxPerimeter) === goal.target;
    yield* whileSo(isOpen, searches.pack(goal));
  }
}

/** Raises the best total and lowers the bound until they meet, with a portfolio of searches that take turns. */
export function* branchAndBound(searches: Searches): Work<void> {
  const { incumbent, instance } = searches;
  const packable = instance.tiers.filter(({ maxPerimeter }) => canPack(instance, maxPerimeter));
  const short = packable.filter(({ maxPerimeter }) => maxPerimeter < NO_LIMIT);
  const allBut = (tiers: readonly Tier[]): Tier[] => tiers.filter((tier) => !short.includes(tier));
  const growers = [
    searchingNeighbourhoods(searches),
    relaxing(searches),
    growing(searches, allBut(instance.tiers)),
    restarting(searches),
  ];
  const packer = packing(searches, short);
  const packers = [...range(TURNS_FOR_SHORT_PERIMETERS).map(() => packer), packing(searches, allBut(packable))];
  const isOpen = (): boolean => incumbent.openTiers.length > 0;
  yield* whileSo(isOpen, atMost(STEPS_BEFORE_PACKING, byTurns(growers)));
  yield* whileSo(isOpen, byTurns([...packers, ...growers]));
}
