import { itemAt, range } from '../../engine/lists.js';
import { type Edit, namedDoors } from '../rules/edits.js';
import { type Cell, cellAtUnit } from '../rules/grid.js';
import { entranceUnits, possibleDoors } from '../rules/openings.js';
import type { Door, PlanWithDoors } from '../rules/plan.js';
import { doorOpenings, entranceOpening, type Opening } from './landmarks.js';

/** A place where a door or the entrance is or could be. */
export interface Doorway {
  /** Two rooms, or the one that the entrance leads into. */
  readonly rooms: Door | readonly [number];
  readonly isThere: boolean;
  readonly opening: Opening;
  /** In half cells, so that the two sides of a wall agree. */
  readonly at: Cell;
}

const OUTWARD = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

function doorwayAt(opening: Opening, rooms: Doorway['rooms'], isThere: boolean): Doorway {
  const { x, y } = cellAtUnit(opening.room, opening.side, opening.unit);
  const [east, south] = OUTWARD[opening.side];
  return { rooms, isThere, opening, at: { x: 2 * x + east, y: 2 * y + south } };
}

function joins(door: Door, rooms: readonly number[]): boolean {
  return door.every((end) => rooms.includes(end));
}

/** From north to south. A listed door that does not fit is among them, so that it can be removed. */
export function doorwaysOf(plan: PlanWithDoors): Doorway[] {
  const pairs = [...possibleDoors(plan), ...plan.doors].filter(
    (door, index, all) => all.findIndex((other) => joins(other, door)) === index,
  );
  const doors = pairs.map((door) => {
    const [opening = { room: itemAt(plan.rooms, door[0]), side: 'north', unit: 0 } as const] = doorOpenings({
      ...plan,
      doors: [door],
    });
    const isThere = plan.doors.some((listed) => joins(listed, door));
    return doorwayAt(opening, door, isThere);
  });
  const entrances = range(plan.variant === 'full' ? plan.rooms.length : 0).flatMap((entrance) => {
    const opening = entranceUnits(itemAt(plan.rooms, entrance), plan) !== 0 && entranceOpening({ ...plan, entrance });
    return opening ? doorwayAt(opening, [entrance], entrance === plan.entrance) : [];
  });
  return [...doors, ...entrances].sort((one, other) => one.at.y - other.at.y || one.at.x - other.at.x);
}

/** The edit that adds or removes a door, or moves the entrance here. */
export function toggled({ rooms, isThere }: Doorway, plan: PlanWithDoors): Edit | undefined {
  if (rooms.length === 1) return isThere ? undefined : { move: 'entrance', id: itemAt(plan.rooms, rooms[0]).id };
  const doors = isThere ? plan.doors.filter((door) => !joins(door, rooms)) : [...plan.doors, rooms];
  return { move: 'doors', doors: namedDoors(plan.rooms, doors) };
}
