import { MAX_SIDE, stretchOf } from '../../rules/grid.js';
import { type Bits, countBits, lowest } from '../bits.js';
import type { Cells, PackedRoom, PartialPacking, PlacementSet, Placements } from './placements.js';

// Invariant: a cell is closed, or a placement dropped, only if no house in this box with these rooms uses it.

/** From the lowest bit to the highest. */
function spanOf(bits: Bits): Bits {
  return (-1 >>> Math.clz32(bits)) & -(bits & -bits);
}

function transpose(rows: readonly Bits[], columns: Bits[]): void {
  for (let x = 0; x < columns.length; x++) {
    let column = 0;
    for (let y = 0; y < rows.length; y++) column |= (((rows[y] as Bits) >> x) & 1) << y;
    columns[x] = column;
  }
}

/** Forward checking on the cells of one box. Most of a packing search's time goes here. */
export class CellPropagator {
  /** The words of the current set that are not empty. */
  private readonly inUse: Int32Array;
  private used = 0;
  /** The tiles that the current set has a placement for. */
  tiles: Bits = 0;
  private readonly filledColumns: Bits[];
  private readonly openColumns: Bits[];
  /** By length, how many runs of open cells would each cost a gap. All zero between calls. */
  private readonly runs = new Int32Array(MAX_SIDE + 1);
  /** By cell, the word in which it was last seen to be covered, and so the first to look at. */
  private readonly supports: Int32Array;
  private readonly toClose: Int32Array;

  constructor(private readonly placements: Placements) {
    const { box, words } = placements;
    this.filledColumns = new Array<Bits>(box.width).fill(0);
    this.openColumns = new Array<Bits>(box.width).fill(0);
    this.inUse = new Int32Array(words);
    this.supports = new Int32Array(box.width * box.depth);
    this.toClose = new Int32Array(box.depth);
  }

  /** Writes into `next` the cells with one more room. False if a tile that is `needed` has no place left. */
  place(packing: PartialPacking, { placement, conflicts }: PackedRoom, needed: Bits, next: Cells): boolean {
    const { tileOfWord } = this.placements;
    const { inUse } = this;
    const { live, filled, open } = next;
    let used = 0;
    let tiles = 0;
    for (let word = 0; word < live.length; word++) {
      const left = (packing.live[word] as Bits) & ~(conflicts[word] as Bits);
      live[word] = left;
      if (left === 0) continue;
      inUse[used++] = word;
      tiles |= 1 << (tileOfWord[word] as number);
    }
    if (needed & ~tiles) return false;
    this.used = used;
    this.tiles = tiles;
    const { x, y, width, depth } = placement;
    for (let row = 0; row < filled.length; row++) {
      const own = row >= y && row < y + depth ? stretchOf(x, x + width) : 0;
      filled[row] = (packing.filled[row] as Bits) | own;
      open[row] = (packing.open[row] as Bits) & ~own;
    }
    return true;
  }

  /** The words of the current set that are not empty. */
  wordsInUse(): number[] {
    const words = new Array<number>(this.used);
    for (let at = 0; at < words.length; at++) words[at] = this.inUse[at] as number;
    return words;
  }

  /**
   * Closes the cells that nothing can cover, and those that would make one gap too many. False if there are too many
   * gaps, or `neededArea` cannot be had without too many.
   */
  propagate(cells: Cells, neededArea: number): boolean {
    const { maxGaps } = this.placements.box;
    for (;;) {
      if (this.closeUncovered(cells) < neededArea) return false;
      const gaps = this.countGaps(cells);
      if (gaps > maxGaps) return false;
      if (gaps === maxGaps && this.closeBeyondEmptyCells(cells)) continue;
      return this.gapsToHold(cells, neededArea) <= maxGaps - gaps;
    }
  }

  /** Makes a set the current one. */
  select(live: PlacementSet): void {
    const { words, tileOfWord } = this.placements;
    let used = 0;
    let tiles = 0;
    for (let word = 0; word < words; word++) {
      if (live[word] === 0) continue;
      this.inUse[used++] = word;
      tiles |= 1 << (tileOfWord[word] as number);
    }
    this.used = used;
    this.tiles = tiles;
  }

  private drop(live: PlacementSet, table: Int32Array, cell: number): void {
    const { inUse, used } = this;
    const start = cell * this.placements.words;
    for (let at = 0; at < used; at++) {
      const word = inUse[at] as number;
      live[word] = (live[word] as number) & ~(table[start + word] as number);
    }
  }

