import { itemAt } from '../../engine/lists.js';
import { cellAtUnit, liesWithin, listUnits, SIDES, type Side } from './grid.js';
import { type Layout, type LinkedRoom, reachableRooms } from './house.js';
import { type ByRuling, type HouseRules, LEGALITY_RULINGS, type LegalityRuling, ruled } from './house-rules.js';
import { isKind, type Kind } from './kinds.js';
import type { Spot } from './openings.js';
import type { Plot } from './plan.js';
import type { Room } from './tile.js';
import type { Violation } from './violations.js';

// What house rules forbid, beyond the rulebook.

/** A bathroom or a WC may be en suite. */
export function mayLieBehindBedroom(kind: Kind): boolean {
  return isKind(kind, 'any-bath') || isKind(kind, 'any-wc');
}

function isPrivate(kind: Kind): boolean {
  return isKind(kind, 'any-bedroom') || mayLieBehindBedroom(kind);
}

export function mayBeEntrance(kind: Kind, rules: HouseRules): boolean {
  return rules.entrance === 'any' || !isPrivate(kind);
}

function privateEntrance({ rooms }: Layout): Violation[] {
  return rooms
    .filter(({ room, isEntrance }) => isEntrance && isPrivate(room.kind))
    .map(({ room }) => ({ code: 'entrance-private', rooms: [room] }));
}

/** The rooms that doors reach only through a bedroom, each with the last bedroom on its shortest way. */
export function roomsBehindBedrooms(layout: Layout): Map<LinkedRoom, LinkedRoom> {
  const isBedroom = ({ kind }: Room): boolean => isKind(kind, 'any-bedroom');
  const open = reachableRooms(layout, (room) => !isBedroom(room));
  const behind = new Map<LinkedRoom, LinkedRoom>();
  // Rooms are reached nearest first, so the one before a room on its way is settled before it.
  const reached = reachableRooms(layout, () => true);
  for (const linked of reached) {
    if (linked.isEntrance || linked.doorsTo.some((next) => open.includes(next))) continue;
    const before = reached.find((other) => linked.doorsTo.includes(other)) as LinkedRoom;
    behind.set(linked, isBedroom(before.room) ? before : (behind.get(before) as LinkedRoom));
  }
  return behind;
}

function waysThroughBedrooms(layout: Layout): Violation[] {
  const behind = roomsBehindBedrooms(layout);
  return layout.rooms.flatMap((linked): Violation[] => {
    const bedroom = mayLieBehindBedroom(linked.room.kind) ? undefined : behind.get(linked);
    return bedroom ? [{ code: 'through-bedroom', rooms: [linked.room], by: bedroom.room }] : [];
  });
}

/** The first window unit that looks off the plot, other than towards the road. */
export function windowsOverBoundary(room: Room, plot: Plot): Spot | undefined {
  // The room's walls, pushed out by a cell.
  const around = { x: room.x - 1, y: room.y - 1, width: room.width + 2, depth: room.depth + 2 };
  const looksOff = (side: Side, unit: number): boolean =>
    !liesWithin({ ...cellAtUnit(around, side, unit + 1), width: 1, depth: 1 }, plot);
  for (const side of SIDES) {
    const units = side === plot.road ? [] : listUnits(room.windows[side]).filter((unit) => looksOff(side, unit));
    if (units.length > 0) return { side, units: 1 << itemAt(units, 0) };
  }
  return undefined;
}

function windowsOffPlot({ plan: { rooms, plot } }: Layout): Violation[] {
  return rooms.flatMap((room): Violation[] => {
    const spot = windowsOverBoundary(room, plot);
    return spot ? [{ code: 'window-off-plot', rooms: [room], spot }] : [];
  });
}

const nothing = (): Violation[] => [];

const LIMITS: ByRuling<LegalityRuling, (layout: Layout) => Violation[]> = {
  entrance: { any: nothing, 'day-room': privateEntrance },
  bedrooms: { any: nothing, quiet: waysThroughBedrooms },
  windows: { anywhere: nothing, 'on-plot': windowsOffPlot },
};

/** The violations of the plan's house rules. They apply in both variants. */
export function brokenLimits(layout: Layout): Violation[] {
  return LEGALITY_RULINGS.flatMap((key) => ruled(LIMITS, key, layout.plan.rules)(layout));
}
