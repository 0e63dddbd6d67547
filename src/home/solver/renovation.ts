import { itemAt } from '../../engine/lists.js';
import type { Dice } from '../../engine/shuffle.js';
import type { Room } from '../rules/tile.js';
import type { Solution } from './hand.js';
import type { Attempt } from './workshop.js';

const FEWEST_TORN_DOWN = 2;
const MOST_TORN_DOWN = 6;
/** In half cells: lets a room far from the spot be torn down now and then. */
const DISTANCE_NOISE = 20;
const STEPS = 100;

/** What is left of a house when a few rooms are torn down, mostly around one spot. */
function remainsOf(rooms: readonly Room[], dice: Dice): Room[] {
  const spot = itemAt(rooms, dice(rooms.length));
  const distanceOf = (room: Room): number =>
    Math.abs(2 * (room.x - spot.x) + room.width - spot.width) +
    Math.abs(2 * (room.y - spot.y) + room.depth - spot.depth);
  const ranked = rooms.map((room) => ({ room, distance: distanceOf(room) + dice(DISTANCE_NOISE) }));
  ranked.sort((one, other) => one.distance - other.distance);
  return ranked.slice(FEWEST_TORN_DOWN + dice(MOST_TORN_DOWN - FEWEST_TORN_DOWN + 1)).map(({ room }) => room);
}

/** Rebuilds a few rooms for another point. */
export function improvement({ house, total }: Solution, dice: Dice): Attempt {
  return { target: total + 1, kept: remainsOf(house.plan.rooms, dice), order: 'roomsFirst', steps: STEPS };
}

/** Rebuilds a few rooms for the same total. The perimeter mostly may not grow, so over time it shrinks. */
export function rearrangement({ house, total }: Solution, dice: Dice): Attempt {
  const maxPerimeter = house.perimeter + (dice(3) === 0 ? 2 : 0);
  return { target: total, maxPerimeter, kept: remainsOf(house.plan.rooms, dice), order: 'roomsFirst', steps: STEPS };
}
