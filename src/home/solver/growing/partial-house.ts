import { range } from '../../../engine/lists.js';
import { type Rectangle, stretchOf, TURNS } from '../../rules/grid.js';
import { type Bits, firstBits, has } from '../bits.js';
import type { Instance } from '../instance.js';
import { BUILT, type Domains } from '../model/domains.js';
import type { Placed } from '../placed.js';

/** Where a tile's north-west cell could still go: for each turn in order, the frame's rows, with a bit for each cell. */
export type Places = Bits[];

/** A house under construction: its facts, the rooms that stand, and the places left for the others. */
export interface PartialHouse {
  readonly domains: Domains;
  readonly rooms: Placed[];
  /** The tiles of `rooms`. */
  standing: Bits;
  /** The smallest rectangle around `rooms`. */
  outline: Rectangle | undefined;
  /** The same around their footprints. It has to fit on the plot. */
  extent: Rectangle | undefined;
  /** By tile. */
  readonly places: Places[];
  /** By tile, the standing rooms that none of its places touches. */
  readonly apart: Bits[];
}

/** The frame itself is the plot when a printed hall pins the house to it. */
function placesOnPlot({ orientations, frame }: Instance, tile: number): Places {
  return range(TURNS.length).flatMap((turn) => {
    const { x, y, width, depth } = orientations.of(tile, turn).footprint;
    const cells = stretchOf(-x, frame.width - width - x + 1);
    return range(frame.depth).map((row) => (row + y >= 0 && row + y + depth <= frame.depth ? cells : 0));
  });
}

export function emptyHouse(instance: Instance, domains: Domains): PartialHouse {
  const { pieces, frame, hall } = instance;
  const anywhere = (): Places => new Array<Bits>(TURNS.length * frame.depth).fill(firstBits(frame.width));
  const places = pieces.map((_, tile) => (hall ? placesOnPlot(instance, tile) : anywhere()));
  return { domains, rooms: [], standing: 0, outline: undefined, extent: undefined, places, apart: pieces.map(() => 0) };
}

const NOWHERE: Places = [];

export function copyOf(
  { rooms, standing, outline, extent, places, apart }: PartialHouse,
  domains: Domains,
): PartialHouse {
  const waiting = domains.possible(BUILT) & ~standing;
  const own = places.map((rows, tile) => (has(waiting, tile) ? rows.slice() : NOWHERE));
  return { domains, rooms: rooms.slice(), standing, outline, extent, places: own, apart: apart.slice() };
}
