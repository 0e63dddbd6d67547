import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, padded, paragraphs, sideBySide, widestOf, wrapped } from '../../shared/text/layout.js';
import { entryLine, type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { type Board, LINES_PER_CELL, marginsOf } from '../art/board.terminal.js';
import { extentOf, houseBoard } from '../art/house.terminal.js';
import { matchingKinds, nextQuestion } from '../box/notation.js';
import { BOX_WORDS, plotRow } from '../box/words.js';
import { DRAFT_WORDS } from '../draft/words.js';
import { cellName, columnName } from '../formats/notation.js';
import { layWithin, ownsPiece } from '../rules/edits.js';
import { type Cell, cellAtUnit, type Rectangle, SIDES } from '../rules/grid.js';
import { rulesName } from '../rules/house-rules.words.js';
import { KIND_NOUNS, SIDE_NAMES } from '../rules/names.words.js';
import { builtRooms, type Plan } from '../rules/plan.js';
import type { Piece, Room } from '../rules/tile.js';
import { type Doorway, doorwaysOf } from './doors.js';
import {
  describedPiece,
  type Editor,
  type EditorContext,
  heldRoom,
  lifting,
  type Mode,
  matchingPieces,
  modelOf,
  plotChoices,
  typedCell,
  wishesToJudge,
} from './keys.terminal.js';
import { type BuildModel, mayCorrect, roomAt, unusedTilePoints } from './model.js';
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
import { EDITOR_WORDS, HOUSE_WORDS } from './words.js';

// What the terminal's editor shows: the plot with the pointer, a panel, and the keys.

/** What the builder is pointing with: a held tile, one of the doorways, or the cursor and the room under it. */
type Pointer =
  | { readonly air: Room }
  | { readonly doorway: Doorway; readonly doorways: readonly Doorway[] }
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
  render: RenderContext,
): { view: Rectangle; cellWidth: number; isWhole: boolean } {
  const all = extentOf(plan);
  const { left, right, top, bottom } = marginsOf(plan.plot);
  const columns = render.width - left - right - 1;
  const cellWidth = all.width * 6 <= columns ? 6 : 4;
  const width = Math.min(all.width, Math.floor(columns / cellWidth));
  const depth = Math.min(all.depth, Math.floor((render.height - top - bottom - 1) / LINES_PER_CELL));
  const start = (at: number, length: number, shown: number, whole: number): number =>
    Math.max(0, Math.min(whole - shown, at - (Math.max(0, shown - length) >> 1)));
  const [x, y] = [start(focus.x, focus.width, width, all.width), start(focus.y, focus.depth, depth, all.depth)];
  return { view: { x, y, width, depth }, cellWidth, isWhole: width === all.width && depth === all.depth };
}

/** Unlike yellow, it stands out on a white background as well as on a dark one. */
export function pointerStyle({ paint }: RenderContext): RenderContext['paint'] {
  return paint.magentaBright;
}

function drawPointer(board: Board, pointer: Pointer, { x, y }: Cell, isMarked: boolean, render: RenderContext): void {
  const lit = pointerStyle(render).bold;
  if ('doorway' in pointer) {
    for (const { opening, isThere } of pointer.doorways) {
      const { room, side, unit } = opening;
      if (opening === pointer.doorway.opening) board.putOnWall(room, side, unit, isThere ? '◇' : '◆', ' ', lit.inverse);
      else if (!isThere) board.putOnWall(room, side, unit, '○', '━', pointerStyle(render));
    }
    return;
  }
  // On the cell's corner it cannot hide a violation's number.
  if ('air' in pointer || isMarked) board.put(board.column(x), board.row(y), '◆', lit);
  else board.put(board.column(x) + (pointer.room ? 1 : board.cellWidth >> 1), board.row(y) + 1, '◆', lit);
  board.canvas.put(board.column(x) + (board.cellWidth >> 1), 0, columnName(x), lit.inverse);
  board.canvas.put(0, board.row(y) + 1, String(y + 1).padStart(2), lit.inverse);
}

/** The house with its violations and the pointer, within the given width and height. */
function plotLines(
  { plan, violations }: BuildModel,
  pointer: Pointer,
  render: RenderContext,
): { lines: string[]; isWhole: boolean } {
  const focus = focusOf(pointer);
  const { view, cellWidth, isWhole } = viewOf(plan, focus, render);
  const room = 'air' in pointer ? pointer.air : 'room' in pointer ? pointer.room : undefined;
  const highlight = room && { room, style: 'air' in pointer ? pointerStyle(render).bold : pointerStyle(render) };
  const board = houseBoard(plan, render, { view, cellWidth, highlight, violations });
  const isMarked = violations.some(({ rooms }) => rooms.some((marked) => marked === room));
  drawPointer(board, pointer, focus, isMarked, render);
  return { lines: board.canvas.lines().map((line) => padded(line, board.canvas.width)), isWhole };
}

const ARROWS = '←↑↓→';

