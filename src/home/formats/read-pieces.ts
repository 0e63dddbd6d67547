import { fail, type Result } from '../../engine/result.js';
import { nameKey } from '../../engine/spelling.js';
import { defaultId, type Piece, type Tile } from '../rules/tile.js';
import type { HomeProblem } from './faults.js';
import type { PieceFields } from './plan-schema.js';
import type { Diagnostics, SetInUse } from './reading.js';
import { findInSet } from './set-format.js';
import { TILE_KEYS, tileOf } from './tile-format.js';

const SPELLING_KEYS = Object.keys(TILE_KEYS) as (keyof typeof TILE_KEYS)[];

export function tileFor(typed: PieceFields, set: SetInUse): Result<Tile, HomeProblem> {
  if (typed.tile === undefined) return tileOf(typed, 'spelled-out');
  const key = SPELLING_KEYS.find((spelling) => typed[spelling] !== undefined);
  if (key !== undefined) return fail({ code: 'key-clash', key, other: 'tile', path: [key], onKey: true });
  const found = findInSet(set.contents(), 'tiles', typed.tile);
  return found.ok ? found : fail(...found.problems.map((problem) => ({ ...problem, path: ['tile'] })));
}

/**
 * The built tiles and then the unused ones, each under an id of its own; undefined if any is at fault. `reserved` is
 * the printed hall's id, where there is one.
 */
export function readPieces(
  typed: readonly PieceFields[],
  builtCount: number,
  reserved: string | undefined,
  set: SetInUse,
  reading: Diagnostics,
): Piece[] | undefined {
  const problemsBefore = reading.problems.length;
  const taken = new Set(reserved === undefined ? [] : [reserved]);
  const tiles = typed.map((piece, index) => {
    const key = index < builtCount ? 'rooms' : 'unused';
    const position = index < builtCount ? index : index - builtCount;
    if (piece.id !== undefined && taken.size === taken.add(nameKey(piece.id)).size) {
      reading.report({ code: 'repeated-id', id: piece.id }, key, position, 'id');
    }
    return reading.take(tileFor(piece, set), key, position) as Tile;
  });
  if (reading.problems.length > problemsBefore) return undefined;

  const freeId = (tile: Tile): string => {
    const base = defaultId(tile);
    // With two nameless WCs, a door to "wc" would be a guess; so neither gets that id.
    const isNamesake = (other: Tile, index: number): boolean =>
      index < builtCount && other !== tile && typed[index]?.id === undefined && defaultId(other) === base;
    let number = tile.origin === 'spelled-out' && tiles.indexOf(tile) < builtCount && tiles.some(isNamesake) ? 1 : 0;
    const candidate = (): string => (number === 0 ? base : `${base}#${number}`);
    while (taken.has(nameKey(candidate()))) number = Math.max(2, number + 1);
    taken.add(nameKey(candidate()));
    return candidate();
  };
  return tiles.map((tile, index) => ({ id: typed[index]?.id ?? freeId(tile), tile }));
}
