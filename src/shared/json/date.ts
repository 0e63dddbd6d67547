import type * as z from 'zod';
import { fail, ok, type Result } from '../../engine/result.js';
import { fieldOf } from './parse.js';
import type { FileError } from './problems.js';
import { coded } from './schema.js';

// A date is kept as "2026-03-14", so that dates compare as text.

const TIME_OF_DAY = /[T ]\d\d?:\d\d(:\d\d([.,]\d+)?)? ?(Z|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(?<year>\d{4})(?:[-/.](?<month>\d\d?)(?:[-/.](?<day>\d\d?))?)?$/;
/** Only with dots: 01/02/2026 is January to some and February to others. */
const DAY_FIRST = /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/;

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  if (month === 2) return isLeap ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

/** The first and the last day of a year, a month or a day, as it is typed. */
export function readPeriod(typed: string): { readonly first: string; readonly last: string } | undefined {
  const text = typed
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\u2010-\u2015]/g, '-')
    .replace(TIME_OF_DAY, '');
  const parts = (YEAR_FIRST.exec(text) ?? DAY_FIRST.exec(text))?.groups;
  if (parts === undefined) return undefined;
  const { year, month, day } = parts;
  const dayIn = (monthNumber: number, dayNumber: number): string =>
    [year, ...[monthNumber, dayNumber].map((number) => String(number).padStart(2, '0'))].join('-');
  const lastMonth = Number(month ?? 12);
  const days = daysIn(Number(year), lastMonth);
  const lastDay = Number(day ?? days);
  if (lastMonth < 1 || lastMonth > 12 || lastDay < 1 || lastDay > days) return undefined;
  return { first: dayIn(Number(month ?? 1), Number(day ?? 1)), last: dayIn(lastMonth, lastDay) };
}

export function readDate(typed: string): Result<string, FileError> {
  const span = readPeriod(typed);
  return span && span.first === span.last ? ok(span.first) : fail({ code: 'bad-date', typed });
}

/** The `date` of a plan, a table or a record. */
export const dateKey: z.ZodOptional<z.ZodType<string, string>> = coded(readDate)
  .meta({ pattern: String.raw`^\d{4}-\d\d-\d\d$` })
  .optional()
  .describe('The day on which the game was played, as in 2026-03-14.');

/** The date in a file's JSON, if it has a good one. */
export function dateOf(json: unknown): string | null {
  const typed = fieldOf(json, 'date');
  const date = typeof typed === 'string' ? readDate(typed) : undefined;
  return date?.ok ? date.value : null;
}
