import type * as z from 'zod';
import { fail, ok } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import { coded } from '../../shared/json/schema.js';

export const PLAN_FORMAT = 'home-plan/1';
export const TABLE_FORMAT = 'home-table/1';
export const SET_FORMAT = 'home-set/1';

/** A file's `format`. Leaving it out means version 1, for good. */
export function formatKey(expected: string): z.ZodOptional<z.ZodType<string>> {
  return coded((typed) =>
    typed === expected || wordKey(typed) === wordKey(expected)
      ? ok(expected)
      : fail({ code: 'wrong-format', typed, expected }),
  )
    .meta({ const: expected })
    .optional();
}
