import { range, sumOf } from '../../engine/lists.js';
import { memoizeByObject } from '../../engine/memoize.js';
import { cellName } from '../formats/notation.js';
import {
  type Cell,
  cellAtUnit,
  listUnits,
  OPPOSITE,
  runsWestToEast,
  SIDES,
  type Side,
  type Units,
  wallLength,
} from '../rules/grid.js';
import type { Kind } from '../rules/kinds.js';
import { isKnownItem } from '../rules/names.words.js';
import { freeUnits, type Tile } from '../rules/tile.js';
import { FURNITURE_SHAPES, type FurnitureName, type FurnitureShape } from './furniture.js';
import { CELL, cellsOf } from './svg.js';

// A tile says only which wall units are blocked and what items it holds. This chooses what stands where, and never
// puts a piece against a unit where a door could go.

export interface FurnitureSpot {
  readonly name: FurnitureName;
  readonly form: FurnitureShape;
  readonly side: Side;
  /** The first unit that it stands against. */
  readonly unit: number;
  readonly cells: readonly Cell[];
}

interface Arrangement {
  readonly placements: readonly FurnitureSpot[];
  readonly merit: number;
}

const KITCHEN: readonly FurnitureName[] = ['sink', 'stove', 'fridge'];
const ESSENTIALS: Readonly<Partial<Record<Kind, readonly FurnitureName[]>>> = {
  bathroom: ['basin'],
  'bathroom-wc': ['toilet', 'basin'],
  wc: ['toilet', 'basin'],
  'kitchen-dining': [...KITCHEN, 'table'],
  'kitchen-living': [...KITCHEN, 'sofa', 'table'],
  'living-room': ['sofa'],
  'twin-room': ['bed', 'bed'],
  'single-room': ['bed'],
  'master-bedroom': ['double-bed'],
};
/** Left out first when there is no room for everything. */
const SPARE: readonly FurnitureName[] = ['basin', 'table'];
const WORKTOPS: readonly FurnitureName[] = [...KITCHEN, 'dishwasher', 'counter'];
const TALL: readonly FurnitureName[] = [
  'wardrobe',
  'bookcase',
  'fridge',
  'fireplace',
  'piano',
  'tv',
  'sauna',
  'shower',
];
const BEST_BY_A_WINDOW: readonly FurnitureName[] = ['sink', 'desk', 'plant', 'table', 'workbench'];
const FACING_A_TV: readonly FurnitureName[] = ['sofa', 'double-bed', 'bed'];

const MOST_PIECES = 16;
const MOST_OF_AN_ITEM = 6;
const MOST_CHOICES = 24;
/** How many of the best arrangements are carried on to the next piece. */
const BEAM_WIDTH = 40;

const has = (units: number, unit: number): boolean => ((units >> unit) & 1) === 1;
const isSame = (one: Cell, other: Cell): boolean => one.x === other.x && one.y === other.y;

/** The walls that a cell touches at one of the marked units. */
function sidesAt(tile: Tile, cell: Cell, marked: (side: Side) => Units): Side[] {
  const touches = {
    north: cell.y === 0,
    east: cell.x === tile.width - 1,
    south: cell.y === tile.depth - 1,
    west: cell.x === 0,
  };
  return SIDES.filter((side) => touches[side] && has(marked(side), runsWestToEast(side) ? cell.x : cell.y));
}

const openSidesByCell = memoizeByObject((tile: Tile) =>
  range(tile.depth).map((y) =>
    range(tile.width).map((x) => sidesAt(tile, { x, y }, (side) => freeUnits(tile, side) | tile.gate[side])),
  ),
);

/** The walls that a cell touches where a door or the gate may be. */
export function openSides(tile: Tile, { x, y }: Cell): readonly Side[] {
  return openSidesByCell(tile)[y]?.[x] ?? [];
}

function placementsOf(tile: Tile, name: FurnitureName): FurnitureSpot[] {
  const spots: FurnitureSpot[] = [];
  for (const form of FURNITURE_SHAPES[name]) {
    const rows = Math.ceil(form.reach / CELL);
    for (const side of SIDES) {
      if (rows > (runsWestToEast(side) ? tile.depth : tile.width)) continue;
      const inward = side === 'north' || side === 'west' ? 1 : -1;
      const isBarred = (open: Side): boolean => open === side || (form.reach > 0.9 * CELL && open === OPPOSITE[side]);
      for (let unit = 0; unit + form.length <= wallLength(tile, side); unit++) {
        const cells: Cell[] = [];
        for (let index = 0; index < form.length * rows; index++) {
          const { x, y } = cellAtUnit(cellsOf(tile), side, unit + (index % form.length));
          const step = inward * Math.floor(index / form.length);
          cells.push(runsWestToEast(side) ? { x, y: y + step } : { x: x + step, y });
        }
        if (!cells.some((cell) => openSides(tile, cell).some(isBarred))) spots.push({ name, form, side, unit, cells });
      }
    }
  }
  return spots;
}

