import { range } from '../../../engine/lists.js';
import { type Bounds, FAMILY_SIZE, type RoomWish, sharingPairs } from '../../rules/family.js';
import { applyFilters, type FilterTable, failedTileFilter, type LayoutFilter } from '../../rules/filters.js';
import { type House, measureOf } from '../../rules/house.js';
import { type ByRuling, type LineRuling, ruled } from '../../rules/house-rules.js';
import { KIND_FACTS } from '../../rules/kinds.js';
import { adjustedPoints, type Plan, piecesOf } from '../../rules/plan.js';
import { EXPOSING, type RequirementId, requirementsOf } from '../../rules/requirements.js';
import { unusedPenalty } from '../../rules/scoring.js';
import { neededForMost } from '../../rules/ties.js';
import { itemCount } from '../../rules/tile.js';
import { amountIn, type WishLine, wishLinesOf } from '../../rules/wishes.js';
import { type Bits, bitsWhere, listBits } from '../bits.js';
import {
  allOf,
  always,
  anyOf,
  atLeast,
  type Constraint,
  not,
  roomsAtLeast,
  sumAtLeast,
  type Variables,
} from './constraints.js';
import { BUILT, DEAD_END, ENTRANCE, OPEN_TO_GUESTS, type Row } from './domains.js';

// The score sheet once more, as constraints on unfinished houses. Every point and threshold is read from the rules.

export interface Term {
  readonly points: number;
  readonly constraint: Constraint;
}

function within(bounds: Bounds, reaches: (count: number) => Constraint): Constraint {
  const enough = reaches(bounds.atLeast);
  return bounds.atMost === null ? enough : allOf(enough, not(reaches(bounds.atMost + 1)));
}

/** The row that says which of some tiles pass the filter. */
const FILTER_ROWS: FilterTable<LayoutFilter, [Bits, Variables], Row> = {
  facing: (side, tiles, variables) => variables.facing(tiles, side),
  nextTo: (kinds, tiles, variables) => variables.nextTo(tiles, variables.ofKind(...kinds)),
  doorTo: (kinds, tiles, variables) => variables.doorTo(tiles, variables.ofKind(...kinds)),
};

function roomConstraint(wish: RoomWish, variables: Variables): Constraint {
  const tiles = variables.ofKind(...wish.room) & bitsWhere(variables.tiles, (tile) => !failedTileFilter(tile, wish));
  const rows = applyFilters(FILTER_ROWS, wish, tiles, variables);
  return within(wish, (count) => atLeast(count, tiles, rows.length > 0 ? rows : [BUILT]));
}

function wishConstraint(
  { id, wish }: WishLine,
  variables: Variables,
  plan: Plan,
  rivals: readonly House[],
): Constraint {
  if (wish.form === 'room') return roomConstraint(wish, variables);
  if (wish.form === 'judged') return always(plan.judged[id] === true);
  if (wish.form === 'item') {
    const counts = variables.tiles.map((tile) => itemCount(tile, wish.item));
    return within(wish, (count) => sumAtLeast(count, counts));
  }
  if (rivals.length === 0) return always(false);
  const amounts = variables.tiles.map((tile) => measureOf({ tile }, wish.most));
  return sumAtLeast(neededForMost(Math.max(...rivals.map((rival) => amountIn(rival, wish.most))), plan.rules), amounts);
}

function discreetWc(variables: Variables): Constraint {
  const wcs = variables.ofKind('any-wc');
  const exposed = variables.doorTo(wcs, variables.ofKind(...EXPOSING));
  const intoBedroom = variables.doorTo(wcs, variables.ofKind('any-bedroom'));
  const each = listBits(wcs).map((tile) => ({
    isHidden: not(atLeast(1, 1 << tile, [exposed])),
    isPrivate: atLeast(1, 1 << tile, [DEAD_END, intoBedroom]),
    isOpenToGuests: atLeast(1, 1 << tile, [OPEN_TO_GUESTS]),
  }));
  const noneExposed = not(atLeast(1, wcs, [exposed]));
  if (each.length < 2) return noneExposed;
  const oneIsCommon = anyOf(...each.map((wc) => allOf(wc.isHidden, wc.isOpenToGuests)));
  return anyOf(noneExposed, allOf(oneIsCommon, ...each.map((wc) => anyOf(wc.isHidden, wc.isPrivate))));
}

