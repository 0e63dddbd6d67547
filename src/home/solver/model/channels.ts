import { type Bits, isSingle, lowest } from '../bits.js';
import { BUILT, type Decision, type Domains, type Row } from './domains.js';

/**
 * A channelling constraint: a row of summaries such as "has a door to some bedroom". Wishes count these, so two wishes can be seen to contradict
 * each other before it is decided which door leads to which bedroom.
 */
export interface Channel {
  readonly row: Row;
  /** The tiles that some line asks this about. */
  tiles: Bits;
  /** The row of a tile that is summed up: its turns, its walls or its doors. */
  readonly detailsOf: (tile: number) => Row;
  /** For each tile, the details of which any one makes the summary true. */
  readonly wanted: readonly Bits[];
}

/** Keeps the summaries and their details in step, and with the other summaries of the same details. */
export function propagateChannel(
  { row, tiles, detailsOf, wanted }: Channel,
  all: readonly Channel[],
  domains: Domains,
): void {
  domains.affirm(BUILT, domains.yes(row));
  for (let rest = tiles; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    const bit = 1 << tile;
    const details = detailsOf(tile);
    const ways = domains.possible(details) & (wanted[tile] as Bits);
    if (ways === 0) domains.deny(row, bit);
    else if (domains.yes(details) & ways) domains.affirm(row, bit);
    else if ((domains.possible(row) & bit) === 0) domains.deny(details, ways);
    else if ((domains.yes(row) & bit) === 0) continue;
    else if (isSingle(ways)) domains.affirm(details, ways);
    else {
      // A door to some bedroom is also a door to some bedroom or bathroom, whichever door it will be.
      for (const other of all) {
        if (other.detailsOf === detailsOf && (ways & ~(other.wanted[tile] as Bits)) === 0)
          domains.affirm(other.row, bit & other.tiles);
      }
    }
  }
}

/** A detail that would bear out a summary which is yes but has none so far. */
export function channelDecision({ row, tiles, detailsOf, wanted }: Channel, domains: Domains): Decision | undefined {
  for (let rest = tiles & domains.yes(row); rest !== 0; rest &= rest - 1) {
    const details = detailsOf(lowest(rest));
    const ways = domains.possible(details) & (wanted[lowest(rest)] as Bits);
    if ((domains.yes(details) & ways) === 0) return { row: details, bit: ways & -ways, answer: true };
  }
  return undefined;
}
