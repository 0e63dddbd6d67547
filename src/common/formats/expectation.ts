import type { Path } from '../../engine/problems.js';
import { nameKey } from '../../engine/spelling.js';
import { isJsonObject } from './json.js';

/**
 * A fixture's `expect` once it is read, or the whole outcome in the same shape. Our own keys are in objects; the
 * user's, such as players' names, are in maps.
 */
export type Expectation = Readonly<Record<string, unknown>>;

export interface Difference {
  /** From `expect` down. */
  readonly path: Path;
  readonly expected: unknown;
  /** Undefined when the outcome has no such value. */
  readonly actual: unknown;
}

/** These lists are compared as a whole, in any order. */
function isWholeList(parent: unknown, step: string | number): boolean {
  return !(parent instanceof Map) && (step === 'violations' || step === 'errors');
}

function partsOf(value: unknown): [string | number, unknown][] | undefined {
  if (value instanceof Map || Array.isArray(value)) return [...value.entries()];
  return isJsonObject(value) ? Object.entries(value).filter(([, part]) => part !== undefined) : undefined;
}

function partOf(value: unknown, step: string | number): unknown {
  const part = partsOf(value)?.find(([own]) => nameKey(String(own)) === nameKey(String(step)))?.[1];
  // A file that could be read has no errors.
  return part === undefined && step === 'errors' && isWholeList(value, step) ? [] : part;
}

function inAnyOrder(list: unknown): string | undefined {
  const keyOf = (entry: unknown): string => JSON.stringify([entry].flat().map((text) => nameKey(String(text))));
  return Array.isArray(list) ? list.map(keyOf).sort().join() : undefined;
}

/** Compares only what is expected. */
export function differences(expected: unknown, actual: unknown, path: Path = []): Difference[] {
  const parts = partsOf(expected);
  if (parts === undefined) return expected === actual ? [] : [{ path, expected, actual }];
  return parts.flatMap(([step, part]) => {
    const found = partOf(actual, step);
    if (!isWholeList(expected, step)) return differences(part, found, [...path, step]);
    return inAnyOrder(part) === inAnyOrder(found) ? [] : [{ path: [...path, step], expected: part, actual: found }];
  });
}

export function checksNothing(expected: unknown): boolean {
  return partsOf(expected)?.every(([step, part]) => !isWholeList(expected, step) && checksNothing(part)) ?? false;
}

/** As plain JSON, the outcome's values for those expected keys that it has; by default for all its keys. */
export function outcomeAsJson(actual: unknown, expected: unknown = actual): unknown {
  const parts = partsOf(expected);
  if (parts === undefined || partsOf(actual) === undefined) return actual;
  const entries = parts.flatMap(([step, part]) => {
    const found = partOf(actual, step);
    return found === undefined
      ? []
      : [[step, isWholeList(expected, step) ? found : outcomeAsJson(found, part)] as const];
  });
  return Array.isArray(expected) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
