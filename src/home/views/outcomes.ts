import type { Expectation } from '../../shared/fixtures/model.js';
import { isLegal, statusOf, type Verdict } from '../referee/verdict.js';

// Verdicts in the shape of a fixture's `expect`.

export function houseOutcome(verdict: Verdict): Expectation {
  if (!isLegal(verdict)) {
    const violations = verdict.violations.map(({ code, rooms }) => [code, ...rooms.map((room) => room.id)]);
    return { status: 'illegal', perimeter: null, total: null, violations };
  }
  const { house, sheet } = verdict;
  const points = Object.fromEntries(sheet.lines.map((line) => [line.id, line.points]));
  return { status: 'legal', perimeter: house.perimeter, total: sheet.total, points, violations: [] };
}

export function tableOutcome(verdicts: readonly Verdict[]): Expectation {
  return {
    status: statusOf(verdicts),
    houses: verdicts.map((verdict) => ({ place: verdict.place, ...houseOutcome(verdict) })),
  };
}
