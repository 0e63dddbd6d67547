import { type Rectangle, type Size, stretchOf } from '../rules/grid.js';
import { type Bits, countBits, lowest } from './bits.js';
import { amountOf } from './claims.js';
import type { Draft, Places } from './draft.js';
import type { Ground } from './ground.js';
import { BUILT, turnsOf } from './sketch.js';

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
function usableCells({ frame, poses }: Ground, { sketch, rooms, standing, places }: Draft): Bits[] {
  const usable = new Array<Bits>(frame.depth).fill(0);
  const cover = (corners: Bits, y: number, { width, depth }: Size): void => {
    let cells = corners;
    for (let x = 1; x < width; x++) cells |= cells << 1;
    for (let row = y; row < y + depth; row++) usable[row] = (usable[row] as Bits) | cells;
  };
  for (const room of rooms) cover(1 << room.x, room.y, room);
  for (let rest = sketch.possible(BUILT) & ~standing; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    for (let turns = sketch.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const { room, turn } = poses.of(tile, lowest(turns));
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
export function followSpace(ground: Ground, draft: Draft): void {
  const { sketch, outline } = draft;
  if (outline === undefined) return;
  const enclosed = largestOutline(outline, ground.plan.plot, sketch.maxPerimeter);
  const wanted = amountOf(sketch.possible(BUILT), ground.brief.areas);
  if (enclosed - wanted > AMPLE) return;
  const usable = usableCells(ground, draft);
  const reachable = usable.reduce((sum, cells) => sum + countBits(cells), 0);
  const area = Math.min(reachable, enclosed - wastedWithin(outline, usable));
  if (area >= Math.min(sketch.maxArea, wanted)) return;
  sketch.maxArea = area;
  sketch.hasNews = true;
}