function quietWcAndBath(variables: Variables): Constraint {
  return allOf(
    atLeast(1, variables.ofKind('any-wc'), [DEAD_END]),
    atLeast(1, variables.ofKind('any-bath'), [DEAD_END]),
  );
}

const RULED: ByRuling<LineRuling, (variables: Variables) => Constraint> = {
  hall: {
    built: (variables) => atLeast(1, variables.ofKind('hall')),
    entrance: (variables) => atLeast(1, variables.ofKind('hall'), [ENTRANCE]),
  },
  wcDoor: {
    always: discreetWc,
    'needs-wc': (variables) => allOf(atLeast(1, variables.ofKind('any-wc')), discreetWc(variables)),
  },
  wcAndBathroom: {
    'one-room': quietWcAndBath,
    // With one of each and two in all, some WC and some bathroom are different rooms.
    'two-rooms': (variables) =>
      allOf(quietWcAndBath(variables), atLeast(2, variables.ofKind('any-wc', 'any-bath'), [DEAD_END])),
  },
};

function requirementConstraints(variables: Variables, { family, rules }: Plan): Record<RequirementId, Constraint> {
  const beds = variables.tiles.map((tile) => KIND_FACTS[tile.kind].beds);
  const otherBeds = variables.tiles.map(({ kind }) => (kind === 'master-bedroom' ? 0 : KIND_FACTS[kind].beds));
  const doubles = bitsWhere(beds, (count) => count === 2);
  const sharing = (pairs: number): Constraint =>
    allOf(atLeast(pairs, doubles), atLeast(FAMILY_SIZE - pairs, variables.ofKind('any-bedroom')));
  return {
    'living-room': atLeast(1, variables.ofKind('any-living')),
    kitchen: atLeast(1, variables.ofKind('any-kitchen')),
    hall: ruled(RULED, 'hall', rules)(variables),
    'wc-and-bathroom': ruled(RULED, 'wcAndBathroom', rules)(variables),
    garage: atLeast(1, variables.ofKind('garage'), [DEAD_END]),
    beds: sumAtLeast(FAMILY_SIZE, beds),
    generations: anyOf(...range(sharingPairs(family) + 1).map(sharing)),
    couple: allOf(atLeast(1, variables.ofKind('master-bedroom')), sumAtLeast(2, otherBeds)),
    'wc-door': ruled(RULED, 'wcDoor', rules)(variables),
    'special-room': atLeast(1, variables.ofKind('special')),
    'no-wc': not(atLeast(1, variables.ofKind('any-wc'))),
    'no-bathroom': not(atLeast(1, variables.ofKind('any-bath'))),
    'no-kitchen': not(atLeast(1, variables.ofKind('any-kitchen'))),
  };
}

/** Each further room wins back a part of the penalty for building nothing. */
function unusedTerms(variables: Variables, plan: Plan): Term[] {
  const held = piecesOf(plan).length + (typeof plan.unused === 'number' ? plan.unused : 0);
  const perRoom = range(variables.tiles.length).map((built) => ({
    points: unusedPenalty(held - built - 1, plan.rules) - unusedPenalty(held - built, plan.rules),
    constraint: roomsAtLeast(built + 1),
  }));
  return [{ points: unusedPenalty(held, plan.rules), constraint: always(true) }, ...perRoom];
}

/** Without the perimeter award, a house's total is the sum of the points whose constraints hold. */
export function sheetTerms(variables: Variables, plan: Plan, rivals: readonly House[]): Term[] {
  const { family, variant, rules } = plan;
  const constraints = requirementConstraints(variables, plan);
  return [
    ...requirementsOf(variant, rules).map(({ id, points }) => ({ points, constraint: constraints[id] })),
    ...wishLinesOf(family, variant, rules).map((line) => ({
      points: line.points,
      constraint: wishConstraint(line, variables, plan, rivals),
    })),
    ...(variant === 'full' ? unusedTerms(variables, plan) : []),
    ...(plan.adjustments ? [{ points: adjustedPoints(plan), constraint: always(true) }] : []),
  ];
}
