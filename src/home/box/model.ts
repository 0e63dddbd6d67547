import { type Edit, layWithin, placeEdit } from '../rules/edits.js';
import { type Rectangle, SIDES, type Side, type Size, stretchOf, wallLength } from '../rules/grid.js';
import { KINDS, type Kind } from '../rules/kinds.js';
import { isKnownItem, KNOWN_ITEMS } from '../rules/names.words.js';
import type { AvailablePieces } from '../rules/own-box.js';
import {
  furnitureMatters,
  kindSuits,
  MAX_ROOMS,
  type Plan,
  type Plot,
  piecesOf,
  plotSuits,
  type Variant,
} from '../rules/plan.js';
import { BARE_WALLS, type Piece, type Room, type Tile, turned, type Walls } from '../rules/tile.js';

// What is asked and offered when the tiles and the plot come from a real box, for every front end.

const TILE_QUESTIONS = ['kind', 'size', 'windows', 'furniture', 'gate', 'items', 'code'] as const;
export type TileQuestion = (typeof TILE_QUESTIONS)[number];

/** The questions that are answered by marking units of wall. */
export type Mark = 'windows' | 'furniture' | 'gate';

export function isMark(question: TileQuestion): question is Mark {
  return question === 'windows' || question === 'furniture' || question === 'gate';
}

/** What has to be known about a tile, in the order of asking. */
export function tileQuestions(kind: string | undefined, variant: Variant): TileQuestion[] {
  return TILE_QUESTIONS.filter(
    (question) => (question !== 'gate' || kind === 'garage') && (question !== 'furniture' || furnitureMatters(variant)),
  );
}

export function offeredKinds(variant: Variant): Kind[] {
  return KINDS.filter((kind) => kindSuits(variant, kind));
}

export function offeredPlots({ plots }: AvailablePieces, variant: Variant): Plot[] {
  return plots.filter((plot) => plotSuits(variant, plot));
}

/** A set has one of each tile. A described tile stays on offer, because identical ones are kept only once. */
export function spareTiles({ tiles }: AvailablePieces, plan: Plan): Tile[] {
  const used = new Set(piecesOf(plan).map(({ tile }) => tile.origin === 'set' && tile.code));
  return tiles.filter((tile) => kindSuits(plan.variant, tile.kind) && !used.has(tile.code));
}

/** A file could hold no more. */
export function isFull(plan: Plan): boolean {
  return piecesOf(plan).length >= MAX_ROOMS;
}

export function lacksGate(tile: Tile): boolean {
  return tile.kind === 'garage' && SIDES.every((side) => tile.gate[side] === 0);
}

function withWalls(tile: Tile, change: (mark: Mark, side: Side) => number): Tile {
  const wallsOf = (mark: Mark): Walls => Object.fromEntries(SIDES.map((side) => [side, change(mark, side)])) as Walls;
  return { ...tile, windows: wallsOf('windows'), furniture: wallsOf('furniture'), gate: wallsOf('gate') };
}

export function resized(tile: Tile, size: Size): Tile {
  return withWalls({ ...tile, ...size }, (mark, side) => tile[mark][side] & stretchOf(0, wallLength(size, side)));
}

/** A gate is one stretch, so it grows to take in a unit, and moves whole to another wall. */
function gateAfterTap(units: number, unit: number): number {
  const all = units | (1 << unit);
  return units === all ? 0 : stretchOf(Math.log2(all & -all), 32 - Math.clz32(all));
}

export function withMarkToggled(tile: Tile, tapped: Mark, tappedSide: Side, unit: number): Tile {
  const before = tile[tapped][tappedSide];
  const units = tapped === 'gate' ? gateAfterTap(before, unit) : before ^ (1 << unit);
  return withWalls(tile, (mark, side) => {
    if (mark !== tapped) return tile[mark][side];
    return side === tappedSide ? units : mark === 'gate' ? 0 : tile[mark][side];
  });
}

/** The printed hall over these cells, or as near as the plot allows. */
export function hallAt(hall: Room, cells: Rectangle, plot: Plot): Room {
  const size = { width: Math.min(cells.width, plot.width), depth: Math.min(cells.depth, plot.depth) };
  const tile = { ...hall.tile, ...size, windows: BARE_WALLS, furniture: BARE_WALLS, items: {} };
  return layWithin({ id: hall.id, tile }, cells, 0, plot);
}

// A tile in a phone's form.

/** Where a description starts. */
export function bareTile(kind: Kind): Tile {
  const walls = { windows: BARE_WALLS, furniture: BARE_WALLS, gate: BARE_WALLS };
  return { kind, width: 3, depth: 2, ...walls, items: {}, origin: 'spelled-out' };
}

export function withKind(tile: Tile, kind: Kind): Tile {
  return { ...tile, kind, gate: kind === 'garage' ? tile.gate : BARE_WALLS };
}

export function withItem(tile: Tile, item: string, count: number): Tile {
  const items = Object.entries({ ...tile.items, [item]: count }).filter(([, amount]) => amount > 0);
  return { ...tile, items: Object.fromEntries(items) };
}

/** The players' own items come first: those that wishes name, and those on this tile or on another of the box. */
export function offeredItems(tile: Tile, { tiles }: AvailablePieces, wished: readonly string[]): string[] {
  const held = [...tiles, tile].flatMap(({ items }) => Object.keys(items));
  return [...new Set([...wished, ...held.filter((item) => !isKnownItem(item)), ...KNOWN_ITEMS])];
}

/** A piece's tile turned the way it lies, which is how it is corrected. */
export function tileAsItLies({ id, tile }: Piece, { rooms }: Plan): Tile {
  return { ...tile, ...turned(tile, rooms.find((room) => room.id === id)?.turn ?? 0) };
}

/** Puts a corrected tile in the piece's place, on the plot or among those left over. */
export function correctionEdit({ id }: Piece, tile: Tile, { rooms, plot }: Plan): Edit {
  const room = rooms.find((own) => own.id === id);
  return room ? placeEdit(layWithin({ id, tile }, room, 0, plot)) : { move: 'keep', piece: { id, tile } };
}
