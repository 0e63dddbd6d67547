/** Clockwise. */
export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];

export const OPPOSITE: Readonly<Record<Side, Side>> = { north: 'south', east: 'west', south: 'north', west: 'east' };

export const TURNS = [0, 90, 180, 270] as const;
export type Turn = (typeof TURNS)[number];

/** The longest side of any plot, and so of any tile. */
export const MAX_SIDE = 26;

/** From 0 at the north-west corner; `x` grows to the east and `y` to the south. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly depth: number;
}

export interface Rectangle extends Cell, Size {}

/** Some units of one wall, a bit each. Bit 0 is the westmost or northmost unit. */
export type Units = number;

export function runsWestToEast(side: Side): boolean {
  return side === 'north' || side === 'south';
}

export function wallLength(size: Size, side: Side): number {
  return runsWestToEast(side) ? size.width : size.depth;
}

/** The units from `first` up to but without `end`, counted from 0. */
export function stretchOf(first: number, end: number): Units {
  return end > first ? (1 << end) - (1 << first) : 0;
}

export function listUnits(units: Units): number[] {
  const list: number[] = [];
  for (let unit = 0; units >> unit !== 0; unit++) if ((units >> unit) & 1) list.push(unit);
  return list;
}

export function countUnits(units: Units): number {
  let count = 0;
  for (let rest = units; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The rectangle's own cell at a unit of its wall. */
export function cellAtUnit(area: Rectangle, side: Side, unit: number): Cell {
  return runsWestToEast(side)
    ? { x: area.x + unit, y: side === 'north' ? area.y : area.y + area.depth - 1 }
    : { x: side === 'west' ? area.x : area.x + area.width - 1, y: area.y + unit };
}

function spansMeet(start: number, length: number, otherStart: number, otherLength: number): boolean {
  return start < otherStart + otherLength && otherStart < start + length;
}

export function overlaps(one: Rectangle, other: Rectangle): boolean {
  return spansMeet(one.x, one.width, other.x, other.width) && spansMeet(one.y, one.depth, other.y, other.depth);
}

export function liesWithin(area: Rectangle, plot: Size): boolean {
  return area.x >= 0 && area.y >= 0 && area.x + area.width <= plot.width && area.y + area.depth <= plot.depth;
}

/** The units of a wall that are in line with the other rectangle, however far away it is. */
export function unitsInLineWith(area: Rectangle, side: Side, other: Rectangle): Units {
  const offset = runsWestToEast(side) ? other.x - area.x : other.y - area.y;
  return stretchOf(Math.max(0, offset), Math.min(wallLength(area, side), offset + wallLength(other, side)));
}

/** The units of a wall that have the other rectangle straight ahead of them, within `reach` cells. */
export function unitsFacing(area: Rectangle, side: Side, other: Rectangle, reach: number): Units {
  const isAhead = runsWestToEast(side)
    ? spansMeet(side === 'north' ? area.y - reach : area.y + area.depth, reach, other.y, other.depth)
    : spansMeet(side === 'west' ? area.x - reach : area.x + area.width, reach, other.x, other.width);
  return reach > 0 && isAhead ? unitsInLineWith(area, side, other) : 0;
}

/** The side on which a rectangle shares a wall with the other. Corners do not count. */
export function sharedSide(area: Rectangle, other: Rectangle): Side | undefined {
  if (spansMeet(area.x, area.width, other.x, other.width)) {
    if (other.y + other.depth === area.y) return 'north';
    if (area.y + area.depth === other.y) return 'south';
  } else if (spansMeet(area.y, area.depth, other.y, other.depth)) {
    if (other.x + other.width === area.x) return 'west';
    if (area.x + area.width === other.x) return 'east';
  }
  return undefined;
}
