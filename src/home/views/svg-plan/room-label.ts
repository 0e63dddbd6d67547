import { range, sumOf } from '../../../engine/lists.js';
import type { Rectangle } from '../../rules/grid.js';
import { scaled, sharedArea } from './geometry.js';
import { STRIP } from './interior.js';
import { brokenLines, LINE_HEIGHT, shortened, svgText, type TextStyle, textWidth } from './lettering.js';
import { type Figure, placed } from './svg.js';

export interface Caption {
  readonly text: string;
  readonly type: TextStyle;
}

const SCALES = [1, 0.9, 0.8, 0.7, 0.6];
const LINE_WIDTHS = [240, 170, 130, 90, 70];
const PADDING = 3;
const MOST_STEPS = 30;

/** Centred on x = 0. With `limit`, lines that are wider are cut. */
function setCaptions(
  captions: readonly Caption[],
  scale: number,
  lineWidth: number,
  limit = Number.POSITIVE_INFINITY,
): Figure {
  let [markup, width, height] = ['', 0, 0];
  for (const caption of captions) {
    const type = { ...caption.type, size: caption.type.size * scale, anchor: 'middle' } as const;
    for (const whole of brokenLines(caption.text, lineWidth, type)) {
      const line = shortened(whole, limit, type);
      markup += svgText(0, height + type.size * 0.95, line, type);
      width = Math.max(width, textWidth(line, type));
      height += type.size * LINE_HEIGHT;
    }
  }
  return { markup, width, height };
}

/** The spot of this size that covers least of the obstacles and, among those, has most air around it. */
function bestSpot(
  floor: Rectangle,
  width: number,
  depth: number,
  obstacles: readonly Rectangle[],
): Rectangle & { covered: number } {
  const offsets = (spare: number): number[] => {
    const steps = 2 * Math.max(1, Math.min(MOST_STEPS / 2, Math.ceil(spare / 8)));
    return range(steps + 1).map((step) => (spare * step) / steps);
  };
  const [spareX, spareY] = [floor.width - width, floor.depth - depth];
  let best = { ...floor, covered: 0, cost: Number.POSITIVE_INFINITY };
  for (const down of offsets(spareY)) {
    for (const across of offsets(spareX)) {
      const spot = { x: floor.x + across, y: floor.y + down, width, depth };
      const air = { x: spot.x - 12, y: spot.y - 12, width: width + 24, depth: depth + 24 };
      const covered = sumOf(obstacles, (obstacle) => sharedArea(spot, obstacle));
      const crowding = sumOf(obstacles, (obstacle) => sharedArea(air, obstacle));
      const cost = covered * 1000 + crowding / 20 + Math.hypot(across - spareX / 2, down - spareY / 2);
      if (cost < best.cost) best = { ...spot, covered, cost };
    }
  }
  return best;
}

/**
 * Writes on a room's clear floor, as large as fits. `cells` is the room. With `mayTurn`, the text may run upwards
 * in a narrow room. Where nothing fits clear of the obstacles, it covers as little as it can.
 */
export function roomLabel(
  cells: Rectangle,
  captions: readonly Caption[],
  obstacles: readonly Rectangle[],
  mayTurn: boolean,
): string {
  const { x, y, width, depth } = scaled(cells);
  const floor = { x: x + STRIP, y: y + STRIP, width: width - 2 * STRIP, depth: depth - 2 * STRIP };
  const ways = SCALES.flatMap((scale) =>
    [false, true].flatMap((isTurned) => LINE_WIDTHS.map((lineWidth) => ({ scale, isTurned, lineWidth }))),
  )
    .filter(({ isTurned }) => mayTurn || !isTurned)
    // Upright text is worth two sizes.
    .sort((one, other) => other.scale - 0.25 * Number(other.isTurned) - (one.scale - 0.25 * Number(one.isTurned)));
  let best: { markup: string; covered: number } | undefined;
  for (const { scale, isTurned, lineWidth } of ways) {
    const text = setCaptions(captions, scale, lineWidth);
    const [across, down] = isTurned ? [text.height, text.width] : [text.width, text.height];
    if (across > floor.width || down > floor.depth) continue;
    const spot = bestSpot(
      floor,
      Math.min(floor.width, across + PADDING),
      Math.min(floor.depth, down + PADDING),
      obstacles,
    );
    const middle = [spot.x + spot.width / 2, spot.y + spot.depth / 2] as const;
    const markup = placed(...middle, placed(0, -text.height / 2, text.markup), isTurned ? -90 : 0);
    if (spot.covered === 0) return markup;
    if (best === undefined || spot.covered < best.covered) best = { markup, covered: spot.covered };
  }
  if (best) return best.markup;
  const cut = setCaptions(captions, Math.min(...SCALES), Number.POSITIVE_INFINITY, floor.width);
  return placed(x + width / 2, y + (depth - cut.height) / 2, cut.markup);
}
