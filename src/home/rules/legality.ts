import { itemAt } from '../../engine/lists.js';
import { okUnless, type Result } from '../../engine/result.js';
import { liesWithin, overlaps, SIDES, unitsFacing } from './grid.js';
import { type House, type Layout, layoutOf, reachableRooms } from './house.js';
import { isGrey } from './kinds.js';
import { brokenLimits } from './limits.js';
import { doorSpot, entranceUnits, unitsCutOffBy } from './openings.js';
import {
  builtRooms,
  MAX_TILES_IN_FIRST,
  type Plan,
  type PlanWithDoors,
  piecesOf,
  unusedCount,
  type Variant,
} from './plan.js';
import { freeUnits, type Piece, type Room } from './tile.js';
import type { Violation } from './violations.js';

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
  for (const room of builtRooms(plan)) if (isGrey(room.kind)) report({ code: 'grey-tile', rooms: [room] });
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
  return okUnless([...violations, ...brokenLimits(layout)], layout as House);
}
