import { itemAt, sumOf } from '../../engine/lists.js';
import { countUnits, SIDES, sharedSide, unitsInLineWith } from './grid.js';
import { type KindSet, kindsIn } from './kinds.js';
import type { Door, PlanWithDoors } from './plan.js';
import { areaOf, itemCount, type Room } from './tile.js';

/** A room with the rooms around it. */
export interface LinkedRoom {
  readonly room: Room;
  /** The room's kind as a set of one. */
  readonly kinds: KindSet;
  readonly isEntrance: boolean;
  /** Those that share a wall with it. */
  readonly neighbours: readonly LinkedRoom[];
  readonly doorsTo: readonly LinkedRoom[];
}

/** A plan with its walls and doors worked out, legal or not. */
export interface Layout {
  readonly plan: PlanWithDoors;
  readonly rooms: readonly LinkedRoom[];
  /** The plan's doors, each once. */
  readonly doors: readonly Door[];
  readonly perimeter: number;
}

declare const checked: unique symbol;

/** A layout that has passed `checkHouse`, which is the only way to get one. Nothing else can be scored. */
export type House = Layout & { readonly [checked]: true };

export function layoutOf(plan: PlanWithDoors): Layout {
  const rooms = plan.rooms.map((room, index) => ({
    room,
    kinds: kindsIn(room.kind),
    isEntrance: index === plan.entrance,
    neighbours: [] as LinkedRoom[],
    doorsTo: [] as LinkedRoom[],
  }));
  let perimeter = sumOf(plan.rooms, (room) => 2 * (room.width + room.depth));
  rooms.forEach((one, index) => {
    for (let later = index + 1; later < rooms.length; later++) {
      const other = itemAt(rooms, later);
      const side = sharedSide(one.room, other.room);
      if (side === undefined) continue;
      one.neighbours.push(other);
      other.neighbours.push(one);
      perimeter -= 2 * countUnits(unitsInLineWith(one.room, side, other.room));
    }
  });
  const doors: Door[] = [];
  for (const door of plan.doors) {
    const one = itemAt(rooms, door[0]);
    const other = itemAt(rooms, door[1]);
    if (one.doorsTo.includes(other)) continue;
    one.doorsTo.push(other);
    other.doorsTo.push(one);
    doors.push(door);
  }
  return { plan, rooms, doors, perimeter };
}

/** The rooms that doors lead to from the entrance, passing only through those that `mayEnter`. */
export function reachableRooms(layout: Layout, mayEnter: (room: Room) => boolean): LinkedRoom[] {
  const reached = layout.rooms.filter((linked) => linked.isEntrance && mayEnter(linked.room));
  for (const linked of reached) {
    for (const next of linked.doorsTo) if (!reached.includes(next) && mayEnter(next.room)) reached.push(next);
  }
  return reached;
}

export function roomsAmong(rooms: readonly LinkedRoom[], kinds: KindSet): LinkedRoom[] {
  const found: LinkedRoom[] = [];
  for (const linked of rooms) if (linked.kinds & kinds) found.push(linked);
  return found;
}

/** The entrance is a door; a garage's gate is not. */
export function isWalkThrough(linked: LinkedRoom): boolean {
  return linked.doorsTo.length + (linked.isEntrance ? 1 : 0) >= 2;
}

/** What a tile adds to the measure that a `most` wish compares. */
export function measureOf({ tile }: Pick<Room, 'tile'>, measure: string): number {
  if (measure === 'rooms') return 1;
  if (measure === 'area') return areaOf(tile);
  if (measure === 'windows') return sumOf(SIDES, (side) => countUnits(tile.windows[side]));
  return itemCount(tile, measure);
}
