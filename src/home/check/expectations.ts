import * as z from 'zod';
import { range } from '../../engine/lists.js';
import type { Expectation } from '../../shared/fixtures/model.js';
import { readWith } from '../../shared/json/read.js';
import { fields, list, name, valueOrIssues, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { VIOLATION_CODES } from '../rules/legality.js';
import { MAX_ADJUSTMENTS } from '../rules/plan.js';
import { LINE_IDS } from '../rules/scoring.js';
import { isLegal, statusOf, type Verdict } from '../solver/verdict.js';

const numberOrNull = z.union([wholeNumber(), z.null()]);

const status = word(vocabulary(['legal', 'illegal', 'unreadable'])).optional();
const errors = list(name).optional().describe('The error codes of an unreadable file, in any order.');

const CODES = vocabulary(VIOLATION_CODES);

const violation = list(name, 1, 3).transform(([code, ...rooms], context) => [
  valueOrIssues(CODES.read(code as string), context),
  ...rooms,
]);

const lineIds = [...LINE_IDS, ...range(MAX_ADJUSTMENTS).map((index) => `adjust-${index + 1}`)];

const HOUSE_KEYS = {
  status,
  perimeter: numberOrNull.optional(),
  total: numberOrNull.optional(),
  points: fields(Object.fromEntries(lineIds.map((id) => [id, numberOrNull.optional()])))
    .optional()
    .describe('Points by line id; null for a pending line.'),
  violations: list(violation).optional().describe("In any order: each its code, then its rooms in the plan's order."),
};

export const planExpect = fields({ ...HOUSE_KEYS, errors });

export const tableExpect = fields({
  status,
  errors,
  houses: list(fields({ ...HOUSE_KEYS, place: numberOrNull.optional() })).optional(),
});

export const readPlanExpect = readWith(planExpect);
export const readTableExpect = readWith(tableExpect);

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
