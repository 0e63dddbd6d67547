import type { ChalkInstance } from 'chalk';
import { range } from '../../engine/lists.js';
import { wordKey } from '../../engine/spelling.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, widthOf } from '../../shared/text/layout.js';
import { Canvas, type RenderContext, type Style } from '../../shared/text/render.js';
import { columnName } from '../formats/notation.js';
import {
  type Cell,
  cellAtUnit,
  listUnits,
  type Rectangle,
  runsWestToEast,
  SIDES,
  type Side,
  wallLength,
} from '../rules/grid.js';
import { type Back, KIND_FACTS, type Kind } from '../rules/kinds.js';
import { tileName } from '../rules/names.words.js';
import type { Plot } from '../rules/plan.js';
import type { Room } from '../rules/tile.js';
import { TEXT_PLAN_WORDS } from './words.js';

/** Characters are twice as tall as wide, and a cell takes a line for its floor and a line for its wall. */
export const LINES_PER_CELL = 2;

interface Margins {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A canvas that is addressed in a plot's cells. Walls run on the lines between them. */
export class Board {
  readonly canvas: Canvas;

  constructor(
    /** The cells in view. */
    readonly view: Rectangle,
    readonly cellWidth: number,
    private readonly margins: Margins,
  ) {
    this.canvas = new Canvas(
      margins.left + view.width * cellWidth + 1 + margins.right,
      margins.top + view.depth * LINES_PER_CELL + 1 + margins.bottom,
    );
  }

  /** The canvas column of the line to the west of a cell. */
  column(x: number): number {
    return this.margins.left + (x - this.view.x) * this.cellWidth;
  }

  /** The canvas row of the line to the north of a cell. */
  row(y: number): number {
    return this.margins.top + (y - this.view.y) * LINES_PER_CELL;
  }

  /** Like the canvas's `put`, but nothing is drawn in the margins. */
  put(column: number, row: number, text: string, style?: Style): void {
    const { x, y, width, depth } = this.view;
    const isInView =
      column >= this.column(x) && column <= this.column(x + width) && row >= this.row(y) && row <= this.row(y + depth);
    const room = this.column(x + width) + 1 - column;
    if (isInView) this.canvas.put(column, row, text.length > 1 ? clipped(text, room, '') : text, style);
  }

  /** Writes in the middle of a cell's floor. */
  putInCell({ x, y }: Cell, text: string, style?: Style): void {
    this.put(this.column(x) + 1 + Math.max(0, (this.cellWidth - 1 - text.length) >> 1), this.row(y) + 1, text, style);
  }

