import { itemAt } from '../../engine/lists.js';
import { OPPOSITE, runsWestToEast, type Side, sharedSide, type Units, unitsFacing, unitsInLineWith } from './grid.js';
import { type Door, furnitureMatters, type Plan, type Plot, type Variant } from './plan.js';
import { freeUnits, type Room } from './tile.js';

/** Units on one wall of a room. */
export interface Spot {
  readonly side: Side;
  readonly units: Units;
}

/** Where on `room`'s wall a door to `other` fits. No units: blocked. Undefined: they share no wall. */
export function doorSpot(room: Room, other: Room, variant: Variant): Spot | undefined {
  const side = sharedSide(room, other);
  if (side === undefined) return undefined;
  const shared = unitsInLineWith(room, side, other);
  if (!furnitureMatters(variant)) return { side, units: shared };
  const offset = runsWestToEast(side) ? other.x - room.x : other.y - room.y;
  const theirs = freeUnits(other, OPPOSITE[side]);
  return { side, units: shared & freeUnits(room, side) & (offset >= 0 ? theirs << offset : theirs >> -offset) };
}

/** Every pair of rooms that a legal door could join. */
export function possibleDoors({ rooms, variant }: Pick<Plan, 'rooms' | 'variant'>): Door[] {
  const doors: Door[] = [];
  for (const [first, room] of rooms.entries()) {
    for (let second = first + 1; second < rooms.length; second++) {
      if (doorSpot(room, itemAt(rooms, second), variant)?.units) doors.push([first, second]);
    }
  }
  return doors;
}

export function distanceToRoad(room: Room, plot: Plot): number {
  if (plot.road === 'north') return room.y;
  if (plot.road === 'west') return room.x;
  return plot.road === 'south' ? plot.depth - room.y - room.depth : plot.width - room.x - room.width;
}

/** The units of `room`'s road-side wall whose way to the road `other` stands in. */
export function unitsCutOffBy(room: Room, other: Room, plot: Plot): Units {
  return unitsFacing(room, plot.road, other, distanceToRoad(room, plot));
}

/** The units of a room's road-side wall where the entrance could go. */
export function entranceUnits(room: Room, { rooms, plot }: Pick<Plan, 'rooms' | 'plot'>): Units {
  let units = freeUnits(room, plot.road);
  for (const other of rooms) units &= ~unitsCutOffBy(room, other, plot);
  return units;
}
