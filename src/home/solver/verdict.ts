import { itemAt } from '../../engine/lists.js';
import { placeAmong } from '../../engine/scoring.js';
import type { House } from '../rules/house.js';
import { checkHouse, mayBeEntrance, type Violation } from '../rules/legality.js';
import { entranceUnits } from '../rules/openings.js';
import { MAX_ROOMS_FOR_PLACED_DOORS, type Plan, type PlanWithDoors } from '../rules/plan.js';
import { type Sheet, scoreHouse } from '../rules/scoring.js';
import type { Room } from '../rules/tile.js';
import { anyLegalDoors, bestDoors } from './doors.js';

interface Judged {
  readonly plan: PlanWithDoors;
  /** The plan left its doors to the referee. */
  readonly hasPlacedDoors: boolean;
  /** Null unless the house was ranked at a table. */
  readonly place: number | null;
}

export interface LegalVerdict extends Judged {
  readonly status: 'legal';
  readonly house: House;
  readonly sheet: Sheet;
}

export interface IllegalVerdict extends Judged {
  readonly status: 'illegal';
  readonly violations: readonly Violation[];
}

export type Verdict = LegalVerdict | IllegalVerdict;

export function isLegal(verdict: Verdict): verdict is LegalVerdict {
  return verdict.status === 'legal';
}

/** Checks and scores one house. `earlier` are the plans before it at its table, whose tiles it may not use. */
export function judgeHouse(given: Plan, earlier: readonly Plan[] = []): Verdict {
  const hasPlacedDoors = given.doors === null;
  const plan = hasPlacedDoors ? { ...given, doors: bestDoors(given) } : (given as PlanWithDoors);
  const checked = checkHouse(plan, earlier);
  return checked.ok
    ? { status: 'legal', plan, hasPlacedDoors, place: null, house: checked.value, sheet: scoreHouse(checked.value) }
    : { status: 'illegal', plan, hasPlacedDoors, place: null, violations: checked.problems };
}

/** Each house on its own, as if the others were not there. */
export function judgeEach(plans: readonly Plan[]): Verdict[] {
  return plans.map((plan) => judgeHouse(plan));
}

/** Whether the house plays for a place: it is legal and not forfeited. */
export function isContender(verdict: Verdict): verdict is LegalVerdict {
  return isLegal(verdict) && !verdict.plan.isForfeited;
}

/** Whether it keeps its table from being scored. */
export function mustRearrange(verdict: Verdict): boolean {
  return !isLegal(verdict) && !verdict.plan.isForfeited;
}

/**
 * Scores houses against each other. While any must be rearranged, each stays as it is on its own. Forfeited houses
 * share the last place, and count for nothing in the others' points.
 */
export function judgeTable(plans: readonly Plan[]): Verdict[] {
  const alone = plans.map((plan, index) =>
    judgeHouse(
      plan,
      plans.slice(0, index).filter((other) => !other.isForfeited),
    ),
  );
  const contenders = alone.filter(isContender);
  if (alone.some(mustRearrange) || contenders.length === 0) return alone;
  const scored = alone.map((verdict) => {
    if (!isContender(verdict)) return verdict;
    const rivals = contenders.filter((other) => other !== verdict).map((other) => other.house);
    return { ...verdict, sheet: scoreHouse(verdict.house, rivals) };
  });
  const field = scored.filter(isContender);
  return scored.map((verdict) => ({
    ...verdict,
    place: isContender(verdict)
      ? placeAmong(verdict, field, (first, second) => second.sheet.total - first.sheet.total)
      : field.length + 1,
  }));
}

/** An illegal house has a place only if it is forfeited, and then its table is in order. */
export function statusOf(verdicts: readonly Verdict[]): 'legal' | 'illegal' {
  return verdicts.every((verdict) => verdict.place !== null || isLegal(verdict)) ? 'legal' : 'illegal';
}

