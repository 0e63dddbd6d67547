import { itemAt } from '../../engine/lists.js';
import { okUnless, type Result } from '../../engine/result.js';
import { type Cell, cellAtUnit, liesWithin, listUnits, overlaps, SIDES, type Side, unitsFacing } from './grid.js';
import { type House, type Layout, type LinkedRoom, layoutOf, reachableRooms } from './house.js';
import { type ByRuling, type HouseRules, LEGALITY_RULINGS, type LegalityRuling, ruled } from './house-rules.js';
import { isKind, type Kind } from './kinds.js';
import { doorSpot, entranceUnits, type Spot, unitsCutOffBy } from './openings.js';
import {
  builtRooms,
  type Door,
  kindSuits,
  MAX_TILES_IN_FIRST,
  type Plan,
  type PlanWithDoors,
  type Plot,
  piecesOf,
  unusedCount,
  type Variant,
} from './plan.js';
import { freeUnits, type Piece, type Room } from './tile.js';

/** A broken rule with the facts behind it. `rooms` is in the plan's order. */
export type Violation =
  | { readonly code: 'off-plot'; readonly rooms: readonly [Room]; readonly plot: Plot }
  | { readonly code: 'overlap'; readonly rooms: readonly [Room, Room]; readonly cell: Cell }
  | { readonly code: 'window-blocked'; readonly rooms: readonly [Room]; readonly spot: Spot; readonly by: Room }
  | { readonly code: 'door-not-adjacent'; readonly rooms: readonly [Room, Room]; readonly door: Door }
  | { readonly code: 'door-blocked'; readonly rooms: readonly [Room, Room]; readonly door: Door; readonly side: Side }
  | {
      readonly code: 'unreachable';
      readonly rooms: readonly [Room];
      readonly entrance: Room | undefined;
      /** A reachable neighbour that a door to it would fit. */
      readonly via: Room | undefined;
      /** Reachable neighbours whose wall with it has no unit free on both sides. */
      readonly walledOff: readonly Room[];
    }
  | {
      readonly code: 'entrance-blocked';
      readonly rooms: readonly [Room];
      readonly road: Side;
      /** Empty when the wall has no free unit at all. */
      readonly by: readonly Room[];
    }
  | {
      readonly code: 'gate-blocked';
      readonly rooms: readonly [Room];
      readonly road: Side;
      readonly gate: Spot;
      /** Empty when the gate faces away from the road. */
      readonly by: readonly Room[];
    }
  | {
      readonly code: 'tile-reused';
      readonly rooms: readonly [Piece];
      readonly first: Piece;
      /** The player who has it, when that is someone else. */
      readonly owner: string | undefined;
    }
  | { readonly code: 'grey-tile'; readonly rooms: readonly [Room] }
  | { readonly code: 'too-many-tiles'; readonly rooms: readonly []; readonly built: number; readonly unused: number }
  | { readonly code: 'nothing-built'; readonly rooms: readonly []; readonly hall: Room | undefined }
  | { readonly code: 'entrance-private'; readonly rooms: readonly [Room] }
  | { readonly code: 'through-bedroom'; readonly rooms: readonly [Room]; readonly by: Room }
  | { readonly code: 'window-off-plot'; readonly rooms: readonly [Room]; readonly spot: Spot };

