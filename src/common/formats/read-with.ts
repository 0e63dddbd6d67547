import type * as z from 'zod';
import type { Path } from '../../engine/problems.js';
import { ok, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import { type JsonType, MAX_PROBLEMS_SHOWN, type Problem } from './faults.js';
import { quickParser, REFUSED } from './quick-parser.js';

type Issue = z.core.$ZodIssue;

const JSON_TYPES: Readonly<Record<string, JsonType>> = {
  string: 'text',
  number: 'number',
  int: 'whole-number',
  boolean: 'boolean',
  array: 'list',
  tuple: 'list',
  null: 'null',
};

function jsonTypeOf(name: string): JsonType {
  return JSON_TYPES[name] ?? 'object';
}

function wrongType(expected: readonly string[], input: unknown, path: Path): Problem {
  if (input === undefined) return { code: 'missing-key', key: String(path.at(-1)), path: path.slice(0, -1) };
  const isFraction = typeof input === 'number' && !Number.isInteger(input);
  const found = isFraction
    ? 'fraction'
    : jsonTypeOf(input === null ? 'null' : Array.isArray(input) ? 'array' : typeof input);
  return { code: 'wrong-type', expected: [...new Set(expected.map(jsonTypeOf))], found, path };
}

function unknownKey(key: string, known: readonly string[], path: Path): Problem {
  const place = { path: [...path, key], onKey: true };
  if (known.some((ours) => wordKey(ours) === wordKey(key))) return { code: 'repeated-key', key, ...place };
  return { code: 'unknown-key', key, known, meant: nearest(key, known), ...place };
}

/** The types that a union's option wanted, if the value's type is all that it objects to. */
function typesWantedBy([issue]: readonly Issue[]): string[] {
  if (issue === undefined || issue.path.length > 0) return [];
  if (issue.code === 'invalid_type') return [issue.expected];
  const wanted = issue.code === 'invalid_union' ? issue.errors.map(typesWantedBy) : [[]];
  return wanted.every((types) => types.length > 0) ? wanted.flat() : [];
}

function problemsOf(issue: Issue, parent: Path): Problem[] {
  const path = [...parent, ...(issue.path as Path)];
  if (issue.code === 'custom' && issue.params) {
    const problem = issue.params as Problem;
    return [{ ...problem, path: [...path, ...(problem.path ?? [])] }];
  }
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MAX_PROBLEMS_SHOWN).map((key) => unknownKey(key, issue.message.split(' '), path));
  }
  if (issue.code === 'invalid_type') return [wrongType([issue.expected], issue.input, path)];
  if (issue.code === 'invalid_union') {
    // The options of our unions differ in type, so the value's type tells which one was meant.
    const meant = issue.errors.find((option) => typesWantedBy(option).length === 0);
    return meant ? problemsIn(meant, path) : [wrongType(issue.errors.flatMap(typesWantedBy), issue.input, path)];
  }
  throw new Error(`A schema must be made of the parts in schema.ts; this one gave ${issue.code} at ${path.join('.')}`);
}

function problemsIn(issues: readonly Issue[], parent: Path): Problem[] {
  return issues.slice(0, MAX_PROBLEMS_SHOWN).flatMap((issue) => problemsOf(issue, parent));
}

/** A misspelt key is one problem, not also a missing one. */
function withoutMisspeltAsMissing(problems: readonly Problem[]): Problem[] {
  const misspelt = problems.flatMap((problem) =>
    problem.code === 'unknown-key' ? [String([problem.path?.slice(0, -1), problem.meant])] : [],
  );
  return problems.filter(
    (problem) => problem.code !== 'missing-key' || !misspelt.includes(String([problem.path, problem.key])),
  );
}

/** Checks JSON against a schema made of the parts in `schema.ts`. `Fault` is what its own parsers may report. */
export function readWith<Value, Fault extends { readonly code: string } = never>(
  schema: z.ZodType<Value>,
): (json: unknown, path?: Path) => Result<Value, Problem<Fault>> {
  return (json, path = []) => {
    const value = quickParser(schema)(json);
    if (value !== REFUSED) return ok(value as Value);
    const parsed = schema.safeParse(json, { reportInput: true });
    if (parsed.success) return ok(parsed.data);
    return {
      ok: false,
      problems: withoutMisspeltAsMissing(problemsIn(parsed.error.issues, path).slice(0, MAX_PROBLEMS_SHOWN)),
    };
  };
}
