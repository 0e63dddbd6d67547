import { type Rectangle, stretchOf } from '../../rules/grid.js';
import type { Bits } from '../bits.js';
import type { Instance } from '../instance.js';
import type { Contact, Orientation } from '../orientations.js';
import type { Placed } from '../placed.js';
import type { Places } from './partial-house.js';

// Operations on the places of one orientation, a whole row of cells at a time. The search spends most of its time here.

type ContactMap = readonly Bits[];

function shifted(bits: Bits, by: number): Bits {
  return by >= 0 ? bits << by : bits >> -by;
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
