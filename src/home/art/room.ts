import { itemAt, range } from '../../engine/lists.js';
import { IN_PLACE, type Parts } from '../../shared/text/svg-parts.js';
import { type Rectangle, runsWestToEast, SIDES, type Side } from '../rules/grid.js';
import { type Back, KIND_FACTS } from '../rules/kinds.js';
import type { Room, Tile, Walls } from '../rules/tile.js';
import { type FurnitureSpot, furnish, openSides } from './furnishing.js';
import { outlined } from './furniture.js';
import {
  box,
  CELL,
  COLOURS,
  cellsOf,
  type Figure,
  frameOfTile,
  framesOf,
  group,
  path,
  placed,
  scaled,
  sharedArea,
  stroke,
  WallFrame,
} from './svg.js';
import { brokenLines, LINE_HEIGHT, shortened, svgText, type TextStyle, textWidth } from './svg-text.js';

export const WALL = 12;
export const JAMB = 19;
export const LEAF = CELL - 2 * JAMB;

export function wallsOf(...rooms: readonly Room[]): string {
  const outlines = rooms.map(scaled).map(({ x, y, width, depth }) => `M${x} ${y}h${width}v${depth}H${x}Z`);
  return path(outlines.join(''), stroke(COLOURS.ink, WALL));
}

// These are drawn along a north wall whose middle is y = 0.

export function windowSign(length: number): string {
  const thin = stroke(COLOURS.ink, 1.5);
  return box(12, -WALL / 2, length - 24, WALL, { fill: COLOURS.glass, ...thin }) + path(`M12 0H${length - 12}`, thin);
}

export function gateSign(length: number): string {
  const middle = `M12 0H${length - 12}`;
  return path(middle, stroke(COLOURS.paper, WALL + 1)) + path(middle, stroke(COLOURS.gate, WALL - 2, '14 4'));
}

/** `swing` is 1 into the room and -1 out of it. */
export function doorSign(swing: number, isHingedLeft: boolean): string {
  const [hinge, latch] = isHingedLeft ? [JAMB, CELL - JAMB] : [CELL - JAMB, JAMB];
  const tip = swing * LEAF;
  return [
    box(JAMB, -WALL / 2 - 0.5, LEAF, WALL + 1, { fill: '#faf8f4' }),
    path(
      `M${latch} 0A${LEAF} ${LEAF} 0 0 ${Number(swing > 0 === isHingedLeft)} ${hinge} ${tip}`,
      stroke(COLOURS.faint, 1.4),
    ),
    path(`M${hinge} 0V${tip}`, stroke(COLOURS.ink, 3.5)),
  ].join('');
}

export function entranceSign(): string {
  return path('M50-5L33-26H67Z', { fill: COLOURS.good });
}

/** `inset` moves them from the middle of the wall into the room. */
export function windowsAndGate(room: Room, inset = 0, parts = IN_PLACE): string {
  const along = (name: 'windows' | 'gate', signOf: (length: number) => string): string[] =>
    framesOf(room, room[name]).map((frame) => {
      const sign = parts.drawn(`${name} ${frame.length}`, () => signOf(frame.length));
      return frame.draw(inset === 0 ? sign : placed(0, inset, sign));
    });
  return [...along('windows', windowSign), ...along('gate', gateSign)].join('');
}

/** A room's floor and furniture, with the areas that a label or a door should keep off. */
export interface Interior {
  readonly markup: string;
  readonly obstacles: readonly Rectangle[];
}

const FLOORS: Readonly<Record<Back, readonly [floor: string, joints: string]>> = {
  blue: ['#e6f1fa', '#d5e5f3'],
  purple: ['#f3ecf7', '#e9dff0'],
  red: ['#fcece5', '#f6dfd5'],
  grey: ['#f3f2ef', '#e7e5e0'],
};

/** The width of the strip that marks a unit as blocked, the wall's own half included. */
const STRIP = 13;
/** How far a piece keeps from a side wall that it does not block. */
const CLEARANCE = 24;

export function blockedStrip(length: number): string {
  const middle = `M0 ${STRIP / 2}H${length}`;
  return path(middle, stroke('#d9b27c', STRIP)) + path(middle, stroke('#8a6230', STRIP, '2 3'));
}

