import { placeAmong } from '../../engine/places.js';
import type { House } from '../rules/house.js';
import { checkHouse } from '../rules/legality.js';
import type { Plan, PlanWithDoors } from '../rules/plan.js';
import { type Sheet, scoreHouse } from '../rules/scoring.js';
import type { Violation } from '../rules/violations.js';
import { bestDoors } from '../solver/doors.js';

interface Judged {
  readonly plan: PlanWithDoors;
  /** The plan left its doors to the referee. */
  readonly hasPlacedDoors: boolean;
  /** Null unless the house was scored at a table of legal houses. */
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

/** Scores houses against each other. While any is illegal, each stays as it is on its own. */
export function judgeTable(plans: readonly Plan[]): Verdict[] {
  const alone = plans.map((plan, index) => judgeHouse(plan, plans.slice(0, index)));
  if (!alone.every(isLegal)) return alone;
  const scored = alone.map((verdict) => {
    const rivals = alone.filter((other) => other !== verdict).map((other) => other.house);
    return { ...verdict, sheet: scoreHouse(verdict.house, rivals) };
  });
  return scored.map((verdict) => ({
    ...verdict,
    place: placeAmong(verdict, scored, (first, second) => second.sheet.total - first.sheet.total),
  }));
}
