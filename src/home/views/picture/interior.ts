import { itemAt, range } from '../../../engine/lists.js';
import { type Rectangle, runsWestToEast, SIDES, type Side } from '../../rules/grid.js';
import { type Back, KIND_FACTS } from '../../rules/kinds.js';
import type { Room, Tile } from '../../rules/tile.js';
import { furnish, openSides, type Placement } from './furnishing.js';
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

/** Dashed, as a car blocks no door. */
function parkedCar(gate: WallFrame, depth: number): string {
  const scale = Math.min(1, gate.length / 180, depth / 380);
  const body = box(-62, 30, 124, 285, { rx: 34, fill: '#fafaf8' });
  const glass = path('M-50 236Q0 256 50 236L42 206H-42ZM-46 72Q0 58 46 72L41 96H-41ZM-62 228H-72M62 228H72');
  return gate.draw(placed(gate.length / 2, 0, group(stroke(COLOURS.faint, 1.6, '6 4'), body, glass), 0, scale));
}

function drawPiece(tile: Tile, { form, side, unit, cells }: Placement): Interior {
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
      [floorOf(tile), ...cars, outlined(pieces.map(({ markup }) => markup).join('')), ...strips].join(''),
    ),
    obstacles: pieces.flatMap(({ obstacles }) => obstacles.map((area) => frame.locate(area))),
  };
}
