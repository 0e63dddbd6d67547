import { range } from '../../../engine/lists.js';
import { type Rectangle, stretchOf, TURNS } from '../../rules/grid.js';
import { type Bits, firstBits, has } from '../bits.js';
import type { Contact, Orientation, Placed } from '../geometry.js';
import type { Instance } from '../instance.js';
import { BUILT, type Domains } from '../model/domains.js';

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

// Operations on the places of one orientation, a whole row of cells at a time. The search spends most of its time here.

type ContactMap = readonly Bits[];

function shifted(bits: Bits, by: number): Bits {
  return (bits << Math.max(by, 0)) >> Math.max(0 - by, 0);
}

/** A cursor on the places of one orientation. One is reused for all of them, since there are millions a second. */
export class PlaceMap {
  private rows: Places = [];
  private start = 0;
  private readonly depth: number;

  constructor(private readonly instance: Instance) {
    this.depth = instance.frame.depth;
  }

  open(places: Places, turn: number): this {
    this.rows = places;
    this.start = turn * this.depth;
    return this;
  }

  row(y: number): Bits {
    return this.rows[this.start + y] as Bits;
  }

  isEmpty(): boolean {
    for (let y = 0; y < this.depth; y++) if (this.row(y) !== 0) return false;
    return true;
  }

  /** Whether any place is on a map that lies around `room`. */
  meets(room: Placed, { west, north }: Contact, map: ContactMap): boolean {
    const top = room.y - north;
    const end = Math.min(this.depth, top + map.length);
    for (let y = Math.max(0, top); y < end; y++) {
      if (this.row(y) & shifted(map[y - top] as Bits, room.x - west)) return true;
    }
    return false;
  }

  remove(room: Placed, { west, north }: Contact, map: ContactMap): void {
    const top = room.y - north;
    const end = Math.min(this.depth, top + map.length);
    for (let y = Math.max(0, top); y < end; y++) this.keepInRow(y, ~shifted(map[y - top] as Bits, room.x - west));
  }

  keep(room: Placed, { west, north }: Contact, map: ContactMap): void {
    const top = room.y - north;
    for (let y = 0; y < this.depth; y++) {
      this.keepInRow(y, y >= top && y < top + map.length ? shifted(map[y - top] as Bits, room.x - west) : 0);
    }
  }

  add(room: Placed, { west, north }: Contact, map: ContactMap): void {
    const top = room.y - north;
    const end = Math.min(this.depth, top + map.length);
    for (let y = Math.max(0, top); y < end; y++) {
      this.rows[this.start + y] = this.row(y) | shifted(map[y - top] as Bits, room.x - west);
    }
  }

  /** Removes the places where something of the given size and offset from the north-west cell would overlap `area`. */
  keepOff(area: Rectangle, part: Rectangle): void {
    const first = Math.max(0, area.x - part.x - part.width + 1);
    const cells = stretchOf(Math.min(first, 30), Math.min(area.x + area.width - part.x, 30));
    const end = Math.min(this.depth, area.y + area.depth - part.y);
    for (let y = Math.max(0, area.y - part.y - part.depth + 1); y < end; y++) this.keepInRow(y, ~cells);
  }

  /**
   * Keeps the places where the house would still fit on the plot and within the perimeter, which is never shorter than
   * that of its outline.
   */
  keepNear(outline: Rectangle, extent: Rectangle, { room, footprint }: Orientation, maxPerimeter: number): void {
    const { plan, frame } = this.instance;
    const westmost = Math.max(0, extent.x + extent.width - plan.plot.width - footprint.x);
    const eastmost = Math.min(frame.width - room.width, extent.x + plan.plot.width - footprint.x - footprint.width);
    const northmost = extent.y + extent.depth - plan.plot.depth - footprint.y;
    const southmost = Math.min(this.depth - room.depth, extent.y + plan.plot.depth - footprint.y - footprint.depth);
    for (let y = 0; y < this.depth; y++) {
      if (this.row(y) === 0) continue;
      const depth = Math.max(outline.y + outline.depth, y + room.depth) - Math.min(outline.y, y);
      const width = (maxPerimeter >> 1) - depth;
      const fits = y >= northmost && y <= southmost && width >= outline.width && width >= room.width;
      const first = Math.max(westmost, outline.x + outline.width - width);
      this.keepInRow(y, fits ? stretchOf(first, Math.min(eastmost, outline.x + width - room.width) + 1) : 0);
    }
  }

  keepInRow(y: number, cells: Bits): void {
    this.rows[this.start + y] = this.row(y) & cells;
  }
}
