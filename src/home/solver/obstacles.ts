import { checkHouse } from '../rules/legality.js';
import type { Plan } from '../rules/plan.js';
import type { Violation } from '../rules/violations.js';
import { printedHallOf, rebuilt } from './hand.js';

/** A rule that every house from these tiles breaks, however they are laid. */
export function obstacleOf(plan: Plan): Violation | undefined {
  const hall = printedHallOf(plan);
  const bare = checkHouse({ ...rebuilt(plan, hall ? [hall] : [], [], 0), entrance: hall ? 0 : null });
  return bare.ok ? undefined : bare.problems.find(({ code }) => code !== 'nothing-built');
}
