import type { Size } from '../../rules/grid.js';
import { type Back, KIND_FACTS } from '../../rules/kinds.js';
import { areaOf, type Tile } from '../../rules/tile.js';

export const BACKS = ['blue', 'purple', 'red', 'grey'] as const satisfies readonly Back[];

/** All that shows of a face-down tile. The longer side comes first, since a back has no north. */
export interface TileBack extends Size {
  readonly back: Back;
}

/** The face-down tiles that cannot be told apart. */
export interface Pile extends TileBack {
  readonly count: number;
}

export function tileBackOf({ kind, width, depth }: Tile): TileBack {
  return { back: KIND_FACTS[kind].back, width: Math.max(width, depth), depth: Math.min(width, depth) };
}

export function belongsTo(tile: Tile, pile: TileBack): boolean {
  const { back, width, depth } = tileBackOf(tile);
  return back === pile.back && width === pile.width && depth === pile.depth;
}

/** By back and then by size, so that their order says nothing of the shuffle. */
export function pilesOf(tiles: readonly Tile[]): Pile[] {
  const piles: Pile[] = [];
  for (const tile of tiles) {
    if (piles.some((pile) => belongsTo(tile, pile))) continue;
    const reverse = tileBackOf(tile);
    piles.push({ ...reverse, count: tiles.filter((other) => belongsTo(other, reverse)).length });
  }
  return piles.sort(
    (one, other) =>
      BACKS.indexOf(one.back) - BACKS.indexOf(other.back) || areaOf(one) - areaOf(other) || one.width - other.width,
  );
}