function ownMerit(tile: Tile, { name, form, side, unit, cells }: FurnitureSpot): number {
  const windows = range(form.length).filter((offset) => has(tile.windows[side], unit + offset)).length;
  const byWindow = TALL.includes(name) ? -9 : BEST_BY_A_WINDOW.includes(name) ? 1 : -1;
  const crowded = sumOf(cells, (cell) => openSides(tile, cell).length);
  const blocking = cells.filter((cell) => sidesAt(tile, cell, (wall) => tile.furniture[wall]).length > 0).length;
  // A toilet looks down the length of its room.
  const view = name === 'toilet' && wallLength(tile, side) === 1 ? 2 : 0;
  const presence = SPARE.includes(name) ? 20 : 60;
  return presence + 1.5 * blocking + windows * byWindow + view - 4 * crowded - FURNITURE_SHAPES[name].indexOf(form);
}

function meritTogether(one: FurnitureSpot, other: FurnitureSpot): number {
  let gap = Number.POSITIVE_INFINITY;
  for (const { x, y } of one.cells) {
    for (const cell of other.cells) gap = Math.min(gap, Math.abs(cell.x - x) + Math.abs(cell.y - y));
  }
  if (gap === 0) return Number.NEGATIVE_INFINITY;
  const isInLine = one.side === other.side;
  if (WORKTOPS.includes(one.name) && WORKTOPS.includes(other.name)) return (isInLine ? 3 : 0) - gap;
  if (one.name === 'tv' && FACING_A_TV.includes(other.name)) return one.side === OPPOSITE[other.side] ? 4 : 0;
  if (one.name === 'plant' && other.name === 'plant') return gap > 1 ? 1 : 0;
  return isInLine && gap === 1 ? 0.5 : 0;
}

function bulkOf(name: FurnitureName): number {
  return Math.max(...FURNITURE_SHAPES[name].map(({ length, reach }) => length * Math.ceil(reach / CELL)));
}

/** The largest first, while there is still room for them. Where not all will fit, the spare ones wait to the end. */
function piecesFor(tile: Tile): FurnitureName[] {
  const held = Object.entries(tile.items).flatMap(([item, count]) =>
    isKnownItem(item) ? range(Math.min(count, MOST_OF_AN_ITEM)).map(() => item) : [],
  );
  const pieces = [...(ESSENTIALS[tile.kind] ?? []), ...held].slice(0, MOST_PIECES);
  const usable = new Set(placementsOf(tile, 'chest').flatMap(({ cells }) => cells.map(cellName)));
  const isCrowded = sumOf(pieces, bulkOf) > usable.size;
  const urgency = (name: FurnitureName): number =>
    isCrowded && SPARE.includes(name) ? 0 : bulkOf(name) + (WORKTOPS.includes(name) ? 0.5 : 0);
  return pieces.sort((one, other) => urgency(other) - urgency(one));
}

/** Plain pieces for the blocked units that are still bare. */
function fillers(tile: Tile, placements: readonly FurnitureSpot[]): FurnitureSpot[] {
  const all = [...placements];
  for (const side of SIDES) {
    for (const unit of listUnits(tile.furniture[side])) {
      const cell = cellAtUnit(cellsOf(tile), side, unit);
      if (all.some(({ cells }) => cells.some((taken) => isSame(taken, cell)))) continue;
      const isInRun = all.some(
        (other) => other.side === side && Math.abs(other.unit - unit) === 1 && WORKTOPS.includes(other.name),
      );
      const name = isInRun ? 'counter' : 'chest';
      all.push({ name, form: FURNITURE_SHAPES[name][0] as FurnitureShape, side, unit, cells: [cell] });
    }
  }
  return all.slice(placements.length);
}

/** What stands where on the unturned tile. A piece with no place is left out. */
export function furnish(tile: Tile): FurnitureSpot[] {
  let beam: Arrangement[] = [{ placements: [], merit: 0 }];
  for (const name of piecesFor(tile)) {
    const choices = placementsOf(tile, name)
      .map((choice) => ({ choice, merit: ownMerit(tile, choice) }))
      .sort((one, other) => other.merit - one.merit)
      .slice(0, MOST_CHOICES);
    const longer = beam.flatMap(({ placements, merit }) =>
      choices.map((next) => ({
        placements: [...placements, next.choice],
        merit: merit + next.merit + sumOf(placements, (other) => meritTogether(next.choice, other)),
      })),
    );
    beam = [...longer.filter(({ merit }) => Number.isFinite(merit)), ...beam]
      .sort((one, other) => other.merit - one.merit)
      .slice(0, BEAM_WIDTH);
  }
  const best = beam[0]?.placements ?? [];
  return [...best, ...fillers(tile, best)];
}