/** Houses that have no places stay in their order. */
export function winnerFirst(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.toSorted((one, other) => Number(one.place) - Number(other.place));
}

/** The seats, the winner's first. */
export function ranked(verdicts: readonly Verdict[]): number[] {
  return [...verdicts.keys()].sort((one, other) => Number(verdicts[one]?.place) - Number(verdicts[other]?.place));
}

/** The rooms that reach the road if any does, and of those the ones that the rules allow. Halls come first. */
export function likelyEntrances(plan: Plan): number[] {
  const ranks = plan.rooms.map(
    (room: Room) => 2 * Number(entranceUnits(room, plan) !== 0) + Number(mayBeEntrance(room.kind, plan.rules)),
  );
  const isHall = (index: number): number => Number(itemAt(plan.rooms, index).kind === 'hall');
  return [...ranks.keys()]
    .filter((index) => ranks[index] === Math.max(...ranks))
    .sort((one, other) => isHall(other) - isHall(one));
}

/** The first of those that score most; an illegal house scores less than any. */
export function bestOf(plans: readonly PlanWithDoors[]): PlanWithDoors | undefined {
  const totals = plans.map((plan) => {
    const checked = checkHouse(plan);
    return checked.ok ? scoreHouse(checked.value).total : Number.NEGATIVE_INFINITY;
  });
  return plans[totals.indexOf(Math.max(...totals))];
}

/** The best by the lines that hold for every family, so it gives no wish away. Null if there is no choice. */
function plainEntrance(plan: Plan): number | null {
  const entrances = likelyEntrances(plan);
  if (entrances.length < 2 || plan.rooms.length > MAX_ROOMS_FOR_PLACED_DOORS) return null;
  const family = plan.family.map(({ role }) => ({ role, wishes: [] }));
  const entered = entrances.map((entrance) => withAnyDoors({ ...plan, family, entrance }));
  return bestOf(entered)?.entrance ?? null;
}

/** The plan with what a file cannot leave open: its entrance, and the doors of a very large house. */
export function completed(unfinished: Plan): Plan {
  const plan = { ...unfinished, entrance: unfinished.entrance ?? likelyEntrances(unfinished)[0] ?? null };
  const needsDoors = plan.doors === null && plan.rooms.length > MAX_ROOMS_FOR_PLACED_DOORS;
  return needsDoors ? { ...plan, doors: anyLegalDoors(plan) } : plan;
}

/** With doors that are merely legal, where the plan lists none. They give no wish away. */
export function withAnyDoors(unfinished: Plan): PlanWithDoors {
  const plan = completed({ ...unfinished, entrance: unfinished.entrance ?? plainEntrance(unfinished) });
  return { ...plan, doors: plan.doors ?? anyLegalDoors(plan) };
}

const placed = new WeakMap<Plan, PlanWithDoors>();

/** With the best doors, where the plan lists none. Only the first game ends with such houses, too small for a long search. */
export function withDoorsPlaced(unfinished: Plan): PlanWithDoors {
  const plan = placed.get(unfinished) ?? judgeHouse(completed(unfinished)).plan;
  placed.set(unfinished, plan);
  return plan;
}

/** What the referee says about a house while it is being built. */
export interface HouseStatus {
  readonly plan: PlanWithDoors;
  readonly violations: readonly Violation[];
  /** Absent for an illegal house and when blind. */
  readonly sheet?: Sheet;
}

/** When blind it never looks at the wishes, so not even its doors can give them away. */
export function houseStatus(unfinished: Plan, isBlind: boolean, earlier: readonly Plan[]): HouseStatus {
  if (isBlind) {
    const plan = withAnyDoors(unfinished);
    const checked = checkHouse(plan, earlier);
    return { plan, violations: checked.ok ? [] : checked.problems };
  }
  const verdict = judgeHouse(completed(unfinished), earlier);
  const { plan } = verdict;
  return isLegal(verdict) ? { plan, violations: [], sheet: verdict.sheet } : { plan, violations: verdict.violations };
}
