import { itemAt, sumOf } from '../../engine/lists.js';
import type { Path } from '../../engine/result.js';
import { nearest } from '../../engine/spelling.js';
import { STANDARD } from '../content/sets.js';
import type { SetInUse } from '../formats/problems.js';
import type { Client, ItemWish, RoomWish, Wish } from '../rules/family.js';
import { failedTileFilter } from '../rules/filters.js';
import { liesWithin, SIDES, stretchOf, TURNS, wallLength } from '../rules/grid.js';
import { measureOf } from '../rules/house.js';
import { LITERAL } from '../rules/house-rules.js';
import { isKind, KIND_FACTS, KINDS, type KindOrGroup, kindSetOf, kindsIn } from '../rules/kinds.js';
import { type BoxEntry, hasCode } from '../rules/own-box.js';
import { furnitureMatters, type GameSet, kindSuits, type Plot, plotSuits, type Variant } from '../rules/plan.js';
import { freeUnits, itemCount, type Tile, turned } from '../rules/tile.js';
import { type WishLine, type WishSlot, wishLinesOf } from '../rules/wishes.js';

// The pieces of a set that cannot work, as far as that shows without playing.

type WishCause =
  | { readonly code: 'unknown-code'; readonly typed: readonly string[]; readonly meant: string | undefined }
  | { readonly code: 'unknown-item'; readonly item: string; readonly meant: string | undefined }
  | { readonly code: 'too-few'; readonly has: number }
  | { readonly code: 'never-holds' }
  | { readonly code: 'always-holds' };

export type SetFault = {
  readonly piece: BoxEntry;
  /** From the piece to what is wrong in it. */
  readonly path: Path;
  /** False if tiles that are yet to be typed may mend it. */
  readonly isCertain: boolean;
  readonly slot?: WishSlot;
} & (
  | { readonly code: 'no-door' }
  | { readonly code: 'fits-no-plot'; readonly tile: Tile }
  | { readonly code: 'fits-no-tile' }
  | { readonly code: 'hall-off-plot' }
  | (WishCause & Pick<WishLine, 'wish' | 'isDislike'>)
);

const TILES_IN_A_BOX = sumOf(KINDS, (kind) => KIND_FACTS[kind].tiles);

/** The set, then the one that it extends, and so on. */
export function lineageOf(set: SetInUse): SetInUse[] {
  return set.source?.base ? [set, ...lineageOf(set.source.base)] : [set];
}

/** A smaller set may be a real box that is only half typed. */
function isWhole(set: SetInUse): boolean {
  return lineageOf(set).includes(STANDARD) || set.contents().tiles.length >= TILES_IN_A_BOX;
}

function takesDoor(tile: Tile, variant: Variant): boolean {
  return SIDES.some((side) =>
    furnitureMatters(variant) ? freeUnits(tile, side) : stretchOf(0, wallLength(tile, side)) & ~tile.windows[side],
  );
}

function fits(tile: Tile, plot: Plot): boolean {
  return TURNS.map((turn) => turned(tile, turn)).some(
    (shape) => liesWithin({ ...shape, x: 0, y: 0 }, plot) && (tile.kind !== 'garage' || shape.gate[plot.road] !== 0),
  );
}

function tileFaults(tile: Tile, plots: readonly Plot[], variant: Variant): SetFault[] {
  const faults: SetFault[] = [];
  if (!takesDoor(tile, variant)) faults.push({ code: 'no-door', piece: tile, path: [], isCertain: true });
  if (plots.length > 0 && !plots.some((plot) => fits(tile, plot)))
    faults.push({ code: 'fits-no-plot', tile, piece: tile, path: ['size'], isCertain: true });
  return faults;
}

function plotFaults(plot: Plot, tiles: readonly Tile[], hasAllTiles: boolean): SetFault[] {
  const faults: SetFault[] = [];
  if (plot.hall && !liesWithin(plot.hall, plot))
    faults.push({ code: 'hall-off-plot', piece: plot, path: ['hall'], isCertain: true });
  if (tiles.length > 0 && !tiles.some((tile) => fits(tile, plot)))
    faults.push({ code: 'fits-no-tile', piece: plot, path: ['size'], isCertain: hasAllTiles });
  return faults;
}

