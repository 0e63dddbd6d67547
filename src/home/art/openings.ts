import { itemAt } from '../../engine/lists.js';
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
import { doorSpot, entranceUnits } from '../rules/openings.js';
import type { PlanWithDoors } from '../rules/plan.js';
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
