import { MAX_SIDE, type Rectangle, runsWestToEast, type Side, unitsFacing } from '../rules/grid.js';
import { freeUnits } from '../rules/tile.js';
import { has, lowest } from './bits.js';
import type { Draft, Placed } from './draft.js';
import type { PlaceMap } from './places.js';
import type { Pose } from './poses.js';
import { ENTRANCE } from './sketch.js';

// The ways to the road. They are taken to be as long as any plot, since the plot's edge is not known until the end.

function driveOf({ x, y, width, depth }: Rectangle, road: Side, unit: number): Rectangle {
  return runsWestToEast(road)
    ? { x: x + unit, y: road === 'north' ? y - MAX_SIDE : y + depth, width: 1, depth: MAX_SIDE }
    : { x: road === 'west' ? x - MAX_SIDE : x + width, y: y + unit, width: MAX_SIDE, depth: 1 };
}

/** Removes the places of a pose where it would block the room's gate, or the room would block its own. */
export function keepGatesClear(map: PlaceMap, pose: Pose, room: Placed, road: Side): void {
  if (room.pose.room.kind !== 'garage' && pose.room.kind !== 'garage') return;
  for (let gate = room.pose.room.gate[road]; gate !== 0; gate &= gate - 1) {
    map.keepOff(driveOf(room, road, lowest(gate)), pose.room);
  }
  for (let gate = pose.room.gate[road]; gate !== 0; gate &= gate - 1) {
    map.keepOff(room, driveOf(pose.room, road, lowest(gate)));
  }
}

/** A room that has been cut off from the road is not the entrance. */
export function followEntrances({ sketch, rooms }: Draft, road: Side): void {
  for (const room of rooms) {
    if (!has(sketch.possible(ENTRANCE), room.pose.tile)) continue;
    let units = freeUnits(room.pose.room, road);
    for (const other of rooms) if (units !== 0) units &= ~unitsFacing(room, road, other, MAX_SIDE);
    if (units === 0) sketch.deny(ENTRANCE, 1 << room.pose.tile);
  }
}
