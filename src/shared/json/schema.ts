import * as z from 'zod';
import { memoize } from '../../engine/memoize.js';
import { fail, ok, type Place, type Result } from '../../engine/result.js';
import { nameKey, tidyName, wordKey } from '../../engine/spelling.js';
import { fieldOf, isJsonObject, type JsonObject } from './parse.js';
import { type FileError, MAX_PROBLEMS_SHOWN, MAX_TEXT_LENGTH } from './problems.js';
import { frequentObjectParser, listParser, quickParser, REFUSED, withShortcut } from './read.js';
import type { Vocabulary } from './vocabulary.js';

// The parts that our file formats are made of. Each takes a value as people type it. Its clean form is described to
// editors by a JSON Schema, and to the library's users by `Json` in `z.ZodType<Value, Json>`.

type AnyProblem = { readonly code: string } & Place;
type Context = z.core.$RefinementCtx;

/** No real file comes near this; it keeps an absurd one from taking long. */
const LONGEST_LIST = 50_000;

/** Passes a result's problems to zod, from which `readWith` takes them back. Their paths start at this value. */
export function valueOrIssues<Value>(result: Result<Value, AnyProblem>, context: Context): Value {
  if (result.ok) return result.value;
  for (const problem of result.problems) context.issues.push({ code: 'custom', input: null, params: problem });
  return z.NEVER;
}

function refuse(error: FileError & Place, context: Context): never {
  return valueOrIssues<never>(fail(error), context);
}

/** Gives a part the type of its clean form where zod cannot infer it, as in `writtenAs<number>()(part)`. */
export function writtenAs<Json>(): <Value>(schema: z.ZodType<Value>) => z.ZodType<Value, Json> {
  return <Value>(schema: z.ZodType<Value>) => schema as z.ZodType<Value, Json>;
}

function readingText<Value, Json extends string>(
  schema: z.ZodType<Value>,
  parse: (text: string) => Result<Value, AnyProblem>,
): z.ZodType<Value, Json> {
  return withShortcut(writtenAs<Json>()(schema), (usual) => {
    const parseOnce = memoize(parse);
    return (value) => {
      if (typeof value !== 'string') return usual(value);
      const parsed = parseOnce(value);
      return parsed.ok ? parsed.value : REFUSED;
    };
  });
}

/** Text in a small language of ours, such as a size or a card. */
export function coded<Value, Json extends string = string>(
  parse: (text: string) => Result<Value, AnyProblem>,
): z.ZodType<Value, NoInfer<Json>> {
  return readingText(
    z.string().transform((text, context) => valueOrIssues(parse(text), context)),
    parse,
  );
}

export function word<Word extends string>({ words, read }: Vocabulary<Word>): z.ZodType<Word, Word> {
  return coded<Word, Word>(read).meta({ enum: [...words] });
}

function readName(typed: string): Result<string, FileError> {
  if (typed.length > MAX_TEXT_LENGTH) return fail({ code: 'text-too-long', length: typed.length });
  const tidy = tidyName(typed);
  return tidy === '' ? fail({ code: 'empty-text' }) : ok(tidy);
}

/** A name or id of the user's own. A number will do. */
export const name: z.ZodType<string, string> = readingText(
  z.preprocess((value) => (typeof value === 'number' ? String(value) : value), coded(readName)),
  readName,
);

/** A number typed in quotes as the number; anything else as it is. */
export function unquotedNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const digits = value.replace(/\s/g, '').replace(/^[−–]/, '-');
  return /^[+-]?\d+(\.0+)?$/.test(digits) && !/\d\s+\d/.test(value) ? Number(digits) : value;
}

export function wholeNumber(min = -1_000_000, max = 1_000_000): z.ZodType<number, number> {
  const schema = z.preprocess((value, context) => {
    const found = unquotedNumber(value);
    if (typeof found !== 'number') return found;
    return found < min || found > max ? refuse({ code: 'out-of-range', found, min, max }, context) : found + 0;
  }, z.int().min(min).max(max));
  const isClean = (value: unknown): value is number =>
    Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
  return withShortcut(writtenAs<number>()(schema), (usual) => (value) => (isClean(value) ? value + 0 : usual(value)));
}

const YES_OR_NO = new Map([
  ...['true', 'yes', 'ano'].map((typed) => [typed, true] as const),
  ...['false', 'no', 'ne'].map((typed) => [typed, false] as const),
]);

export const yesOrNo: z.ZodType<boolean, boolean> = writtenAs<boolean>()(
  z.preprocess((value) => (typeof value === 'string' ? (YES_OR_NO.get(wordKey(value)) ?? value) : value), z.boolean()),
);

