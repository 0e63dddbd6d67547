import { itemAt, range, sumOf } from '../../engine/lists.js';
import { rngFor } from '../../engine/shuffle.js';
import { type Bounds, FAMILY_SIZE, type RoomWish, sharingPairs, type Wish } from '../rules/family.js';
import { applyFilters, type FilterTable, failedTileFilter, type LayoutFilter } from '../rules/filters.js';
import { countUnits, SIDES } from '../rules/grid.js';
import { measureOf } from '../rules/house.js';
import { type ByRuling, type LineRuling, ruled } from '../rules/house-rules.js';
import { isKind, KIND_FACTS, type Kind, type KindOrGroup } from '../rules/kinds.js';
import type { Plan, Plot } from '../rules/plan.js';
import { type RequirementId, requirementsOf } from '../rules/requirements.js';
import { perimeterAward } from '../rules/ties.js';
import { areaOf, freeUnits, type Tile } from '../rules/tile.js';
import { wishLinesOf } from '../rules/wishes.js';
import type { PerimeterBonus } from '../solver/instance.js';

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
function doorsMissing(tiles: readonly Tile[]): number {
  const passages = tiles.filter((tile) => PASSAGES.includes(tile.kind) && doorsOf(tile) >= 2);
  const served = 1 + USABLE_DOORS * sumOf(passages, (tile) => doorsOf(tile) - 2);
  return Math.max(0, tiles.length - passages.length - served);
}

// A quick guess at the points that some tiles will bring, without laying any of them.

/** What is only begun, such as two beds of four, counts this much of its share. */
const CREDIT_FOR_A_START = 0.7;
/** The chance that a wish for a neighbour or a door can be built once the tiles for it are there. */
const CHANCE_OF_A_LAYOUT = 0.85;
/** Every cell lengthens the perimeter, and past this share of the plot tiles begin to stay in hand. */
const COST_OF_A_CELL = 0.03;
const USABLE_SHARE = 0.68;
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

/** How much longer than a square's a player's perimeter comes out, each as likely as the others. */
const EXCESSES = [-2, 0, 0, 2, 4, 4, 6, 8, 10, 12];
const SAMPLED_TABLES = 50;
/** A tile left out for a short perimeter may also lose a "most" wish, so a guessed point counts for less than a sure one. */
const GUESS_WEIGHT = 0.65;

/** The perimeter of a square that covers as much of the plot as a hand usually does. */
function squarePerimeterOn(plot: Plot): number {
  return 2 * Math.ceil(2 * Math.sqrt(USABLE_SHARE * areaOf(plot)));
}

/** What each perimeter earns on average against rivals whose houses cannot be seen, in whole points. */
export function expectedAward({ variant, rules }: Plan, rivalPlots: readonly Plot[]): PerimeterBonus[] {
  if (variant !== 'full' || rivalPlots.length === 0) return [];
  const rng = rngFor('', 'rivals');
  const tables = range(SAMPLED_TABLES).map(() =>
    rivalPlots.map((plot) => squarePerimeterOn(plot) + itemAt(EXCESSES, rng(EXCESSES.length))),
  );
  const awards = range(Math.max(...tables.flat()) / 2 + 2).map((half) =>
    Math.round(
      (GUESS_WEIGHT * sumOf(tables, (perimeters) => perimeterAward(2 * half, perimeters, rules))) / SAMPLED_TABLES,
    ),
  );
  return awards
    .slice(1)
    .map((next, half) => ({ length: 2 * half, points: itemAt(awards, half) - next }))
    .filter(({ points }) => points > 0);
}
