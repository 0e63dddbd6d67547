import { itemAt, range } from '../../engine/lists.js';
import { TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import type { Plan } from '../rules/plan.js';
import { areaOf, type Tile } from '../rules/tile.js';
import { type Bits, firstBits } from './bits.js';
import { type Claim, not } from './claims.js';
import type { Link } from './links.js';
import { stakesOf } from './scoring.js';
import { doorsOf, type Row, Sketch, turnsOf, wallsOf } from './sketch.js';
import { Vocabulary } from './vocabulary.js';

/** A line's row has two facts. Yes: the house has to earn the line. No: the line is waived. */
export const PROMISED: Bits = 1;
/** The promise is kept whatever else is decided. */
export const KEPT: Bits = 2;

/** Points to be gained. A penalty is counted in advance, and gained back by avoiding it. */
export interface Line {
  readonly row: Row;
  readonly gain: number;
  readonly claim: Claim;
}

/** What a family asks of some tiles, in the terms of a sketch. Tiles go by their index in `tiles`. */
export interface Brief {
  readonly tiles: readonly Tile[];
  readonly areas: readonly number[];
  readonly smallestFirst: readonly number[];
  readonly bedrooms: Bits;
  readonly plotArea: number;
  /** The total of a house that gains no line. */
  readonly base: number;
  readonly lines: readonly Line[];
  readonly links: readonly Link[];
  /** Nothing decided; to be copied. */
  readonly blank: Sketch;
}

function blankSketch(tiles: number, rows: number): Sketch {
  const everything = firstBits(Math.max(tiles, TURNS.length));
  const facts: Bits[] = [];
  for (let row = 0; row < rows; row++) facts.push(0, everything);
  const sketch = new Sketch(tiles, facts);
  for (let row = 0; row < turnsOf(0); row++) sketch.deny(row, ~firstBits(tiles));
  for (let tile = 0; tile < tiles; tile++) {
    facts[2 * turnsOf(tile) + 1] = firstBits(TURNS.length);
    for (const row of [wallsOf(tile), doorsOf(tile)]) facts[2 * row + 1] = firstBits(tiles) & ~(1 << tile);
  }
  return sketch;
}

export function briefOf(plan: Plan, tiles: readonly Tile[], rivals: readonly House[]): Brief {
  const words = new Vocabulary(tiles);
  const lines: Line[] = [];
  let base = 0;
  for (const { points, claim } of stakesOf(words, plan, rivals)) {
    base += Math.min(0, points);
    lines.push({ row: words.newRow(), gain: Math.abs(points), claim: points < 0 ? not(claim) : claim });
  }
  const areas = tiles.map(areaOf);
  return {
    tiles,
    areas,
    smallestFirst: range(tiles.length).sort((one, other) => itemAt(areas, one) - itemAt(areas, other)),
    bedrooms: words.ofKind('any-bedroom'),
    plotArea: areaOf(plan.plot),
    base,
    lines,
    links: [...words.links.values()],
    blank: blankSketch(tiles.length, words.rowCount),
  };
}

/** No house that matches the sketch scores more. */
export function ceilingOf({ base, lines }: Brief, sketch: Sketch): number {
  let total = base;
  for (const { row, gain } of lines) if (sketch.possible(row) & PROMISED) total += gain;
  return total;
}
