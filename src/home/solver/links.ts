import { type Bits, isSingle, lowest } from './bits.js';
import { BUILT, type Question, type Row, type Sketch } from './sketch.js';

/**
 * A row of summaries such as "has a door to some bedroom". Wishes count these, so two wishes can be seen to contradict
 * each other before it is decided which door leads to which bedroom.
 */
export interface Link {
  readonly row: Row;
  /** The tiles that some line asks this about. */
  tiles: Bits;
  /** The row of a tile that is summed up: its turns, its walls or its doors. */
  readonly detailsOf: (tile: number) => Row;
  /** For each tile, the details of which any one makes the summary true. */
  readonly wanted: readonly Bits[];
}

/** Keeps the summaries and their details in step. */
export function followLink({ row, tiles, detailsOf, wanted }: Link, sketch: Sketch): void {
  sketch.affirm(BUILT, sketch.yes(row));
  for (let rest = tiles; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    const bit = 1 << tile;
    const details = detailsOf(tile);
    const ways = sketch.possible(details) & (wanted[tile] as Bits);
    if (ways === 0) sketch.deny(row, bit);
    else if (sketch.yes(details) & ways) sketch.affirm(row, bit);
    else if ((sketch.possible(row) & bit) === 0) sketch.deny(details, ways);
    else if (sketch.yes(row) & bit && isSingle(ways)) sketch.affirm(details, ways);
  }
}

/** A detail that would bear out a summary which is yes but has none so far. */
export function linkQuestion({ row, tiles, detailsOf, wanted }: Link, sketch: Sketch): Question | undefined {
  for (let rest = tiles & sketch.yes(row); rest !== 0; rest &= rest - 1) {
    const details = detailsOf(lowest(rest));
    const ways = sketch.possible(details) & (wanted[lowest(rest)] as Bits);
    if ((sketch.yes(details) & ways) === 0) return { row: details, bit: ways & -ways, answer: true };
  }
  return undefined;
}
