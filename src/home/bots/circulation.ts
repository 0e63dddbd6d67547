import { sumOf } from '../../engine/lists.js';
import { countUnits, SIDES } from '../rules/grid.js';
import type { Kind } from '../rules/kinds.js';
import { freeUnits, type Tile } from '../rules/tile.js';

// Whether a hand has the halls and corridors to reach its rooms. They score little, but make the rest possible.

/** The rooms that one may walk through. */
const PASSAGES: readonly Kind[] = ['hall', 'corridor', 'living-room', 'kitchen-living', 'kitchen-dining', 'special'];
/** Most rooms are wider than this, so a longer free stretch of wall takes another door only now and then. */
const UNITS_A_DOOR = 3;
/** Neighbours and their windows get in each other's way. */
const USABLE_DOORS = 0.6;

function doorsOf(tile: Tile): number {
  return sumOf(SIDES, (side) => {
    const units = countUnits(freeUnits(tile, side));
    return units === 0 ? 0 : 1 + (units - 1) / UNITS_A_DOOR;
  });
}

/**
 * The doors of a house form a tree. A passage uses two to lie on the way, and each further one serves a room at the
 * end of a way; so does the front door.
 */
export function doorsMissing(tiles: readonly Tile[]): number {
  const passages = tiles.filter((tile) => PASSAGES.includes(tile.kind) && doorsOf(tile) >= 2);
  const served = 1 + USABLE_DOORS * sumOf(passages, (tile) => doorsOf(tile) - 2);
  return Math.max(0, tiles.length - passages.length - served);
}
