import { countUnits, type Rectangle, sharedSide, TURNS, unitsInLineWith } from '../rules/grid.js';
import { type Bits, firstBits, has } from './bits.js';
import type { Ground } from './ground.js';
import type { Pose } from './poses.js';
import { BUILT, type Sketch } from './sketch.js';

/** A pose at a place in the frame. */
export interface Placed extends Rectangle {
  readonly pose: Pose;
}

export function placedAt(pose: Pose, x: number, y: number): Placed {
  return { pose, x, y, width: pose.room.width, depth: pose.room.depth };
}

/** Where a tile's north-west cell could still go: for each turn in order, the frame's rows, with a bit for each cell. */
export type Places = Bits[];

/** A house under construction: a sketch, the rooms that stand, and the places left for the others. */
export interface Draft {
  readonly sketch: Sketch;
  readonly rooms: Placed[];
  /** The tiles of `rooms`. */
  standing: Bits;
  /** The smallest rectangle around `rooms`. */
  outline: Rectangle | undefined;
  /** By tile. */
  readonly places: Places[];
  /** By tile, the standing rooms that none of its places touches. */
  readonly apart: Bits[];
}

export function emptyDraft({ pieces, frame }: Ground, sketch: Sketch): Draft {
  const places = pieces.map(() => new Array<Bits>(TURNS.length * frame.depth).fill(firstBits(frame.width)));
  return { sketch, rooms: [], standing: 0, outline: undefined, places, apart: pieces.map(() => 0) };
}

const NOWHERE: Places = [];

export function copyOf({ rooms, standing, outline, places, apart }: Draft, sketch: Sketch): Draft {
  const waiting = sketch.possible(BUILT) & ~standing;
  const own = places.map((rows, tile) => (has(waiting, tile) ? rows.slice() : NOWHERE));
  return { sketch, rooms: rooms.slice(), standing, outline, places: own, apart: apart.slice() };
}

export function around(one: Rectangle | undefined, other: Rectangle): Rectangle {
  const first = one ?? other;
  const x = Math.min(first.x, other.x);
  const y = Math.min(first.y, other.y);
  const width = Math.max(first.x + first.width, other.x + other.width) - x;
  return { x, y, width, depth: Math.max(first.y + first.depth, other.y + other.depth) - y };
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