/** Boards in the living rooms and bedrooms, square tiles elsewhere. */
function floorOf(tile: Tile): string {
  const { back } = KIND_FACTS[tile.kind];
  const [fill, joints] = FLOORS[back];
  const [width, depth] = [tile.width * CELL, tile.depth * CELL];
  const step = back === 'grey' ? 50 : 25;
  const across = range(depth / step).map((row) => `M0 ${row * step}H${width}`);
  const down =
    back === 'blue' || back === 'grey' ? range(width / step).map((column) => `M${column * step} 0V${depth}`) : [];
  return box(0, 0, width, depth, { fill }) + path([...across, ...down].join(''), stroke(joints, 1.5));
}

/** A car's bonnet, sides and boot. Its roof is left for the label. */
const CAR_PARTS = [
  { x: -66, y: 30, width: 132, depth: 62 },
  { x: -66, y: 30, width: 6, depth: 285 },
  { x: 60, y: 30, width: 6, depth: 285 },
  { x: -66, y: 210, width: 132, depth: 105 },
];

/** Dashed, as a car blocks no door. */
function parkedCar(gate: WallFrame, depth: number): Interior {
  const scale = Math.min(1, gate.length / 180, depth / 380);
  const body = box(-65, 30, 130, 285, { rx: 34, fill: '#fafaf8' });
  const glass = path('M-52 242Q0 262 52 242L44 212H-44ZM-48 66Q0 52 48 66L43 90H-43ZM-65 234H-75M65 234H75');
  const middle = gate.length / 2;
  return {
    markup: gate.draw(placed(middle, 0, group(stroke(COLOURS.faint, 1.6, '6 4'), body, glass), 0, scale)),
    obstacles: CAR_PARTS.map(({ x, y, width, depth }) =>
      gate.locate({ x: middle + x * scale, y: y * scale, width: width * scale, depth: depth * scale }),
    ),
  };
}

function drawPiece(tile: Tile, { form, side, unit, cells }: FurnitureSpot, parts: Parts): Interior {
  const frame = new WallFrame(cellsOf(tile), side, unit, form.length);
  const open = cells.flatMap((cell) => openSides(tile, cell));
  const gapTo = (quarters: number): number =>
    open.includes(itemAt(SIDES, (SIDES.indexOf(side) + quarters) % 4)) ? CLEARANCE : 0;
  const [left, right] = [gapTo(3), gapTo(1)];
  const scale = 1 - (left + right) / frame.length;
  const top = STRIP * (1 - scale);
  const area = { x: left + 10, y: 0, width: frame.length * scale - 20, depth: top + form.reach * scale };
  const piece = parts.drawn(form.markup, () => form.markup);
  return {
    markup: frame.draw(scale === 1 ? piece : placed(left, top, piece, 0, scale)),
    obstacles: [frame.locate(area)],
  };
}

function depthFrom(tile: Tile, side: Side): number {
  return CELL * (runsWestToEast(side) ? tile.depth : tile.width);
}

const unitsBySide = (walls: Walls): number[] => SIDES.map((side) => walls[side]);

function furnishedTile(tile: Tile, parts: Parts): Interior {
  const floor = parts.drawn(`floor ${KIND_FACTS[tile.kind].back} ${tile.width} ${tile.depth}`, () => floorOf(tile));
  const pieces = furnish(tile).map((placement) => drawPiece(tile, placement, parts));
  const gateSide = SIDES.find((side) => tile.gate[side] !== 0) ?? 'north';
  const cars = framesOf(cellsOf(tile), tile.gate).map((gate) => parkedCar(gate, depthFrom(tile, gateSide)));
  const strips = framesOf(cellsOf(tile), tile.furniture).map((run) =>
    run.draw(parts.drawn(`strip ${run.length}`, () => blockedStrip(run.length))),
  );
  const furniture = outlined(pieces.map(({ markup }) => markup).join(''));
  return {
    markup: [floor, ...cars.map(({ markup }) => markup), furniture, ...strips].join(''),
    obstacles: [...cars, ...pieces].flatMap(({ obstacles }) => obstacles),
  };
}

