import { itemAt, range } from '../../../engine/lists.js';
import { PALETTE } from '../palette.js';
import type { Drawing, Mark } from '../vector/marks.js';
import type { Bitmap, Box } from './bitmap.js';

type Point = readonly [x: number, y: number];

const CURVE_STEPS = 8;
/** Any thinner, and a line would fall between the rows. */
const THINNEST = 1.05;

/** De Casteljau's construction, for a curve of any degree. */
function pointOn(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return itemAt(controls, 0);
  const between = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = itemAt(controls, index);
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return pointOn(between, share);
}

/** A path as straight pieces, a list of points for each time that the pen is put down. */
function flattened({ path, matrix: [a, b, c, d, e, f] }: Mark, place: (point: Point) => Point): Point[][] {
  const runs: Point[][] = [];
  for (const [, command, numbers = ''] of path.matchAll(/([MLQCZ])([^MLQCZ]*)/g)) {
    const points = [...numbers.matchAll(/(\S+) (\S+)/g)].map(([, x, y]) =>
      place([a * Number(x) + c * Number(y) + e, b * Number(x) + d * Number(y) + f]),
    );
    if (command === 'M') runs.push([]);
    const run = itemAt(runs, runs.length - 1);
    const controls = [...run.slice(-1), ...points];
    if (command === 'Z') run.push(itemAt(run, 0));
    else if (points.length === 1) run.push(...points);
    else run.push(...range(CURVE_STEPS).map((step) => pointOn(controls, (step + 1) / CURVE_STEPS)));
  }
  return runs;
}

// Below, x counts pixels and y half pixels, so that distances are true.

function fillPolygon(points: readonly Point[], span: (row: number, from: number, to: number) => void): void {
  const heights = points.map(([, y]) => y);
  for (let row = Math.floor(Math.min(...heights) / 2); 2 * row < Math.max(...heights); row++) {
    const middle = 2 * row + 1;
    const crossings: number[] = [];
    for (const [index, [x, y]] of points.entries()) {
      const [nextX, nextY] = itemAt(points, (index + 1) % points.length);
      if (y <= middle !== nextY <= middle) crossings.push(x + ((middle - y) / (nextY - y)) * (nextX - x));
    }
    crossings.sort((one, other) => one - other);
    for (let index = 1; index < crossings.length; index += 2)
      span(row, itemAt(crossings, index - 1), itemAt(crossings, index));
  }
}

/** A round brush, dabbed along the line. */
function stroke(points: readonly Point[], radius: number, span: (row: number, from: number, to: number) => void): void {
  for (const [index, to] of points.entries()) {
    const from = points[index - 1] ?? to;
    const dabs = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 2) + 1;
    for (let dab = 1; dab <= dabs; dab++) {
      const [x, y] = [from[0] + ((to[0] - from[0]) * dab) / dabs, from[1] + ((to[1] - from[1]) * dab) / dabs];
      for (let row = Math.ceil((y - radius - 1) / 2); 2 * row + 1 <= y + radius; row++) {
        const reach = Math.sqrt(Math.max(0, radius ** 2 - (2 * row + 1 - y) ** 2));
        span(row, x - reach, x + reach);
      }
    }
  }
}

/** Paints a drawing as large as fits the box, in its middle. */
export function paintDrawing(bitmap: Bitmap, drawing: Drawing, cells: Box): void {
  const box = { x: 2 * cells.x, y: 2 * cells.y, width: 2 * cells.width, height: 2 * cells.height };
  const scale = Math.min(box.width / drawing.width, (2 * box.height) / drawing.height);
  const middle = box.x + box.width / 2;
  // Rounded away from the middle, so that a drawing's mirror image is its pixels' too.
  const edgeOf = (x: number): number => middle + Math.sign(x) * Math.round(Math.abs(x));
  for (const mark of drawing.marks.filter(({ ink }) => PALETTE[ink].ansi !== undefined)) {
    const span = (row: number, from: number, to: number): void =>
      bitmap.fill(Math.floor(edgeOf(from)), row, edgeOf(to) - edgeOf(from), 1, mark.ink);
    const radius = (mark.width * scale * Math.hypot(mark.matrix[0], mark.matrix[1])) / 2;
    for (const points of flattened(mark, ([x, y]) => [x * scale, y * scale + 2 * box.y + box.height])) {
      if (mark.isFilled) fillPolygon(points, span);
      if (mark.width > 0) stroke(points, mark.isFilled ? radius : Math.max(THINNEST, radius), span);
    }
  }
}
