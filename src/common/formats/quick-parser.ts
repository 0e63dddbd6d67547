import * as z from 'zod';
import { isJsonObject } from './json.js';

// zod looks for every key that an object may have, and ours have many that are seldom given. Walking the same schema
// by the keys that are there is faster than `z.compile`, and needs no warm-up. It only ever says yes or
// no: on a no, zod itself runs and finds the problems.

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
