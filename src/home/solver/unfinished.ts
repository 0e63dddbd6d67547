import { checkHouse, mayBeEntrance, type Violation } from '../rules/legality.js';
import { entranceUnits } from '../rules/openings.js';
import { MAX_ROOMS_FOR_PLACED_DOORS, type Plan, type PlanWithDoors } from '../rules/plan.js';
import type { Sheet } from '../rules/scoring.js';
import type { Room } from '../rules/tile.js';
import { anyLegalDoors } from './doors.js';
import { isLegal, judgeHouse } from './verdict.js';

/** A room that reaches the road if any does; of those one that the rules allow, and best a hall. */
function likelyEntrance(plan: Plan): number | null {
  const ranks = plan.rooms.map(
    (room: Room) =>
      4 * Number(entranceUnits(room, plan) !== 0) +
      2 * Number(mayBeEntrance(room.kind, plan.rules)) +
      Number(room.kind === 'hall'),
  );
  return ranks.length === 0 ? null : ranks.indexOf(Math.max(...ranks));
}

/** The plan with what a file cannot leave open: its entrance, and the doors of a very large house. */
export function completed(unfinished: Plan): Plan {
  const plan = { ...unfinished, entrance: unfinished.entrance ?? likelyEntrance(unfinished) };
  const needsDoors = plan.doors === null && plan.rooms.length > MAX_ROOMS_FOR_PLACED_DOORS;
  return needsDoors ? { ...plan, doors: anyLegalDoors(plan) } : plan;
}

/** With doors that are merely legal, where the plan lists none. They give no wish away. */
export function withAnyDoors(unfinished: Plan): PlanWithDoors {
  const plan = completed(unfinished);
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
