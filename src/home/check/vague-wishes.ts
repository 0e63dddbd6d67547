import { itemAt } from '../../engine/lists.js';
import type { Path } from '../../engine/result.js';
import type { HomeWarning } from '../formats/problems.js';
import type { Family, RoomWish, Wish } from '../rules/family.js';
import type { Filters, RoomsFilter } from '../rules/filters.js';
import type { KindOrGroup } from '../rules/kinds.js';
import { isGroup } from '../rules/kinds.js';
import type { Door } from '../rules/plan.js';
import { scoreHouse } from '../rules/scoring.js';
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

/** By its place, since equal wishes may be one object. */
function withWish(family: Family, at: number, [key, index]: Path, wish: Wish): Family {
  const client = itemAt(family, at);
  return family.with(
    at,
    key === 'dislike' ? { ...client, dislike: wish } : { ...client, wishes: client.wishes.with(Number(index), wish) },
  );
}

/** Doors that the referee placed are placed anew, since they follow the wishes. */
function scoresOtherwise({ plan, house, hasPlacedDoors }: LegalVerdict, family: Family): boolean {
  const totalWith = (doors: readonly Door[]): number =>
    (judgeHouse({ ...plan, family, doors }) as LegalVerdict).sheet.total;
  const totals = [totalWith(plan.doors)];
  const search = placingDoors({ ...plan, family }, (doors) => totals.push(totalWith(doors)));
  let stepsLeft = hasPlacedDoors ? STEPS_FOR_DOORS : 0;
  while (stepsLeft > 0 && !search.next().done) stepsLeft--;
  return Math.max(...totals) !== scoreHouse(house).total;
}

/** A warning for each vague word that decides points in these houses, which are all for `family`. */
export function vagueWishWarnings(family: Family, verdicts: readonly Verdict[]): HomeWarning[] {
  const found: HomeWarning[] = [];
  const examine = (wish: Wish | undefined, client: number, ...path: Path): void => {
    if (wish?.form !== 'room' || wish.vague === undefined) return;
    for (const taken of wish.vague) {
      const other = OTHER_SENSE[taken] as KindOrGroup;
      const otherFamily = withWish(family, client, path, inOtherSense(wish, taken, other));
      const players = verdicts
        .filter((verdict) => isLegal(verdict) && scoresOtherwise(verdict, otherFamily))
        .map(({ plan }) => plan.player);
      if (players.length === 0) continue;
      const facts = { taken, other, players, path: ['family', client, ...path] };
      found.push(isGroup(taken) ? { code: 'wish-any-room', ...facts } : { code: 'wish-separate-room', ...facts });
    }
  };
  family.forEach(({ wishes, dislike }, client) => {
    wishes.forEach((wish, index) => void examine(wish, client, 'wishes', index));
    examine(dislike, client, 'dislike');
  });
  return found;
}
