import { wordKey } from '../../engine/spelling.js';
import type { Side } from './grid.js';
import type { KindOrGroup } from './kinds.js';
import { areaOf, itemCount, type Tile } from './tile.js';

// The filters of a wish for rooms. Each layer has a table over them, so a new one does not compile until all have it.

/** What a tile passes or fails wherever it is built. */
interface TileFilters {
  readonly with: string;
  readonly minArea: number;
  readonly codes: readonly string[];
}

/** What depends on how the house is laid out. */
interface LayoutFilters {
  readonly facing: Side;
  readonly nextTo: readonly KindOrGroup[];
  readonly doorTo: readonly KindOrGroup[];
}

export interface FilterValues extends TileFilters, LayoutFilters {}

export type TileFilter = keyof TileFilters;
export type LayoutFilter = keyof LayoutFilters;
export type Filter = keyof FilterValues;

/** Those that name other rooms. */
export type RoomsFilter = { [Key in Filter]: FilterValues[Key] extends readonly KindOrGroup[] ? Key : never }[Filter];

/** Those that a wish has. */
export type Filters = { readonly [Key in Filter]?: FilterValues[Key] | undefined };

/** What one layer makes of each of these filters, given the filter's value. */
export type FilterTable<Keys extends Filter, Args extends readonly unknown[], Out> = {
  readonly [Key in Keys]: (value: FilterValues[Key], ...args: Args) => Out;
};

/** Undefined when the wish does not have the filter. */
export function applyFilter<Keys extends Filter, Args extends readonly unknown[], Out>(
  table: FilterTable<Keys, Args, Out>,
  key: Keys,
  wish: Filters,
  ...args: Args
): Out | undefined {
  const value = wish[key] as FilterValues[Keys] | undefined;
  return value === undefined ? undefined : table[key](value, ...args);
}

/** A result for each filter that the wish has, in the table's order. */
export function applyFilters<Keys extends Filter, Args extends readonly unknown[], Out>(
  table: FilterTable<Keys, Args, Out>,
  wish: Filters,
  ...args: Args
): Out[] {
  const results: Out[] = [];
  for (const key in table) {
    const value = wish[key as Keys] as FilterValues[Keys] | undefined;
    if (value !== undefined) results.push(table[key as Keys](value, ...args));
  }
  return results;
}

export function firstFailed<Keys extends Filter, Subject>(
  tests: FilterTable<Keys, [Subject], boolean>,
  wish: Filters,
  subject: Subject,
): Keys | undefined {
  for (const key in tests) {
    const value = wish[key as Keys] as FilterValues[Keys] | undefined;
    if (value !== undefined && !tests[key as Keys](value, subject)) return key as Keys;
  }
  return undefined;
}

const TILE_TESTS: FilterTable<TileFilter, [Tile], boolean> = {
  with: (item, tile) => itemCount(tile, item) > 0,
  minArea: (area, tile) => areaOf(tile) >= area,
  codes: (codes, { code }) => code !== undefined && codes.some((wanted) => wordKey(wanted) === wordKey(code)),
};

/** The first filter that a tile fails wherever it is built. */
export function failedTileFilter(tile: Tile, wish: Filters): TileFilter | undefined {
  return firstFailed(TILE_TESTS, wish, tile);
}
