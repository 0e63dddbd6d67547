import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { say } from '../../shared/text/grammar.js';
import { withRoomNames } from '../art/room-names.js';
import { TEXT_PLAN_WORDS } from '../art/words.js';
import { applyEdit, type Edit, layWithin, newPiece, placeEdit } from '../rules/edits.js';
import type { Client } from '../rules/family.js';
import { type Cell, overlaps, type Size, type Turn } from '../rules/grid.js';
import { type House, layoutOf } from '../rules/house.js';
import { checkHouse, type Violation } from '../rules/legality.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import type { AvailablePieces } from '../rules/own-box.js';
import { builtRooms, type Plan, type PlanWithDoors, piecesOf } from '../rules/plan.js';
import { generalLineIds, type Line, type Sheet, scoreHouse } from '../rules/scoring.js';
import type { Piece, Room, Tile } from '../rules/tile.js';
import { type WishLine, wishLinesOf } from '../rules/wishes.js';
import { houseStatus } from '../solver/verdict.js';
import { EDITOR_WORDS, HOUSE_WORDS } from './words.js';

// Building, worked out once. The terminal's editor and the phone's builder only draw this and ask for its edits.

/** All that an editor is given. It holds no plan of its own: its host carries out the edits and gives it the next. */
export interface HouseInProgress {
  readonly plan: Plan;
  readonly lang: Language;
  /** Where further tiles and plots come from, the user's own first; undefined when the builder has only their hand. */
  readonly box: AvailablePieces | undefined;
  /** Neither wishes nor points may show. */
  readonly isBlind: boolean;
  /** Only the doors may still change. */
  readonly isFrozen: boolean;
  /** The houses before this one at the table, whose tiles it may not use. */
  readonly earlier: readonly Plan[];
  /** The other houses, where they are known. The points then include the lines that compare houses. */
  readonly rivals?: readonly PlanWithDoors[];
}

/** A violation in words. */
export interface HouseProblem {
  /** Its mark on the drawing, from 0. */
  readonly index: number;
  readonly wrong: string;
  readonly remedy: string;
}

export type BestOpenings = Pick<PlanWithDoors, 'doors' | 'entrance'>;

export interface BuildModel {
  /** With the doors and the entrance that are shown. */
  readonly plan: PlanWithDoors;
  /** The same house with its rooms called as in the sentences. The violations and the sheet refer to these rooms. */
  readonly named: PlanWithDoors;
  readonly violations: readonly Violation[];
  readonly problems: readonly HouseProblem[];
  /** Present for a legal house, with as much as may be shown. */
  readonly legal: LegalHouse | undefined;
  /** Absent for an illegal house, for a blind builder, and until the best doors are found. */
  readonly sheet: Sheet | undefined;
  /** Who chose the doors and the entrance that are shown. */
  readonly doorsNote: string;
  readonly isEntranceChosen: boolean;
  /** Choosing other doors would mend something. */
  readonly needsDoors: boolean;
  /** What to do instead of the remedies, when only doors may change and they cannot help. */
  readonly lastResort: string | undefined;
}

export type Assumption = 'doors' | 'entrance' | 'unused';

interface LegalHouse {
  readonly title: string;
  readonly points: string | undefined;
  /** In place of the points, while the best doors are being looked for. */
  readonly counting: string | undefined;
  readonly perimeter: string | undefined;
  /** What the points take for granted, because the builder has not said it. */
  readonly assumed: readonly Assumption[];
}

/** Once a builder has chosen doors, or has handed the house in, they no longer follow the rooms by themselves. */
function isAboutDoors(violation: Violation): boolean {
  return violation.code === 'unreachable' ? Boolean(violation.via) : violation.code === 'entrance-private';
}

const DOORS_MAY_HELP: readonly Violation['code'][] = [
  'door-not-adjacent',
  'door-blocked',
  'entrance-blocked',
  'through-bedroom',
];

/** The house is illegal, and no choice of doors would help. */
export function isBeyondDoors(violations: readonly Violation[]): boolean {
  return violations.length > 0 && !violations.some((one) => isAboutDoors(one) || DOORS_MAY_HELP.includes(one.code));
}

