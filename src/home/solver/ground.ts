import { range } from '../../engine/lists.js';
import { liesWithin, type Size, TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { isGrey } from '../rules/kinds.js';
import { type Plan, piecesOf } from '../rules/plan.js';
import { freeUnits, type Piece, type Room } from '../rules/tile.js';
import { bitsWhere, MAX_TILES } from './bits.js';
import { type Brief, briefOf } from './brief.js';
import { handOf, printedHallOf } from './hand.js';
import { Poses } from './poses.js';
import { BUILT, ENTRANCE, type Sketch, turnsOf } from './sketch.js';

/** All that stays the same during one search. */
export interface Ground {
  readonly plan: Plan;
  readonly rivals: readonly House[];
  readonly pieces: readonly Piece[];
  /** False when the plan has more tiles than the search can hold. */
  readonly isWholeHand: boolean;
  readonly brief: Brief;
  readonly poses: Poses;
  /**
   * Houses grow in a frame larger than the plot, and the plot is fitted around them at the end, so a house is not
   * searched again in every position. A printed hall cannot move, and then the frame is the plot.
   */
  readonly frame: Size;
  readonly hall: Room | undefined;
}

export function groundOf(plan: Plan, rivals: readonly House[]): Ground {
  const pieces = handOf(plan);
  const tiles = pieces.map((piece) => piece.tile);
  const hall = printedHallOf(plan);
  const { width, depth } = plan.plot;
  // A row of the frame has to fit in a set of bits, like the tiles.
  const frame = hall ? { width, depth } : { width: Math.min(2 * width - 1, MAX_TILES), depth: 2 * depth - 1 };
  const isWholeHand = hall !== undefined || pieces.length === piecesOf(plan).length;
  return {
    plan,
    rivals,
    pieces,
    isWholeHand,
    brief: briefOf(plan, tiles, rivals),
    poses: new Poses(pieces, plan),
    frame,
    hall,
  };
}

/** Whether the rules let a room stand on the plot, turned as it is, with nothing else in its way. */
export function mayStand(room: Room, { plot, variant }: Plan): boolean {
  if (!liesWithin(room, plot)) return false;
  return variant === 'first' ? !isGrey(room.kind) : room.kind !== 'garage' || room.gate[plot.road] !== 0;
}

/** What is known of every legal house before any choice is made. */
export function firstSketch({ plan, brief, poses, pieces, hall }: Ground): Sketch {
  const sketch = brief.blank.copy();
  for (let tile = hall ? 1 : 0; tile < pieces.length; tile++) {
    const all = range(TURNS.length).map((turn) => poses.of(tile, turn));
    const turns = bitsWhere(all, ({ room, turn, sameAs }) => turn === sameAs && mayStand(room, plan));
    sketch.deny(turnsOf(tile), ~turns);
    if (!all.some(({ room }) => freeUnits(room, plan.plot.road))) sketch.deny(ENTRANCE, 1 << tile);
  }
  if (hall) {
    sketch.affirm(BUILT, 1);
    sketch.affirm(ENTRANCE, 1);
    sketch.affirm(turnsOf(0), 1 << TURNS.indexOf(hall.turn));
    sketch.minRooms = 2;
  }
  return sketch;
}