/** The length is checked first, so that a list past a limit is refused at once. */
export function list<Item, Json>(
  item: z.ZodType<Item, Json>,
  min = 0,
  max = LONGEST_LIST,
): z.ZodType<Item[], readonly Json[]> {
  const limits = { ...(min > 0 && { minItems: min }), ...(max < LONGEST_LIST && { maxItems: max }) };
  const schema = z.preprocess((value, context) => {
    const fits = !Array.isArray(value) || (value.length >= min && value.length <= max);
    return fits ? value : refuse({ code: 'wrong-count', found: value.length, min, max }, context);
  }, z.array(item).meta(limits));
  return withShortcut(writtenAs<readonly Json[]>()(schema), () => listParser(quickParser(item), min, max));
}

/** A list, or its only item without the brackets. */
export function oneOrMore<Item, Json>(
  item: z.ZodType<Item, Json>,
  min = 0,
  max = LONGEST_LIST,
): z.ZodType<Item[], Json | readonly Json[]> {
  const several = list(item, min, max);
  return withShortcut(z.union([several, item.transform((only) => [only])]), () => {
    const parseItem = quickParser(item);
    const parseList = quickParser(several);
    return (value) => {
      if (Array.isArray(value)) return parseList(value);
      const only = parseItem(value);
      return only === REFUSED ? REFUSED : [only];
    };
  });
}

/** Also reads a short text, which `expand` turns into the JSON that it stands for. A clean value never gets to it. */
export function orShort<Value, Json>(
  schema: z.ZodType<Value, Json>,
  expand: (text: string) => unknown,
): z.ZodType<Value, Json> {
  const isShort = (value: unknown): value is string =>
    typeof value === 'string' && value.length <= MAX_TEXT_LENGTH && quickParser(schema)(value) === REFUSED;
  const lenient = z.preprocess((value) => (isShort(value) ? (expand(value) ?? value) : value), schema);
  return withShortcut(writtenAs<Json>()(lenient), (usual) => {
    const parse = quickParser(schema);
    return (value) => {
      const parsed = parse(value);
      return parsed === REFUSED && typeof value === 'string' ? usual(value) : parsed;
    };
  });
}

/** The clean form of an object with these keys. JSON has no `undefined`, so an optional key can only be left out. */
export type JsonOf<Shape extends z.ZodRawShape, Json = z.input<z.ZodObject<Shape, z.core.$strict>>> = {
  [Key in keyof Json]: Exclude<Json[Key], undefined>;
};

export type Fields<Shape extends z.ZodRawShape> = z.ZodType<
  z.output<z.ZodObject<Shape, z.core.$strict>>,
  JsonOf<Shape>
>;

/**
 * An object with our keys in any letter case. Any other key is an error. One that `isFrequent` in a batch is read
 * faster, and may then have the keys that were left out, as undefined.
 */
export function fields<Shape extends z.ZodRawShape>(shape: Shape, { isFrequent = false } = {}): Fields<Shape> {
  const keys = new Set(Object.keys(shape));
  const respell = (typed: object): object => {
    const spelling = new Map([...keys].filter((key) => !Object.hasOwn(typed, key)).map((key) => [wordKey(key), key]));
    const entries = Object.entries(typed)
      .slice(0, 2 * MAX_PROBLEMS_SHOWN)
      .map(([key, value]) => {
        const ours = spelling.get(wordKey(key));
        // A second spelling of a key stays as it is, and is reported as a repeat.
        spelling.delete(wordKey(key));
        return [ours ?? key, value];
      });
    return Object.fromEntries(entries);
  };
  const respelt = (value: unknown): unknown => {
    if (isJsonObject(value)) for (const key in value) if (!keys.has(key)) return respell(value);
    return value;
  };
  // The "message" carries the known keys to `readWith`, for its "did you mean".
  const strict = z.strictObject(shape, { error: () => [...keys].join(' ') });
  return withShortcut(writtenAs<JsonOf<Shape>>()(z.preprocess(respelt, strict)), () => {
    const parse = isFrequent ? frequentObjectParser(shape, quickParser(strict)) : quickParser(strict);
    return (value) => {
      const parsed = parse(value);
      if (parsed !== REFUSED) return parsed;
      const corrected = respelt(value);
      return corrected === value ? REFUSED : parse(corrected);
    };
  });
}

