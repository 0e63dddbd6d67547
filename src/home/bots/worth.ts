import { sumOf } from '../../engine/lists.js';
import { type Bounds, FAMILY_SIZE, type RoomWish, sharingPairs, type Wish } from '../rules/family.js';
import { applyFilters, type FilterTable, failedTileFilter, type LayoutFilter } from '../rules/filters.js';
import { SIDES } from '../rules/grid.js';
import { measureOf } from '../rules/house.js';
import { type ByRuling, type LineRuling, ruled } from '../rules/house-rules.js';
import { isKind, KIND_FACTS, type KindOrGroup } from '../rules/kinds.js';
import type { Plan } from '../rules/plan.js';
import { type RequirementId, requirementsOf } from '../rules/requirements.js';
import { areaOf, type Tile } from '../rules/tile.js';
import { wishLinesOf } from '../rules/wishes.js';
import { doorsMissing } from './circulation.js';

// A quick guess at the points that some tiles will bring, without laying any of them.

/** What is only begun, such as two beds of four, counts this much of its share. */
const CREDIT_FOR_A_START = 0.7;
/** The chance that a wish for a neighbour or a door can be built once the tiles for it are there. */
const CHANCE_OF_A_LAYOUT = 0.85;
/** Every cell lengthens the perimeter, and past this share of the plot tiles begin to stay in hand. */
const COST_OF_A_CELL = 0.03;
export const USABLE_SHARE = 0.68;
const COST_OF_A_CELL_TOO_MANY = 0.25;
/** A room with no door to a passage stays in hand, or is reached through a bedroom. */
const COST_OF_A_MISSING_DOOR = 1.5;
/** Beyond its points: nobody would draft a house with nowhere to sleep. */
const WORTH_OF_A_BED = 0.4;

function isAnyOf({ kind }: Tile, wanted: readonly KindOrGroup[]): boolean {
  return wanted.some((entry) => isKind(kind, entry));
}

function progress(count: number, { atLeast, atMost }: Bounds): number {
  if (atMost !== null && count > atMost) return 0;
  return count >= atLeast ? 1 : (CREDIT_FOR_A_START * count) / atLeast;
}

interface Prospect {
  /** Of the tiles that the wish is about, those that could pass the filter. */
  readonly fitting: readonly Tile[];
  /** The hand has the other rooms that the filter names. */
  readonly hasPartners: boolean;
}

function besideOneOf(kinds: readonly KindOrGroup[], fitting: readonly Tile[], hand: readonly Tile[]): Prospect {
  return { fitting, hasPartners: hand.some((tile) => isAnyOf(tile, kinds) && fitting.some((own) => own !== tile)) };
}

const PROSPECTS: FilterTable<LayoutFilter, [fitting: readonly Tile[], hand: readonly Tile[]], Prospect> = {
  facing: (_, fitting) => ({
    fitting: fitting.filter(({ windows }) => SIDES.some((side) => windows[side] !== 0)),
    hasPartners: true,
  }),
  nextTo: besideOneOf,
  doorTo: besideOneOf,
};

function chanceOfRooms(wish: RoomWish, tiles: readonly Tile[], isDislike: boolean): number {
  const candidates = tiles.filter((tile) => isAnyOf(tile, wish.room) && !failedTileFilter(tile, wish));
  const prospects = applyFilters(PROSPECTS, wish, candidates, tiles);
  if (prospects.length === 0) return progress(candidates.length, wish);
  // What depends on the layout can be avoided by the layout.
  if (isDislike && wish.atLeast > 0) return 0;
  const count = Math.min(...prospects.map(({ fitting }) => fitting.length), wish.atMost ?? Infinity);
  const hasPartners = prospects.every((prospect) => prospect.hasPartners);
  return progress(count, wish) * (hasPartners ? CHANCE_OF_A_LAYOUT : CREDIT_FOR_A_START / 3);
}

function chanceOf(wish: Wish, tiles: readonly Tile[], isDislike: boolean): number {
  if (wish.form === 'judged') return 0;
  if (wish.form === 'room') return chanceOfRooms(wish, tiles, isDislike);
  const amount = sumOf(tiles, (tile) => measureOf({ tile }, wish.form === 'item' ? wish.item : wish.most));
  if (wish.form === 'item') return progress(amount, wish);
  const plenty = { area: 90, rooms: 14, windows: 24 }[wish.most as 'area'];
  return Math.min(1, amount / (typeof plenty === 'number' ? plenty : 5));
}

