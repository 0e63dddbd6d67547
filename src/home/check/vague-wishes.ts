import type { HomeWarning } from '../formats/problems.js';
import type { Family, RoomWish, Wish } from '../rules/family.js';
import type { Filters, RoomsFilter } from '../rules/filters.js';
import type { KindOrGroup } from '../rules/kinds.js';
import { isGroup, kindsIn } from '../rules/kinds.js';
import type { Door, Plan, PlanWithDoors } from '../rules/plan.js';
import { scoreHouse } from '../rules/scoring.js';
import { judgeRooms, wishLinesOf } from '../rules/wishes.js';
import { placingDoors } from '../solver/doors.js';
import { isLegal, judgeHouse, type LegalVerdict, type Verdict } from '../solver/verdict.js';

// A word such as "WC" or "koupelna" may or may not take in the combined room. That is worth a warning only where the
// other sense would give other points.

const OTHER_SENSE: Readonly<Partial<Record<KindOrGroup, KindOrGroup>>> = {
  wc: 'any-wc',
  bathroom: 'any-bath',
  'living-room': 'any-living',
  'any-bath': 'bathroom',
  'any-living': 'living-room',
};

/** Enough for an ordinary house. A warning is not worth a second long search. */
const STEPS_FOR_DOORS = 2000;

function inOtherSense(wish: RoomWish, taken: KindOrGroup, other: KindOrGroup): RoomWish {
  const swapped = (kinds: readonly KindOrGroup[]): KindOrGroup[] =>
    kinds.map((kind) => (kind === taken ? other : kind));
  const { room, nextTo, doorTo } = wish;
  const filters: Required<Pick<Filters, RoomsFilter>> = {
    nextTo: nextTo && swapped(nextTo),
    doorTo: doorTo && swapped(doorTo),
  };
  return { ...wish, room: swapped(room), ...filters };
}

function withWish(family: Family, wish: Wish, other: Wish): Family {
  const swapped = (own: Wish): Wish => (own === wish ? other : own);
  return family.map((client) => ({
    ...client,
    wishes: client.wishes.map(swapped),
    dislike: client.dislike && swapped(client.dislike),
  }));
}

/** Doors that the referee placed follow the wishes, so they are placed anew. */
function bestTotal(plan: PlanWithDoors): number {
  const totalWith = (doors: readonly Door[]): number => (judgeHouse({ ...plan, doors }) as LegalVerdict).sheet.total;
  const totals = [totalWith(plan.doors)];
  const search = placingDoors(plan, (doors) => totals.push(totalWith(doors)));
  let stepsLeft = STEPS_FOR_DOORS;
  while (stepsLeft > 0 && !search.next().done) stepsLeft--;
  return Math.max(...totals);
}

/** Only this one wish is judged again, unless other doors might suit it. */
function scoresOtherwise(
  { plan, house, hasPlacedDoors }: LegalVerdict,
  wish: RoomWish,
  taken: KindOrGroup,
  other: KindOrGroup,
): boolean {
  const inOneSenseOnly = kindsIn(taken) ^ kindsIn(other);
  if (!house.rooms.some(({ kinds }) => kinds & inOneSenseOnly)) return false;
  const otherWish = inOtherSense(wish, taken, other);
  if (hasPlacedDoors && wish.doorTo) {
    return bestTotal({ ...plan, family: withWish(plan.family, wish, otherWish) }) !== scoreHouse(house).total;
  }
  return judgeRooms(wish, house).holds !== judgeRooms(otherWish, house).holds;
}

/** A warning for each vague word that decides points in these houses, which all have the family and rules of `plan`. */
export function vagueWishWarnings({ family, variant, rules }: Plan, verdicts: readonly Verdict[]): HomeWarning[] {
  const found: HomeWarning[] = [];
  for (const { wish, points, client, isDislike } of wishLinesOf(family, variant, rules)) {
    if (wish.form !== 'room' || wish.vague === undefined || points === 0) continue;
    for (const taken of wish.vague) {
      const other = OTHER_SENSE[taken] as KindOrGroup;
      const affected = verdicts.filter((verdict) => isLegal(verdict) && scoresOtherwise(verdict, wish, taken, other));
      if (affected.length === 0) continue;
      const players = affected.map(({ plan }) => plan.player);
      const path = [
        'family',
        family.indexOf(client),
        ...(isDislike ? ['dislike'] : ['wishes', client.wishes.indexOf(wish)]),
      ];
      const facts = { taken, other, players, path };
      found.push(isGroup(taken) ? { code: 'wish-any-room', ...facts } : { code: 'wish-separate-room', ...facts });
    }
  }
  return found;
}
