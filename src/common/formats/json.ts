import { fail, ok, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import type { Problem } from './faults.js';
import { MAX_NESTING } from './faults.js';
import { parseLooseJson } from './loose-json.js';

/** No object of ours has more, and an absurd file should be refused quickly. */
const MOST_KEYS_SEARCHED = 100;

export type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value of one of our keys in unchecked JSON, however the key was typed. */
export function fieldOf(value: unknown, key: string): unknown {
  if (!isJsonObject(value)) return undefined;
  if (Object.hasOwn(value, key)) return value[key];
  let looked = 0;
  for (const typed in value) {
    if (++looked > MOST_KEYS_SEARCHED) break;
    if (typed.length >= key.length && !/^[a-z]+$/.test(typed) && wordKey(typed) === wordKey(key)) return value[typed];
  }
  return undefined;
}

/** Infinite for a value nested too deep. */
function keysIn(value: unknown, depth: number): number {
  return typeof value === 'object' && value !== null ? keysBelow(value, depth) : 0;
}

/** Apart, so that V8 can inline the test above: most values are not objects. */
function keysBelow(value: object, depth: number): number {
  if (depth > MAX_NESTING) return Number.POSITIVE_INFINITY;
  let keys = 0;
  if (Array.isArray(value)) for (const item of value) keys += keysIn(item, depth + 1);
  else for (const key in value) keys += 1 + keysIn((value as JsonObject)[key], depth + 1);
  return keys;
}

/** Never fewer than the keys in the text: each ends in a colon with a quote or white space before it. */
function mostKeysIn(text: string): number {
  let keys = 0;
  for (let colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
    if (text.charCodeAt(colon - 1) <= 0x22) keys++;
  }
  return keys;
}

/** `JSON.parse` is fast but hides a repeated key, so it is trusted only when the count shows that none got lost. */
function parseCleanJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return keysIn(value, 1) === mostKeysIn(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** JSON as people write it: comments and trailing commas are fine, a repeated key is not. */
export function parseJson(text: string): Result<unknown, Problem> {
  const clean = parseCleanJson(text);
  if (clean !== undefined) return ok(clean);
  if (text.trim() === '') return fail({ code: 'empty-file' });
  const { value, problems } = parseLooseJson(text);
  return problems.length > 0 ? { ok: false, problems } : ok(value);
}
