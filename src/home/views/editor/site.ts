import { padded } from '../../../shared/text/layout.js';
import type { RenderContext } from '../../../shared/text/render.js';
import { type Board, LINES_PER_CELL, marginsOf } from '../../art/board.terminal.js';
import { extentOf, houseBoard } from '../../art/house.terminal.js';
import type { Opening } from '../../art/openings.js';
import { columnName } from '../../formats/notation.js';
import { type HouseStatus, shownViolations } from '../../referee/work-in-progress.js';
import { type Cell, cellAtUnit, type Rectangle } from '../../rules/grid.js';
import type { Plan } from '../../rules/plan.js';
import type { Room } from '../../rules/tile.js';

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
export function plotLines(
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
