import { range } from '../../../engine/lists.js';
import { SIDES, type Side, type Size } from '../../rules/grid.js';
import type { Plan } from '../../rules/plan.js';
import { areaOf } from '../../rules/tile.js';
import { NO_LIMIT } from '../model/domains.js';
import { restrictionsOf } from '../model/restrictions.js';

/**
 * The smallest rectangle around a house. Each of its rows and columns crosses the house's wall twice, and twice more
 * for every gap between two of its rooms. So the perimeter is exactly 2 × (width + depth + gaps).
 */
export interface Box extends Size {
  readonly maxGaps: number;
  /** The sides on the plot's boundary, where house rules let no window look out. */
  readonly blindSides: readonly Side[];
  /** The sides that the house has to reach: all four, unless the box is simply the plot. */
  readonly reachedSides: readonly Side[];
}

/** The ways to push a box along one axis of the plot, each as the sides that it leaves blind. */
function blindSidesOf(sides: readonly Side[], spareCells: number, { plot, rules }: Plan): Side[][] {
  const needPlot = restrictionsOf([], rules).windowsNeedPlot ? sides.filter((side) => side !== plot.road) : [];
  if (spareCells >= needPlot.length) return [[]];
  return spareCells === 0 ? [needPlot] : needPlot.map((side) => [side]);
}

const AXES = [
  ['west', 'east'],
  ['north', 'south'],
] as const;

/** Without a limit on the perimeter one box will do. The house is pushed against a side wherever it could slide there. */
function wholePlot(plan: Plan): Box {
  const blindSides = AXES.flatMap((sides) => blindSidesOf(sides, 0, plan).flat());
  const reachedSides = AXES.flatMap((sides) => sides.find((side) => !blindSides.includes(side)) ?? []);
  return { width: plan.plot.width, depth: plan.plot.depth, maxGaps: NO_LIMIT, blindSides, reachedSides };
}

/** Every house with at least this area and at most this perimeter has one of these boxes. The roomiest come first. */
export function boxesFor(plan: Plan, minArea: number, maxPerimeter: number): Box[] {
  if (maxPerimeter === NO_LIMIT) return [wholePlot(plan)];
  const { plot } = plan;
  const sizes = range(plot.width).flatMap((x) => range(plot.depth).map((y) => ({ width: x + 1, depth: y + 1 })));
  return sizes
    .map((size) => ({ ...size, maxGaps: (maxPerimeter >> 1) - size.width - size.depth }))
    .filter((size) => size.maxGaps >= 0 && areaOf(size) >= minArea)
    .sort((one, other) => areaOf(other) - areaOf(one))
    .flatMap((size) =>
      blindSidesOf(AXES[0], plot.width - size.width, plan).flatMap((across) =>
        blindSidesOf(AXES[1], plot.depth - size.depth, plan).map((along) => ({
          ...size,
          reachedSides: SIDES,
          blindSides: [...across, ...along],
        })),
      ),
    );
}
