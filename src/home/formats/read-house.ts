import { itemAt } from '../../engine/lists.js';
import type { Path } from '../../engine/result.js';
import { nameKey, nearest, wordKey } from '../../engine/spelling.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import type { Family } from '../rules/family.js';
import { type HouseRules, LITERAL } from '../rules/house-rules.js';
import { type Door, MAX_ROOMS_FOR_PLACED_DOORS, type Plan, PRINTED_HALL_ID, type Variant } from '../rules/plan.js';
import { layRoom, type Room } from '../rules/tile.js';
import { wishLinesOf } from '../rules/wishes.js';
import type { HouseFields, PieceFields } from './plan-schema.js';
import { readPieces } from './read-pieces.js';
import type { Diagnostics, SetInUse } from './reading.js';
import { findInSet } from './set-format.js';

/** What a house takes from the game that it was built in. */
export interface HouseContext {
  readonly variant: Variant;
  readonly rules: HouseRules;
  /** Undefined when it is at fault; the house is still searched for problems of its own. */
  readonly family: Family | undefined;
  readonly set: SetInUse;
  /** A plan that is still to be built or rearranged needs neither an entrance nor doors. */
  readonly isDraft: boolean;
}

type FindRoom = (typed: string, ...path: Path) => number | undefined;

const NO_ANSWERS: Plan['judged'] = {};

function roomFinder(rooms: readonly Room[], reading: Diagnostics): FindRoom {
  const indexes = new Map<string, number>();
  rooms.forEach((room, index) => void indexes.set(nameKey(room.id), index));
  // An id that is the code of a tile is one of our words: "kit2" will do for "KIT-2".
  const byCode = (typed: string): number =>
    rooms.findIndex(({ id, tile }) => tile.origin === 'set' && id === tile.code && wordKey(id) === wordKey(typed));
  return (typed, ...path) => {
    const index = indexes.get(typed) ?? indexes.get(nameKey(typed));
    if (index !== undefined || reading.problems.length >= MAX_PROBLEMS_SHOWN) return index;
    if (byCode(typed) >= 0) return byCode(typed);
    const known = rooms.map((room) => room.id);
    return reading.report({ code: 'unknown-id', typed, known, meant: nearest(typed, known) }, ...path);
  };
}

function readDoors(typed: readonly string[][], find: FindRoom, reading: Diagnostics): Door[] {
  return typed.map((ends, index) => {
    const one = find(itemAt(ends, 0), 'doors', index, 0);
    const other = find(itemAt(ends, 1), 'doors', index, 1);
    if (one !== undefined && one === other)
      reading.report({ code: 'door-to-itself', id: itemAt(ends, 0) }, 'doors', index);
    return [one, other] as Door;
  });
}

function readEntrance(
  typed: string | undefined,
  rooms: readonly Room[],
  setting: HouseContext,
  find: FindRoom,
  reading: Diagnostics,
): number | null {
  const named = typed === undefined ? undefined : find(typed, 'entrance');
  if (setting.variant === 'first') {
    if (named) reading.report({ code: 'entrance-is-hall' }, 'entrance');
    return 0;
  }
  if (typed !== undefined || rooms.length === 0) return named ?? null;
  const halls = rooms.filter((room) => room.kind === 'hall');
  if (halls.length === 1) return rooms.indexOf(itemAt(halls, 0));
  if (!setting.isDraft) reading.report({ code: 'no-entrance', halls: halls.length, onKey: true }, 'rooms');
  return null;
}

function readJudged(typed: HouseFields['judged'], family: Family, reading: Diagnostics): Plan['judged'] {
  if (typed === undefined) return NO_ANSWERS;
  const known = wishLinesOf(family, 'full', LITERAL).flatMap(({ id, wish }) => (wish.form === 'judged' ? [id] : []));
  const judged: Record<string, boolean> = {};
  for (const [key, answer] of typed) {
    const id = known.find((line) => wordKey(line) === wordKey(key));
    if (id) judged[id] = answer;
    else reading.report({ code: 'not-judged', typed: key, known, onKey: true }, 'judged', key);
  }
  return judged;
}

/** Looks up a house's codes and ids. The plan is sound only if no problem was reported. */
export function readHouse(
  typed: HouseFields,
  defaultPlayer: string,
  setting: HouseContext,
  reading: Diagnostics,
): Plan | undefined {
  const { variant, rules, family, set } = setting;
  const plot =
    typeof typed.plot === 'string' ? reading.take(findInSet(set.contents(), 'plots', typed.plot), 'plot') : typed.plot;
  const hall = variant === 'first' ? plot?.hall : undefined;
  if (variant === 'first' && plot && !hall) reading.report({ code: 'no-printed-hall' }, 'plot');

  const inHand = Array.isArray(typed.unused) ? typed.unused : [];
  const spare = inHand.map((piece): PieceFields => (typeof piece === 'string' ? { tile: piece } : piece));
  const builtCount = typed.rooms.length;
  const pieces = readPieces([...typed.rooms, ...spare], builtCount, hall && PRINTED_HALL_ID, set, reading);
  if (plot === undefined || pieces === undefined || (variant === 'first' && !hall)) return undefined;

  const rooms = typed.rooms.map(({ at, turn }, index) => layRoom(itemAt(pieces, index), at, turn ?? 0));
  if (hall) rooms.unshift(hall);
  const find = roomFinder(rooms, reading);
  const doors = typed.doors ? readDoors(typed.doors, find, reading) : null;
  if (doors === null && rooms.length > MAX_ROOMS_FOR_PLACED_DOORS && !setting.isDraft) {
    reading.report({ code: 'doors-needed', rooms: rooms.length, onKey: true }, 'rooms');
  }
  const entrance = readEntrance(typed.entrance, rooms, setting, find, reading);
  if (family === undefined) return undefined;
  const unused = Array.isArray(typed.unused) ? pieces.slice(builtCount) : (typed.unused ?? null);
  const judged = readJudged(typed.judged, family, reading);
  return {
    player: typed.player ?? defaultPlayer,
    variant,
    rules,
    plot,
    family,
    rooms,
    doors,
    entrance,
    unused,
    judged,
    ...(typed.forfeited && { isForfeited: true }),
  };
}
