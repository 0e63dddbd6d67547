import { itemAt, range, sumOf } from '../../engine/lists.js';
import { rngFor } from '../../engine/shuffle.js';
import type { Plan, Plot } from '../rules/plan.js';
import { perimeterAward } from '../rules/ties.js';
import { areaOf } from '../rules/tile.js';
import type { PerimeterBonus } from '../solver/tiers.js';
import { USABLE_SHARE } from './worth.js';

/** How much longer than a square's a player's perimeter comes out, each as likely as the others. */
const EXCESSES = [-2, 0, 0, 2, 4, 4, 6, 8, 10, 12];
const SAMPLED_TABLES = 50;
/** A tile left out for a short perimeter may also lose a "most" wish, so a guessed point counts for less than a sure one. */
const GUESS_WEIGHT = 0.65;

/** The perimeter of a square that covers as much of the plot as a hand usually does. */
function squarePerimeterOn(plot: Plot): number {
  return 2 * Math.ceil(2 * Math.sqrt(USABLE_SHARE * areaOf(plot)));
}

/** What each perimeter earns on average against rivals whose houses cannot be seen, in whole points. */
export function expectedAward({ variant, rules }: Plan, rivalPlots: readonly Plot[]): PerimeterBonus[] {
  if (variant !== 'full' || rivalPlots.length === 0) return [];
  const dice = rngFor('', 'rivals');
  const tables = range(SAMPLED_TABLES).map(() =>
    rivalPlots.map((plot) => squarePerimeterOn(plot) + itemAt(EXCESSES, dice(EXCESSES.length))),
  );
  const awards = range(Math.max(...tables.flat()) / 2 + 2).map((half) =>
    Math.round(
      (GUESS_WEIGHT * sumOf(tables, (perimeters) => perimeterAward(2 * half, perimeters, rules))) / SAMPLED_TABLES,
    ),
  );
  return awards
    .slice(1)
    .map((next, half) => ({ length: 2 * half, points: itemAt(awards, half) - next }))
    .filter(({ points }) => points > 0);
}
