import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { nameKey } from '../../engine/spelling.js';
import type { Cell, Size, Turn } from './grid.js';
import { type HouseRules, LITERAL } from './house-rules.js';
import { doorSpot, entranceUnits } from './openings.js';
import { builtRooms, type Door, type Plan, type Plot, piecesOf, unusedPieces } from './plan.js';
import { defaultId, layRoom, type Piece, type Room, type Tile, turned } from './tile.js';

/** A door by the ids of its rooms, which stay the same when their indexes change. */
export type NamedDoor = readonly [string, string];

/** One step of building. It may leave the house illegal, but always as a plan that can be read. */
export type Edit =
  | { readonly move: 'place'; readonly piece: Piece; readonly at: Cell; readonly turn: Turn }
  | { readonly move: 'keep'; readonly piece: Piece }
  | { readonly move: 'remove'; readonly id: string }
  | { readonly move: 'doors'; readonly doors: readonly NamedDoor[] | null }
  | { readonly move: 'entrance'; readonly id: string }
  /** Leaves the doors and the entrance to the referee. */
  | { readonly move: 'automatic-doors' }
  | { readonly move: 'unused'; readonly count: number }
  | { readonly move: 'plot'; readonly plot: Plot };

/** The players' answer on a wish that only they can judge. */
export interface Judgement {
  readonly move: 'verdict';
  readonly line: string;
  readonly holds: boolean;
}

export type EditRefusal = { readonly code: 'no-such-room' } | { readonly code: 'hall-is-printed' };

export function namedDoors(rooms: readonly Room[], doors: readonly Door[]): NamedDoor[] {
  return doors.map(([one, other]) => [itemAt(rooms, one).id, itemAt(rooms, other).id]);
}

/** The tile under an id that the plan does not use yet. */
export function newPiece(tile: Tile, plan: Plan, base = defaultId(tile)): Piece {
  const taken = new Set([...plan.rooms, ...unusedPieces(plan)].map(({ id }) => nameKey(id)));
  let id = base;
  for (let number = 2; taken.has(nameKey(id)); number++) id = `${base}-${number}`;
  return { id, tile };
}

export function ownsPiece(plan: Plan, { id, tile }: Piece): boolean {
  return piecesOf(plan).some((own) => own.id === id && own.tile === tile);
}

function indexOfRoom(rooms: readonly Room[], id: string): number {
  return rooms.findIndex((room) => room.id === id);
}

/** Doors and the entrance follow their rooms. A room that has moved keeps only the doors that still fit. */
function withRooms(plan: Plan, rooms: readonly Room[]): Plan {
  const follow = (index: number): number => indexOfRoom(rooms, itemAt(plan.rooms, index).id);
  const survives = (door: Door): boolean => {
    const [one, other] = door.map((end) => rooms[follow(end)]);
    if (one === undefined || other === undefined) return false;
    const hasStayed = plan.rooms.includes(one) && plan.rooms.includes(other);
    return hasStayed || Boolean(doorSpot(one, other, plan.variant)?.units);
  };
  const doors = plan.doors?.filter(survives).map(([one, other]): Door => [follow(one), follow(other)]) ?? null;
  const entrance = plan.entrance === null ? -1 : follow(plan.entrance);
  return { ...plan, rooms, doors, entrance: entrance < 0 ? null : entrance };
}

function outOfHand(plan: Plan, id: string): Plan {
  return Array.isArray(plan.unused) ? { ...plan, unused: unusedPieces(plan).filter((piece) => piece.id !== id) } : plan;
}

function without(plan: Plan, id: string): Plan {
  const rooms = plan.rooms.filter((room) => room.id !== id);
  return withRooms(outOfHand(plan, id), rooms);
}

function isEntranceOpen(plan: Plan): boolean {
  return plan.entrance !== null && entranceUnits(itemAt(plan.rooms, plan.entrance), plan) !== 0;
}

