import { type Rectangle, TURNS } from '../rules/grid.js';
import type { Door } from '../rules/plan.js';
import type { Room } from '../rules/tile.js';
import { lowest } from './bits.js';
import { around, type Draft, type Placed, placedAt } from './draft.js';
import type { Ground } from './ground.js';
import { rebuilt, type Solution, solutionOf } from './hand.js';
import { doorsFor } from './routes.js';
import { ENTRANCE } from './sketch.js';

// From the search's frame to the plot, and back.

function centred<Area extends Rectangle>(rooms: readonly Area[], within: Ground['frame']): Area[] {
  const outline = rooms.reduce<Rectangle | undefined>(around, undefined);
  if (outline === undefined) return [];
  const east = ((within.width - outline.width) >> 1) - outline.x;
  const south = ((within.depth - outline.depth) >> 1) - outline.y;
  return rooms.map((room) => ({ ...room, x: room.x + east, y: room.y + south }));
}

/** The house of a finished draft. The ordinary checker has the last word on it. */
export function houseOf({ plan, rivals, brief, hall }: Ground, { rooms, sketch }: Draft): Solution {
  const placed = rooms.toSorted((one, other) => one.pose.tile - other.pose.tile);
  const laid = placed.map(({ pose, x, y }) => ({ ...pose.room, x, y }));
  const indexOf = (tile: number): number => placed.findIndex(({ pose }) => pose.tile === tile);
  const doors = doorsFor(brief, sketch).map(([one, other]): Door => [indexOf(one), indexOf(other)]);
  const entrance = indexOf(lowest(sketch.yes(ENTRANCE)));
  const solution = solutionOf(rebuilt(plan, hall ? laid : centred(laid, plan.plot), doors, entrance), rivals);
  if (!solution || solution.total < sketch.target) throw new Error('The solver and the rules disagree about a house');
  return solution;
}

/** Some rooms of a house, in the middle of the frame. */
export function inFrame({ pieces, poses, frame, hall }: Ground, rooms: readonly Room[]): Placed[] {
  const placed = rooms.flatMap((room) => {
    const tile = pieces.findIndex(({ id }) => id === room.id);
    if (tile < 0) return [];
    const { turn, sameAs } = poses.of(tile, TURNS.indexOf(room.turn));
    return placedAt(poses.of(tile, room === hall ? turn : sameAs), room.x, room.y);
  });
  return hall ? placed : centred(placed, frame).map(({ pose, x, y }) => placedAt(pose, x, y));
}
