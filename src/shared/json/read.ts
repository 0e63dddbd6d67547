import * as z from 'zod';
import { ok, type Path, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import { isJsonObject } from './parse.js';
import { type JsonType, MAX_PROBLEMS_SHOWN, type Problem } from './problems.js';

// zod looks for every key that an object may have, and ours have many that are seldom given. Walking the same schema
// by the keys that are there is faster than `z.compile`, and needs no warm-up. It only accepts or
// refuses: after a refusal zod itself runs and finds the problems.

export const REFUSED: unique symbol = Symbol('refused');

type Parser = (value: unknown) => unknown;
type Schema = z.core.$ZodType;

// By definition, which the copies made by `describe` and `meta` share.
const parsers = new WeakMap<object, Parser>();
const shortcuts = new WeakMap<object, (usual: Parser) => Parser>();

function byZod(schema: Schema): Parser {
  return (value) => {
    const parsed = z.safeParse(schema, value);
    return parsed.success ? parsed.data : REFUSED;
  };
}

/** Parses an object with these keys and no others. `slowParser` decides what a missing required key means. */
function objectParser(shape: Readonly<Record<string, Schema>>, slowParser: Parser): Parser {
  const parts = new Map<string, Parser>();
  const required: string[] = [];
  for (const [key, part] of Object.entries(shape)) {
    const { def } = (part as z.core.$ZodTypes)._zod;
    if (def.type !== 'optional') required.push(key);
    // Most keys are never met, so their parsers are made when they are.
    parts.set(key, (value) => {
      const parse = quickParser(def.type === 'optional' ? def.innerType : part);
      parts.set(key, parse);
      return parse(value);
    });
  }
  return (value) => {
    if (!isJsonObject(value)) return REFUSED;
    const parsed: Record<string, unknown> = {};
    for (const key in value) {
      const parse = parts.get(key);
      const part = parse ? parse(value[key]) : REFUSED;
      if (part === REFUSED) return REFUSED;
      parsed[key] = part;
    }
    return required.every((key) => parsed[key] !== undefined) ? parsed : slowParser(value);
  };
}

/** The same as code of its own, as zod also makes it. */
function compiledObjectParser(shape: Readonly<Record<string, Schema>>): Parser {
  const parts = Object.entries(shape).map(([key, part], index) => {
    const { def } = (part as z.core.$ZodTypes)._zod;
    const isOptional = def.type === 'optional';
    const parse = quickParser(def.type === 'optional' ? def.innerType : part);
    return { key: JSON.stringify(key), variable: `part${index}`, isOptional, parse };
  });
  const each = (code: (part: (typeof parts)[number]) => string): string => parts.map(code).join('');
  const source = `return (value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return REFUSED;
    ${each(({ variable }) => `let ${variable};`)}
    for (const key in value) {
      let part = value[key];
      switch (key) {
        ${each(({ key, variable }) => `case ${key}: ${variable} = part = parse_${variable}(part); break;`)}
        default: return REFUSED;
      }
      if (part === REFUSED) return REFUSED;
    }
    ${each(({ variable, isOptional }) => (isOptional ? '' : `if (${variable} === undefined) return REFUSED;`))}
    return { ${each(({ key, variable }) => `${key}: ${variable},`)} };
  }`;
  const make = new Function('REFUSED', ...parts.map(({ variable }) => `parse_${variable}`), source);
  return make(REFUSED, ...parts.map(({ parse }) => parse));
}

/** Compiling pays in a batch, and would only slow the start for one file. */
const USES_BEFORE_COMPILING = 100;

/** For an object that a batch has many of. Every result has every key, as V8 reads objects of one shape fastest. */
export function frequentObjectParser(shape: Readonly<Record<string, Schema>>, usual: Parser): Parser {
  const blank = Object.fromEntries(Object.keys(shape).map((key) => [key, undefined]));
  let compiled: Parser | undefined;
  let uses = 0;
  return (value) => {
    if (compiled) return compiled(value);
    if (++uses === USES_BEFORE_COMPILING && z.util.allowsEval.value) compiled = compiledObjectParser(shape);
    const parsed = usual(value);
    return parsed === REFUSED ? REFUSED : { ...blank, ...(parsed as object) };
  };
}

export function listParser(parseItem: Parser, min = 0, max = Number.POSITIVE_INFINITY): Parser {
  return (value) => {
    if (!Array.isArray(value) || value.length < min || value.length > max) return REFUSED;
    const parsed = new Array<unknown>(value.length);
    for (let index = 0; index < value.length; index++) {
      parsed[index] = parseItem(value[index]);
      if (parsed[index] === REFUSED) return REFUSED;
    }
    return parsed;
  };
}

function unionParser(options: readonly Parser[]): Parser {
  return (value) => {
    for (const option of options) {
      const parsed = option(value);
      if (parsed !== REFUSED) return parsed;
    }
    return REFUSED;
  };
}

function transformParser(transform: z.core.$ZodTransformDef['transform']): Parser {
  const context: z.core.ParsePayload = { value: undefined, issues: [] };
  return (value) => {
    const parsed = transform(value, context);
    if (context.issues.length === 0) return parsed;
    context.issues.length = 0;
    return REFUSED;
  };
}

function pipeParser(first: Parser, second: Parser): Parser {
  return (value) => {
    const halfway = first(value);
    return halfway === REFUSED ? REFUSED : second(halfway);
  };
}

function parserFor(schema: Schema): Parser {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.checks?.length) return byZod(schema);
  switch (def.type) {
    case 'string':
      return (value) => (typeof value === 'string' ? value : REFUSED);
    case 'object':
      if (def.catchall?._zod.def.type !== 'never') return byZod(schema);
      return objectParser(def.shape, byZod(schema));
    case 'array':
      return listParser(quickParser(def.element));
    case 'union':
      return unionParser(def.options.map(quickParser));
    case 'transform':
      return transformParser(def.transform);
    case 'pipe':
      return pipeParser(quickParser(def.in), quickParser(def.out));
    default:
      return byZod(schema);
  }
}

/** Gives what zod would for JSON that fits a schema made of the parts in `schema.ts`, and otherwise `REFUSED`. */
export function quickParser(schema: Schema): Parser {
  const { def } = schema._zod;
  if (!parsers.has(def)) {
    const usual = parserFor(schema);
    parsers.set(def, shortcuts.get(def)?.(usual) ?? usual);
  }
  return parsers.get(def) as Parser;
}

/** Gives a much-used part a parser that takes cleanly typed values in one step, and passes the rest to the usual one. */
export function withShortcut<Part extends Schema>(schema: Part, shortcut: (usual: Parser) => Parser): Part {
  shortcuts.set(schema._zod.def, shortcut);
  return schema;
}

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

/** Checks JSON against a schema made of the parts in `schema.ts`. `Own` is what its own parsers may report. */
export function readWith<Value, Own extends { readonly code: string } = never>(
  schema: z.ZodType<Value>,
): (json: unknown, path?: Path) => Result<Value, Problem<Own>> {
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
