import { range } from '../../../engine/lists.js';
import {
  MAX_SIDE,
  type Rectangle,
  SIDES,
  type Side,
  type Size,
  stretchOf,
  TURNS,
  type Units,
  wallLength,
} from '../../rules/grid.js';
import type { Plan } from '../../rules/plan.js';
import { areaOf, freeUnits } from '../../rules/tile.js';
import { type Bits, firstBits, has, listBits, lowest } from '../bits.js';
import type { Orientation, Placed } from '../geometry.js';
import type { Instance } from '../instance.js';
import { BUILT, type Domains, NO_LIMIT, turnsOf } from '../model/domains.js';
import { restrictionsOf } from '../model/model.js';

/**
 * The smallest rectangle around a house. Each of its rows and columns crosses the house's wall twice, and twice more
 * for every gap between two of its rooms. So the perimeter is exactly 2 × (width + depth + gaps).
 */
export interface Box extends Size {
  readonly maxGaps: number;
  /** The sides on the plot's boundary, where house rules let no window look out. */
  readonly blindSides: readonly Side[];
  /** The sides that the house has to reach: all four, unless the box is simply the plot. */
  readonly reachedSides: readonly Side[];
}

/** The ways to push a box along one axis of the plot, each as the sides that it leaves blind. */
function blindSidesOf(sides: readonly Side[], spareCells: number, { plot, rules }: Plan): Side[][] {
  const needPlot = restrictionsOf([], rules).windowsNeedPlot ? sides.filter((side) => side !== plot.road) : [];
  if (spareCells >= needPlot.length) return [[]];
  return spareCells === 0 ? [needPlot] : needPlot.map((side) => [side]);
}

/** Whether every house that has the second box also has the first. */
export function includesBox(box: Box, other: Box): boolean {
  const sidesOf = ({ blindSides, reachedSides }: Box): string => `${blindSides}/${reachedSides}`;
  const isSameSize = box.width === other.width && box.depth === other.depth;
  return isSameSize && box.maxGaps >= other.maxGaps && sidesOf(box) === sidesOf(other);
}

const AXES = [
  ['west', 'east'],
  ['north', 'south'],
] as const;

/** Never by spreading: V8 would give such boxes many shapes, and compile the search again for each. */
function boxOf(
  { width, depth }: Size,
  maxGaps: number,
  blindSides: readonly Side[],
  reachedSides: readonly Side[],
): Box {
  return { width, depth, maxGaps, blindSides, reachedSides };
}

/** Without a limit on the perimeter one box will do. The house is pushed against a side wherever it could slide there. */
function wholePlot(plan: Plan): Box {
  const blindSides = AXES.flatMap((sides) => blindSidesOf(sides, 0, plan).flat());
  const reachedSides = AXES.flatMap((sides) => sides.find((side) => !blindSides.includes(side)) ?? []);
  return boxOf(plan.plot, NO_LIMIT, blindSides, reachedSides);
}

/** Every house with at least this area and at most this perimeter has one of these boxes. The roomiest come first. */
export function boxesFor(plan: Plan, minArea: number, maxPerimeter: number): Box[] {
  if (maxPerimeter === NO_LIMIT) return [wholePlot(plan)];
  const { plot } = plan;
  const sizes = range(plot.width).flatMap((x) => range(plot.depth).map((y) => ({ width: x + 1, depth: y + 1 })));
  const spareGaps = ({ width, depth }: Size): number => (maxPerimeter >> 1) - width - depth;
  return sizes
    .filter((size) => spareGaps(size) >= 0 && areaOf(size) >= minArea)
    .sort((one, other) => areaOf(other) - areaOf(one))
    .flatMap((size) =>
      blindSidesOf(AXES[0], plot.width - size.width, plan).flatMap((across) =>
        blindSidesOf(AXES[1], plot.depth - size.depth, plan).map((along) =>
          boxOf(size, spareGaps(size), [...across, ...along], SIDES),
        ),
      ),
    );
}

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

/** The cells between one unit of a wall and that side of the box. */
function stripAhead({ x, y, width, depth }: Placed, side: Side, unit: number, box: Box): Rectangle {
  if (side === 'north') return { x: x + unit, y: 0, width: 1, depth: y };
  if (side === 'west') return { x: 0, y: y + unit, width: x, depth: 1 };
  if (side === 'south') return { x: x + unit, y: y + depth, width: 1, depth: box.depth - y - depth };
  return { x: x + width, y: y + unit, width: box.width - x - width, depth: 1 };
}

/** Every way to put a tile into one box, and for each cell the sets of them that it concerns. */
export class Placements {
  /** By index; the rest of a tile's last word is unused, and repeats its last placement. */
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
  private readonly road: Side;
  private readonly rooms: (PackedRoom | undefined)[];

