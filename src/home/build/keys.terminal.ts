import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { wordKey } from '../../engine/spelling.js';
import { digitOf, edited, isKey, movedCursor, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { extentOf } from '../art/house.terminal.js';
import { type Doorway, doorwaysOf, toggled } from '../art/openings.js';
import { TEXT_PLAN_WORDS } from '../art/words.js';
import {
  answeredTile,
  answersFor,
  quickPlot,
  quickPlotText,
  TILE_QUESTIONS,
  type TileQuestion,
} from '../box/notation.js';
import { KIND_WORDS, parseCell } from '../formats/notation.js';
import { type Edit, type Judgement, newPiece, placeEdit } from '../rules/edits.js';
import { type Cell, liesWithin, overlaps, type Turn } from '../rules/grid.js';
import { isGrey, KINDS, type Kind } from '../rules/kinds.js';
import { KIND_NOUNS, tileName } from '../rules/names.words.js';
import type { AvailablePieces } from '../rules/own-box.js';
import { builtRooms, MAX_ROOMS, type Plan, type Plot, piecesOf, unusedPieces } from '../rules/plan.js';
import type { Piece, Room, Tile } from '../rules/tile.js';
import { type WishLine, wishLinesOf } from '../rules/wishes.js';
import type { HouseStatus } from '../solver/unfinished.js';
import type { DoorSearch } from './doors.js';
import { layWithin, liesAlready, nearestFreeCell, nextTurn, takingAway } from './model.js';
import { detailsOf } from './panel.terminal.js';
import { EDITOR_WORDS } from './words.js';

// The editor holds no plan. Its host, `home build` or a game, lays one on the desk and carries out its requests.

export interface EditorContext {
  readonly plan: Plan;
  readonly lang: Language;
  /** Where further tiles and plots come from, the user's own first; undefined when the builder has only their hand. */
  readonly set: AvailablePieces | undefined;
  /** Neither wishes nor points may show. */
  readonly isBlind: boolean;
  /** A game asks about the wishes that players judge by itself, at its end. */
  readonly mayJudge: boolean;
  /** Only the doors may still change. */
  readonly isFrozen: boolean;
  /** The houses before this one at the table, whose tiles it may not use. */
  readonly earlier: readonly Plan[];
  readonly appraiser: DoorSearch;
}

export function appraisalOf({ plan: own, appraiser, isBlind, earlier }: EditorContext, plan = own): HouseStatus {
  return appraiser.statusOf(plan, isBlind, earlier);
}

export type Mode =
  | { readonly on: 'plot' }
  | { readonly on: 'finding'; readonly typed: string; readonly chosen: number }
  | { readonly on: 'holding'; readonly piece: Piece; readonly turn: Turn; readonly typedRow: number }
  | { readonly on: 'doors'; readonly chosen: number }
  | {
      readonly on: 'describing';
      readonly answers: readonly string[];
      readonly typed: string;
      readonly chosen: number;
      /** The room whose description is being corrected. */
      readonly old?: Room;
    }
  | { readonly on: 'asking'; readonly question: 'unused' | 'plot'; readonly typed: string }
  | { readonly on: 'judging'; readonly index: number }
  | { readonly on: 'details'; readonly top: number };

type ModeOn<On extends Mode['on']> = Extract<Mode, { readonly on: On }>;

export interface Editor {
  /** While a tile is held, where its north-west cell is wanted. */
  readonly cursor: Cell;
  readonly mode: Mode;
  /** An answer to the last key. */
  readonly remark?: string | undefined;
  /** Enter was pressed on an answer that cannot be read. */
  readonly isRefused?: boolean;
}

export interface EditorStep {
  readonly editor: Editor;
  readonly request?:
    | Edit
    | Judgement
    | { readonly move: 'undo' }
    | { readonly move: 'redo' }
    | { readonly move: 'leave' };
}

type Handler<On extends Mode['on']> = (
  mode: ModeOn<On>,
  cursor: Cell,
  desk: EditorContext,
  event: ScreenEvent<unknown>,
) => EditorStep;

export const ON_PLOT: Mode = { on: 'plot' };

function inMode(mode: Mode, cursor: Cell, request?: EditorStep['request']): EditorStep {
  return { editor: { cursor, mode }, ...(request && { request }) };
}

export function editorFor({ plot }: Plan): Editor {
  return { cursor: { x: (plot.width - 1) >> 1, y: (plot.depth - 1) >> 1 }, mode: ON_PLOT };
}

const ARROWS: Readonly<Record<string, Cell>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** The step that an arrow key stands for. */
export function arrowOf(event: ScreenEvent<unknown>): Cell | undefined {
  return event.type === 'key' ? ARROWS[event.key] : undefined;
}

export function clamped(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}

/** The held tile as near the cursor as the plot allows. The cursor stays, so a cell may be named before turning. */
export function heldRoom({ piece, turn }: ModeOn<'holding'>, cursor: Cell, { plot }: Plan): Room {
  return layWithin(piece, cursor, turn, plot);
}

/** A built room is lifted where it lies; any other tile appears on free ground. */
export function lifting(piece: Piece, cursor: Cell, plan: Plan): { mode: ModeOn<'holding'>; cursor: Cell } {
  const room = plan.rooms.find(({ id }) => id === piece.id);
  const { x, y } = room ?? nearestFreeCell(piece.tile, cursor, plan);
  return { mode: { on: 'holding', piece, turn: room?.turn ?? 0, typedRow: 0 }, cursor: { x, y } };
}

/** A letter names the column and digits the row, so the tile follows a cell's name as it is typed. */
function towardsCell(mode: ModeOn<'holding'>, cursor: Cell, { plot }: Plan, text: string): EditorStep {
  const digit = digitOf(text);
  if (digit === undefined) {
    const column = parseCell(`${text}1`);
    return inMode(
      { ...mode, typedRow: 0 },
      column.ok ? { ...cursor, x: clamped(column.value.x, plot.width - 1) } : cursor,
    );
  }
  const longer = 10 * mode.typedRow + digit;
  const row = longer <= plot.depth ? longer : digit;
  return inMode({ ...mode, typedRow: row }, { ...cursor, y: clamped(row - 1, plot.depth - 1) });
}

const holding: Handler<'holding'> = (mode, cursor, desk, event) => {
  const { plan } = desk;
  const room = heldRoom(mode, cursor, plan);
  const corner = { x: room.x, y: room.y };
  const arrow = arrowOf(event);
  if (arrow) {
    const { x, y } = heldRoom(mode, { x: room.x + arrow.x, y: room.y + arrow.y }, plan);
    return inMode({ ...mode, typedRow: 0 }, { x, y });
  }
  if (isKey(event, 'enter')) {
    return inMode(ON_PLOT, corner, liesAlready(room, plan) ? undefined : placeEdit(room));
  }
  if (isKey(event, 'escape', 'ctrl-z')) return inMode(ON_PLOT, corner);
  if (isKey(event, 'delete', 'backspace'))
    return inMode(ON_PLOT, corner, takingAway(mode.piece, plan, desk.set !== undefined));
  if (isKey(event, 'tab') && desk.set) return inMode(ON_PLOT, corner, { move: 'keep', piece: mode.piece });
  if (textOf(event) === ' ') return inMode({ ...mode, turn: nextTurn(mode.turn), typedRow: 0 }, cursor);
  return event.type === 'text' ? towardsCell(mode, cursor, plan, event.text) : inMode(mode, cursor);
};

// The editor's questions about a tile of a real box.

/** Furniture bars no door in the first game. The first answer is the kind. */
export function questionsAfter([kind]: readonly string[], { plan }: EditorContext): TileQuestion[] {
  return TILE_QUESTIONS.filter(
    (question) => (question !== 'gate' || kind === 'garage') && (question !== 'furniture' || plan.variant === 'full'),
  );
}

export function matchingKinds(typed: string, { plan, lang }: EditorContext): Kind[] {
  const key = wordKey(typed);
  const names = (kind: Kind): string[] => [KIND_NOUNS[lang][kind].one, TEXT_PLAN_WORDS[lang].kinds[kind]].map(wordKey);
  const offered = KINDS.filter((kind) => plan.variant === 'full' || !isGrey(kind));
  const tests = [
    (kind: Kind): boolean => KIND_WORDS.find(typed) === kind,
    (kind: Kind): boolean => names(kind).some((name) => name.startsWith(key)),
    (kind: Kind): boolean => names(kind).some((name) => name.includes(key)),
  ];
  return [...new Set(tests.flatMap((test) => offered.filter(test)))];
}

/** A tile with no code is called after its kind, in the builder's language. */
function namedPiece(tile: Tile, { plan, lang }: EditorContext): Piece {
  return newPiece(tile, plan, tile.code ?? TEXT_PLAN_WORDS[lang].kinds[tile.kind].replace(/^(\d) (.*)/, '$2×$1'));
}

/** The tile as far as it has been described; undefined while an answer cannot be read. */
export function describedPiece(answers: readonly string[], desk: EditorContext, old?: Room): Piece | undefined {
  const { plan, lang } = desk;
  const given = Object.fromEntries(questionsAfter(answers, desk).map((question, index) => [question, answers[index]]));
  const tile = answeredTile(given, lang);
  if (!tile || !old) return tile && namedPiece(tile, desk);
  const isFurnitureKept = plan.variant === 'first' && tile.width === old.width && tile.depth === old.depth;
  const { furniture } = isFurnitureKept ? old : tile;
  return { id: old.id, tile: { ...tile, furniture, code: old.tile.code, name: old.tile.name } };
}

/** Asks the same questions again, with the room's answers filled in. */
function correcting(old: Room, desk: EditorContext): Mode {
  return {
    on: 'describing',
    answers: [],
    typed: '',
    chosen: Math.max(0, matchingKinds('', desk).indexOf(old.kind)),
    old,
  };
}

const describing: Handler<'describing'> = (mode, cursor, desk, event) => {
  const { answers, typed, chosen, old } = mode;
  const kinds = answers.length === 0 ? matchingKinds(typed, desk) : [];
  if (isKey(event, 'escape')) return inMode(ON_PLOT, cursor);
  if (isKey(event, 'backspace') && typed === '' && answers.length > 0) {
    const earlier = answers.length > 1 ? (answers.at(-1) ?? '') : '';
    return inMode({ ...mode, answers: answers.slice(0, -1), typed: earlier, chosen: 0 }, cursor);
  }
  if (!isKey(event, 'enter')) {
    const text = edited(typed, event);
    const next = text === undefined ? (movedCursor(chosen, kinds.length || 1, event) ?? chosen) : 0;
    return inMode({ ...mode, typed: text ?? typed, chosen: next }, cursor);
  }
  const given = [...answers, kinds[chosen] ?? typed];
  const piece = describedPiece(given, desk, old);
  if (answers.length === 0 ? kinds.length === 0 : !piece) return { editor: { cursor, mode, isRefused: true } };
  const next = questionsAfter(given, desk)[given.length];
  if (!piece || next) {
    const earlier = old && next ? answersFor(old.tile, old, desk.lang)[next] : '';
    return inMode({ ...mode, answers: given, typed: earlier, chosen: 0 }, cursor);
  }
  if (old) return inMode(ON_PLOT, cursor, placeEdit(layWithin(piece, old, 0, desk.plan.plot)));
  // It is laid down before it is moved, so that no key can lose the description.
  const lifted = lifting(piece, cursor, desk.plan);
  return inMode(lifted.mode, lifted.cursor, placeEdit(heldRoom(lifted.mode, lifted.cursor, desk.plan)));
};

/** The hand, then the rooms that stand, then the rest of the set. */
function offeredPieces(desk: EditorContext): Piece[] {
  const { plan, set } = desk;
  const own = new Set(piecesOf(plan).map(({ tile }) => tile));
  const spare = (set?.tiles ?? []).filter((tile) => !own.has(tile) && (plan.variant === 'full' || !isGrey(tile.kind)));
  return [...unusedPieces(plan), ...builtRooms(plan), ...spare.map((tile) => namedPiece(tile, desk))];
}

function codesOf({ id, tile }: Piece): string[] {
  return [id, tile.code ?? id].map(wordKey);
}

/** Those whose code is what was typed, then those whose code begins so, then those with such a word in their name. */
export function matchingPieces(typed: string, desk: EditorContext): Piece[] {
  const key = wordKey(typed);
  const offered = offeredPieces(desk);
  const namesOf = ({ tile }: Piece): string[] => {
    const name = tileName(tile, desk.lang);
    return [name, ...name.split(/[\s-]/), TEXT_PLAN_WORDS[desk.lang].kinds[tile.kind]].map(wordKey);
  };
  const exact = offered.filter((piece) => codesOf(piece).includes(key));
  const begun = [codesOf, namesOf].flatMap((keysOf) =>
    offered.filter((piece) => keysOf(piece).some((own) => own.startsWith(key))),
  );
  return [...new Set([...exact, ...begun])];
}

/** A cell of the plot, when that is what was typed. */
export function typedCell(typed: string, { plan }: EditorContext): Cell | undefined {
  const cell = parseCell(typed);
  return cell.ok && liesWithin({ ...cell.value, width: 1, depth: 1 }, plan.plot) ? cell.value : undefined;
}

/** The text with one more character. On a Czech keyboard a digit needs no Shift where no name goes on that way. */
function extended(typed: string, text: string, desk: EditorContext): string {
  const digit = digitOf(text);
  const isName = /\p{L}/u.test(text) && matchingPieces(typed + text, desk).length > 0;
  const isCode = digit !== undefined && typed.length > 2 && matchingPieces(typed + digit, desk).length > 0;
  return typed + (digit !== undefined && (isCode || !isName) ? digit : text);
}

const finding: Handler<'finding'> = (mode, cursor, desk, event) => {
  const matches = matchingPieces(mode.typed, desk);
  const piece = matches[mode.chosen];
  const text = textOf(event);
  const typed = text ? extended(mode.typed, text, desk) : edited(mode.typed, event);
  if (isKey(event, 'escape', 'ctrl-z') || typed === '') return inMode(ON_PLOT, cursor);
  if (piece) {
    const lifted = lifting(piece, cursor, desk.plan);
    const isSpeltOut = codesOf(piece).includes(wordKey(mode.typed)) && /\d$/.test(mode.typed);
    if (isKey(event, 'enter') || (text === ' ' && (isSpeltOut || mode.typed === '')))
      return inMode(lifted.mode, lifted.cursor);
    // After a whole code the cell's name or an arrow may follow at once.
    const goesOn =
      (isSpeltOut && /^[a-z]$/i.test(text) && matchingPieces(typed ?? '', desk).length === 0) ||
      (isSpeltOut && matches.length === 1 && isKey(event, 'up', 'down')) ||
      isKey(event, 'left', 'right');
    if (goesOn) return holding(lifted.mode, lifted.cursor, desk, event);
  }
  const cell = typedCell(mode.typed, desk);
  if (cell && isKey(event, 'enter')) return inMode(ON_PLOT, cell);
  if (typed !== undefined) return inMode({ on: 'finding', typed: typed.slice(0, 30), chosen: 0 }, cursor);
  const asArrow = isKey(event, 'tab', 'shift-tab') ? (isKey(event, 'tab') ? 'down' : 'up') : undefined;
  const chosen = movedCursor(
    mode.chosen,
    matches.length || 1,
    asArrow ? { ...event, type: 'key', key: asArrow } : event,
  );
  return inMode({ ...mode, chosen: chosen ?? mode.chosen }, cursor);
};

// The editor's questions with one answer: how many tiles are left over, and which plot.

function answerTo({ question, typed }: ModeOn<'asking'>, { set, plan, lang }: EditorContext): Edit | undefined {
  if (question === 'unused') {
    return /^\s*\d+\s*$/.test(typed) && Number(typed) <= MAX_ROOMS
      ? { move: 'unused', count: Number(typed) }
      : undefined;
  }
  const plot = set && quickPlot(typed, { ...set, clients: [] }, plan.variant, lang);
  return plot && { move: 'plot', plot };
}

/** The plots to choose from, each with the answer that names it. */
export function offeredPlots({ set, plan, lang }: EditorContext): { readonly plot: Plot; readonly answer: string }[] {
  const plots = (set?.plots ?? []).filter(({ hall }) => plan.variant === 'full' || hall);
  return plots.map((plot) => ({ plot, answer: plot.code ?? quickPlotText(plot, lang) }));
}

/** The answer after ↑ or ↓; undefined for any other event. */
function chosenPlot(
  { question, typed }: ModeOn<'asking'>,
  desk: EditorContext,
  event: ScreenEvent<unknown>,
): string | undefined {
  const answers = question === 'plot' ? offeredPlots(desk).map(({ answer }) => answer) : [];
  const current = answers.includes(typed) ? answers.indexOf(typed) : isKey(event, 'up') ? 0 : -1;
  return answers[movedCursor(current, answers.length, event) ?? -1];
}

const asking: Handler<'asking'> = (mode, cursor, desk, event) => {
  if (isKey(event, 'escape')) return inMode(ON_PLOT, cursor);
  if (!isKey(event, 'enter'))
    return inMode({ ...mode, typed: edited(mode.typed, event) ?? chosenPlot(mode, desk, event) ?? mode.typed }, cursor);
  const edit = answerTo(mode, desk);
  if (edit === undefined) return { editor: { cursor, mode, isRefused: true } };
  return inMode(ON_PLOT, edit.move === 'plot' ? { x: 0, y: 0 } : cursor, edit);
};

/** The doorway nearest to a point; with a direction, of those that lie that way. -1 if there is none. */
function nearestDoorway(doorways: readonly Doorway[], from: Cell, direction?: Cell): number {
  const costs = doorways.map(({ at }) => {
    const [east, south] = [at.x - from.x, at.y - from.y];
    const distance = Math.abs(east) + Math.abs(south);
    const ahead = direction ? east * direction.x + south * direction.y : 1;
    // Straying aside costs double.
    return ahead > 0 ? 2 * distance - ahead : Number.POSITIVE_INFINITY;
  });
  return costs.some(Number.isFinite) ? costs.indexOf(Math.min(...costs)) : -1;
}

const choosingDoors: Handler<'doors'> = (mode, cursor, desk, event) => {
  const { plan } = appraisalOf(desk);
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

/** The wishes that this editor may ask about. */
export function wishesToJudge({ plan, mayJudge }: EditorContext): WishLine[] {
  return mayJudge
    ? wishLinesOf(plan.family, plan.variant, plan.rules).filter(({ wish }) => wish.form === 'judged')
    : [];
}

/** Y, or A for "ano", and N. */
export function verdictOf(event: ScreenEvent<unknown>): boolean | undefined {
  const key = textOf(event).toLowerCase();
  return /^[yan]$/.test(key) ? key !== 'n' : undefined;
}

const judging: Handler<'judging'> = (mode, cursor, desk, event) => {
  const holds = verdictOf(event);
  if (holds === undefined) return inMode(isKey(event, 'escape') ? ON_PLOT : mode, cursor);
  const wishes = wishesToJudge(desk);
  const next = mode.index + 1 < wishes.length ? { ...mode, index: mode.index + 1 } : ON_PLOT;
  return inMode(next, cursor, { move: 'verdict', line: itemAt(wishes, mode.index).id, holds });
};

const DETAILS_IN_A_PAGE = 8;

/** Of rooms that overlap, the one on top. */
export function roomAt(cell: Cell, { rooms }: Plan): Room | undefined {
  return rooms.findLast((room) => overlaps(room, { ...cell, width: 1, depth: 1 }));
}

function remarking(cursor: Cell, remark: string): EditorStep {
  return { editor: { cursor, mode: ON_PLOT, remark } };
}

function openingDoors(cursor: Cell, desk: EditorContext): EditorStep {
  const chosen = nearestDoorway(doorwaysOf(appraisalOf(desk).plan), { x: 2 * cursor.x, y: 2 * cursor.y });
  return chosen < 0 ? remarking(cursor, EDITOR_WORDS[desk.lang].noDoorsYet) : inMode({ on: 'doors', chosen }, cursor);
}

/** The keys that act on the room under the cursor. */
function onRoom(room: Room, cursor: Cell, desk: EditorContext, event: ScreenEvent<unknown>): EditorStep {
  if (room.tile.origin === 'printed-hall') return remarking(cursor, EDITOR_WORDS[desk.lang].printedHall);
  if (isKey(event, 'delete', 'backspace'))
    return inMode(ON_PLOT, cursor, takingAway(room, desk.plan, desk.set !== undefined));
  const lifted = lifting({ id: room.id, tile: room.tile }, cursor, desk.plan);
  return isKey(event, 'enter') ? inMode(lifted.mode, lifted.cursor) : holding(lifted.mode, lifted.cursor, desk, event);
}

/** The modes that only a builder with a whole box can enter. */
const WITH_A_SET: Readonly<Record<string, Mode>> = {
  '+': { on: 'describing', answers: [], typed: '', chosen: 0 },
  '-': { on: 'asking', question: 'unused', typed: '' },
  '=': { on: 'asking', question: 'plot', typed: '' },
};

const onPlot: Handler<'plot'> = (mode, cursor, desk, event) => {
  const { plan } = desk;
  const text = textOf(event);
  const arrow = arrowOf(event);
  if (arrow) {
    const { width, depth } = extentOf(plan);
    return inMode(mode, { x: clamped(cursor.x + arrow.x, width - 1), y: clamped(cursor.y + arrow.y, depth - 1) });
  }
  if (isKey(event, 'escape')) return inMode(mode, cursor, { move: 'leave' });
  if (isKey(event, 'ctrl-z', 'ctrl-y')) return inMode(mode, cursor, { move: isKey(event, 'ctrl-z') ? 'undo' : 'redo' });
  if (text === '?') return inMode({ on: 'details', top: 0 }, cursor);
  if (text === '!' && wishesToJudge(desk).length > 0) return inMode({ on: 'judging', index: 0 }, cursor);
  if (text === '/') return openingDoors(cursor, desk);
  if (desk.isFrozen) return remarking(cursor, EDITOR_WORDS[desk.lang].frozen);
  const room = roomAt(cursor, plan);
  if (room && (text === ' ' || isKey(event, 'enter', 'delete', 'backspace'))) return onRoom(room, cursor, desk, event);
  if (text === '*' && desk.set) {
    const isTyped = room?.tile.origin === 'spelled-out';
    return isTyped
      ? inMode(correcting(room, desk), cursor)
      : remarking(cursor, EDITOR_WORDS[desk.lang].nothingToCorrect);
  }
  if (piecesOf(plan).length >= MAX_ROOMS) return inMode(mode, cursor);
  if (isKey(event, 'tab', 'enter') || /^[\p{L}\d]/u.test(text))
    return inMode({ on: 'finding', typed: text, chosen: 0 }, cursor);
  return inMode((desk.set && WITH_A_SET[text]) ?? mode, cursor);
};

const inDetails: Handler<'details'> = ({ top }, cursor, desk, event) => {
  const pages = Number(isKey(event, 'pagedown')) - Number(isKey(event, 'pageup'));
  const step = arrowOf(event)?.y ?? pages * DETAILS_IN_A_PAGE;
  if (step === 0) return inMode(ON_PLOT, cursor);
  const count = detailsOf(appraisalOf(desk), desk.isBlind).length;
  return inMode({ on: 'details', top: clamped(top + step, count - 1) }, cursor);
};

const HANDLERS: { readonly [On in Mode['on']]: Handler<On> } = {
  plot: onPlot,
  finding,
  holding,
  doors: choosingDoors,
  describing,
  asking,
  judging,
  details: inDetails,
};

/** What a key does. Other events are the host's. */
export function updateEditor({ mode, cursor }: Editor, desk: EditorContext, event: ScreenEvent<unknown>): EditorStep {
  return (HANDLERS[mode.on] as Handler<Mode['on']>)(mode, cursor, desk, event);
}
