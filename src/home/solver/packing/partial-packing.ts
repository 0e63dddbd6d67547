import { type Bits, firstBits } from '../bits.js';
import type { Domains } from '../model/domains.js';
import type { Placement, PlacementSet, Placements } from './placements.js';

/** A room that stands. Its sets are right for the placements that were live when it was put down. */
export interface PackedRoom {
  readonly placement: Placement;
  readonly tile: number;
  /** The placements that could have a door to it. */
  readonly doors: PlacementSet;
  /** Those that would share a wall with it. */
  readonly walls: PlacementSet;
}

/** The box as rows of cells, and what may still go into it. */
export interface Cells {
  /** The placements of waiting tiles that are not ruled out. */
  readonly live: PlacementSet;
  readonly filled: Bits[];
  /** Neither filled nor known to stay empty. */
  readonly open: Bits[];
}

export interface PartialPacking extends Cells {
  readonly domains: Domains;
  readonly rooms: readonly PackedRoom[];
  /** The tiles of `rooms`. */
  readonly standing: Bits;
}

export function emptyBox({ all, box }: Placements, domains: Domains): PartialPacking {
  const rows = (cells: Bits): Bits[] => Array.from({ length: box.depth }, () => cells);
  return { live: all.slice(), filled: rows(0), open: rows(firstBits(box.width)), domains, rooms: [], standing: 0 };
}

export function packingOf(
  cells: Cells,
  domains: Domains,
  rooms: readonly PackedRoom[],
  standing: Bits,
): PartialPacking {
  return { live: cells.live.slice(), filled: cells.filled.slice(), open: cells.open.slice(), domains, rooms, standing };
}

export function placedIn(rooms: readonly PackedRoom[]): Placement[] {
  return rooms.map((room) => room.placement);
}