  /** Returns how many cells stay open. */
  private closeUncovered({ live, open }: Cells): number {
    const { box, words, covering } = this.placements;
    const { inUse, used, supports } = this;
    let area = 0;
    for (let y = 0; y < box.depth; y++) {
      for (let rest = open[y] as Bits; rest !== 0; rest &= rest - 1) {
        const cell = y * box.width + lowest(rest);
        let word = supports[cell] as number;
        let covers = (live[word] as number) & (covering[cell * words + word] as number);
        for (let at = 0; covers === 0 && at < used; at++) {
          word = inUse[at] as number;
          covers = (live[word] as number) & (covering[cell * words + word] as number);
        }
        if (covers === 0) open[y] = (open[y] as Bits) & ~(rest & -rest);
        else {
          supports[cell] = word;
          area++;
        }
      }
    }
    return area;
  }

  /** A gap is certain wherever a closed cell lies between two filled ones of a row or a column. */
  private countGaps({ filled, open }: Cells): number {
    let gaps = 0;
    let begun = 0;
    let broken = 0;
    for (let y = 0; y < filled.length; y++) {
      const rooms = filled[y] as Bits;
      const empty = ~(rooms | (open[y] as Bits));
      const between = spanOf(rooms) & ~rooms;
      // Adding an empty cell to a run of unfilled ones carries into the filled cell at its end.
      gaps += countBits((between + (between & empty)) & rooms) + countBits(broken & rooms);
      broken = (broken | (begun & empty)) & ~rooms;
      begun |= rooms;
    }
    return gaps;
  }

  /** The fewest further gaps with which the open cells can hold an area. Those of rows and of columns add up. */
  private gapsToHold({ filled, open }: Cells, area: number): number {
    const { filledColumns, openColumns } = this;
    transpose(filled, filledColumns);
    transpose(open, openColumns);
    return this.gapsAlong(filled, open, area) + this.gapsAlong(filledColumns, openColumns, area);
  }

  /**
   * Closed cells cut a line into runs. Those with a room are free to use, as is the longest in a line with no room.
   * Any other costs a gap, so the longest are taken first.
   */
  private gapsAlong(filled: readonly Bits[], open: readonly Bits[], area: number): number {
    const { runs } = this;
    let missing = area;
    let longest = 0;
    for (let line = 0; line < filled.length; line++) {
      const rooms = filled[line] as Bits;
      let free = 0;
      for (let rest = rooms | (open[line] as Bits); rest !== 0; ) {
        const run = rest & ~(rest + (rest & -rest));
        rest &= ~run;
        const length = countBits(run & ~rooms);
        const paid = run & rooms ? 0 : rooms === 0 ? Math.min(length, free) : length;
        free += length - paid;
        if (paid === 0) continue;
        runs[paid] = (runs[paid] as number) + 1;
        longest = Math.max(longest, paid);
      }
      missing -= free;
    }
    let gaps = 0;
    for (let length = longest; length > 0; length--) {
      for (let left = runs[length] as number; left > 0 && missing > 0; left--, gaps++) missing -= length;
      runs[length] = 0;
    }
    return gaps;
  }

  /** With no gap to spare, a row or column ends at the first empty cell past its rooms. True if that closed any. */
  private closeBeyondEmptyCells(cells: Cells): boolean {
    const { box, covering } = this.placements;
    const { toClose } = this;
    const { live, filled, open } = cells;
    for (let y = 0; y < box.depth; y++) {
      const rooms = filled[y] as Bits;
      const empty = ~(rooms | (open[y] as Bits));
      const east = empty & ~(-1 >>> Math.clz32(rooms));
      const west = empty & ((rooms & -rooms) - 1);
      toClose[y] = rooms === 0 ? 0 : -(east & -east) | (west === 0 ? 0 : -1 >>> Math.clz32(west));
    }
    this.markColumns(cells, 0, 1);
    this.markColumns(cells, box.depth - 1, -1);
    let hasClosed = false;
    for (let y = 0; y < box.depth; y++) {
      const closing = (toClose[y] as Bits) & (open[y] as Bits);
      for (let rest = closing; rest !== 0; rest &= rest - 1) this.drop(live, covering, y * box.width + lowest(rest));
      hasClosed ||= closing !== 0;
    }
    if (hasClosed) this.select(live);
    return hasClosed;
  }

  /** Marks the cells of each column that lie, in one direction, past its last room and an empty cell. */
  private markColumns({ filled, open }: Cells, first: number, step: number): void {
    let begun = 0;
    let broken = 0;
    for (let y = first; y >= 0 && y < filled.length; y += step) {
      let ended = broken;
      for (let later = y; ended !== 0 && later >= 0 && later < filled.length; later += step)
        ended &= ~(filled[later] as Bits);
      this.toClose[y] = (this.toClose[y] as Bits) | ended;
      const rooms = filled[y] as Bits;
      broken = (broken | (begun & ~(open[y] as Bits))) & ~rooms;
      begun |= rooms;
    }
  }
}