/** The entrance is left to be chosen anew when the first hall comes, or when this room shuts it off from the road. */
function placed(plan: Plan, room: Room): Plan {
  const index = indexOfRoom(plan.rooms, room.id);
  const next = withRooms(outOfHand(plan, room.id), index < 0 ? [...plan.rooms, room] : plan.rooms.with(index, room));
  const isFirstHall = room.kind === 'hall' && !plan.rooms.some(({ kind }) => kind === 'hall');
  const isShutOff = plan.variant === 'full' && isEntranceOpen(plan) && !isEntranceOpen(next);
  return isFirstHall || isShutOff ? { ...next, entrance: null } : next;
}

/** A plan either names its unused tiles or counts them. */
function kept(plan: Plan, { id, tile }: Piece): Plan {
  const rest = without(plan, id);
  const { unused } = rest;
  const isCounted = typeof unused === 'number' && unused > 0;
  return { ...rest, unused: isCounted ? unused + 1 : [...unusedPieces(rest), { id, tile }] };
}

function withDoors(plan: Plan, named: readonly NamedDoor[] | null): Result<Plan, EditRefusal> {
  const doors = named?.map(([one, other]): Door => [indexOfRoom(plan.rooms, one), indexOfRoom(plan.rooms, other)]);
  const isSound = doors?.every(([one, other]) => one >= 0 && other >= 0 && one !== other) ?? true;
  return isSound ? ok({ ...plan, doors: doors ?? null }) : fail({ code: 'no-such-room' });
}

function withEntranceIn(plan: Plan, id: string): Result<Plan, EditRefusal> {
  const entrance = indexOfRoom(plan.rooms, id);
  if (entrance < 0) return fail({ code: 'no-such-room' });
  return plan.variant === 'first' && entrance > 0 ? fail({ code: 'hall-is-printed' }) : ok({ ...plan, entrance });
}

function onPlot(plan: Plan, plot: Plot): Result<Plan, EditRefusal> {
  if (plan.variant === 'full') return ok({ ...plan, plot });
  return plot.hall
    ? ok(withRooms({ ...plan, plot }, [plot.hall, ...builtRooms(plan)]))
    : fail({ code: 'hall-is-printed' });
}

export function applyEdit(plan: Plan, edit: Edit | Judgement): Result<Plan, EditRefusal> {
  if (edit.move === 'verdict') return ok({ ...plan, judged: { ...plan.judged, [edit.line]: edit.holds } });
  if (edit.move === 'doors') return withDoors(plan, edit.doors);
  if (edit.move === 'entrance') return withEntranceIn(plan, edit.id);
  if (edit.move === 'automatic-doors')
    return ok({ ...plan, doors: null, entrance: plan.variant === 'first' ? 0 : null });
  if (edit.move === 'unused') return ok({ ...plan, unused: edit.count });
  if (edit.move === 'plot') return onPlot(plan, edit.plot);
  const id = edit.move === 'remove' ? edit.id : edit.piece.id;
  if (plan.variant === 'first' && indexOfRoom(plan.rooms, id) === 0) return fail({ code: 'hall-is-printed' });
  if (edit.move === 'place') return ok(placed(plan, layRoom(edit.piece, edit.at, edit.turn)));
  return ok(edit.move === 'keep' ? kept(plan, edit.piece) : without(plan, id));
}

/** A plot with nothing on it but, in `first`, its printed hall. */
export function emptyPlan(
  about: Pick<Plan, 'player' | 'variant' | 'plot' | 'family' | 'unused'> & { readonly rules?: HouseRules | undefined },
): Plan {
  const hall = about.variant === 'first' ? about.plot.hall : undefined;
  return {
    ...about,
    rules: about.rules ?? LITERAL,
    rooms: hall ? [hall] : [],
    doors: null,
    entrance: hall ? 0 : null,
    judged: {},
  };
}

export function placeEdit({ id, tile, x, y, turn }: Room): Edit {
  return { move: 'place', piece: { id, tile }, at: { x, y }, turn };
}

/** The piece as near to `at` as the plot allows. */
export function layWithin(piece: Piece, at: Cell, turn: Turn, plot: Size): Room {
  const { width, depth } = turned(piece.tile, turn);
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return layRoom(piece, { x: within(at.x, plot.width - width), y: within(at.y, plot.depth - depth) }, turn);
}
