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

interface Key {
  readonly part: Schema;
  readonly isRequired: boolean;
  /** Made when the key is first met. */
  parse: Parser | undefined;
}

function keyOf(part: Schema): Key {
  const { def } = (part as z.core.$ZodTypes)._zod;
  const isRequired = def.type !== 'optional';
  return { part: isRequired ? part : def.innerType, isRequired, parse: undefined };
}

function objectParser(schema: Schema, shape: z.core.$ZodShape): Parser {
  const keys = new Map(Object.entries(shape).map(([key, part]) => [key, keyOf(part)]));
  const required = [...keys.values()].filter((key) => key.isRequired).length;
  return (value) => {
    if (!isJsonObject(value)) return REFUSED;
    const parsed: Record<string, unknown> = {};
    let missing = required;
    for (const key in value) {
      const known = keys.get(key);
      if (known === undefined) return REFUSED;
      known.parse ??= quickParser(known.part);
      const part = known.parse(value[key]);
      if (part === REFUSED) return REFUSED;
      parsed[key] = part;
      if (known.isRequired) missing--;
    }
    return missing === 0 ? parsed : byZod(schema)(value);
  };
}

function listParser(parseItem: Parser): Parser {
  return (value) => {
    if (!Array.isArray(value)) return REFUSED;
    const parsed: unknown[] = [];
    for (const item of value) {
      const part = parseItem(item);
      if (part === REFUSED) return REFUSED;
      parsed.push(part);
    }
    return parsed;
  };
}

function mapParser(parseKey: Parser, parseValue: Parser): Parser {
  return (value) => {
    if (!(value instanceof Map)) return REFUSED;
    const parsed = new Map<unknown, unknown>();
    for (const [key, item] of value) {
      const [ownKey, part] = [parseKey(key), parseValue(item)];
      if (ownKey === REFUSED || part === REFUSED) return REFUSED;
      parsed.set(ownKey, part);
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
      return def.catchall?._zod.def.type === 'never' ? objectParser(schema, def.shape) : byZod(schema);
    case 'array':
      return listParser(quickParser(def.element));
    case 'map':
      return mapParser(quickParser(def.keyType), quickParser(def.valueType));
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
