import { range } from '../../../engine/lists.js';
import type { Side, Size } from '../../rules/grid.js';
import type { Plan } from '../../rules/plan.js';
import { areaOf } from '../../rules/tile.js';
import { restrictionsOf } from '../model/restrictions.js';

/**
 * The smallest rectangle around a house. Each of its rows and columns crosses the house's wall twice, and twice more
 * for every gap between two of its rooms. So the perimeter is exactly 2 × (width + depth + gaps).
 */
export interface Box extends Size {
  readonly maxGaps: number;
  /** The sides on the plot's boundary, where house rules let no window look out. */
  readonly blindSides: readonly Side[];
}

/** The ways to push a box along one axis of the plot, each as the sides that it leaves blind. */
function blindSidesOf(sides: readonly Side[], spareCells: number, { plot, rules }: Plan): Side[][] {
  const needPlot = restrictionsOf([], rules).windowsNeedPlot ? sides.filter((side) => side !== plot.road) : [];
  if (spareCells >= needPlot.length) return [[]];
  return spareCells === 0 ? [needPlot] : needPlot.map((side) => [side]);
}

/** Every house with at least this area and at most this perimeter has one of these boxes. The smallest come first. */
export function boxesFor(plan: Plan, minArea: number, maxPerimeter: number): Box[] {
  const { plot } = plan;
  const sizes = range(plot.width).flatMap((x) => range(plot.depth).map((y) => ({ width: x + 1, depth: y + 1 })));
  return sizes
    .map((size) => ({ ...size, maxGaps: (maxPerimeter >> 1) - size.width - size.depth }))
    .filter((size) => size.maxGaps >= 0 && areaOf(size) >= minArea)
    .sort((one, other) => areaOf(one) - areaOf(other))
    .flatMap((size) =>
      blindSidesOf(['west', 'east'], plot.width - size.width, plan).flatMap((across) =>
        blindSidesOf(['north', 'south'], plot.depth - size.depth, plan).map((along) => ({
          ...size,
          blindSides: [...across, ...along],
        })),
      ),
    );
}
