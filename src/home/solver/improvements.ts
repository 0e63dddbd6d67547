import { itemAt, range } from '../../engine/lists.js';
import { unwrap } from '../../engine/result.js';
import { applyEdit, type Edit, placeEdit } from '../rules/edits.js';
import { overlaps, sharedSide, TURNS } from '../rules/grid.js';
import { type House, layoutOf, reachableRooms } from '../rules/house.js';
import { checkHouse } from '../rules/legality.js';
import { possibleDoors } from '../rules/openings.js';
import { builtRooms, type Door, type Plan, type PlanWithDoors, unusedPieces } from '../rules/plan.js';
import { type LineId, type Sheet, scoreHouse } from '../rules/scoring.js';
import { layRoom, type Piece, type Room, turned } from '../rules/tile.js';
import { placingDoors } from './doors.js';
import type { Work } from './search.js';

// Every house that is one change away from a player's own: a search of its neighbourhood, small enough to be complete.

/** One thing that a builder could have done otherwise. A room that it shifts gets the doors that it needs. */
export type Change =
  | { readonly code: 'doors' }
  | { readonly code: 'entrance' | 'turn' | 'add' | 'remove' | 'move'; readonly piece: Piece }
  /** `other` stands in the house, for `swap`, or comes from the hand, for `replace`. */
  | { readonly code: 'replace' | 'swap'; readonly piece: Piece; readonly other: Piece };

/** From the smallest. */
const BY_SIZE: readonly Change['code'][] = ['doors', 'entrance', 'turn', 'add', 'remove', 'move', 'replace', 'swap'];

export interface Improvement {
  readonly change: Change;
  readonly gain: number;
  /** The lines of the sheet that score more. */
  readonly lines: readonly LineId[];
  readonly plan: PlanWithDoors;
}

const MOST_SHOWN = 2;

function pieceOf({ id, tile }: Piece): Piece {
  return { id, tile };
}

/** Wherever a piece fits on the plot, beside one of these rooms and on none. */
function placesFor(piece: Piece, others: readonly Room[], { plot }: Plan): Room[] {
  return TURNS.flatMap((turn) => {
    const { width, depth } = turned(piece.tile, turn);
    const cells = range(plot.depth - depth + 1).flatMap((y) => range(plot.width - width + 1).map((x) => ({ x, y })));
    return cells
      .filter((cell) => !others.some((other) => overlaps(other, { ...cell, width, depth })))
      .map((cell) => layRoom(piece, cell, turn))
      .filter((room) => others.length === 0 || others.some((other) => sharedSide(room, other)));
  });
}

function* singleChanges(plan: Plan): Generator<[Change, Edit[]] | undefined> {
  const [built, hand] = [builtRooms(plan), unusedPieces(plan)];
  const without = (...gone: Room[]): Room[] => plan.rooms.filter((room) => !gone.includes(room));
  for (const piece of hand) {
    for (const room of placesFor(piece, plan.rooms, plan)) yield [{ code: 'add', piece }, [placeEdit(room)]];
  }
  for (const [index, old] of built.entries()) {
    const piece = pieceOf(old);
    const away: Edit = { move: 'keep', piece };
    if (plan.variant === 'full') yield [{ code: 'entrance', piece }, [{ move: 'entrance', id: old.id }]];
    yield [{ code: 'remove', piece }, [away]];
    for (const room of placesFor(piece, without(old), plan)) {
      const isInPlace = Math.abs(room.x - old.x) + Math.abs(room.y - old.y) <= Math.abs(old.width - room.width);
      yield [{ code: isInPlace && room.turn !== old.turn ? 'turn' : 'move', piece }, [placeEdit(room)]];
    }
    for (const other of hand) {
      yield;
      for (const room of placesFor(other, without(old), plan)) {
        if (overlaps(room, old)) yield [{ code: 'replace', piece, other }, [away, placeEdit(room)]];
      }
    }
    for (const partner of built.slice(index + 1)) {
      yield;
      const other = pieceOf(partner);
      const rest = without(old, partner);
      const backs = placesFor(other, rest, plan).filter((room) => overlaps(room, old));
      for (const room of placesFor(piece, rest, plan).filter((place) => overlaps(place, partner))) {
        for (const back of backs) {
          if (!overlaps(room, back)) yield [{ code: 'swap', piece, other }, [placeEdit(room), placeEdit(back)]];
        }
      }
    }
  }
}

