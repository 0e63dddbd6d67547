import * as z from 'zod';
import { readWith } from '../../shared/json/read.js';
import { fields, list, name, valueOrIssues, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { LINE_IDS } from '../rules/scoring.js';
import { VIOLATION_CODES } from '../rules/violations.js';

const numberOrNull = z.union([wholeNumber(), z.null()]);

const status = word(vocabulary(['legal', 'illegal', 'unreadable'])).optional();
const errors = list(name).optional().describe('The error codes of an unreadable file, in any order.');

const CODES = vocabulary(VIOLATION_CODES);

const violation = list(name, 1, 3).transform(([code, ...rooms], context) => [
  valueOrIssues(CODES.read(code as string), context),
  ...rooms,
]);

const HOUSE_KEYS = {
  status,
  perimeter: numberOrNull.optional(),
  total: numberOrNull.optional(),
  points: fields(Object.fromEntries(LINE_IDS.map((id) => [id, numberOrNull.optional()])))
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
