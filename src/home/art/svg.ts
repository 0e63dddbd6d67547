import { escapedMarkup } from '../../shared/text/markup.js';
import {
  listUnits,
  type Rectangle,
  runsWestToEast,
  SIDES,
  type Side,
  type Size,
  type Turn,
  type Units,
} from '../rules/grid.js';

/** Pictures are drawn in hundredths of a cell. */
export const CELL = 100;

/** As CSS. Text is laid out for Helvetica, so a wider stand-in is scaled until its digits are as wide as Helvetica's. */
export const FONT = "font-family: Helvetica, Arial, 'Liberation Sans', sans-serif; font-size-adjust: ch-width 0.556";

export const COLOURS = {
  ink: '#2b3038',
  faint: '#6f7780',
  paper: '#ffffff',
  good: '#2e7d43',
  bad: '#c62f2f',
  glass: '#8fd0f2',
  gate: '#e0a010',
  lawn: '#e9f2dc',
  road: '#8b9199',
  paving: '#e3ded3',
} as const;

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Markup with the room that it takes from its origin. */
export interface Figure {
  readonly markup: string;
  readonly width: number;
  readonly height: number;
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Values are escaped here; `content` is markup already. */
export function element(name: string, attributes: Attributes, ...content: readonly string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? rounded(value) : escapedMarkup(value)}"`,
  );
  return `<${name}${written.join('')}${content.length === 0 ? '/>' : `>${content.join('')}</${name}>`}`;
}

export function group(attributes: Attributes, ...content: readonly string[]): string {
  return content.every((part) => part === '') ? '' : `${element('g', attributes, ...content)}\n`;
}

/** Scales, turns clockwise and then moves. */
export function placed(x: number, y: number, content: string, turn = 0, scale = 1): string {
  const steps = [`translate(${rounded(x)} ${rounded(y)})`];
  if (turn !== 0) steps.push(`rotate(${turn})`);
  if (scale !== 1) steps.push(`scale(${rounded(scale)})`);
  return group({ transform: steps.join(' ') }, content);
}

export function box(x: number, y: number, width: number, height: number, more: Attributes = {}): string {
  return element('rect', { x, y, width, height, ...more });
}

export function disc(cx: number, cy: number, r: number, more: Attributes = {}): string {
  return element('circle', { cx, cy, r, ...more });
}

export function path(d: string, more: Attributes = {}): string {
  return d === '' ? '' : element('path', { d, fill: 'none', ...more });
}

export function stroke(colour: string, width: number, dashes?: string): Attributes {
  return { stroke: colour, 'stroke-width': width, 'stroke-dasharray': dashes };
}

// Rectangles here are in a picture's units unless they are said to be cells.

export function scaled({ x, y, width, depth }: Rectangle): Rectangle {
  return { x: x * CELL, y: y * CELL, width: width * CELL, depth: depth * CELL };
}

/** Drawing at a stretch of wall as if it were a north wall: `x` runs along it, and `y` into the room. */
export class WallFrame {
  readonly length: number;
  private readonly origin: readonly [number, number];
  private readonly turn: Turn;

  /** `cells` is the room; the stretch is `units` long and begins at `unit`. */
  constructor(cells: Rectangle, side: Side, unit: number, units = 1) {
    const { x, y, width, depth } = scaled(cells);
    const [start, end] = [unit * CELL, (unit + units) * CELL];
    const origins = {
      north: [x + start, y],
      east: [x + width, y + start],
      south: [x + end, y + depth],
      west: [x, y + end],
    } as const;
    this.length = end - start;
    this.origin = origins[side];
    this.turn = (SIDES.indexOf(side) * 90) as Turn;
  }

  draw(markup: string): string {
    return placed(...this.origin, markup, this.turn);
  }

  /** Where a rectangle of this frame lies in the picture. */
  locate(area: Rectangle): Rectangle {
    let { x, y, width, depth } = area;
    for (let angle = 0; angle < this.turn; angle += 90) [x, y, width, depth] = [-y - depth, x, depth, width];
    return { x: x + this.origin[0], y: y + this.origin[1], width, depth };
  }
}

/** A frame for each unbroken run of marked units on a room's walls. */
export function framesOf(cells: Rectangle, walls: Readonly<Record<Side, Units>>): WallFrame[] {
  return SIDES.flatMap((side) => {
    const units = listUnits(walls[side]);
    const ends = units.filter((unit) => !units.includes(unit + 1));
    const starts = units.filter((unit) => !units.includes(unit - 1));
    return starts.map((start, run) => new WallFrame(cells, side, start, (ends[run] as number) - start + 1));
  });
}

/** The frame in which an unturned tile comes to lie on its room: that of the wall which was its north. */
export function frameOfTile(room: Rectangle & { readonly turn: Turn }): WallFrame {
  const side = SIDES[room.turn / 90] as Side;
  return new WallFrame(room, side, 0, runsWestToEast(side) ? room.width : room.depth);
}

export function cellsOf({ width, depth }: Size): Rectangle {
  return { x: 0, y: 0, width, depth };
}

export function sharedArea(one: Rectangle, other: Rectangle): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.depth, other.y + other.depth) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}
