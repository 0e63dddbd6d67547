import { itemAt, range } from '../../engine/lists.js';
import {
  countUnits,
  MAX_SIDE,
  OPPOSITE,
  overlaps,
  type Rectangle,
  SIDES,
  type Side,
  type Size,
  sharedSide,
  TURNS,
  unitsFacing,
  unitsInLineWith,
} from '../rules/grid.js';
import { doorSpot } from '../rules/openings.js';
import type { Plan } from '../rules/plan.js';
import { freeUnits, layRoom, type Piece, type Room } from '../rules/tile.js';
import { type Bits, has } from './bits.js';
import { type Domains, ENTRANCE } from './model/domains.js';
import { footprintOf } from './model/model.js';

/** A tile turned one way. */
export interface Orientation {
  readonly tile: number;
  /** An index into `TURNS`. */
  readonly turn: number;
  /** Laid in the plot's north-west corner. */
  readonly room: Room;
  /** Around `room`, all that has to lie on the plot. */
  readonly footprint: Rectangle;
  /** The first turn in which the tile behaves the same. Only that one is searched. */
  readonly sameAs: number;
}

/**
 * What happens when a second orientation is put down around a first, as three maps of its north-west cell. A map is a list
 * of rows with a bit for each cell, and starts `west` and `north` cells from the first orientation's own north-west cell.
 */
export interface Contact {
  readonly west: number;
  readonly north: number;
  /** They overlap, or one blocks a window of the other. */
  readonly clash: readonly Bits[];
  readonly wall: readonly Bits[];
  readonly door: readonly Bits[];
}

export function blocksWindow(room: Room, other: Room): boolean {
  const side = sharedSide(room, other);
  if (side === undefined) return false;
  const back = OPPOSITE[side];
  const covered = room.windows[side] & unitsFacing(room, side, other, 1);
  return (covered | (other.windows[back] & unitsFacing(other, back, room, 1))) !== 0;
}

function contactOf(room: Room, other: Room, { plot, variant }: Plan): Contact {
  // Leaving out what no plot of this width could hold keeps every row within a set of bits.
  const west = Math.min(other.width, plot.width - room.width);
  const east = Math.min(room.width, plot.width - other.width);
  const [clash, wall, door]: [Bits[], Bits[], Bits[]] = [[], [], []];
  const moved = { ...other };
  for (moved.y = -other.depth; moved.y <= room.depth; moved.y++) {
    let [clashes, walls, doors] = [0, 0, 0];
    for (moved.x = -west; moved.x <= east; moved.x++) {
      const bit = 1 << (moved.x + west);
      if (overlaps(room, moved) || blocksWindow(room, moved)) clashes |= bit;
      else {
        const spot = doorSpot(room, moved, variant);
        if (spot) walls |= bit;
        if (spot?.units) doors |= bit;
      }
    }
    clash.push(clashes);
    wall.push(walls);
    door.push(doors);
  }
  return { west, north: other.depth, clash, wall, door };
}

function orientationsOf(piece: Piece, tile: number, plan: Plan): Orientation[] {
  const { variant } = plan;
  const rooms = TURNS.map((turn) => layRoom(piece, { x: 0, y: 0 }, turn));
  const looks = rooms.map((room) => {
    const doorways = variant === 'full' ? SIDES.map((side) => [freeUnits(room, side), room.gate[side]]) : [];
    return [room.width, SIDES.map((side) => room.windows[side]), doorways].join();
  });
  return rooms.map((room, turn) => ({
    tile,
    turn,
    room,
    footprint: footprintOf(room, plan),
    sameAs: looks.indexOf(itemAt(looks, turn)),
  }));
}

/** Every orientation of a hand. How two of them meet is worked out by the rules' own functions, once, when first needed. */
export class Orientations {
  private readonly all: readonly Orientation[];
  private readonly contacts: (Contact | undefined)[];

  constructor(
    pieces: readonly Piece[],
    private readonly plan: Plan,
  ) {
    this.all = pieces.flatMap((piece, tile) => orientationsOf(piece, tile, plan));
    this.contacts = range(this.all.length ** 2).map(() => undefined);
  }

  of(tile: number, turn: number): Orientation {
    return this.all[tile * TURNS.length + turn] as Orientation;
  }

  contact(first: Orientation, second: Orientation): Contact {
    const key = (first.tile * TURNS.length + first.turn) * this.all.length + second.tile * TURNS.length + second.turn;
    this.contacts[key] ??= contactOf(first.room, second.room, this.plan);
    return this.contacts[key];
  }
}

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
