import { itemAt, range } from '../../engine/lists.js';
import { OPPOSITE, overlaps, type Rectangle, SIDES, sharedSide, TURNS, unitsFacing } from '../rules/grid.js';
import { doorSpot } from '../rules/openings.js';
import type { Plan } from '../rules/plan.js';
import { freeUnits, layRoom, type Piece, type Room } from '../rules/tile.js';
import type { Bits } from './bits.js';
import { footprintOf } from './model/restrictions.js';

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