export const VIOLATION_CODES = [
  'off-plot',
  'overlap',
  'window-blocked',
  'door-not-adjacent',
  'door-blocked',
  'unreachable',
  'entrance-blocked',
  'gate-blocked',
  'tile-reused',
  'grey-tile',
  'too-many-tiles',
  'nothing-built',
  'entrance-private',
  'through-bedroom',
  'window-off-plot',
] as const satisfies readonly Violation['code'][];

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
function windowsOverBoundary(room: Room, plot: Plot): Spot | undefined {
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

/** A rule reports each way in which the layout breaks it. `earlier` are the plans before it at the table. */
type Rule = (layout: Layout, report: (violation: Violation) => void, earlier: readonly Plan[]) => void;

const staysOnPlot: Rule = ({ plan: { rooms, plot } }, report) => {
  for (const room of rooms) if (!liesWithin(room, plot)) report({ code: 'off-plot', rooms: [room], plot });
};

const roomsKeepApart: Rule = ({ plan: { rooms } }, report) => {
  rooms.forEach((room, index) => {
    for (let later = index + 1; later < rooms.length; later++) {
      const other = itemAt(rooms, later);
      if (!overlaps(room, other)) continue;
      const cell = { x: Math.max(room.x, other.x), y: Math.max(room.y, other.y) };
      report({ code: 'overlap', rooms: [room, other], cell });
    }
  });
};

function blockedWindow(room: Room, rooms: readonly Room[]): Violation | undefined {
  for (const side of SIDES) {
    const windows = room.windows[side];
    if (windows === 0) continue;
    for (const by of rooms) {
      const units = windows & unitsFacing(room, side, by, 1);
      if (units !== 0) return { code: 'window-blocked', rooms: [room], spot: { side, units }, by };
    }
  }
  return undefined;
}

const windowsLookOutside: Rule = ({ plan: { rooms } }, report) => {
  for (const room of rooms) {
    const violation = blockedWindow(room, rooms);
    if (violation) report(violation);
  }
};

const doorsFit: Rule = ({ plan, doors }, report) => {
  for (const door of doors) {
    const first = itemAt(plan.rooms, Math.min(door[0], door[1]));
    const second = itemAt(plan.rooms, Math.max(door[0], door[1]));
    const spot = doorSpot(first, second, plan.variant);
    if (spot === undefined) report({ code: 'door-not-adjacent', rooms: [first, second], door });
    else if (spot.units === 0) report({ code: 'door-blocked', rooms: [first, second], door, side: spot.side });
  }
};

const everyRoomIsReached: Rule = (layout, report) => {
  const reached = reachableRooms(layout, () => true);
  if (reached.length === layout.rooms.length) return;
  for (const linked of layout.rooms) {
    if (reached.includes(linked)) continue;
    const { room } = linked;
    const neighbours = reached.filter((other) => linked.neighbours.includes(other)).map((other) => other.room);
    const via = neighbours.find((other) => doorSpot(room, other, layout.plan.variant)?.units);
    report({ code: 'unreachable', rooms: [room], entrance: reached[0]?.room, via, walledOff: via ? [] : neighbours });
  }
};

const entranceReachesRoad: Rule = ({ plan }, report) => {
  if (plan.entrance === null) return;
  const room = itemAt(plan.rooms, plan.entrance);
  if (entranceUnits(room, plan) !== 0) return;
  const { road } = plan.plot;
  const by = plan.rooms.filter((other) => freeUnits(room, road) & unitsCutOffBy(room, other, plan.plot));
  report({ code: 'entrance-blocked', rooms: [room], road, by });
};

const gatesReachRoad: Rule = ({ plan: { rooms, plot } }, report) => {
  for (const room of rooms) {
    const side = room.kind === 'garage' ? SIDES.find((wall) => room.gate[wall] !== 0) : undefined;
    if (side === undefined) continue;
    const by = rooms.filter((other) => room.gate[plot.road] & unitsCutOffBy(room, other, plot));
    if (side === plot.road && by.length === 0) continue;
    report({ code: 'gate-blocked', rooms: [room], road: plot.road, gate: { side, units: room.gate[side] }, by });
  }
};

const setTilesAreUsedOnce: Rule = ({ plan }, report, earlier) => {
  const taken = new Map<string | undefined, { first: Piece; owner: string | undefined }>();
  for (const holder of [...earlier, plan]) {
    const isOwn = holder === plan;
    for (const piece of piecesOf(holder)) {
      if (piece.tile.origin !== 'set') continue;
      const use = taken.get(piece.tile.code);
      if (use === undefined) taken.set(piece.tile.code, { first: piece, owner: isOwn ? undefined : holder.player });
      else if (isOwn) report({ code: 'tile-reused', rooms: [piece], ...use });
    }
  }
};

const noGreyTiles: Rule = ({ plan }, report) => {
  for (const room of builtRooms(plan))
    if (!kindSuits(plan.variant, room.kind)) report({ code: 'grey-tile', rooms: [room] });
};

const fewEnoughTiles: Rule = ({ plan }, report) => {
  const [built, unused] = [builtRooms(plan).length, unusedCount(plan)];
  if (built + unused > MAX_TILES_IN_FIRST) report({ code: 'too-many-tiles', rooms: [], built, unused });
};

const somethingIsBuilt: Rule = ({ rooms: [first] }, report) => {
  const isBareHall = first?.room.tile.origin === 'printed-hall' && first.neighbours.length === 0;
  if (first === undefined || isBareHall) report({ code: 'nothing-built', rooms: [], hall: first?.room });
};

const IN_BOTH = [staysOnPlot, roomsKeepApart, windowsLookOutside, doorsFit, everyRoomIsReached];

const RULES: Readonly<Record<Variant, readonly Rule[]>> = {
  first: [...IN_BOTH, setTilesAreUsedOnce, noGreyTiles, fewEnoughTiles, somethingIsBuilt],
  full: [...IN_BOTH, entranceReachesRoad, gatesReachRoad, setTilesAreUsedOnce, somethingIsBuilt],
};

/** A legal house, or every violation. `earlier` are the plans before this one at its table. */
export function checkHouse(plan: PlanWithDoors, earlier: readonly Plan[] = []): Result<House, Violation> {
  const layout = layoutOf(plan);
  const violations: Violation[] = [];
  const report = (violation: Violation): void => void violations.push(violation);
  for (const rule of RULES[plan.variant]) rule(layout, report, earlier);
  // House rules apply in both variants.
  for (const key of LEGALITY_RULINGS) ruled(LIMITS, key, plan.rules)(layout).forEach(report);
  return okUnless(violations, layout as House);
}
