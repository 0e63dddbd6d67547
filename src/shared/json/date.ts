import type * as z from 'zod';
import { fail, ok, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import { fieldOf } from './parse.js';
import type { FileError } from './problems.js';
import { coded } from './schema.js';

// A date is kept as "2026-03-14", so that dates compare as text.

const TIME_OF_DAY = /(T|,? )\d\d?:\d\d(:\d\d([.,]\d+)?)? ?([AP]M|Z|[+-]\d\d:?\d\d)?$/i;

/** With slashes or dashes both orders are tried: 01/02/2026 is January to some and February to others. */
const SPELLINGS = [
  /^(?<year>\d{4})(?:[-/.](?<month>\d\d?)(?:[-/.](?<day>\d\d?))?)?$/,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/,
  /^(?<day>\d\d?)[-/](?<month>\d\d?)[-/](?<year>\d{4})$/,
  /^(?<month>\d\d?)[-/](?<day>\d\d?)[-/](?<year>\d{4})$/,
  /^(?<day>\d\d?)[-. ]+(?<month>[^-\d., ]+)[-., ]+(?<year>\d{4})$/,
  /^(?<month>[^-\d., ]+)\.? (?<day>\d\d?),? (?<year>\d{4})$/,
];

const ENGLISH_MONTHS = 'january february march april may june july august september october november december';
const CZECH_MONTHS = 'ledna unora brezna dubna kvetna cervna cervence srpna zari rijna listopadu prosince';

/** Zero for a word that is no month. An English name may be cut short. */
function monthNumberOf(typed: string): number {
  if (/^\d/.test(typed)) return Number(typed);
  const key = wordKey(typed);
  const english = ENGLISH_MONTHS.split(' ').findIndex((name) => key.length >= 3 && name.startsWith(key));
  return 1 + Math.max(english, CZECH_MONTHS.split(' ').indexOf(key));
}

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  if (month === 2) return isLeap ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

interface Period {
  readonly first: string;
  readonly last: string;
}

function periodOf({ year, month, day }: Readonly<Record<string, string | undefined>>): Period | undefined {
  const dayIn = (monthNumber: number, dayNumber: number): string =>
    [year, ...[monthNumber, dayNumber].map((number) => String(number).padStart(2, '0'))].join('-');
  const lastMonth = monthNumberOf(month ?? '12');
  const days = daysIn(Number(year), lastMonth);
  const lastDay = Number(day ?? days);
  if (lastMonth < 1 || lastMonth > 12 || lastDay < 1 || lastDay > days) return undefined;
  return { first: dayIn(monthNumberOf(month ?? '1'), Number(day ?? 1)), last: dayIn(lastMonth, lastDay) };
}

/** All that a text can mean. */
function readingsOf(typed: string): Period[] {
  const text = typed
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\u2010-\u2015]/g, '-')
    .replace(TIME_OF_DAY, '');
  const periods = SPELLINGS.flatMap((spelling) => {
    const parts = spelling.exec(text)?.groups;
    return (parts && periodOf(parts)) ?? [];
  });
  return periods.filter(({ first }, index) => first !== periods[index - 1]?.first);
}

/** The first and the last day of a year, a month or a day, as it is typed. */
export function readPeriod(typed: string): Period | undefined {
  const [period, other] = readingsOf(typed);
  return other ? undefined : period;
}

/** The error for a text that can be either of two days. */
export function ambiguityOf(typed: string): FileError | undefined {
  const [one, other] = readingsOf(typed);
  return one && other && { code: 'bad-date', typed, days: [one.first, other.first] };
}

export function readDate(typed: string): Result<string, FileError> {
  const span = readPeriod(typed);
  return span && span.first === span.last ? ok(span.first) : fail(ambiguityOf(typed) ?? { code: 'bad-date', typed });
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