/** The keys of a mode, in two lines. */
function hintsOf(mode: Mode, context: EditorContext, { leave, keys: own = [] }: EditorFrame): KeyHint[][] {
  const { box, isFrozen, lang } = context;
  const { keys, space, yes } = EDITOR_WORDS[lang];
  const withBox = (...hints: KeyHint[]): KeyHint[] => (box ? hints : []);
  const away: KeyHint = ['Del', box ? keys.remove : keys.toHand];
  const cancel: KeyHint = ['Esc', keys.cancel];
  const quit: KeyHint[] = leave === keys.quit ? [] : [['^C', keys.quit]];
  const judge: KeyHint[] = wishesToJudge(context).length > 0 ? [['!', keys.judge]] : [];
  const choice: KeyHint[] = mode.on === 'asking' && mode.question === 'plot' ? [['↑↓', keys.choose]] : [];
  const history: KeyHint[] = [
    ['^Z', keys.undo],
    ['^Y', keys.redo],
  ];
  // biome-ignore format: each list is a line on the screen
  const lines: Readonly<Record<Mode['on'], KeyHint[][]>> = {
    plot: [
      isFrozen ? [] : [['a–z', keys.tile], ['Tab', keys.tiles], ...withBox(['+', keys.own]), [ARROWS, keys.move], ['Enter', keys.lift], away],
      [['Esc', leave], ['/', keys.doors], ...history, ['?', keys.why], ...withBox(['-', keys.unused], ['=', keys.plot]), ...judge, ...own, ...quit],
    ],
    finding: [[['↑↓', keys.choose], ['Enter', keys.take]], [cancel]],
    holding: [
      [[ARROWS, keys.move], ['c4', keys.cell], [space, keys.turn], ['Enter', keys.drop]],
      [cancel, away, ...withBox(['Tab', keys.toHand])],
    ],
    doors: [[[`${ARROWS} Tab`, keys.choose], ['Enter', keys.toggle], ['a', HOUSE_WORDS[lang].automaticDoors]], [['Esc', keys.close], ...history]],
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
  /** The host's own keys, which work on the plot. */
  readonly keys?: readonly KeyHint[];
  /** In place of the verdict, the hand and the points. */
  readonly panel?: (model: BuildModel, air: Room | undefined, render: RenderContext) => string[];
}

/** The tile that is held, or that would be held after Enter. */
function roomInTheAir({ mode, cursor }: Editor, context: EditorContext): Room | undefined {
  if (mode.on === 'holding') return heldRoom(mode, cursor, context.plan);
  let piece: Piece | undefined;
  if (mode.on === 'finding') piece = matchingPieces(mode.typed, context)[mode.chosen];
  if (mode.on === 'describing') {
    const { answers, typed, old } = mode;
    piece = describedPiece([...answers, typed], context, old) ?? describedPiece(answers, context, old);
    if (old) return piece && layWithin(piece, old, 0, context.plan.plot);
  }
  const lifted = piece && lifting(piece, cursor, context.plan);
  return lifted && heldRoom(lifted.mode, lifted.cursor, context.plan);
}

/** The panel of a mode that asks something; undefined in the others. */
function questionLines(
  { mode, isRefused }: Editor,
  context: EditorContext,
  air: Room | undefined,
  render: RenderContext,
): string[] | undefined {
  const { lang, paint, width, height } = render;
  const words = EDITOR_WORDS[lang];
  const { variant } = context.plan;
  const advice = (text: string): string[] => wrapped(text, width).map((line) => (isRefused ? paint.red(line) : line));
  if (mode.on === 'judging') return judgedWishLines(words.judge, itemAt(wishesToJudge(context), mode.index), render);
  if (mode.on === 'asking') {
    const cost = DRAFT_WORDS[lang].unusedCost(unusedTilePoints(context.plan));
    if (mode.question === 'unused') return advice(`${words.unusedAdvice} ${cost}`);
    const lines = advice(BOX_WORDS[lang].plotAdvice[variant]);
    const plots = plotChoices(context);
    const rows = plots.map(({ plot }) => printable(plotRow(plot, lang)));
    const chosen = plots.findIndex(({ answer }) => answer === mode.typed);
    return paragraphs(lines, scrolledMenu(rows, chosen, { ...render, height: height - lines.length - 1 }));
  }
  if (mode.on === 'describing') {
    const lines = advice(BOX_WORDS[lang].advice[nextQuestion(mode.answers, variant) ?? 'code']);
    const kinds =
      mode.answers.length > 0 ? [] : matchingKinds(mode.typed, variant, lang).map((kind) => KIND_NOUNS[lang][kind].one);
    return paragraphs(lines, scrolledMenu(kinds, mode.chosen, { ...render, height: height - lines.length - 1 }));
  }
  if (mode.on !== 'finding') return undefined;
  const cell = typedCell(mode.typed, context);
  if (air === undefined) return wrapped(cell ? words.goTo(cellName(cell)) : words.noMatch, width);
  const noteOf = (piece: Piece): string | undefined => {
    if (context.plan.rooms.some(({ id }) => id === piece.id)) return words.built;
    return context.box && ownsPiece(context.plan, piece) ? words.held : undefined;
  };
  const rows = matchingPieces(mode.typed, context).map((piece) => pieceRow(piece, render, noteOf(piece)));
  return paragraphs(scrolledMenu(rows, mode.chosen, { ...render, height: height - 5 }), pieceLines(air, render));
}

function doorwayText({ label, isEntrance, isThere }: Doorway, lang: Language): string {
  return `${printable(label)}: ${HOUSE_WORDS[lang][isEntrance ? 'entrance' : 'door'](isThere)}`;
}

function promptOf({ mode, isRefused }: Editor, context: EditorContext, render: RenderContext): string | undefined {
  const { find, askUnused, refused } = EDITOR_WORDS[render.lang];
  if (mode.on === 'finding') return entryLine(find, mode.typed, render);
  if (mode.on !== 'asking' && mode.on !== 'describing') return undefined;
  const questions = { ...BOX_WORDS[render.lang].questions, unused: askUnused };
  const question = mode.on === 'asking' ? mode.question : (nextQuestion(mode.answers, context.plan.variant) ?? 'code');
  const entry = entryLine(questions[question], mode.typed, render);
  return isRefused ? `${entry}  ${render.paint.red(refused)}` : entry;
}

function messageOf(
  editor: Editor,
  context: EditorContext,
  air: Room | undefined,
  doorway: Doorway | undefined,
  render: RenderContext,
): string {
  const { paint } = render;
  const words = EDITOR_WORDS[render.lang];
  if (editor.remark !== undefined) return paint.yellow(editor.remark);
  if (air)
    return paint.bold(
      words.holding(printable(air.id), cellName(air), air.turn, SIDE_NAMES[render.lang][itemAt(SIDES, air.turn / 90)]),
    );
  if (doorway) return paint.bold(doorwayText(doorway, render.lang));
  if (context.isFrozen) return paint.yellow(words.frozen);
  if (builtRooms(context.plan).length === 0) return context.box ? words.startByCode : words.startFromHand;
  const room = roomAt(editor.cursor, context.plan);
  const correct = mayCorrect(room, context) ? [keyLegend([['*', words.keys.correct]], render)] : [];
  return [paint.bold(cellName(editor.cursor)), ...(room ? pieceLines(room, render) : []), ...correct].join('  ');
}

function footerOf(message: string, hints: readonly (readonly KeyHint[])[], render: RenderContext): string[] {
  return [clipped(message, render.width), ...hints.map((line) => keyLegend(line, render))];
}

export function editorView(
  editor: Editor,
  context: EditorContext,
  frame: EditorFrame,
  render: RenderContext,
): string[] {
  const { mode, cursor } = editor;
  const words = EDITOR_WORDS[render.lang];
  if (render.width < SMALLEST_WINDOW.width || render.height < SMALLEST_WINDOW.height)
    return wrapped(words.tooSmall, render.width);
  const height = render.height - FOOTER_HEIGHT;
  const hints = hintsOf(mode, context, frame);
  const air = roomInTheAir(editor, context);
  const model = modelOf(context, air);
  if (mode.on === 'details') {
    const footer = footerOf(frame.alert ?? '', hints, render);
    return withFooter(detailsLines(model, context, mode.top, { ...render, height: height + 1 }), footer, render);
  }

  const doorways = mode.on === 'doors' ? doorwaysOf(model) : [];
  const doorway = mode.on === 'doors' ? doorways[Math.min(mode.chosen, doorways.length - 1)] : undefined;
  const pointer = air ? { air } : doorway ? { doorway, doorways } : { cursor, room: roomAt(cursor, context.plan) };
  // A tile that is only being looked at breaks no rule yet.
  const marked = mode.on === 'finding' || mode.on === 'describing' ? { ...model, violations: [] } : model;
  const drawing = plotLines(marked, pointer, { ...render, width: render.width - NARROWEST_PANEL - 1, height });

  const panel = { ...render, width: render.width - widestOf(drawing.lines) - 1 };
  const notes = [rulesName(context.plan.rules, render.lang), ...(drawing.isWhole ? [] : [words.scrolls])];
  const heading = [...frame.heading, ...notes.map((note) => render.paint.dim(note))];
  const below = { ...panel, height: height - heading.length - 1 };
  const doorsNote = mode.on === 'doors' ? wrapped(model.doorsNote.replace('. ', '.\n'), panel.width) : [];
  const status = (): string[] =>
    frame.panel?.(model, air, below) ??
    paragraphs(
      verdictLines(model, { ...panel, height: 8 }, air),
      mode.on === 'doors' ? [] : handLines(model.plan, panel),
      pointLines(model, panel),
    );
  const body = questionLines(editor, context, air, below) ?? paragraphs(doorsNote, status());
  const column = paragraphs(heading, body).map((line) => clipped(line, panel.width));
  const message = promptOf(editor, context, render) ?? frame.alert ?? messageOf(editor, context, air, doorway, render);
  return withFooter(sideBySide([drawing.lines, column], 1), footerOf(message, hints, render), render);
}
