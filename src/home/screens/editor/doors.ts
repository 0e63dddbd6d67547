import { isKey, textOf } from '../../../common/screens/entry.js';
import { itemAt, range } from '../../../engine/lists.js';
import { appraise } from '../../referee/work-in-progress.js';
import { type Edit, namedDoors } from '../../rules/edits.js';
import { type Cell, cellAtUnit } from '../../rules/grid.js';
import { entranceUnits, possibleDoors } from '../../rules/openings.js';
import type { Door, PlanWithDoors } from '../../rules/plan.js';
import { doorOpenings, entranceOpening, type Opening } from '../../views/landmarks.js';
import { arrowOf, type Desk, type Handler, inMode, ON_PLOT } from './state.js';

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

export function shownPlan({ plan, isBlind, earlier }: Desk): PlanWithDoors {
  return appraise(plan, isBlind, earlier).plan;
}

/** The doorway nearest to a point; with a direction, of those that lie that way. -1 if there is none. */
export function nearestDoorway(doorways: readonly Doorway[], from: Cell, direction?: Cell): number {
  const costs = doorways.map(({ at }) => {
    const [east, south] = [at.x - from.x, at.y - from.y];
    const distance = Math.abs(east) + Math.abs(south);
    const ahead = direction ? east * direction.x + south * direction.y : 1;
    // Straying aside costs double.
    return ahead > 0 ? 2 * distance - ahead : Number.POSITIVE_INFINITY;
  });
  return costs.some(Number.isFinite) ? costs.indexOf(Math.min(...costs)) : -1;
}

function toggled({ rooms, isThere }: Doorway, plan: PlanWithDoors): Edit | undefined {
  if (rooms.length === 1) return isThere ? undefined : { move: 'entrance', id: itemAt(plan.rooms, rooms[0]).id };
  const doors = isThere ? plan.doors.filter((door) => !joins(door, rooms)) : [...plan.doors, rooms];
  return { move: 'doors', doors: namedDoors(plan.rooms, doors) };
}

export const placingDoors: Handler<'doors'> = (mode, cursor, desk, event) => {
  const plan = shownPlan(desk);
  const doorways = doorwaysOf(plan);
  const chosen = Math.min(mode.chosen, doorways.length - 1);
  const doorway = doorways[chosen];
  if (doorway === undefined || isKey(event, 'escape') || textOf(event) === '/') return inMode(ON_PLOT, cursor);
  if (isKey(event, 'enter') || textOf(event) === ' ') return inMode(mode, cursor, toggled(doorway, plan));
  if (textOf(event).toLowerCase() === 'a' && desk.plan.doors)
    return inMode(mode, cursor, { move: 'doors', doors: null });
  if (isKey(event, 'ctrl-z', 'ctrl-y')) return inMode(mode, cursor, { move: isKey(event, 'ctrl-z') ? 'undo' : 'redo' });
  const arrow = arrowOf(event);
  const step = Number(isKey(event, 'tab')) - Number(isKey(event, 'shift-tab'));
  const next = arrow
    ? nearestDoorway(doorways, doorway.at, arrow)
    : (chosen + step + doorways.length) % doorways.length;
  return inMode({ on: 'doors', chosen: next < 0 ? chosen : next }, cursor);
};
