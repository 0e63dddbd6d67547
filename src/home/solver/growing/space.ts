import { type Rectangle, type Size, stretchOf } from '../../rules/grid.js';
import { type Bits, countBits, lowest } from '../bits.js';
import type { Instance } from '../instance.js';
import { amountOf } from '../model/constraints.js';
import { BUILT, turnsOf } from '../model/domains.js';
import type { PartialHouse, Places } from './partial-house.js';

/** With more cells than this to spare, counting the wasted ones seldom pays. */
const AMPLE = 25;

/** The most cells that the finished house's outline could enclose. */
function largestOutline(outline: Size, plot: Size, maxPerimeter: number): number {
  let largest = 0;
  for (let { width } = outline; width <= plot.width; width++) {
    largest = Math.max(largest, width * Math.min(plot.depth, (maxPerimeter >> 1) - width));
  }
  return largest;
}

/** The rows of the frame, with a bit for each cell that a room covers or still could. */
function usableCells({ frame, orientations }: Instance, { domains, rooms, standing, places }: PartialHouse): Bits[] {
  const usable = new Array<Bits>(frame.depth).fill(0);
  const cover = (corners: Bits, y: number, { width, depth }: Size): void => {
    let cells = corners;
    for (let x = 1; x < width; x++) cells |= cells << 1;
    for (let row = y; row < y + depth; row++) usable[row] = (usable[row] as Bits) | cells;
  };
  for (const room of rooms) cover(1 << room.x, room.y, room);
  for (let rest = domains.possible(BUILT) & ~standing; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const { room, turn } = orientations.of(tile, lowest(turns));
      for (let y = 0; y < frame.depth; y++) {
        const corners = (places[tile] as Places)[turn * frame.depth + y] as Bits;
        if (corners !== 0) cover(corners, y, room);
      }
    }
  }
  return usable;
}

function wastedWithin({ x, y, width, depth }: Rectangle, usable: readonly Bits[]): number {
  let wasted = 0;
  for (let row = y; row < y + depth; row++) wasted += countBits(stretchOf(x, x + width) & ~(usable[row] as Bits));
  return wasted;
}

/** Cells that no tile can cover any more, such as those outside windows, leave that much less area for rooms. */
export function propagateSpace(instance: Instance, partial: PartialHouse): void {
  const { domains, outline } = partial;
  if (outline === undefined) return;
  const enclosed = largestOutline(outline, instance.plan.plot, domains.maxPerimeter);
  const wanted = amountOf(domains.possible(BUILT), instance.model.areas);
  if (enclosed - wanted > AMPLE) return;
  const usable = usableCells(instance, partial);
  const reachable = usable.reduce((sum, cells) => sum + countBits(cells), 0);
  const area = Math.min(reachable, enclosed - wastedWithin(outline, usable));
  if (area >= Math.min(domains.maxArea, wanted)) return;
  domains.maxArea = area;
  domains.hasChanged = true;
}