/** No house counts more towards the wish than all the tiles together do. */
function mostFor(wish: RoomWish | ItemWish, tiles: readonly Tile[]): number {
  if (wish.form === 'item') return sumOf(tiles, (tile) => itemCount(tile, wish.item));
  const isAmong = ({ kind }: Tile, kinds: readonly KindOrGroup[]): boolean => kinds.some((one) => isKind(kind, one));
  return tiles.filter(
    (tile) =>
      isAmong(tile, wish.room) &&
      !failedTileFilter(tile, wish) &&
      (wish.facing === undefined || measureOf({ tile }, 'windows') > 0) &&
      [wish.nextTo, wish.doorTo].every(
        (kinds) => !kinds || tiles.some((other) => other !== tile && isAmong(other, kinds)),
      ),
  ).length;
}

/** Every house has a room, and need have nothing else. */
function leastFor(wish: RoomWish | ItemWish): number {
  if (wish.form === 'item') return 0;
  const { form, room, atLeast, atMost, text, vague, ...filters } = wish;
  return Number(kindSetOf(room) === kindsIn('any') && Object.values(filters).every((value) => value === undefined));
}

/** What the wish names that no tile has. */
function unknownIn(wish: Wish, tiles: readonly Tile[]): WishCause | undefined {
  if (wish.form === 'judged') return undefined;
  const typed = wish.form === 'room' ? wish.codes : undefined;
  if (typed && !tiles.some((tile) => typed.some((code) => hasCode(tile, code)))) {
    const codes = tiles.flatMap(({ code }) => code ?? []);
    return { code: 'unknown-code', typed, meant: nearest(itemAt(typed, 0), codes) };
  }
  const item = wish.form === 'room' ? wish.with : wish.form === 'item' ? wish.item : wish.most;
  if (item === undefined || tiles.some((tile) => measureOf({ tile }, item) > 0)) return undefined;
  const items = tiles.flatMap((tile) => Object.keys(tile.items));
  return { code: 'unknown-item', item, meant: nearest(item, items) };
}

/** `tiles` are those that a house of this variant may have. */
function causeIn(
  wish: Wish,
  set: GameSet,
  tiles: readonly Tile[],
  hasAllTiles: boolean,
): (WishCause & { readonly isCertain: boolean }) | undefined {
  const unknown = unknownIn(wish, set.tiles);
  if (unknown) return { ...unknown, isCertain: unknown.code === 'unknown-code' };
  if (wish.form !== 'room' && wish.form !== 'item') return undefined;
  const [least, most] = [leastFor(wish), mostFor(wish, tiles)];
  if (wish.atMost !== null && least > wish.atMost) return { code: 'never-holds', isCertain: true };
  if (least >= wish.atLeast && (wish.atMost === null || (hasAllTiles && most <= wish.atMost)))
    return { code: 'always-holds', isCertain: true };
  return most < wish.atLeast ? { code: 'too-few', has: most, isCertain: hasAllTiles } : undefined;
}

export function slotOf({ id }: WishLine): WishSlot {
  return id.slice(id.indexOf('.') + 1) as WishSlot;
}

/** Tiles, then plots, then clients. None depends on the house rules. */
export function faultsOf(set: SetInUse, variant: Variant): SetFault[] {
  const contents = set.contents();
  const hasAllTiles = isWhole(set);
  const tiles = contents.tiles.filter(({ kind }) => kindSuits(variant, kind));
  const plots = contents.plots.filter((plot) => plotSuits(variant, plot));
  const halls = variant === 'first' ? plots.flatMap(({ hall }) => hall?.tile ?? []) : [];
  const clientFaults = (client: Client): SetFault[] =>
    wishLinesOf([client], variant, LITERAL).flatMap((line, index) => {
      const { wish, isDislike } = line;
      const cause = causeIn(wish, contents, [...tiles, ...halls], hasAllTiles);
      const path = isDislike ? ['dislike'] : ['wishes', index];
      return cause ? { ...cause, wish, isDislike, piece: client, path, slot: slotOf(line) } : [];
    });
  return [
    ...tiles.flatMap((tile) => tileFaults(tile, plots, variant)),
    ...plots.flatMap((plot) => plotFaults(plot, tiles, hasAllTiles)),
    ...contents.clients.flatMap(clientFaults),
  ];
}
