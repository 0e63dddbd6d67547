import { itemAt } from '../../engine/lists.js';
import { wordKey } from '../../engine/spelling.js';
import { digitOf, edited, isKey, movedCursor, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { extentOf } from '../art/house.terminal.js';
import { TEXT_PLAN_WORDS } from '../art/words.js';
import { isFull, offeredPlots, spareTiles } from '../box/model.js';
import {
  answeredTile,
  answersFor,
  correctedTile,
  matchingKinds,
  nextQuestion,
  quickPlot,
  quickPlotText,
} from '../box/notation.js';
import { parseCell } from '../formats/notation.js';
import { type Edit, type Judgement, layWithin, placeEdit } from '../rules/edits.js';
import { type Cell, liesWithin, type Turn } from '../rules/grid.js';
import { tileName } from '../rules/names.words.js';
import { builtRooms, MAX_ROOMS, type Plan, type Plot, unusedPieces } from '../rules/plan.js';
import type { Piece, Room } from '../rules/tile.js';
import type { WishLine } from '../rules/wishes.js';
import { type DoorSearch, type Doorway, doorwaysOf } from './doors.js';
import {
  automaticDoorsEdit,
  type BuildModel,
  buildModel,
  dropEdit,
  type HouseInProgress,
  judgedWishes,
  mayCorrect,
  mayMove,
  nearestFreeCell,
  nextTurn,
  pieceFromBox,
  previewOf,
  roomAt,
  shifted,
  takeAwayEdit,
} from './model.js';
import { detailsOf } from './panel.terminal.js';
import { EDITOR_WORDS, HOUSE_WORDS } from './words.js';

// The terminal's editor: its modes, and what each key does in them. Its host carries out the requests.

export interface EditorContext extends HouseInProgress {
  /** False in a game, which itself asks about the wishes that players judge, at its end. */
  readonly mayJudge: boolean;
  readonly doorSearch: DoorSearch;
}

/** The model of the house, or of what it would be with a room in the air. */
export function modelOf(context: EditorContext, air?: Room): BuildModel {
  const house = { ...context, plan: previewOf(context.plan, air && placeEdit(air)) };
  return buildModel(house, context.doorSearch.openingsFor(house), 'id');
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
  context: EditorContext,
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

// Holding a tile.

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
function afterCellKey(mode: ModeOn<'holding'>, cursor: Cell, { plot }: Plan, text: string): EditorStep {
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

const holding: Handler<'holding'> = (mode, cursor, context, event) => {
  const { plan } = context;
  const room = heldRoom(mode, cursor, plan);
  const corner = { x: room.x, y: room.y };
  const arrow = arrowOf(event);
  if (arrow) {
    const { x, y } = shifted(room, arrow, plan.plot);
    return inMode({ ...mode, typedRow: 0 }, { x, y });
  }
  if (isKey(event, 'enter')) return inMode(ON_PLOT, corner, dropEdit(room, plan));
  if (isKey(event, 'escape', 'ctrl-z')) return inMode(ON_PLOT, corner);
  if (isKey(event, 'delete', 'backspace')) return inMode(ON_PLOT, corner, takeAwayEdit(mode.piece.id, context));
  if (isKey(event, 'tab') && context.box) return inMode(ON_PLOT, corner, { move: 'keep', piece: mode.piece });
  if (textOf(event) === ' ') return inMode({ ...mode, turn: nextTurn(mode.turn), typedRow: 0 }, cursor);
  return event.type === 'text' ? afterCellKey(mode, cursor, plan, event.text) : inMode(mode, cursor);
};

// Describing a tile of a real box.

/** The tile as far as it has been described; undefined while an answer cannot be read. */
export function describedPiece(answers: readonly string[], context: EditorContext, old?: Room): Piece | undefined {
  const { variant } = context.plan;
  const tile = answeredTile(answers, variant, context.lang);
  return (
    tile && (old ? { id: old.id, tile: correctedTile(tile, old.tile, old, variant) } : pieceFromBox(tile, context))
  );
}

/** Asks the same questions again, with the room's answers filled in. */
function correcting(old: Room, context: EditorContext): Mode {
  return {
    on: 'describing',
    answers: [],
    typed: '',
    chosen: Math.max(0, matchingKinds('', context.plan.variant, context.lang).indexOf(old.kind)),
    old,
  };
}

const describing: Handler<'describing'> = (mode, cursor, context, event) => {
  const { answers, typed, chosen, old } = mode;
  const kinds = answers.length === 0 ? matchingKinds(typed, context.plan.variant, context.lang) : [];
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
  const piece = describedPiece(given, context, old);
  if (answers.length === 0 ? kinds.length === 0 : !piece) return { editor: { cursor, mode, isRefused: true } };
  const next = nextQuestion(given, context.plan.variant);
  if (!piece || next) {
    const earlier = old && next ? answersFor(old.tile, old, context.lang)[next] : '';
    return inMode({ ...mode, answers: given, typed: earlier, chosen: 0 }, cursor);
  }
  if (old) return inMode(ON_PLOT, cursor, placeEdit(layWithin(piece, old, 0, context.plan.plot)));
  // It is laid down before it is moved, so that no key can lose the description.
  const lifted = lifting(piece, cursor, context.plan);
  return inMode(lifted.mode, lifted.cursor, placeEdit(heldRoom(lifted.mode, lifted.cursor, context.plan)));
};

// Finding a tile by its code or name.

/** The hand, then the rooms that stand, then the rest of the box. */
function offeredPieces(context: EditorContext): Piece[] {
  const { plan, box } = context;
  const spare = box ? spareTiles(box, plan) : [];
  return [...unusedPieces(plan), ...builtRooms(plan), ...spare.map((tile) => pieceFromBox(tile, context))];
}

function codesOf({ id, tile }: Piece): string[] {
  return [id, tile.code ?? id].map(wordKey);
}

/** Those whose code is what was typed, then those whose code begins so, then those with such a word in their name. */
export function matchingPieces(typed: string, context: EditorContext): Piece[] {
  const key = wordKey(typed);
  const offered = offeredPieces(context);
  const namesOf = ({ tile }: Piece): string[] => {
    const name = tileName(tile, context.lang);
    return [name, ...name.split(/[\s-]/), TEXT_PLAN_WORDS[context.lang].kinds[tile.kind]].map(wordKey);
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
function withCharacter(typed: string, text: string, context: EditorContext): string {
  const digit = digitOf(text);
  const isName = /\p{L}/u.test(text) && matchingPieces(typed + text, context).length > 0;
  const isCode = digit !== undefined && typed.length > 2 && matchingPieces(typed + digit, context).length > 0;
  return typed + (digit !== undefined && (isCode || !isName) ? digit : text);
}

const finding: Handler<'finding'> = (mode, cursor, context, event) => {
  const matches = matchingPieces(mode.typed, context);
  const piece = matches[mode.chosen];
  const text = textOf(event);
  const typed = text ? withCharacter(mode.typed, text, context) : edited(mode.typed, event);
  if (isKey(event, 'escape', 'ctrl-z') || typed === '') return inMode(ON_PLOT, cursor);
  if (piece) {
    const lifted = lifting(piece, cursor, context.plan);
    const isWholeCode = codesOf(piece).includes(wordKey(mode.typed)) && /\d$/.test(mode.typed);
    if (isKey(event, 'enter') || (text === ' ' && (isWholeCode || mode.typed === '')))
      return inMode(lifted.mode, lifted.cursor);
    // After a whole code the cell's name or an arrow may follow at once.
    const startsMoving =
      (isWholeCode && /^[a-z]$/i.test(text) && matchingPieces(typed ?? '', context).length === 0) ||
      (isWholeCode && matches.length === 1 && isKey(event, 'up', 'down')) ||
      isKey(event, 'left', 'right');
    if (startsMoving) return holding(lifted.mode, lifted.cursor, context, event);
  }
  const cell = typedCell(mode.typed, context);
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

// Questions with one answer: how many tiles are left over, and which plot.

function answerTo({ question, typed }: ModeOn<'asking'>, { box, plan, lang }: EditorContext): Edit | undefined {
  if (question === 'unused') {
    return /^\s*\d+\s*$/.test(typed) && Number(typed) <= MAX_ROOMS
      ? { move: 'unused', count: Number(typed) }
      : undefined;
  }
  const plot = box && quickPlot(typed, box, plan.variant, lang);
  return plot && { move: 'plot', plot };
}

/** The plots to choose from, each with the answer that names it. */
export function plotChoices({ box, plan, lang }: EditorContext): { readonly plot: Plot; readonly answer: string }[] {
  const plots = box ? offeredPlots(box, plan.variant) : [];
  return plots.map((plot) => ({ plot, answer: plot.code ?? quickPlotText(plot, lang) }));
}

/** The answer after ↑ or ↓; undefined for any other event. */
function chosenPlot(
  { question, typed }: ModeOn<'asking'>,
  context: EditorContext,
  event: ScreenEvent<unknown>,
): string | undefined {
  const answers = question === 'plot' ? plotChoices(context).map(({ answer }) => answer) : [];
  const current = answers.includes(typed) ? answers.indexOf(typed) : isKey(event, 'up') ? 0 : -1;
  return answers[movedCursor(current, answers.length, event) ?? -1];
}

const asking: Handler<'asking'> = (mode, cursor, context, event) => {
  if (isKey(event, 'escape')) return inMode(ON_PLOT, cursor);
  if (!isKey(event, 'enter'))
    return inMode(
      { ...mode, typed: edited(mode.typed, event) ?? chosenPlot(mode, context, event) ?? mode.typed },
      cursor,
    );
  const edit = answerTo(mode, context);
  if (edit === undefined) return { editor: { cursor, mode, isRefused: true } };
  return inMode(ON_PLOT, edit.move === 'plot' ? { x: 0, y: 0 } : cursor, edit);
};

// Choosing doors.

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

const choosingDoors: Handler<'doors'> = (mode, cursor, context, event) => {
  const doorways = doorwaysOf(modelOf(context));
  const chosen = Math.min(mode.chosen, doorways.length - 1);
  const doorway = doorways[chosen];
  if (doorway === undefined || isKey(event, 'escape') || textOf(event) === '/') return inMode(ON_PLOT, cursor);
  if (isKey(event, 'enter') || textOf(event) === ' ') return inMode(mode, cursor, doorway.toggle);
  if (textOf(event).toLowerCase() === 'a') return inMode(mode, cursor, automaticDoorsEdit(context.plan));
  if (isKey(event, 'ctrl-z', 'ctrl-y')) return inMode(mode, cursor, { move: isKey(event, 'ctrl-z') ? 'undo' : 'redo' });
  const arrow = arrowOf(event);
  const step = Number(isKey(event, 'tab')) - Number(isKey(event, 'shift-tab'));
  const next = arrow
    ? nearestDoorway(doorways, doorway.at, arrow)
    : (chosen + step + doorways.length) % doorways.length;
  return inMode({ on: 'doors', chosen: next < 0 ? chosen : next }, cursor);
};

// Judging wishes.

/** The wishes that this editor may ask about. */
export function wishesToJudge({ plan, mayJudge }: EditorContext): WishLine[] {
  return mayJudge ? judgedWishes(plan) : [];
}

/** Y, or A for "ano", and N. */
export function verdictOf(event: ScreenEvent<unknown>): boolean | undefined {
  const key = textOf(event).toLowerCase();
  return /^[yan]$/.test(key) ? key !== 'n' : undefined;
}

const judging: Handler<'judging'> = (mode, cursor, context, event) => {
  const holds = verdictOf(event);
  if (holds === undefined) return inMode(isKey(event, 'escape') ? ON_PLOT : mode, cursor);
  const wishes = wishesToJudge(context);
  const next = mode.index + 1 < wishes.length ? { ...mode, index: mode.index + 1 } : ON_PLOT;
  return inMode(next, cursor, { move: 'verdict', line: itemAt(wishes, mode.index).id, holds });
};

// On the plot, from where the other modes are entered.

const DETAILS_IN_A_PAGE = 8;

function withRemark(cursor: Cell, remark: string): EditorStep {
  return { editor: { cursor, mode: ON_PLOT, remark } };
}

function openingDoors(cursor: Cell, context: EditorContext): EditorStep {
  const chosen = nearestDoorway(doorwaysOf(modelOf(context)), { x: 2 * cursor.x, y: 2 * cursor.y });
  return chosen < 0
    ? withRemark(cursor, HOUSE_WORDS[context.lang].noDoorsYet)
    : inMode({ on: 'doors', chosen }, cursor);
}

/** The keys that act on the room under the cursor. */
function onRoom(room: Room, cursor: Cell, context: EditorContext, event: ScreenEvent<unknown>): EditorStep {
  if (!mayMove(room, context.plan)) return withRemark(cursor, EDITOR_WORDS[context.lang].printedHall);
  if (isKey(event, 'delete', 'backspace')) return inMode(ON_PLOT, cursor, takeAwayEdit(room.id, context));
  const lifted = lifting({ id: room.id, tile: room.tile }, cursor, context.plan);
  return isKey(event, 'enter')
    ? inMode(lifted.mode, lifted.cursor)
    : holding(lifted.mode, lifted.cursor, context, event);
}

/** The modes that only a builder with a whole box can enter. */
const BOX_MODES: Readonly<Record<string, Mode>> = {
  '+': { on: 'describing', answers: [], typed: '', chosen: 0 },
  '-': { on: 'asking', question: 'unused', typed: '' },
  '=': { on: 'asking', question: 'plot', typed: '' },
};

const onPlot: Handler<'plot'> = (mode, cursor, context, event) => {
  const { plan } = context;
  const text = textOf(event);
  const arrow = arrowOf(event);
  if (arrow) {
    const { width, depth } = extentOf(plan);
    return inMode(mode, { x: clamped(cursor.x + arrow.x, width - 1), y: clamped(cursor.y + arrow.y, depth - 1) });
  }
  if (isKey(event, 'escape')) return inMode(mode, cursor, { move: 'leave' });
  if (isKey(event, 'ctrl-z', 'ctrl-y')) return inMode(mode, cursor, { move: isKey(event, 'ctrl-z') ? 'undo' : 'redo' });
  if (text === '?') return inMode({ on: 'details', top: 0 }, cursor);
  if (text === '!' && wishesToJudge(context).length > 0) return inMode({ on: 'judging', index: 0 }, cursor);
  if (text === '/') return openingDoors(cursor, context);
  if (context.isFrozen) return withRemark(cursor, EDITOR_WORDS[context.lang].frozen);
  const room = roomAt(cursor, plan);
  if (room && (text === ' ' || isKey(event, 'enter', 'delete', 'backspace')))
    return onRoom(room, cursor, context, event);
  if (text === '*' && context.box) {
    return mayCorrect(room, context)
      ? inMode(correcting(room, context), cursor)
      : withRemark(cursor, EDITOR_WORDS[context.lang].nothingToCorrect);
  }
  if (isFull(plan)) return inMode(mode, cursor);
  if (isKey(event, 'tab', 'enter') || /^[\p{L}\d]/u.test(text))
    return inMode({ on: 'finding', typed: text, chosen: 0 }, cursor);
  return inMode((context.box && BOX_MODES[text]) ?? mode, cursor);
};

const inDetails: Handler<'details'> = ({ top }, cursor, context, event) => {
  const pages = Number(isKey(event, 'pagedown')) - Number(isKey(event, 'pageup'));
  const step = arrowOf(event)?.y ?? pages * DETAILS_IN_A_PAGE;
  if (step === 0) return inMode(ON_PLOT, cursor);
  const count = detailsOf(modelOf(context), context).length;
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
export function updateEditor(
  { mode, cursor }: Editor,
  context: EditorContext,
  event: ScreenEvent<unknown>,
): EditorStep {
  return (HANDLERS[mode.on] as Handler<Mode['on']>)(mode, cursor, context, event);
}
