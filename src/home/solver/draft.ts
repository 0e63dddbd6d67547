import { type Rectangle, TURNS } from '../rules/grid.js';
import { type Bits, firstBits } from './bits.js';
import type { Ground } from './ground.js';
import type { Pose } from './poses.js';
import type { Sketch } from './sketch.js';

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
}

export function emptyDraft({ pieces, frame }: Ground, sketch: Sketch): Draft {
  const places = pieces.map(() => new Array<Bits>(TURNS.length * frame.depth).fill(firstBits(frame.width)));
  return { sketch, rooms: [], standing: 0, outline: undefined, places };
}

const NOWHERE: Places = [];

export function copyOf({ rooms, standing, outline, places }: Draft, sketch: Sketch): Draft {
  const own = places.map((rows, tile) => ((standing >> tile) & 1 ? NOWHERE : rows.slice()));
  return { sketch, rooms: rooms.slice(), standing, outline, places: own };
}

export function around(one: Rectangle | undefined, other: Rectangle): Rectangle {
  const first = one ?? other;
  const x = Math.min(first.x, other.x);
  const y = Math.min(first.y, other.y);
  const width = Math.max(first.x + first.width, other.x + other.width) - x;
  return { x, y, width, depth: Math.max(first.y + first.depth, other.y + other.depth) - y };
}