/** It is furnished unturned and then turned, so that it looks the same in every house and on paper. */
export function interiorOf(room: Room, parts = IN_PLACE): Interior {
  const { kind, width, depth, windows, furniture, gate, items } = room.tile;
  const key = JSON.stringify([kind, width, depth, ...[windows, furniture, gate].map(unitsBySide), items]);
  const { markup, obstacles } = parts.workedOut(key, () => furnishedTile(room.tile, parts));
  const frame = frameOfTile(room);
  return {
    markup: frame.draw(parts.drawn(key, () => markup)),
    obstacles: obstacles.map((area) => frame.locate(area)),
  };
}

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
  // From the middle outwards, so that a good spot is found early and most others need no look.
  const offsets = (spare: number): number[] => {
    const half = Math.max(1, Math.min(MOST_STEPS / 2, Math.ceil(spare / 8)));
    return range(2 * half + 1).map((step) => (spare * (half + (step % 2 === 0 ? step : -step - 1) / 2)) / (2 * half));
  };
  const [spareX, spareY] = [floor.width - width, floor.depth - depth];
  const columns = offsets(spareX);
  let best = { x: floor.x, y: floor.y, width, depth, covered: 0 };
  let least = Number.POSITIVE_INFINITY;
  for (const down of offsets(spareY)) {
    for (const across of columns) {
      let cost = Math.sqrt((across - spareX / 2) ** 2 + (down - spareY / 2) ** 2);
      if (cost >= least) break;
      const spot = { x: floor.x + across, y: floor.y + down, width, depth };
      const air = { x: spot.x - 12, y: spot.y - 12, width: width + 24, depth: depth + 24 };
      let covered = 0;
      for (const obstacle of obstacles) {
        covered += sharedArea(spot, obstacle);
        cost += sharedArea(air, obstacle) / 20;
      }
      cost += covered * 1000;
      if (cost >= least) continue;
      best = { x: spot.x, y: spot.y, width, depth, covered };
      least = cost;
    }
  }
  return best;
}

/** The ways to set a label, the best first. Upright text is worth two sizes. */
const WAYS = SCALES.flatMap((scale) =>
  [false, true].flatMap((isTurned) => LINE_WIDTHS.map((lineWidth) => ({ scale, isTurned, lineWidth }))),
).sort((one, other) => other.scale - 0.25 * Number(other.isTurned) - (one.scale - 0.25 * Number(one.isTurned)));

/**
 * Writes on a room's clear floor, as large as fits. `cells` is the room. With `mayTurn`, the text may run upwards
 * in a narrow room. Where nothing fits clear of the obstacles, it covers as little as it can.
 */
export function roomLabel(
  cells: Rectangle,
  captions: readonly Caption[],
  obstacles: readonly Rectangle[],
  mayTurn: boolean,
  parts = IN_PLACE,
): string {
  const { x, y, width, depth } = scaled(cells);
  const floor = { x: x + STRIP, y: y + STRIP, width: width - 2 * STRIP, depth: depth - 2 * STRIP };
  const settings = parts.workedOut(JSON.stringify(captions), (): Figure[] => []);
  const tried = new Set<string>();
  let best: { text: Figure; isTurned: boolean; spot: Rectangle & { covered: number } } | undefined;
  for (const [way, { scale, isTurned, lineWidth }] of WAYS.entries()) {
    if (isTurned && !mayTurn) continue;
    settings[way] ??= setCaptions(captions, scale, lineWidth);
    const text = settings[way];
    const [across, down] = isTurned ? [text.height, text.width] : [text.width, text.height];
    if (across > floor.width || down > floor.depth || tried.has(text.markup + isTurned)) continue;
    tried.add(text.markup + isTurned);
    const spot = bestSpot(
      floor,
      Math.min(floor.width, across + PADDING),
      Math.min(floor.depth, down + PADDING),
      obstacles,
    );
    if (best === undefined || spot.covered < best.spot.covered) best = { text, isTurned, spot };
    if (spot.covered === 0) break;
  }
  if (best) {
    const { text, isTurned, spot } = best;
    const label = parts.drawn(text.markup, () => placed(0, -text.height / 2, text.markup));
    return placed(Math.round(spot.x + spot.width / 2), Math.round(spot.y + spot.depth / 2), label, isTurned ? -90 : 0);
  }
  const cut = setCaptions(captions, Math.min(...SCALES), Number.POSITIVE_INFINITY, floor.width);
  return placed(x + width / 2, y + (depth - cut.height) / 2, cut.markup);
}
