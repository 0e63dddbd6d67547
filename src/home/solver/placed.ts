import {
  countUnits,
  MAX_SIDE,
  type Rectangle,
  type Side,
  type Size,
  sharedSide,
  unitsFacing,
  unitsInLineWith,
} from '../rules/grid.js';
import { freeUnits } from '../rules/tile.js';
import { has } from './bits.js';
import { type Domains, ENTRANCE } from './model/domains.js';
import type { Orientation } from './orientations.js';

/** A turned tile at a place. */
export interface Placed extends Rectangle {
  readonly orientation: Orientation;
}

export function placedAt(orientation: Orientation, x: number, y: number): Placed {
  return { orientation, x, y, width: orientation.room.width, depth: orientation.room.depth };
}

/** The smallest rectangle around both. */
export function around(one: Rectangle | undefined, other: Rectangle): Rectangle {
  const first = one ?? other;
  const x = Math.min(first.x, other.x);
  const y = Math.min(first.y, other.y);
  const width = Math.max(first.x + first.width, other.x + other.width) - x;
  return { x, y, width, depth: Math.max(first.y + first.depth, other.y + other.depth) - y };
}

export function footprintAt({ orientation: { footprint }, x, y }: Placed): Rectangle {
  return { x: x + footprint.x, y: y + footprint.y, width: footprint.width, depth: footprint.depth };
}

/** The smallest rectangle around the rooms' footprints. It has to fit on the plot. */
export function boundingBoxOf(rooms: readonly Placed[]): Rectangle | undefined {
  return rooms.map(footprintAt).reduce<Rectangle | undefined>(around, undefined);
}

/** The rooms, moved so that their extent lies in the middle. */
export function centred(rooms: readonly Placed[], extent: Rectangle, within: Size): Placed[] {
  const east = ((within.width - extent.width) >> 1) - extent.x;
  const south = ((within.depth - extent.depth) >> 1) - extent.y;
  return rooms.map(({ orientation, x, y }) => placedAt(orientation, x + east, y + south));
}

export function sharedLength(room: Rectangle, other: Rectangle): number {
  const side = sharedSide(room, other);
  return side === undefined ? 0 : countUnits(unitsInLineWith(room, side, other));
}

export function perimeterOf(rooms: readonly Rectangle[]): number {
  let perimeter = 0;
  for (const room of rooms) {
    perimeter += 2 * (room.width + room.depth);
    for (const other of rooms) perimeter -= sharedLength(room, other);
  }
  return perimeter;
}

/** A room that has been cut off from the road is not the entrance. */
export function propagateEntrances(domains: Domains, rooms: readonly Placed[], road: Side): void {
  for (const room of rooms) {
    const { tile, room: shape } = room.orientation;
    if (!has(domains.possible(ENTRANCE), tile)) continue;
    let units = freeUnits(shape, road);
    for (const other of rooms) if (units !== 0) units &= ~unitsFacing(room, road, other, MAX_SIDE);
    if (units === 0) domains.deny(ENTRANCE, 1 << tile);
  }
}
