import { itemAt, range } from '../../engine/lists.js';
import { type Edit, namedDoors } from '../rules/edits.js';
import {
  type Cell,
  cellAtUnit,
  listUnits,
  SIDES,
  type Side,
  stretchOf,
  type Units,
  unitsFacing,
  wallLength,
} from '../rules/grid.js';
import type { Violation } from '../rules/legality.js';
import { doorSpot, entranceUnits, possibleDoors } from '../rules/openings.js';
import type { Door, PlanWithDoors } from '../rules/plan.js';
import { freeUnits, type Room } from '../rules/tile.js';

// Where a picture puts the things that the rules leave open, so that every picture agrees.

/** One unit of a room's wall. */
export interface Opening {
  readonly room: Room;
  readonly side: Side;
  readonly unit: number;
}

function middleOf(room: Room, side: Side, units: Units): Opening {
  const list = listUnits(units);
  return { room, side, unit: itemAt(list, (list.length - 1) >> 1) };
}

/** Undefined where no door fits. Furniture does not bar a door in the first game, but is still avoided. */
function doorBetween(room: Room, other: Room, plan: PlanWithDoors): Opening | undefined {
  const spot = [doorSpot(room, other, 'full'), doorSpot(room, other, plan.variant)].find((found) => found?.units);
  return spot && middleOf(room, spot.side, spot.units);
}

/** The doors that fit, each on the wall of the first room of its pair. */
export function doorOpenings(plan: PlanWithDoors): Opening[] {
  return plan.doors.flatMap((door) => {
    const [first, second] = door.toSorted((one, other) => one - other) as [number, number];
    return doorBetween(itemAt(plan.rooms, first), itemAt(plan.rooms, second), plan) ?? [];
  });
}

/** In the first game the entrance need not reach the road, so any outside wall will do. */
export function entranceOpening(plan: PlanWithDoors): Opening | undefined {
  if (plan.entrance === null) return undefined;
  const room = itemAt(plan.rooms, plan.entrance);
  const { road } = plan.plot;
  const open = entranceUnits(room, plan);
  if (open !== 0) return middleOf(room, road, open);
  for (const side of plan.variant === 'first' ? [road, ...SIDES] : [road]) {
    const outside = plan.rooms.reduce(
      (units, other) => units & ~unitsFacing(room, side, other, 1),
      freeUnits(room, side),
    );
    if (outside !== 0) return middleOf(room, side, outside);
  }
  return undefined;
}

/** The cell that a violation's number is drawn on, if it has one. */
export function cellOfViolation(violation: Violation): Cell | undefined {
  const onWall = (room: Room, side: Side, units = stretchOf(0, wallLength(room, side))): Cell =>
    cellAtUnit(room, side, middleOf(room, side, units).unit);
  switch (violation.code) {
    case 'overlap':
      return violation.cell;
    case 'window-blocked':
    case 'window-off-plot':
      return onWall(violation.rooms[0], violation.spot.side, violation.spot.units);
    case 'gate-blocked':
      return onWall(violation.rooms[0], violation.gate.side, violation.gate.units);
    case 'entrance-blocked':
      return onWall(violation.rooms[0], violation.road);
    case 'door-blocked':
      return onWall(violation.rooms[0], violation.side, doorSpot(...violation.rooms, 'first')?.units);
    case 'nothing-built':
      return violation.hall;
    default: {
      const piece = violation.rooms.at(-1);
      return piece && 'x' in piece ? (piece as Room) : undefined;
    }
  }
}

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