/** An object whose keys are the user's own, as typed. A map, so that `__proto__` is a key like any other. */
export function dictionary<Value, Json>(
  value: z.ZodType<Value, Json>,
  fold: (key: string) => string = nameKey,
): z.ZodType<Map<string, Value>, Readonly<Record<string, Json>>> {
  const schema = z.preprocess(
    (typed, context) => {
      if (!isJsonObject(typed)) return typed;
      const entries = Object.entries(typed);
      if (entries.length > LONGEST_LIST) {
        return refuse({ code: 'wrong-count', found: entries.length, min: 0, max: LONGEST_LIST }, context);
      }
      const seen = new Set<string>();
      for (const [key] of entries) {
        if (key.length > MAX_TEXT_LENGTH)
          return refuse({ code: 'text-too-long', length: key.length, path: [key], onKey: true }, context);
        if (seen.has(fold(key))) return refuse({ code: 'repeated-key', key, path: [key], onKey: true }, context);
        seen.add(fold(key));
      }
      return new Map(entries);
    },
    z.map(z.string(), value),
  );
  return withShortcut(writtenAs<Readonly<Record<string, Json>>>()(schema), (usual) => {
    const parseValue = quickParser(value);
    return (typed) => {
      if (!isJsonObject(typed)) return REFUSED;
      const parsed = new Map<string, unknown>();
      for (const key in typed) {
        // Only a key that folding changes can turn out to be a repeat.
        if (key.length > MAX_TEXT_LENGTH || fold(key) !== key || parsed.size === LONGEST_LIST) return usual(typed);
        const part = parseValue(typed[key]);
        if (part === REFUSED) return REFUSED;
        parsed.set(key, part);
      }
      return parsed;
    };
  });
}

/** An object that is kept as it is and not looked into. */
export const freeObject: z.ZodType<JsonObject, JsonObject> = writtenAs<JsonObject>()(
  z
    .unknown()
    .transform((value, context) => {
      if (isJsonObject(value)) return value;
      context.issues.push({ code: 'invalid_type', expected: 'object', input: value });
      return z.NEVER;
    })
    .meta({ type: 'object' }),
);

/** The keys that any of our files may carry. */
export const ANY_FILE_KEYS = {
  $schema: z.string().optional(),
  note: z.unknown().optional().describe('Free text, which the referee ignores.'),
  meta: freeObject.optional().describe('Your own data, echoed in the JSON output.'),
  expect: z.unknown().optional().describe('The result that `verify` expects.'),
};

/** The `id` of a plan, a table or a record. */
export const idKey: z.ZodOptional<z.ZodType<string, string>> = name
  .optional()
  .describe('Tells this game from all others. In the standings, files with one id count as one game.');

/** What a user added to a file of ours, to be kept when it is written anew. */
export function extrasOf(json: unknown, ...more: readonly string[]): JsonObject {
  return Object.fromEntries([...more, ...Object.keys(ANY_FILE_KEYS)].map((key) => [key, fieldOf(json, key)]));
}

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Adds what zod cannot tell about schemas that take values as people type them. */
function amend({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }): void {
  const { def } = zodSchema._zod;
  // A `dictionary` is a map to us and an object in the file.
  if (def.type === 'map')
    Object.assign(jsonSchema, { type: 'object', additionalProperties: cleanFormOf(def.valueType) });
  if (def.type === 'object') {
    jsonSchema.required = Object.keys(def.shape).filter((key) => def.shape[key]?._zod.def.type !== 'optional');
  }
  const examples = z.globalRegistry.get(zodSchema)?.examples;
  if (Array.isArray(examples)) jsonSchema.examples = examples;
}

function cleanFormOf(schema: z.core.$ZodType): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override: amend,
  });
  return described;
}

/** Describes a file's clean form to editors, in draft 7, which they all read. The referee itself reads more loosely. */
export function jsonSchemaOf(title: string, file: z.ZodType, expect?: z.ZodType): object {
  const { properties, ...rest } = cleanFormOf(file);
  const expected = expect && { expect: { ...(properties?.expect as object), ...cleanFormOf(expect) } };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title,
    ...rest,
    properties: { ...properties, ...expected },
  };
}

/** A type with all its named parts written out. */
type Expanded<Json> = unknown extends Json
  ? Json
  : Json extends object
    ? { [Key in keyof Json]: Expanded<Json[Key]> }
    : Json;

/**
 * The type of a file's clean form, for the library: `const plan = fileTypeOf(planFile)` and then `typeof plan`. The
 * compiler writes a constant's inferred type out in full, so the declarations need no zod. It has no body: call it only
 * in a file that is imported for its types alone.
 */
export declare function fileTypeOf<Schema extends z.ZodType>(schema: Schema): Expanded<z.input<Schema>>;
