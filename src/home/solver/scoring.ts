import { range } from '../../engine/lists.js';
import { type Bounds, FAMILY_SIZE, type RoomWish, sharingPairs } from '../rules/family.js';
import { failedTileFilter } from '../rules/filters.js';
import { type House, measureOf } from '../rules/house.js';
import { KIND_FACTS } from '../rules/kinds.js';
import { type Plan, piecesOf } from '../rules/plan.js';
import { EXPOSING, type RequirementId, requirementsOf } from '../rules/requirements.js';
import { unusedPenalty } from '../rules/scoring.js';
import { neededForMost, perimeterAward } from '../rules/ties.js';
import { itemCount } from '../rules/tile.js';
import { amountIn, type WishLine, wishLinesOf } from '../rules/wishes.js';
import { bitsWhere, listBits } from './bits.js';
import { allOf, always, anyOf, atLeast, type Claim, not, perimeterAtMost, roomsAtLeast, sumAtLeast } from './claims.js';
import { BUILT, OPEN_TO_GUESTS, QUIET } from './sketch.js';
import type { Vocabulary } from './vocabulary.js';

// The score sheet once more, as claims about unfinished houses. Property tests hold it to the rules.

export interface Stake {
  readonly points: number;
  readonly claim: Claim;
}

function within(bounds: Bounds, reaches: (count: number) => Claim): Claim {
  const enough = reaches(bounds.atLeast);
  return bounds.atMost !== null ? allOf(enough, not(reaches(bounds.atMost + 1))) : enough;
}

function roomClaim(wish: RoomWish, words: Vocabulary): Claim {
  const tiles = words.ofKind(...wish.room) & bitsWhere(words.tiles, (tile) => !failedTileFilter(tile, wish));
  const rows = [];
  if (wish.facing) rows.push(words.facing(tiles, wish.facing));
  if (wish.nextTo) rows.push(words.nextTo(tiles, words.ofKind(...wish.nextTo)));
  if (wish.doorTo) rows.push(words.doorTo(tiles, words.ofKind(...wish.doorTo)));
  const filters = rows.length > 0 ? rows : [BUILT];
  return within(wish, (count) => atLeast(count, tiles, filters));
}

function wishClaim({ id, wish }: WishLine, words: Vocabulary, plan: Plan, rivals: readonly House[]): Claim {
  if (wish.form === 'room') return roomClaim(wish, words);
  if (wish.form === 'judged') return always(plan.judged[id] === true);
  if (wish.form === 'item') {
    const counts = words.tiles.map((tile) => itemCount(tile, wish.item));
    return within(wish, (count) => sumAtLeast(count, counts));
  }
  if (rivals.length === 0) return always(false);
  const amounts = words.tiles.map((tile) => measureOf({ tile }, wish.most));
  return sumAtLeast(neededForMost(Math.max(...rivals.map((rival) => amountIn(rival, wish.most))), plan.rules), amounts);
}

function discreetWcClaim(words: Vocabulary): Claim {
  const wcs = words.ofKind('any-wc');
  const exposed = words.doorTo(wcs, words.ofKind(...EXPOSING));
  const intoBedroom = words.doorTo(wcs, words.ofKind('any-bedroom'));
  const each = listBits(wcs).map((tile) => ({
    isHidden: not(atLeast(1, 1 << tile, [exposed])),
    isPrivate: atLeast(1, 1 << tile, [QUIET, intoBedroom]),
    isOpenToGuests: atLeast(1, 1 << tile, [OPEN_TO_GUESTS]),
  }));
  const noneExposed = not(atLeast(1, wcs, [exposed]));
  if (each.length < 2) return noneExposed;
  const oneIsCommon = anyOf(...each.map((wc) => allOf(wc.isHidden, wc.isOpenToGuests)));
  return anyOf(noneExposed, allOf(oneIsCommon, ...each.map((wc) => anyOf(wc.isHidden, wc.isPrivate))));
}

function requirementClaims(words: Vocabulary, plan: Plan): Record<RequirementId, Claim> {
  const beds = words.tiles.map((tile) => KIND_FACTS[tile.kind].beds);
  const otherBeds = words.tiles.map(({ kind }) => (kind === 'master-bedroom' ? 0 : KIND_FACTS[kind].beds));
  const doubles = bitsWhere(beds, (count) => count === 2);
  const sharing = (pairs: number): Claim =>
    allOf(atLeast(pairs, doubles), atLeast(FAMILY_SIZE - pairs, words.ofKind('any-bedroom')));
  return {
    'living-room': atLeast(1, words.ofKind('any-living')),
    kitchen: atLeast(1, words.ofKind('any-kitchen')),
    hall: atLeast(1, words.ofKind('hall')),
    'wc-and-bathroom': allOf(
      atLeast(1, words.ofKind('any-wc'), [QUIET]),
      atLeast(1, words.ofKind('any-bath'), [QUIET]),
    ),
    garage: atLeast(1, words.ofKind('garage'), [QUIET]),
    beds: sumAtLeast(FAMILY_SIZE, beds),
    generations: anyOf(...range(sharingPairs(plan.family) + 1).map(sharing)),
    couple: allOf(atLeast(1, words.ofKind('master-bedroom')), sumAtLeast(2, otherBeds)),
    'wc-door': discreetWcClaim(words),
    'special-room': atLeast(1, words.ofKind('special')),
    'no-wc': not(atLeast(1, words.ofKind('any-wc'))),
    'no-bathroom': not(atLeast(1, words.ofKind('any-bath'))),
    'no-kitchen': not(atLeast(1, words.ofKind('any-kitchen'))),
  };
}

/** A ladder: each further room wins back a point of the penalty for building nothing. */
function unusedStakes(words: Vocabulary, plan: Plan): Stake[] {
  const held = piecesOf(plan).length + (typeof plan.unused === 'number' ? plan.unused : 0);
  const rungs = range(words.tiles.length).map((built) => ({
    points: unusedPenalty(held - built - 1, plan.rules) - unusedPenalty(held - built, plan.rules),
    claim: roomsAtLeast(built + 1),
  }));
  return [{ points: unusedPenalty(held, plan.rules), claim: always(true) }, ...rungs];
}

/** A ladder too: what matching each rival's perimeter adds to just missing it. */
function perimeterStakes(rivals: readonly House[], { rules }: Plan): Stake[] {
  if (rivals.length === 0) return [];
  const lengths = rivals.map((rival) => rival.perimeter);
  const rungs = [...new Set(lengths)].map((length) => ({
    points: perimeterAward(length, lengths, rules) - perimeterAward(length + 1, lengths, rules),
    claim: perimeterAtMost(length),
  }));
  return [{ points: perimeterAward(Number.POSITIVE_INFINITY, lengths, rules), claim: always(true) }, ...rungs];
}

/** A house's total is the sum of the points whose claims hold. */
export function stakesOf(words: Vocabulary, plan: Plan, rivals: readonly House[]): Stake[] {
  const claims = requirementClaims(words, plan);
  const stakes = [
    ...requirementsOf(plan.variant, plan.rules).map(({ id, points }) => ({ points, claim: claims[id] })),
    ...wishLinesOf(plan.family, plan.variant, plan.rules).map((line) => ({
      points: line.points,
      claim: wishClaim(line, words, plan, rivals),
    })),
  ];
  if (plan.variant === 'full') stakes.push(...unusedStakes(words, plan), ...perimeterStakes(rivals, plan));
  return stakes.filter((stake) => stake.points !== 0);
}