/** The usual sentences speak of a file, which describes a tile before it is turned. A builder sees it as it lies. */
export function problemsOf(violations: readonly Violation[], lang: Language): HouseProblem[] {
  return violations.map((violation, index) => {
    const asSeen: Violation =
      violation.code === 'window-blocked' ? { ...violation, rooms: [{ ...violation.rooms[0], turn: 0 }] } : violation;
    const [wrong = '', remedy = ''] = say(VIOLATIONS[lang], asSeen).split('\n');
    const facesAway = violation.code === 'gate-blocked' && violation.by.length === 0;
    if (violation.code === 'too-many-tiles') return { index, wrong, remedy: HOUSE_WORDS[lang].takeTilesAway };
    return { index, wrong, remedy: facesAway ? HOUSE_WORDS[lang].turnTheGarage : remedy };
  });
}

/** The legal ones. */
export function legalHouses(plans: readonly PlanWithDoors[]): House[] {
  return plans.map((plan) => checkHouse(plan)).flatMap((checked) => (checked.ok ? checked.value : []));
}

/** Whether the editor should look for the doors or the entrance that score most. */
export function wantsBestDoors({ plan, isBlind }: Pick<HouseInProgress, 'plan' | 'isBlind'>): boolean {
  return !isBlind && (plan.doors === null || plan.entrance === null);
}

function assumptionsOf({ variant, rooms, doors, entrance, unused }: Plan): Assumption[] {
  const hasChoice = rooms.length > 1;
  const isAssumed = {
    doors: hasChoice && doors === null,
    entrance: hasChoice && entrance === null,
    unused: unused === null,
  };
  return variant === 'full' ? (['doors', 'entrance', 'unused'] as const).filter((key) => isAssumed[key]) : [];
}

/**
 * `best` comes from a `DoorSearch`; until it does, the doors are merely legal. Sentences call a room what the
 * drawing writes on it: its id in a terminal, its name on a page.
 */
export function buildModel(house: HouseInProgress, best: BestOpenings | undefined, roomsBy: 'id' | 'name'): BuildModel {
  const { plan, lang, isBlind, isFrozen, earlier } = house;
  const words = HOUSE_WORDS[lang];
  const isCounting = wantsBestDoors(house) && best === undefined;
  const hidesPoints = isBlind || isCounting;
  const withDoors = best ? { ...plan, doors: best.doors, entrance: best.entrance } : plan;
  const status = houseStatus(roomsBy === 'id' ? withDoors : withRoomNames(withDoors, lang), hidesPoints, earlier);
  const [own] = status.sheet && house.rivals?.length ? legalHouses([status.plan]) : [];
  const sheet = own ? scoreHouse(own, legalHouses(house.rivals ?? [])) : status.sheet;
  // An empty plot is where everyone starts. It is a mistake only once no room can be added.
  const isStarting = !isFrozen && builtRooms(plan).length === 0;
  const violations = status.violations.filter(({ code }) => !isStarting || code !== 'nothing-built');
  const legal = (): LegalHouse => ({
    title: words.legal,
    points: sheet && EDITOR_WORDS[lang].points(sheet.total),
    counting: isCounting ? words.counting : undefined,
    perimeter: plan.variant === 'full' ? words.perimeter(layoutOf(status.plan).perimeter) : undefined,
    assumed: sheet ? assumptionsOf(plan) : [],
  });
  const doorsNote = plan.doors ? words.doorsOwn : hidesPoints ? words.doorsMerelyLegal : words.doorsByReferee;
  const entranceNote = plan.entrance === null ? words.entranceByReferee : words.entranceOwn;
  return {
    plan: { ...status.plan, rooms: plan.rooms },
    named: status.plan,
    violations,
    problems: problemsOf(violations, lang),
    legal: status.violations.length === 0 ? legal() : undefined,
    sheet,
    doorsNote: plan.variant === 'full' ? `${doorsNote}. ${entranceNote}.` : doorsNote,
    isEntranceChosen: plan.entrance !== null,
    needsDoors: violations.some(isAboutDoors),
    lastResort: isFrozen && isBeyondDoors(violations) ? words.mendLater : undefined,
  };
}

/** The problems of the room that is being moved come first. */
export function problemsWhileMoving({ plan, named, violations, problems }: BuildModel, room?: Piece): HouseProblem[] {
  const moved = named.rooms[plan.rooms.findIndex(({ id }) => id === room?.id)];
  const isOwn = ({ index }: HouseProblem): number =>
    Number(itemAt(violations, index).rooms.some((other) => other === moved));
  return problems.toSorted((one, other) => isOwn(other) - isOwn(one));
}

