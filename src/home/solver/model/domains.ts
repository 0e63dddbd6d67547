import { type Bits, lowest } from '../bits.js';

/** Facts come in rows, with a bit for each tile, or for each turn of one tile. */
export type Row = number;

export const BUILT: Row = 0;
export const ENTRANCE: Row = 1;
/** Yes: the room must not be walk-through. No: nothing counts on that. */
export const DEAD_END: Row = 2;
/** Yes: a route must reach the room without passing through a bedroom. No: nothing counts on that. */
export const OPEN_TO_GUESTS: Row = 3;

const FIRST_TILE_ROW = 4;
const ROWS_PER_TILE = 3;

export function turnsOf(tile: number): Row {
  return FIRST_TILE_ROW + ROWS_PER_TILE * tile;
}

/** The tiles that share a wall with this one. */
export function adjacencyOf(tile: number): Row {
  return turnsOf(tile) + 1;
}

export function doorsOf(tile: number): Row {
  return turnsOf(tile) + 2;
}

/** More than any house's area, perimeter or flaw score, and unlike infinity a small integer. */
export const NO_LIMIT = 10_000;

/** A fact to decide, and the answer to try first. */
export interface Decision {
  readonly row: Row;
  readonly bit: Bits;
  readonly answer: boolean;
}

/**
 * The Boolean variables of a house without coordinates, each yes, no or undecided. Domains only ever narrow, and stand
 * for all the houses that agree with their facts and keep their limits.
 */
export class Domains {
  /** The total that the house has to reach. */
  target = Number.NEGATIVE_INFINITY;
  minRooms = 1;
  maxRooms: number;
  maxArea = NO_LIMIT;
  maxPerimeter = NO_LIMIT;
  maxFlawScore = NO_LIMIT;
  /** Some fact is both yes and no: no house matches. */
  hasFailed = false;
  hasChanged = true;

  /** `facts` holds two sets for each row: those that are yes, and those that are not no. */
  constructor(
    private readonly tiles: number,
    private readonly facts: Bits[],
  ) {
    this.maxRooms = tiles;
  }

  copy(): Domains {
    const copy = new Domains(this.tiles, this.facts.slice());
    copy.target = this.target;
    copy.minRooms = this.minRooms;
    copy.maxRooms = this.maxRooms;
    copy.maxArea = this.maxArea;
    copy.maxPerimeter = this.maxPerimeter;
    copy.maxFlawScore = this.maxFlawScore;
    copy.hasFailed = this.hasFailed;
    return copy;
  }

  yes(row: Row): Bits {
    return this.facts[2 * row] as Bits;
  }

  /** Yes or undecided. */
  possible(row: Row): Bits {
    return this.facts[2 * row + 1] as Bits;
  }

  undecided(row: Row): Bits {
    return this.possible(row) & ~this.yes(row);
  }

  affirm(row: Row, bits: Bits): void {
    const news = bits & ~this.yes(row);
    if (news !== 0) this.record(row, news, true);
  }

  deny(row: Row, bits: Bits): void {
    const news = bits & this.possible(row);
    if (news !== 0) this.record(row, news, false);
  }

  decide(row: Row, bits: Bits, answer: boolean): void {
    if (answer) this.affirm(row, bits);
    else this.deny(row, bits);
  }

  /** Walls and doors are facts about two tiles, so they are written in the rows of both. */
  private record(row: Row, news: Bits, answer: boolean): void {
    this.hasChanged = true;
    this.write(row, news, answer);
    if (row < FIRST_TILE_ROW || row >= turnsOf(this.tiles)) return;
    const offset = (row - FIRST_TILE_ROW) % ROWS_PER_TILE;
    if (offset === 0) return;
    const own = 1 << ((row - FIRST_TILE_ROW - offset) / ROWS_PER_TILE);
    for (let rest = news; rest !== 0; rest &= rest - 1) this.write(turnsOf(lowest(rest)) + offset, own, answer);
  }

  private write(row: Row, bits: Bits, answer: boolean): void {
    if (answer) this.facts[2 * row] = this.yes(row) | bits;
    else this.facts[2 * row + 1] = this.possible(row) & ~bits;
    if ((this.yes(row) & ~this.possible(row)) !== 0) this.hasFailed = true;
  }
}
