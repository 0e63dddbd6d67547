import { range } from '../../../engine/lists.js';
import type { RenderContext } from '../../../shared/text/render.js';
import { columnName } from '../../formats/notation.js';
import { type Rectangle, runsWestToEast, SIDES, wallLength } from '../../rules/grid.js';
import type { Plot } from '../../rules/plan.js';
import { TEXT_PLAN_WORDS } from '../../words/text-plan.js';
import { Board, type Margins } from './board.js';

const ROW_NUMBER_WIDTH = 3;
const ROAD_WIDTH = 2;

/** Room for the cells' names and for the road. */
export function marginsOf({ road }: Plot): Margins {
  return {
    left: ROW_NUMBER_WIDTH + (road === 'west' ? ROAD_WIDTH : 0),
    top: road === 'north' ? 2 : 1,
    right: road === 'east' ? ROAD_WIDTH : 0,
    bottom: road === 'south' ? 1 : 0,
  };
}

function drawRoad(board: Board, { road }: Plot, { lang, paint }: RenderContext): void {
  const { canvas, view } = board;
  const name = ` ${TEXT_PLAN_WORDS[lang].road} `;
  if (runsWestToEast(road)) {
    const length = view.width * board.cellWidth + 1;
    const text = ('░'.repeat(Math.max(0, length - name.length) >> 1) + name).padEnd(length, '░');
    canvas.put(board.column(view.x), road === 'north' ? 1 : canvas.height - 1, text, paint.dim);
  } else {
    const length = canvas.height - 1;
    const text = ('░'.repeat(Math.max(0, length - name.length) >> 1) + name).padEnd(length, '░');
    const column = road === 'west' ? ROW_NUMBER_WIDTH : canvas.width - 1;
    for (const row of range(length)) canvas.put(column, row + 1, text.charAt(row), paint.dim);
  }
}

/** An empty plot: its cells and their names, its fence, the road and north. */
export function plotBoard(plot: Plot, view: Rectangle, cellWidth: number, look: RenderContext): Board {
  const { dim } = look.paint;
  const board = new Board(view, cellWidth, marginsOf(plot));
  board.canvas.put(0, 0, `↑${TEXT_PLAN_WORDS[look.lang].north}`, look.paint.bold);
  for (const x of range(view.width))
    board.canvas.put(board.column(view.x + x) + (cellWidth >> 1), 0, columnName(view.x + x), dim);
  for (const y of range(view.depth))
    board.canvas.put(0, board.row(view.y + y) + 1, String(view.y + y + 1).padStart(2), dim);
  for (const y of range(plot.depth)) for (const x of range(plot.width)) board.putInCell({ x, y }, '·', dim);

  const fence = { x: 0, y: 0, width: plot.width, depth: plot.depth };
  for (const side of SIDES) {
    const mark = runsWestToEast(side) ? '┈' : '┊';
    for (const unit of range(wallLength(fence, side))) {
      board.putOnWall(fence, side, unit, mark, mark, dim);
      const [x, y] = runsWestToEast(side)
        ? [unit, side === 'north' ? 0 : plot.depth]
        : [side === 'west' ? 0 : plot.width, unit];
      board.put(board.column(x), board.row(y), mark, dim);
    }
  }
  for (const [x, y, corner] of [
    [0, 0, '╭'],
    [plot.width, 0, '╮'],
    [0, plot.depth, '╰'],
    [plot.width, plot.depth, '╯'],
  ] as const) {
    board.put(board.column(x), board.row(y), corner, dim);
  }
  drawRoad(board, plot, look);
  return board;
}
