import { type Rng, shuffled } from '../../engine/shuffle.js';
import { liesWithin, overlaps, sharedSide, TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { checkHouse } from '../rules/legality.js';
import { type Plan, type PlanWithDoors, piecesOf } from '../rules/plan.js';
import { layRoom, type Piece, type Room } from '../rules/tile.js';
import { anyLegalDoors } from './doors.js';
import { blocksWindow } from './geometry.js';
import { type Solution, solutionOf } from './incumbent.js';
import { fitsPlot, printedHallOf, rebuilt } from './instance.js';

/** The places on the plot where a piece would touch the rooms without getting in their way. */
function placesFor(piece: Piece, rooms: readonly Room[], plan: Plan): Room[] {
  const places: Room[] = [];
  for (const turn of TURNS) {
    const room = { ...layRoom(piece, { x: 0, y: 0 }, turn) };
    if (!fitsPlot(room, plan)) continue;
    for (room.y = 0; room.y + room.depth <= plan.plot.depth; room.y++) {
      for (room.x = 0; liesWithin(room, plan.plot); room.x++) {
        if (rooms.length > 0 && !rooms.some((other) => sharedSide(room, other))) continue;
        if (!rooms.some((other) => overlaps(room, other) || blocksWindow(room, other))) places.push({ ...room });
      }
    }
  }
  return places;
}

function extended(plan: Plan, rooms: readonly Room[], piece: Piece, rng: Rng): PlanWithDoors | undefined {
  for (const place of shuffled(placesFor(piece, rooms, plan), rng)) {
    const larger = rebuilt(plan, [...rooms, place], [], 0);
    const withDoors = { ...larger, doors: anyLegalDoors(larger) };
    if (checkHouse(withDoors).ok) return withDoors;
  }
  return undefined;
}

/**
 * A house built blind to wishes and points: the tiles in random order, each at a random legal place if it has one.
 * The first is the entrance. Undefined when no tile could be built.
 */
export function randomHouse(plan: Plan, rng: Rng, rivals: readonly House[] = []): Solution | undefined {
  const hall = printedHallOf(plan);
  let built: PlanWithDoors | undefined;
  for (const piece of shuffled(piecesOf(plan), rng)) {
    built = extended(plan, built?.rooms ?? (hall ? [hall] : []), piece, rng) ?? built;
  }
  return built && solutionOf(built, rivals);
}
