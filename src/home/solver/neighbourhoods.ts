import { itemAt } from '../../engine/lists.js';
import type { Rng } from '../../engine/shuffle.js';
import type { House } from '../rules/house.js';
import type { Room } from '../rules/tile.js';
import type { GrowthRun } from './growing/growth-search.js';
import type { Goal } from './instance.js';

const FEWEST_TORN_DOWN = 2;
const MOST_TORN_DOWN = 6;
/** In half cells: lets a room far from the spot be torn down now and then. */
const DISTANCE_NOISE = 20;
const STEPS = 100;

/** A step of large-neighbourhood search: tears down a few rooms, mostly around one spot, to build them for a goal. */
export function neighbourhoodOf({ plan: { rooms } }: House, goal: Goal, dice: Rng): GrowthRun {
  const spot = itemAt(rooms, dice(rooms.length));
  const distanceOf = (room: Room): number =>
    Math.abs(2 * (room.x - spot.x) + room.width - spot.width) +
    Math.abs(2 * (room.y - spot.y) + room.depth - spot.depth);
  const ranked = rooms.map((room) => ({ room, distance: distanceOf(room) + dice(DISTANCE_NOISE) }));
  ranked.sort((one, other) => one.distance - other.distance);
  const kept = ranked.slice(FEWEST_TORN_DOWN + dice(MOST_TORN_DOWN - FEWEST_TORN_DOWN + 1)).map(({ room }) => room);
  return { ...goal, kept, order: 'roomsFirst', steps: STEPS };
}
