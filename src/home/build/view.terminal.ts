import { itemAt } from '../../engine/lists.js';
import { unwrap } from '../../engine/result.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, padded, paragraphs, sideBySide, widestOf, wrapped } from '../../shared/text/layout.js';
import { entryLine, type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { type Board, LINES_PER_CELL, marginsOf } from '../art/board.terminal.js';
import { extentOf, houseBoard } from '../art/house.terminal.js';
import { type Doorway, doorwaysOf, type Opening } from '../art/openings.js';
import { plotRow } from '../box/command.words.js';
import { DRAFT_WORDS } from '../draft/words.js';
import { cellName, columnName } from '../formats/notation.js';
import { applyEdit, ownsPiece, placeEdit } from '../rules/edits.js';
import { type Cell, cellAtUnit, type Rectangle } from '../rules/grid.js';
import { rulesName } from '../rules/house-rules.words.js';
import { KIND_NOUNS } from '../rules/names.words.js';
import { builtRooms, type Plan } from '../rules/plan.js';
import type { Piece, Room } from '../rules/tile.js';
import { type HouseStatus, shownViolations } from '../solver/unfinished.js';
import {
  appraisalOf,
  describedPiece,
  type Editor,
  type EditorContext,
  heldRoom,
  lifting,
  type Mode,
  matchingKinds,
  matchingPieces,
  offeredPlots,
  questionsAfter,
  roomAt,
  typedCell,
  wishesToJudge,
} from './keys.terminal.js';
import { layWithin } from './model.js';
import {
  detailsLines,
  handLines,
  judgedWishLines,
  pieceLines,
  pieceRow,
  pointLines,
  scrolledMenu,
  verdictLines,
} from './panel.terminal.js';
import { EDITOR_WORDS } from './words.js';

interface DrawnDoorway {
  readonly opening: Opening;
  readonly isThere: boolean;
}

/** What the builder is pointing with: a held tile, one of the doorways, or the cursor and the room under it. */
export type Pointer =
  | { readonly air: Room }
  | { readonly doorway: DrawnDoorway; readonly doorways: readonly DrawnDoorway[] }
  | { readonly cursor: Cell; readonly room: Room | undefined };

function focusOf(pointer: Pointer): Rectangle {
  if ('air' in pointer) return pointer.air;
  const opening = 'doorway' in pointer && pointer.doorway.opening;
  const cell = opening ? cellAtUnit(opening.room, opening.side, opening.unit) : (pointer as { cursor: Cell }).cursor;
  return { ...cell, width: 1, depth: 1 };
}

/** As much of the plot as fits, around the focus. */
function viewOf(
  plan: Plan,
  focus: Rectangle,
  look: RenderContext,
): { view: Rectangle; cellWidth: number; isWhole: boolean } {
  const all = extentOf(plan);
  const { left, right, top, bottom } = marginsOf(plan.plot);
  const columns = look.width - left - right - 1;
  const cellWidth = all.width * 6 <= columns ? 6 : 4;
  const width = Math.min(all.width, Math.floor(columns / cellWidth));
  const depth = Math.min(all.depth, Math.floor((look.height - top - bottom - 1) / LINES_PER_CELL));
  const start = (at: number, length: number, shown: number, whole: number): number =>
    Math.max(0, Math.min(whole - shown, at - (Math.max(0, shown - length) >> 1)));
  const [x, y] = [start(focus.x, focus.width, width, all.width), start(focus.y, focus.depth, depth, all.depth)];
  return { view: { x, y, width, depth }, cellWidth, isWhole: width === all.width && depth === all.depth };
}

/** Unlike yellow, it stands out on a white background as well as on a dark one. */
export function pointerStyle({ paint }: RenderContext): RenderContext['paint'] {
  return paint.magentaBright;
}

function drawPointer(board: Board, pointer: Pointer, { x, y }: Cell, isMarked: boolean, look: RenderContext): void {
  const lit = pointerStyle(look).bold;
  if ('doorway' in pointer) {
    for (const { opening, isThere } of pointer.doorways) {
      const { room, side, unit } = opening;
      if (opening === pointer.doorway.opening) board.putOnWall(room, side, unit, isThere ? '◇' : '◆', ' ', lit.inverse);
      else if (!isThere) board.putOnWall(room, side, unit, '○', '━', pointerStyle(look));
    }
    return;
  }
  // On the cell's corner it cannot hide a violation's number.
  if ('air' in pointer || isMarked) board.put(board.column(x), board.row(y), '◆', lit);
  else board.put(board.column(x) + (pointer.room ? 1 : board.cellWidth >> 1), board.row(y) + 1, '◆', lit);
  board.canvas.put(board.column(x) + (board.cellWidth >> 1), 0, columnName(x), lit.inverse);
  board.canvas.put(0, board.row(y) + 1, String(y + 1).padStart(2), lit.inverse);
}

/** The house with its violations and the pointer, within the look's width and height. */
function plotLines(
  { plan, violations }: HouseStatus,
  pointer: Pointer,
  look: RenderContext,
): { lines: string[]; isWhole: boolean } {
  const focus = focusOf(pointer);
  const { view, cellWidth, isWhole } = viewOf(plan, focus, look);
  const room = 'air' in pointer ? pointer.air : 'room' in pointer ? pointer.room : undefined;
  const highlight = room && { room, style: 'air' in pointer ? pointerStyle(look).bold : pointerStyle(look) };
  const board = houseBoard(plan, look, {
    view,
    cellWidth,
    highlight,
    violations: shownViolations({ plan, violations }),
  });
  const isMarked = violations.some(({ rooms }) => rooms.some((marked) => marked === room));
  drawPointer(board, pointer, focus, isMarked, look);
  return { lines: board.canvas.lines().map((line) => padded(line, board.canvas.width)), isWhole };
}

const ARROWS = '←↑↓→';

/** The keys of a mode, in two lines. `leave` is what Escape does on the plot. */
function hintsOf(mode: Mode, desk: EditorContext, leave: string): KeyHint[][] {
  const { set, isFrozen, lang } = desk;
  const { keys, space, yes } = EDITOR_WORDS[lang];
  const withSet = (...hints: KeyHint[]): KeyHint[] => (set ? hints : []);
  const away: KeyHint = ['Del', set ? keys.remove : keys.toHand];
  const cancel: KeyHint = ['Esc', keys.cancel];
  const quit: KeyHint[] = leave === keys.quit ? [] : [['^C', keys.quit]];
  const judge: KeyHint[] = wishesToJudge(desk).length > 0 ? [['!', keys.judge]] : [];
  const choice: KeyHint[] = mode.on === 'asking' && mode.question === 'plot' ? [['↑↓', keys.choose]] : [];
  const history: KeyHint[] = [
    ['^Z', keys.undo],
    ['^Y', keys.redo],
  ];
  // biome-ignore format: each list is a line on the screen
  const lines: Readonly<Record<Mode['on'], KeyHint[][]>> = {
    plot: [
      isFrozen ? [] : [['a–z', keys.tile], ['Tab', keys.tiles], ...withSet(['+', keys.own]), [ARROWS, keys.move], ['Enter', keys.lift], away],
      [['Esc', leave], ['/', keys.doors], ...history, ['?', keys.why], ...withSet(['-', keys.unused], ['=', keys.plot]), ...judge, ...quit],
    ],
    finding: [[['↑↓', keys.choose], ['Enter', keys.take]], [cancel]],
    holding: [
      [[ARROWS, keys.move], ['c4', keys.cell], [space, keys.turn], ['Enter', keys.drop]],
      [cancel, away, ...withSet(['Tab', keys.toHand])],
    ],
    doors: [[[`${ARROWS} Tab`, keys.choose], ['Enter', keys.toggle], ['a', keys.auto]], [['Esc', keys.close], ...history]],
    describing: [[['Enter', keys.confirm], ['Backspace', keys.back]], [cancel]],
    asking: [[['Enter', keys.confirm], ...choice], [cancel]],
    judging: [[[yes, keys.yes], ['n', keys.no]], [['Esc', keys.close]]],
    details: [[['↑↓', keys.scroll], ['Esc', keys.close]]],
  };
  return lines[mode.on];
}

const FOOTER_HEIGHT = 3;
const NARROWEST_PANEL = 25;
const SMALLEST_WINDOW = { width: 44, height: 12 };

/** What the host adds around the editor. */
export interface EditorFrame {
  /** At the top of the panel. */
  readonly heading: readonly string[];
  /** Shown in place of the editor's own message. */
  readonly alert: string | undefined;
  /** What Escape does. */
  readonly leave: string;
}

/** The tile that is held, or that would be held after Enter. */
function roomInTheAir({ mode, cursor }: Editor, desk: EditorContext): Room | undefined {
  if (mode.on === 'holding') return heldRoom(mode, cursor, desk.plan);
  let piece: Piece | undefined;
  if (mode.on === 'finding') piece = matchingPieces(mode.typed, desk)[mode.chosen];
  if (mode.on === 'describing') {
    const { answers, typed, old } = mode;
    piece = describedPiece([...answers, typed], desk, old) ?? describedPiece(answers, desk, old);
    if (old) return piece && layWithin(piece, old, 0, desk.plan.plot);
  }
  const lifted = piece && lifting(piece, cursor, desk.plan);
  return lifted && heldRoom(lifted.mode, lifted.cursor, desk.plan);
}

/** The panel of a mode that asks something; undefined in the others. */
function questionLines(
  { mode, isRefused }: Editor,
  desk: EditorContext,
  air: Room | undefined,
  look: RenderContext,
): string[] | undefined {
  const { lang, paint, width, height } = look;
  const words = EDITOR_WORDS[lang];
  const advice = (text: string): string[] => wrapped(text, width).map((line) => (isRefused ? paint.red(line) : line));
  if (mode.on === 'judging') return judgedWishLines(words.judge, itemAt(wishesToJudge(desk), mode.index), look);
  if (mode.on === 'asking') {
    const { variant, rules } = desk.plan;
    const cost = DRAFT_WORDS[lang].unusedCost(variant === 'full' ? rules.points.unused : 0);
    if (mode.question === 'unused') return advice(`${words.advice.unused} ${cost}`);
    const lines = advice(words.plotAdvice[variant]);
    const plots = offeredPlots(desk);
    const rows = plots.map(({ plot }) => printable(plotRow(plot, lang)));
    const chosen = plots.findIndex(({ answer }) => answer === mode.typed);
    return paragraphs(lines, scrolledMenu(rows, chosen, { ...look, height: height - lines.length - 1 }));
  }
  if (mode.on === 'describing') {
    const lines = advice(words.advice[itemAt(questionsAfter(mode.answers, desk), mode.answers.length)]);
    const kinds =
      mode.answers.length > 0 ? [] : matchingKinds(mode.typed, desk).map((kind) => KIND_NOUNS[lang][kind].one);
    return paragraphs(lines, scrolledMenu(kinds, mode.chosen, { ...look, height: height - lines.length - 1 }));
  }
  if (mode.on !== 'finding') return undefined;
  const cell = typedCell(mode.typed, desk);
  if (air === undefined) return wrapped(cell ? words.goTo(cellName(cell)) : words.noMatch, width);
  const noteOf = (piece: Piece): string | undefined => {
    if (desk.plan.rooms.some(({ id }) => id === piece.id)) return words.built;
    return desk.set && ownsPiece(desk.plan, piece) ? words.held : undefined;
  };
  const rows = matchingPieces(mode.typed, desk).map((piece) => pieceRow(piece, look, noteOf(piece)));
  return paragraphs(scrolledMenu(rows, mode.chosen, { ...look, height: height - 5 }), pieceLines(air, look));
}

function doorwayText({ rooms, isThere }: Doorway, { plan, lang }: EditorContext): string {
  const [one = '', other] = rooms.map((index) => printable(itemAt(plan.rooms, index).id));
  return other === undefined ? EDITOR_WORDS[lang].entrance(one, isThere) : EDITOR_WORDS[lang].door(one, other, isThere);
}

function promptOf({ mode, isRefused }: Editor, desk: EditorContext, look: RenderContext): string | undefined {
  const { find, questions, refused } = EDITOR_WORDS[look.lang];
  if (mode.on === 'finding') return entryLine(find, mode.typed, look);
  if (mode.on !== 'asking' && mode.on !== 'describing') return undefined;
  const question =
    mode.on === 'asking' ? mode.question : itemAt(questionsAfter(mode.answers, desk), mode.answers.length);
  const entry = entryLine(questions[question], mode.typed, look);
  return isRefused ? `${entry}  ${look.paint.red(refused)}` : entry;
}

function messageOf(
  editor: Editor,
  desk: EditorContext,
  air: Room | undefined,
  doorway: Doorway | undefined,
  look: RenderContext,
): string {
  const { paint } = look;
  const words = EDITOR_WORDS[look.lang];
  if (editor.remark !== undefined) return paint.yellow(editor.remark);
  if (air) return paint.bold(words.holding(printable(air.id), cellName(air), air.turn));
  if (doorway) return paint.bold(doorwayText(doorway, desk));
  if (desk.isFrozen) return paint.yellow(words.frozen);
  if (builtRooms(desk.plan).length === 0) return desk.set ? words.startByCode : words.startFromHand;
  const room = roomAt(editor.cursor, desk.plan);
  const correct = desk.set && room?.tile.origin === 'spelled-out' ? [keyLegend([['*', words.keys.correct]], look)] : [];
  return [paint.bold(cellName(editor.cursor)), ...(room ? pieceLines(room, look) : []), ...correct].join('  ');
}

function footerOf(message: string, hints: readonly (readonly KeyHint[])[], look: RenderContext): string[] {
  return [clipped(message, look.width), ...hints.map((line) => keyLegend(line, look))];
}

export function editorView(editor: Editor, desk: EditorContext, frame: EditorFrame, look: RenderContext): string[] {
  const { mode, cursor } = editor;
  const words = EDITOR_WORDS[look.lang];
  if (look.width < SMALLEST_WINDOW.width || look.height < SMALLEST_WINDOW.height)
    return wrapped(words.tooSmall, look.width);
  const height = look.height - FOOTER_HEIGHT;
  const hints = hintsOf(mode, desk, frame.leave);
  const air = roomInTheAir(editor, desk);
  const appraisal = appraisalOf(desk, air && unwrap(applyEdit(desk.plan, placeEdit(air))));
  if (mode.on === 'details') {
    const footer = footerOf(frame.alert ?? '', hints, look);
    return withFooter(detailsLines(appraisal, desk.isBlind, mode.top, { ...look, height: height + 1 }), footer, look);
  }

  const doorways = mode.on === 'doors' ? doorwaysOf(appraisal.plan) : [];
  const doorway = mode.on === 'doors' ? doorways[Math.min(mode.chosen, doorways.length - 1)] : undefined;
  const pointer = air ? { air } : doorway ? { doorway, doorways } : { cursor, room: roomAt(cursor, desk.plan) };
  // A tile that is only being looked at breaks no rule yet.
  const marked = mode.on === 'finding' || mode.on === 'describing' ? { ...appraisal, violations: [] } : appraisal;
  const site = plotLines(marked, pointer, { ...look, width: look.width - NARROWEST_PANEL - 1, height });

  const panel = { ...look, width: look.width - widestOf(site.lines) - 1 };
  const notes = [rulesName(desk.plan.rules, look.lang), ...(site.isWhole ? [] : [words.scrolls])];
  const heading = [...frame.heading, ...notes.map((note) => look.paint.dim(note))];
  const offered = desk.isBlind || appraisal.isPending ? words.doorsMerelyLegal : words.doorsByReferee;
  const whose = desk.plan.doors ? words.doorsOwn : offered;
  const asked = questionLines(editor, desk, air, { ...panel, height: height - heading.length - 1 });
  const body =
    asked ??
    paragraphs(
      mode.on === 'doors' ? [whose] : [],
      verdictLines(appraisal, { ...panel, height: 8 }),
      mode.on === 'doors' ? [] : handLines(appraisal.plan, panel),
      pointLines(appraisal, panel),
    );
  const column = paragraphs(heading, body).map((line) => clipped(line, panel.width));
  const message = promptOf(editor, desk, look) ?? frame.alert ?? messageOf(editor, desk, air, doorway, look);
  return withFooter(sideBySide([site.lines, column], 1), footerOf(message, hints, look), look);
}