/** With a further door to each room that the change has cut off, as far as doors fit. */
function connected(start: PlanWithDoors, fitting: readonly Door[]): PlanWithDoors {
  for (let plan = start; ; ) {
    const reached = reachableRooms(layoutOf(plan), () => true).map(({ room }) => plan.rooms.indexOf(room));
    const door = fitting.find(([one, other]) => reached.includes(one) !== reached.includes(other));
    if (door === undefined) return plan;
    plan = { ...plan, doors: [...plan.doors, door] };
  }
}

/** The house after some edits, with each door and entrance that the rooms they lay could have. */
function waysToOpen(before: Plan, edits: readonly Edit[]): PlanWithDoors[] {
  const plan = edits.reduce((house, edit) => unwrap(applyEdit(house, edit)), before) as PlanWithDoors;
  const fitting = possibleDoors(plan);
  const laid = range(plan.rooms.length).filter((index) => !before.rooms.includes(itemAt(plan.rooms, index)));
  const doorings = [[], ...fitting.filter((door) => door.some((end) => laid.includes(end))).map((door) => [door])];
  const oldEntrance = plan.rooms.findIndex(({ id }) => id === before.rooms[before.entrance as number]?.id);
  const halls = plan.variant === 'full' ? laid.filter((index) => plan.rooms[index]?.kind === 'hall') : [];
  const entrances = new Set([plan.entrance ?? oldEntrance, ...(oldEntrance < 0 ? laid : halls)]);
  entrances.delete(-1);
  return [...entrances].flatMap((entrance) =>
    doorings.map((more) => connected({ ...plan, entrance, doors: [...plan.doors, ...more] }, fitting)),
  );
}

function improvementOf(change: Change, plan: PlanWithDoors, was: Sheet, rivals: readonly House[]): Improvement[] {
  const house = checkHouse(plan);
  const sheet = house.ok ? scoreHouse(house.value, rivals) : was;
  if (!house.ok || sheet.total <= was.total) return [];
  const lines = sheet.lines.filter(({ points }, index) => Number(points) > Number(itemAt(was.lines, index).points));
  const doors = house.value.doors;
  return [{ change, gain: sheet.total - was.total, lines: lines.map(({ id }) => id), plan: { ...plan, doors } }];
}

function byGain(one: Improvement, other: Improvement): number {
  const sizeOf = ({ change }: Improvement): number => BY_SIZE.indexOf(change.code);
  return other.gain - one.gain || sizeOf(one) - sizeOf(other) || one.plan.doors.length - other.plan.doors.length;
}

/** Every single change that gains: the greatest gain first, and the smaller of equals. */
export function* everyImprovement(house: House, rivals: readonly House[]): Work<Improvement[]> {
  const { plan } = house;
  const was = scoreHouse(house, rivals);
  const search = placingDoors(plan);
  let step = search.next();
  for (; !step.done; step = search.next()) yield;
  const found = improvementOf({ code: 'doors' }, { ...plan, doors: step.value }, was, rivals);
  for (const candidate of singleChanges(plan)) {
    yield;
    if (candidate === undefined) continue;
    const [change, edits] = candidate;
    for (const changed of waysToOpen(plan, edits)) found.push(...improvementOf(change, changed, was, rivals));
  }
  return found.sort(byGain);
}

/** The single changes that gain most. A second one has to win other lines than the first. */
export function* findImprovements(house: House, rivals: readonly House[]): Work<Improvement[]> {
  const shown: Improvement[] = [];
  for (const next of yield* everyImprovement(house, rivals)) {
    const isNew = shown.every(({ lines }) => !next.lines.some((id) => lines.includes(id)));
    if (isNew && shown.length < MOST_SHOWN) shown.push(next);
  }
  return shown;
}
