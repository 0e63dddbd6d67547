import { itemAt, range } from '../../../engine/lists.js';
import { type Rectangle, runsWestToEast, SIDES, type Side } from '../../rules/grid.js';
import { type Back, KIND_FACTS } from '../../rules/kinds.js';
import type { Room, Tile } from '../../rules/tile.js';
import { type FurnitureSpot, furnish, openSides } from './furnishing.js';
import { outlined } from './furniture.js';
import { cellsOf, frameOfTile, framesOf, WallFrame } from './geometry.js';
import { box, CELL, COLOURS, group, path, placed, stroke } from './svg.js';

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
export const STRIP = 13;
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

function drawPiece(tile: Tile, { form, side, unit, cells }: FurnitureSpot): Interior {
  const frame = new WallFrame(cellsOf(tile), side, unit, form.length);
  const open = cells.flatMap((cell) => openSides(tile, cell));
  const gapTo = (quarters: number): number =>
    open.includes(itemAt(SIDES, (SIDES.indexOf(side) + quarters) % 4)) ? CLEARANCE : 0;
  const [left, right] = [gapTo(3), gapTo(1)];
  const scale = 1 - (left + right) / frame.length;
  const top = STRIP * (1 - scale);
  const area = { x: left + 10, y: 0, width: frame.length * scale - 20, depth: top + form.reach * scale };
  return {
    markup: frame.draw(scale === 1 ? form.markup : placed(left, top, form.markup, 0, scale)),
    obstacles: [frame.locate(area)],
  };
}

function depthFrom(tile: Tile, side: Side): number {
  return CELL * (runsWestToEast(side) ? tile.depth : tile.width);
}

/** It is furnished unturned and then turned, so that it looks the same in every house and on paper. */
export function interiorOf(room: Room): Interior {
  const { tile } = room;
  const pieces = furnish(tile).map((placement) => drawPiece(tile, placement));
  const gateSide = SIDES.find((side) => tile.gate[side] !== 0) ?? 'north';
  const cars = framesOf(cellsOf(tile), tile.gate).map((gate) => parkedCar(gate, depthFrom(tile, gateSide)));
  const strips = framesOf(cellsOf(tile), tile.furniture).map((run) => run.draw(blockedStrip(run.length)));
  const frame = frameOfTile(room);
  return {
    markup: frame.draw(
      [
        floorOf(tile),
        ...cars.map(({ markup }) => markup),
        outlined(pieces.map(({ markup }) => markup).join('')),
        ...strips,
      ].join(''),
    ),
    obstacles: [...cars, ...pieces].flatMap(({ obstacles }) => obstacles.map((area) => frame.locate(area))),
  };
}