  /** Draws on one unit of a wall: `middle` between as many of `fill` as it takes. */
  putOnWall(area: Rectangle, side: Side, unit: number, middle: string, fill: string, style?: Style): void {
    const { x, y } = cellAtUnit(area, side, unit);
    if (runsWestToEast(side)) {
      const text = (fill.repeat((this.cellWidth - 2) >> 1) + middle).padEnd(this.cellWidth - 1, fill);
      this.put(this.column(x) + 1, this.row(side === 'north' ? y : y + 1), text, style);
    } else this.put(this.column(side === 'west' ? x : x + 1), this.row(y) + 1, middle, style);
  }
}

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
export function plotBoard(plot: Plot, view: Rectangle, cellWidth: number, ctx: RenderContext): Board {
  const { dim } = ctx.paint;
  const board = new Board(view, cellWidth, marginsOf(plot));
  board.canvas.put(0, 0, `↑${TEXT_PLAN_WORDS[ctx.lang].north}`, ctx.paint.bold);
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
  drawRoad(board, plot, ctx);
  return board;
}

/** By the walls that meet at a corner: 1 north, 2 east, 4 south, 8 west. */
const JUNCTIONS = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';
const FURNITURE: Readonly<Record<Side, string>> = { north: '▀', east: '▐', south: '▄', west: '▌' };

export function styleOfBack(back: Back, paint: ChalkInstance): ChalkInstance {
  return { blue: paint.blueBright, purple: paint.magentaBright, red: paint.redBright, grey: paint }[back];
}

export function styleOfKind(kind: Kind, paint: ChalkInstance): ChalkInstance {
  return styleOfBack(KIND_FACTS[kind].back, paint);
}

export function clearFloor(board: Board, { x, y, width, depth }: Rectangle): void {
  for (let row = board.row(y) + 1; row < board.row(y + depth); row++) {
    for (let column = board.column(x) + 1; column < board.column(x + width); column++) board.put(column, row, ' ');
  }
}

/** The walls of several rooms at once, so that they join where they meet. With `only`, the style is for that room. */
export function drawWalls(board: Board, areas: readonly Rectangle[], style?: Style, only?: Rectangle): void {
  const corners = new Map<string, [x: number, y: number, walls: number]>();
  const meet = (x: number, y: number, wall: number): void =>
    void corners.set(`${x},${y}`, [x, y, wall | (corners.get(`${x},${y}`)?.[2] ?? 0)]);
  const styleAt = (x: number, y: number): Style | undefined =>
    !only || (x >= only.x && x <= only.x + only.width && y >= only.y && y <= only.y + only.depth) ? style : undefined;
  for (const area of only ? [...areas, only] : areas) {
    for (const side of SIDES) {
      const isLevel = runsWestToEast(side);
      for (const unit of range(wallLength(area, side))) {
        const cell = cellAtUnit(area, side, unit);
        const [x, y] = [cell.x + Number(side === 'east'), cell.y + Number(side === 'south')];
        board.putOnWall(area, side, unit, isLevel ? '━' : '┃', '━', !only || area === only ? style : undefined);
        meet(x, y, isLevel ? 2 : 4);
        meet(x + Number(isLevel), y + Number(!isLevel), isLevel ? 8 : 1);
      }
    }
  }
  for (const [x, y, walls] of corners.values())
    board.put(board.column(x), board.row(y), JUNCTIONS.charAt(walls), styleAt(x, y));
}

export function drawWindowsAndGate(board: Board, room: Room, paint: ChalkInstance): void {
  for (const side of SIDES) {
    const [window, gate] = runsWestToEast(side) ? ['═', '╍'] : ['║', '╏'];
    for (const unit of listUnits(room.windows[side]))
      board.putOnWall(room, side, unit, window, window, paint.cyanBright);
    for (const unit of listUnits(room.gate[side])) board.putOnWall(room, side, unit, gate, gate, paint.yellow);
  }
}

export function drawFurniture(board: Board, room: Room, style: Style): void {
  for (const side of SIDES.toSorted((one, other) => Number(runsWestToEast(other)) - Number(runsWestToEast(one)))) {
    for (const unit of listUnits(room.furniture[side])) {
      const { x, y } = cellAtUnit(room, side, unit);
      const sharesItsLine = side === 'south' && room.depth === 1 && listUnits(room.furniture.north).includes(unit);
      const text = (sharesItsLine ? '█' : FURNITURE[side]).repeat(runsWestToEast(side) ? board.cellWidth - 1 : 1);
      board.put(side === 'east' ? board.column(x + 1) - 1 : board.column(x) + 1, board.row(y) + 1, text, style);
    }
  }
}

/** Breaks a label at its dashes and spaces where the room is too narrow for it. */
function labelLines(label: string, width: number): string[] {
  const lines: string[] = [];
  for (const part of label.split(/(?<=[-+ ])/)) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)}${part}`.trimEnd()) <= width) lines[lines.length - 1] += part;
    else lines.push(part);
  }
  return lines.map((line) => (widthOf(line) > width ? line.replace(/[-+ ]$/, '') : line.trimEnd()));
}

/** The id, and under it the kind where the id does not tell it and there is room. */
export function drawLabel(board: Board, room: Room, { lang, paint }: RenderContext): void {
  const [width, height] = [room.width * board.cellWidth - 1, room.depth * LINES_PER_CELL - 1];
  const id = labelLines(printable(room.id), width);
  const kind = room.tile.name === undefined ? TEXT_PLAN_WORDS[lang].kinds[room.kind] : tileName(room.tile, lang);
  const names = { set: [], 'spelled-out': [kind, room.kind], 'printed-hall': [kind] }[room.tile.origin];
  const isTold = names.some((name) => wordKey(room.id).includes(wordKey(name)));
  const more = isTold ? [] : labelLines(kind, width);
  const fitsToo = id.length + more.length <= height && more.every((line) => widthOf(line) <= width);
  const lines = id.length > height ? [printable(room.id)] : fitsToo ? [...id, ...more] : id;
  const style = styleOfKind(room.kind, paint);
  lines.forEach((line, index) => {
    const text = clipped(line, width);
    const column = board.column(room.x) + 1 + ((width - widthOf(text)) >> 1);
    const row = board.row(room.y) + 1 + ((height - lines.length + 1) >> 1) + index;
    board.put(column, row, text, index < id.length ? style.bold : style);
  });
}
