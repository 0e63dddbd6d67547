import { MAX_SIDE, type Rectangle, runsWestToEast, type Side } from '../../rules/grid.js';
import { lowest } from '../bits.js';
import type { Orientation } from '../orientations.js';
import type { Placed } from '../placed.js';
import type { PlaceMap } from './places.js';

// The ways to the road. They are taken to be as long as any plot, since the plot's edge is not known until the end.

function drivewayOf({ x, y, width, depth }: Rectangle, road: Side, unit: number): Rectangle {
  return runsWestToEast(road)
    ? { x: x + unit, y: road === 'north' ? y - MAX_SIDE : y + depth, width: 1, depth: MAX_SIDE }
    : { x: road === 'west' ? x - MAX_SIDE : x + width, y: y + unit, width: MAX_SIDE, depth: 1 };
}

/** Removes the places of an orientation where it would block the room's gate, or the room would block its own. */
export function keepGatesClear(map: PlaceMap, orientation: Orientation, room: Placed, road: Side): void {
  if (room.orientation.room.kind !== 'garage' && orientation.room.kind !== 'garage') return;
  for (let gate = room.orientation.room.gate[road]; gate !== 0; gate &= gate - 1) {
    map.keepOff(drivewayOf(room, road, lowest(gate)), orientation.room);
  }
  for (let gate = orientation.room.gate[road]; gate !== 0; gate &= gate - 1) {
    map.keepOff(room, drivewayOf(orientation.room, road, lowest(gate)));
  }
}
