import { range } from '../../../engine/lists.js';
import { MAX_SIDE, SIDES, type Side, TURNS, type Units } from '../../rules/grid.js';
import { freeUnits } from '../../rules/tile.js';
import { type Bits, has, listBits, lowest } from '../bits.js';
import type { Instance } from '../instance.js';
import { BUILT, type Domains, turnsOf } from '../model/domains.js';
import type { Orientation } from '../orientations.js';
import type { Placed } from '../placed.js';
import type { Box } from './boxes.js';

export const WORD = 32;

/** A set of placements, a bit each. No word holds placements of two tiles. */
export type PlacementSet = number[];

/** A turned tile at a place in the box. Cells are numbered row by row. */
export interface Placement extends Placed {
  /** Its bit in a set. */
  readonly index: number;
  /** The cells that have to stay empty for its windows and its gate. */
  readonly clear: readonly number[];
}

function liesAlong({ x, y, width, depth }: Placed, side: Side, box: Box): boolean {
  if (side === 'north') return y === 0;
  if (side === 'west') return x === 0;
  return side === 'east' ? x + width === box.width : y + depth === box.depth;
}

/** Adds the cells of the box that lie straight ahead of some units of a wall, `from` to `to` cells away. */
export function addCellsAhead(
  cells: number[],
  room: Placed,
  side: Side,
  units: Units,
  box: Box,
  from = 1,
  to = from,
): void {
  for (let rest = units; rest !== 0; rest &= rest - 1) {
    for (let away = from; away <= to; away++) {
      const x =
        side === 'west' ? room.x - away : side === 'east' ? room.x + room.width - 1 + away : room.x + lowest(rest);
      const y =
        side === 'north' ? room.y - away : side === 'south' ? room.y + room.depth - 1 + away : room.y + lowest(rest);
      if (x < 0 || y < 0 || x >= box.width || y >= box.depth) break;
      cells.push(y * box.width + x);
    }
  }
}

/** Every way to put a tile into one box, and for each cell the sets of them that it concerns. */
export class Placements {
  /** By index; the rest of a tile's last word is unused. */
  readonly list: Placement[] = [];
  /** By tile, where its words begin. The next tile's entry is where they end. */
  readonly firstWord: number[] = [];
  readonly tileOfWord: number[] = [];
  readonly words: number;
  /** These three hold one set after another, a set for each cell. The placements that cover the cell. */
  readonly covering: Int32Array;
  /** Those that cover it or need it empty. */
  readonly claiming: Int32Array;
  /** By side: those that cover it and could have a door in that side of it. */
  readonly opening: readonly Int32Array[];
  /** For each side that the house has to reach, those that lie along it. */
  readonly along: readonly PlacementSet[];
  readonly byTurn: readonly PlacementSet[];
  readonly all: PlacementSet;

  constructor(
    { orientations, pieces }: Instance,
    domains: Domains,
    readonly box: Box,
  ) {
    for (let tile = 0; tile < pieces.length; tile++) {
      this.firstWord.push(this.tileOfWord.length);
      const turns: Bits = has(domains.possible(BUILT), tile) ? domains.possible(turnsOf(tile)) : 0;
      for (const turn of listBits(turns)) this.listPlaces(orientations.of(tile, turn));
      while (this.tileOfWord.length * WORD < this.list.length) this.tileOfWord.push(tile);
      this.list.length = this.tileOfWord.length * WORD;
    }
    this.words = this.tileOfWord.length;
    this.firstWord.push(this.words);
    const table = (): Int32Array => new Int32Array(box.width * box.depth * this.words);
    [this.covering, this.claiming, this.opening] = [table(), table(), SIDES.map(table)];
    [this.all, this.along, this.byTurn] = [
      this.none(),
      box.reachedSides.map(() => this.none()),
      TURNS.map(() => this.none()),
    ];
    for (const placement of this.list) if (placement) this.enter(placement);
  }

  none(): PlacementSet {
    return range(this.words).fill(0);
  }

  private listPlaces(orientation: Orientation): void {
    const { box } = this;
    const { width, depth, windows, gate, kind } = orientation.room;
    // A room anywhere in front of a window would make a gap.
    const view = box.maxGaps === 0 ? MAX_SIDE : 1;
    for (let y = 0; y + depth <= box.depth; y++) {
      for (let x = 0; x + width <= box.width; x++) {
        const placement = { orientation, x, y, width, depth, index: this.list.length, clear: [] };
        if (box.blindSides.some((side) => windows[side] !== 0 && liesAlong(placement, side, box))) continue;
        for (const side of SIDES) {
          addCellsAhead(placement.clear, placement, side, windows[side], box, 1, view);
          if (kind === 'garage') addCellsAhead(placement.clear, placement, side, gate[side], box, 1, MAX_SIDE);
        }
        this.list.push(placement);
      }
    }
  }

  private enter(placement: Placement): void {
    const { box, words } = this;
    const { orientation, x, y, width, depth, index, clear } = placement;
    const add = (table: Int32Array | PlacementSet | undefined, cell = 0): void => {
      const at = cell * words + (index >> 5);
      (table as PlacementSet)[at] = ((table as PlacementSet)[at] as number) | (1 << index);
    };
    add(this.all);
    add(this.byTurn[orientation.turn]);
    for (let row = y; row < y + depth; row++) {
      for (let cell = row * box.width + x; cell < row * box.width + x + width; cell++) {
        add(this.covering, cell);
        add(this.claiming, cell);
      }
    }
    for (const cell of clear) add(this.claiming, cell);
    box.reachedSides.forEach((side, at) => {
      if (liesAlong(placement, side, box)) add(this.along[at]);
    });
    SIDES.forEach((side, at) => {
      const doorways: number[] = [];
      addCellsAhead(doorways, placement, side, freeUnits(orientation.room, side), box, 0);
      for (const cell of doorways) add(this.opening[at], cell);
    });
  }
}
