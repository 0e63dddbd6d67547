import { sumOf } from '../../engine/lists.js';
import { type Bounds, FAMILY_SIZE, type RoomWish, sharingPairs, type Wish } from '../rules/family.js';
import { failedTileFilter } from '../rules/filters.js';
import { SIDES } from '../rules/grid.js';
import { measureOf } from '../rules/house.js';
import { isKind, KIND_FACTS, type KindOrGroup } from '../rules/kinds.js';
import type { Plan } from '../rules/plan.js';
import { areaOf, type Tile } from '../rules/tile.js';
import { wishLinesOf } from '../rules/wishes.js';

// A quick guess at the points that some tiles will bring, without laying any of them.

/** What is only begun, such as two beds of four, counts this much of its share. */
const CREDIT_FOR_A_START = 0.7;
/** The chance that a wish for a neighbour or a door can be built once the tiles for it are there. */
const CHANCE_OF_A_LAYOUT = 0.85;
/** Every cell lengthens the perimeter, and past this share of the plot tiles begin to stay in hand. */
const COST_OF_A_CELL = 0.03;
const USABLE_SHARE = 0.68;
const COST_OF_A_CELL_TOO_MANY = 0.25;

function isAnyOf({ kind }: Tile, wanted: readonly KindOrGroup[]): boolean {
  return wanted.some((entry) => isKind(kind, entry));
}

function progress(count: number, { atLeast, atMost }: Bounds): number {
  if (atMost !== null && count > atMost) return 0;
  return count >= atLeast ? 1 : (CREDIT_FOR_A_START * count) / atLeast;
}

function chanceOfRooms(wish: RoomWish, tiles: readonly Tile[], isDislike: boolean): number {
  const fitting = tiles.filter(
    (tile) =>
      isAnyOf(tile, wish.room) &&
      !failedTileFilter(tile, wish) &&
      (!wish.facing || SIDES.some((side) => tile.windows[side] !== 0)),
  );
  const neighbours = [wish.nextTo, wish.doorTo].filter((kinds) => kinds !== undefined);
  if (!wish.facing && neighbours.length === 0) return progress(fitting.length, wish);
  // What depends on the layout can be avoided by the layout.
  if (isDislike && wish.atLeast > 0) return 0;
  const hasNeighbours = neighbours.every((kinds) =>
    tiles.some((tile) => isAnyOf(tile, kinds) && fitting.some((own) => own !== tile)),
  );
  const begun = progress(Math.min(fitting.length, wish.atMost ?? Infinity), wish);
  return begun * (hasNeighbours ? CHANCE_OF_A_LAYOUT : CREDIT_FOR_A_START / 3);
}

function chanceOf(wish: Wish, tiles: readonly Tile[], isDislike: boolean): number {
  if (wish.form === 'judged') return 0;
  if (wish.form === 'room') return chanceOfRooms(wish, tiles, isDislike);
  const amount = sumOf(tiles, (tile) => measureOf({ tile }, wish.form === 'item' ? wish.item : wish.most));
  if (wish.form === 'item') return progress(amount, wish);
  const plenty = { area: 90, rooms: 14, windows: 24 }[wish.most as 'area'];
  return Math.min(1, amount / (typeof plenty === 'number' ? plenty : 5));
}

function bedroomWorth({ family, variant }: Plan, tiles: readonly Tile[]): number {
  const beds = tiles.map(({ kind }) => KIND_FACTS[kind].beds).filter((count) => count > 0);
  const pairs = Math.min(beds.filter((count) => count === 2).length, sharingPairs(family));
  const share = (count: number, atLeast: number): number => progress(count, { atLeast, atMost: null });
  const masters = tiles.filter(({ kind }) => kind === 'master-bedroom').length;
  const all = sumOf(beds, (count) => count);
  const couple = variant === 'full' ? share(2 * Math.min(1, masters) + Math.min(2, all - 2 * masters), 4) : 0;
  return 2 * share(all, FAMILY_SIZE) + share(beds.length + pairs, FAMILY_SIZE) + couple;
}

function requirementsWorth(house: Plan, tiles: readonly Tile[]): number {
  const has = (wanted: KindOrGroup): number => Number(tiles.some(({ kind }) => isKind(kind, wanted)));
  const [wc, bath] = [has('any-wc'), has('any-bath')];
  const inBoth = 2 * has('any-living') + wc * bath + (wc + bath) / 2 + bedroomWorth(house, tiles);
  if (house.variant === 'first') return inBoth + 2 * has('any-kitchen');
  const extras = has('hall') + has('garage') + has('special');
  // A corridor scores nothing, but spares the other rooms from being walked through.
  return inBoth + 3 * (wc + bath + has('any-kitchen')) + 2 * extras + 0.4 * has('corridor');
}

/** Only differences between two hands mean anything. */
export function worthOf(hand: readonly Tile[], house: Plan): number {
  const tiles = [...house.rooms.map((room) => room.tile), ...hand];
  const wishes = sumOf(wishLinesOf(house.family, house.variant, house.rules), ({ points, isDislike, wish }) => {
    return points * chanceOf(wish, tiles, isDislike);
  });
  const area = sumOf(tiles, areaOf);
  const crowding = COST_OF_A_CELL_TOO_MANY * Math.max(0, area - USABLE_SHARE * areaOf(house.plot));
  // In the first game a tile may stay in hand for nothing.
  const burden = house.variant === 'full' ? COST_OF_A_CELL * area + crowding : (COST_OF_A_CELL * area) / 10;
  return wishes + requirementsWorth(house, tiles) - burden;
}