function countOf(tiles: readonly Tile[], ...wanted: readonly KindOrGroup[]): number {
  return tiles.filter((tile) => isAnyOf(tile, wanted)).length;
}

function shareOf(count: number, atLeast: number): number {
  return progress(count, { atLeast, atMost: null });
}

const has = (tiles: readonly Tile[], wanted: KindOrGroup): number => Math.min(1, countOf(tiles, wanted));
const washrooms = (tiles: readonly Tile[]): number => has(tiles, 'any-wc') + has(tiles, 'any-bath');

const RULED: ByRuling<LineRuling, (tiles: readonly Tile[]) => number> = {
  hall: { built: (tiles) => has(tiles, 'hall'), entrance: (tiles) => has(tiles, 'hall') },
  wcDoor: { always: () => 1, 'needs-wc': (tiles) => has(tiles, 'any-wc') },
  wcAndBathroom: {
    'one-room': (tiles) => shareOf(washrooms(tiles), 2),
    'two-rooms': (tiles) => shareOf(Math.min(washrooms(tiles), countOf(tiles, 'any-wc', 'any-bath')), 2),
  },
};

/** How far the tiles go towards making each general line hold. */
function requirementChances({ family, rules }: Plan, tiles: readonly Tile[]): Record<RequirementId, number> {
  const beds = tiles.map(({ kind }) => KIND_FACTS[kind].beds).filter((count) => count > 0);
  const pairs = Math.min(beds.filter((count) => count === 2).length, sharingPairs(family));
  const masters = countOf(tiles, 'master-bedroom');
  const all = sumOf(beds, (count) => count);
  return {
    'living-room': has(tiles, 'any-living'),
    kitchen: has(tiles, 'any-kitchen'),
    hall: ruled(RULED, 'hall', rules)(tiles),
    'wc-and-bathroom': ruled(RULED, 'wcAndBathroom', rules)(tiles),
    garage: has(tiles, 'garage'),
    beds: shareOf(all, FAMILY_SIZE),
    generations: shareOf(beds.length + pairs, FAMILY_SIZE),
    couple: shareOf(2 * Math.min(1, masters) + Math.min(2, all - 2 * masters), FAMILY_SIZE),
    'wc-door': ruled(RULED, 'wcDoor', rules)(tiles),
    'special-room': has(tiles, 'special'),
    'no-wc': 1 - has(tiles, 'any-wc'),
    'no-bathroom': 1 - has(tiles, 'any-bath'),
    'no-kitchen': 1 - has(tiles, 'any-kitchen'),
  };
}

function requirementsWorth(house: Plan, tiles: readonly Tile[]): number {
  const chances = requirementChances(house, tiles);
  return sumOf(requirementsOf(house.variant, house.rules), ({ id, points }) => points * chances[id]);
}

/** Only differences between two hands mean anything. */
export function estimatedPoints(hand: readonly Tile[], house: Plan): number {
  const tiles = [...house.rooms.map((room) => room.tile), ...hand];
  const wishes = sumOf(wishLinesOf(house.family, house.variant, house.rules), ({ points, isDislike, wish }) => {
    return points * chanceOf(wish, tiles, isDislike);
  });
  const area = sumOf(tiles, areaOf);
  const crowding = COST_OF_A_CELL_TOO_MANY * Math.max(0, area - USABLE_SHARE * areaOf(house.plot));
  // In the first game a tile may stay in hand for nothing.
  const burden =
    house.variant === 'full'
      ? COST_OF_A_CELL * area + crowding + COST_OF_A_MISSING_DOOR * doorsMissing(tiles)
      : (COST_OF_A_CELL * area) / 10;
  const beds = Math.min(
    FAMILY_SIZE,
    sumOf(tiles, ({ kind }) => KIND_FACTS[kind].beds),
  );
  return wishes + requirementsWorth(house, tiles) + WORTH_OF_A_BED * beds - burden;
}
