import type { Label } from '../../engine/language.js';
import {
  type Cell,
  type Rectangle,
  type Side,
  type Size,
  stretchOf,
  type Turn,
  type Units,
  wallLength,
} from './grid.js';
import type { Kind } from './kinds.js';

/** Marked units on each of the four walls. */
export type Walls = Readonly<Record<Side, Units>>;

export const BARE_WALLS: Walls = { north: 0, east: 0, south: 0, west: 0 };

/** All that changes when a tile is turned. */
export interface Shape extends Size {
  readonly windows: Walls;
  readonly furniture: Walls;
  readonly gate: Walls;
}

/** A tile as printed, unturned. */
export interface Tile extends Shape {
  readonly kind: Kind;
  /** Counts by item name, in lower case. */
  readonly items: Readonly<Record<string, number>>;
  readonly code?: string | undefined;
  readonly name?: Label | undefined;
  /** A tile of a set exists once; the code of a spelled-out one is only for wishes to name. */
  readonly origin: 'set' | 'spelled-out' | 'printed-hall';
}

/** A player's tile under the id that their plan gives it. */
export interface Piece {
  readonly id: string;
  readonly tile: Tile;
}

/** A piece on the plot. Its own size and walls are those after turning. */
export interface Room extends Piece, Shape, Rectangle {
  readonly kind: Kind;
  readonly turn: Turn;
}

function reversed(units: Units, length: number): Units {
  let result = 0;
  for (let unit = 0; unit < length; unit++) result = (result << 1) | ((units >> unit) & 1);
  return result;
}

/** Units count from the west and the north, so the east and west walls come out of a turn backwards. */
function quarterTurn({ width, depth, windows, furniture, gate }: Shape): Shape {
  const turn = (walls: Walls): Walls => ({
    north: reversed(walls.west, depth),
    east: walls.north,
    south: reversed(walls.east, depth),
    west: walls.south,
  });
  return { width: depth, depth: width, windows: turn(windows), furniture: turn(furniture), gate: turn(gate) };
}

export function turned(shape: Shape, turn: Turn): Shape {
  let result = shape;
  for (let angle = 0; angle < turn; angle += 90) result = quarterTurn(result);
  return result;
}

/** Turns a piece clockwise and puts its north-west cell at `at`. */
export function layRoom({ id, tile }: Piece, at: Cell, turn: Turn): Room {
  const { width, depth, windows, furniture, gate } = turned(tile, turn);
  return { id, tile, kind: tile.kind, turn, x: at.x, y: at.y, width, depth, windows, furniture, gate };
}

/** The units where a door could go. */
export function freeUnits(shape: Shape, side: Side): Units {
  return stretchOf(0, wallLength(shape, side)) & ~(shape.windows[side] | shape.furniture[side] | shape.gate[side]);
}

/** Items are named by users, so "constructor" must not find anything inherited. */
export function itemCount({ items }: Tile, item: string): number {
  return (Object.hasOwn(items, item) && items[item]) || 0;
}

export function areaOf(size: Size): number {
  return size.width * size.depth;
}

export function defaultId({ code, kind }: Tile): string {
  return code ?? kind;
}