/** The lines that score, and then those still to be won. Penalties that were avoided are left out. */
export function scoringLines({ sheet }: BuildModel): Line[] {
  return (sheet?.lines ?? [])
    .filter(({ id, points }) => points !== 0 || !/^no-|dislike|unused/.test(id))
    .toSorted((one, other) => Number(one.points === 0) - Number(other.points === 0));
}

/** The clients who wish for something, if the builder may see that. */
export function shownClients({ plan, isBlind }: HouseInProgress): Client[] {
  return isBlind ? [] : plan.family.filter((client) => wishLinesOf([client], plan.variant, plan.rules).length > 0);
}

/** The wishes that only the players can judge. */
export function judgedWishes({ family, variant, rules }: Plan): WishLine[] {
  return wishLinesOf(family, variant, rules).filter(({ wish }) => wish.form === 'judged');
}

/** The points for each tile that is left in hand. */
export function unusedTilePoints({ variant, rules }: Plan): number {
  return generalLineIds(variant, rules).includes('unused') ? rules.points.unused : 0;
}

// Moving tiles, and the edits that this makes.

/** A tile from the box, under a new id. One with no code is called after its kind, in the builder's language. */
export function pieceFromBox(tile: Tile, { plan, lang }: HouseInProgress): Piece {
  return newPiece(tile, plan, tile.code ?? TEXT_PLAN_WORDS[lang].kinds[tile.kind].replace(/^(\d) (.*)/, '$2×$1'));
}

/** Of rooms that overlap, the one on top. */
export function roomAt(cell: Cell, { rooms }: Plan): Room | undefined {
  return rooms.findLast((room) => overlaps(room, { ...cell, width: 1, depth: 1 }));
}

/** The printed hall is part of the plot. */
export function mayMove(room: Room, plan: Plan): boolean {
  return builtRooms(plan).includes(room);
}

/** Only a tile that its owner described can be described again. */
export function mayCorrect(room: Room | undefined, { box }: HouseInProgress): room is Room {
  return box !== undefined && room?.tile.origin === 'spelled-out';
}

export function nextTurn(turn: Turn): Turn {
  return ((turn + 90) % 360) as Turn;
}

/** A quarter turn about its middle. Rounding towards zero brings it back to its place after four. */
export function turnedInPlace(room: Room, plot: Size): Room {
  const shift = Math.trunc((room.width - room.depth) / 2);
  return layWithin(room, { x: room.x + shift, y: room.y - shift }, nextTurn(room.turn), plot);
}

/** The room one step away, as far as the plot allows. */
export function shifted(room: Room, step: Cell, plot: Size): Room {
  return layWithin(room, { x: room.x + step.x, y: room.y + step.y }, room.turn, plot);
}

/** The corner nearest to `near` at which something of this size covers no room; `near` itself if there is none. */
export function nearestFreeCell({ width, depth }: Size, near: Cell, { plot, rooms }: Plan): Cell {
  const distance = ({ x, y }: Cell): number => Math.abs(x - near.x) + Math.abs(y - near.y);
  const [nearest = near] = range(plot.depth - depth + 1)
    .flatMap((y) => range(plot.width - width + 1).map((x) => ({ x, y })))
    .filter((cell) => !rooms.some((room) => overlaps(room, { ...cell, width, depth })))
    .sort((one, other) => distance(one) - distance(other));
  return nearest;
}

/** Puts a room down. Undefined if it lies just so already. */
export function dropEdit(room: Room, { rooms }: Plan): Edit | undefined {
  const isThere = rooms.some(
    ({ id, x, y, turn }) => id === room.id && x === room.x && y === room.y && turn === room.turn,
  );
  return isThere ? undefined : placeEdit(room);
}

/** Takes a tile off the plot: for good where there is a box, else back to the hand. */
export function takeAwayEdit(id: string, { plan, box }: HouseInProgress): Edit | undefined {
  const piece = (box ? piecesOf(plan) : builtRooms(plan)).find((own) => own.id === id);
  return piece && (box ? { move: 'remove', id } : { move: 'keep', piece: { id, tile: piece.tile } });
}

/** Leaves the doors and the entrance to the referee again. Undefined if they are. */
export function automaticDoorsEdit({ variant, doors, entrance }: Plan): Edit | undefined {
  return doors || (variant === 'full' && entrance !== null) ? { move: 'automatic-doors' } : undefined;
}

/** The plan as it would be after an edit that is not made yet. */
export function previewOf(plan: Plan, edit: Edit | undefined): Plan {
  const next = edit && applyEdit(plan, edit);
  return next?.ok ? next.value : plan;
}
