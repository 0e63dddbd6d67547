import { type Rectangle, stretchOf } from '../rules/grid.js';
import type { Bits } from './bits.js';
import type { Placed, Places } from './draft.js';
import type { Ground } from './ground.js';
import type { Contact, Pose } from './poses.js';

// Operations on the places of one pose, a whole row of cells at a time. The search spends most of its time here.

type ContactMap = readonly Bits[];

function shifted(bits: Bits, by: number): Bits {
  return by >= 0 ? bits << by : bits >> -by;
}

/** A cursor on the places of one pose. One is reused for all of them, since there are millions a second. */
export class PlaceMap {
  private rows: Places = [];
  private start = 0;
  private readonly depth: number;

  constructor(private readonly ground: Ground) {
    this.depth = ground.frame.depth;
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

  /** Keeps the places where the house would still fit on the plot. Its perimeter is no shorter than its outline's. */
  keepNear(outline: Rectangle, { room }: Pose, maxPerimeter: number): void {
    const { plan, frame } = this.ground;
    for (let y = 0; y < this.depth; y++) {
      if (this.row(y) === 0) continue;
      const depth = Math.max(outline.y + outline.depth, y + room.depth) - Math.min(outline.y, y);
      const width = Math.min(plan.plot.width, (maxPerimeter >> 1) - depth);
      const fits = depth <= plan.plot.depth && y + room.depth <= this.depth && width >= outline.width;
      const first = Math.max(0, outline.x + outline.width - width);
      const last = Math.min(frame.width, outline.x + width) - room.width;
      this.keepInRow(y, fits && width >= room.width ? stretchOf(first, last + 1) : 0);
    }
  }

  keepInRow(y: number, cells: Bits): void {
    this.rows[this.start + y] = this.row(y) & cells;
  }
}
