import { clipped } from '../../../shared/text/layout.js';
import { Canvas, type Style } from '../../../shared/text/render.js';
import { type Cell, cellAtUnit, type Rectangle, runsWestToEast, type Side } from '../../rules/grid.js';

/** Characters are twice as tall as wide, and a cell takes a line for its floor and a line for its wall. */
export const LINES_PER_CELL = 2;

export interface Margins {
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