  constructor(
    { orientations, pieces, plan }: Instance,
    domains: Domains,
    readonly box: Box,
  ) {
    for (let tile = 0; tile < pieces.length; tile++) {
      this.firstWord.push(this.tileOfWord.length);
      const turns: Bits = has(domains.possible(BUILT), tile) ? domains.possible(turnsOf(tile)) : 0;
      for (const turn of listBits(turns)) this.listPlaces(orientations.of(tile, turn));
      while (this.tileOfWord.length * WORD < this.list.length) this.tileOfWord.push(tile);
      while (this.list.length % WORD > 0) this.list.push(this.list.at(-1) as Placement);
    }
    this.road = plan.plot.road;
    this.words = this.tileOfWord.length;
    this.firstWord.push(this.words);
    const table = (): Int32Array => new Int32Array(box.width * box.depth * this.words);
    [this.covering, this.claiming, this.opening] = [table(), table(), SIDES.map(table)];
    [this.all, this.along, this.byTurn] = [
      this.none(),
      box.reachedSides.map(() => this.none()),
      TURNS.map(() => this.none()),
    ];
    for (const placement of this.list) this.enter(placement);
    this.rooms = new Array(this.list.length).fill(undefined);
  }

  /** A search puts each placement down many times, so its sets are worked out once, when first needed. */
  roomAt(placement: Placement): PackedRoom {
    const known = this.rooms[placement.index];
    if (known) return known;
    const { box, firstWord } = this;
    const { x, y, width, depth, clear } = placement;
    const { room, tile } = placement.orientation;
    const [conflicts, doors, walls] = [this.none(), this.none(), this.none()];
    conflicts.fill(-1, firstWord[tile], firstWord[tile + 1]);
    for (let row = y; row < y + depth; row++) {
      for (let column = x; column < x + width; column++) this.add(conflicts, this.claiming, row * box.width + column);
    }
    for (const cell of clear) this.add(conflicts, this.covering, cell);
    SIDES.forEach((side, at) => {
      const [outside, doorsteps]: [number[], number[]] = [[], []];
      addCellsAhead(outside, placement, side, stretchOf(0, wallLength(room, side)), box);
      addCellsAhead(doorsteps, placement, side, freeUnits(room, side), box);
      for (const cell of outside) this.add(walls, this.covering, cell);
      for (const cell of doorsteps) this.add(doors, this.opening[(at + 2) % SIDES.length] as Int32Array, cell);
    });
    const waysToRoad = listBits(freeUnits(room, this.road)).map((unit) => stripAhead(placement, this.road, unit, box));
    const packed = { placement, tile, conflicts, doors, walls, waysToRoad };
    this.rooms[placement.index] = packed;
    return packed;
  }

  private add(set: PlacementSet, table: Int32Array, cell: number): void {
    const { words } = this;
    for (let word = 0; word < words; word++) set[word] = (set[word] as Bits) | (table[cell * words + word] as Bits);
  }

  none(): PlacementSet {
    return new Array<Bits>(this.words).fill(0);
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
    const { box, words, covering, claiming } = this;
    const { orientation, x, y, width, depth, index, clear } = placement;
    const word = index >> 5;
    const bit = 1 << index;
    const addTo = (set: PlacementSet): void => {
      set[word] = (set[word] as Bits) | bit;
    };
    const addAt = (table: Int32Array, cell: number): void => {
      table[cell * words + word] = (table[cell * words + word] as Bits) | bit;
    };
    addTo(this.all);
    addTo(this.byTurn[orientation.turn] as PlacementSet);
    for (let row = y; row < y + depth; row++) {
      for (let cell = row * box.width + x; cell < row * box.width + x + width; cell++) {
        addAt(covering, cell);
        addAt(claiming, cell);
      }
    }
    for (const cell of clear) addAt(claiming, cell);
    box.reachedSides.forEach((side, at) => {
      if (liesAlong(placement, side, box)) addTo(this.along[at] as PlacementSet);
    });
    SIDES.forEach((side, at) => {
      const doorways: number[] = [];
      addCellsAhead(doorways, placement, side, freeUnits(orientation.room, side), box, 0);
      for (const cell of doorways) addAt(this.opening[at] as Int32Array, cell);
    });
  }
}

/** A room that stands, with the placements of other tiles that it concerns. */
export interface PackedRoom {
  readonly placement: Placement;
  readonly tile: number;
  /** Those that cannot be in one house with it. The other two sets may hold some of these. */
  readonly conflicts: PlacementSet;
  /** Those that could have a door to it. */
  readonly doors: PlacementSet;
  /** Those that would share a wall with it. */
  readonly walls: PlacementSet;
  /** For each place where the entrance could be, the cells that have to stay empty. */
  readonly waysToRoad: readonly Rectangle[];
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
  /** Every word of `live` that is not empty is among these. */
  readonly words: readonly number[];
}

export function emptyBox({ all, box, words }: Placements, domains: Domains): PartialPacking {
  const rows = (cells: Bits): Bits[] => new Array<Bits>(box.depth).fill(cells);
  const cells = { live: all.slice(), filled: rows(0), open: rows(firstBits(box.width)) };
  return packingOf(cells, range(words), domains, [], 0);
}

export function packingOf(
  { live, filled, open }: Cells,
  words: readonly number[],
  domains: Domains,
  rooms: readonly PackedRoom[],
  standing: Bits,
): PartialPacking {
  return { live: live.slice(), filled: filled.slice(), open: open.slice(), words, domains, rooms, standing };
}

export function placedIn(rooms: readonly PackedRoom[]): Placement[] {
  return rooms.map((room) => room.placement);
}
