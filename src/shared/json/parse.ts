import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { fail, ok, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import { plainSpaces, positionsIn } from './positions.js';
import { MAX_NESTING, MAX_PROBLEMS_SHOWN, type Problem, type SyntaxMistake } from './problems.js';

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

const MISTAKES: Readonly<Record<string, SyntaxMistake>> = {
  InvalidSymbol: 'quotes',
  InvalidNumberFormat: 'number',
  UnexpectedEndOfNumber: 'number',
  PropertyNameExpected: 'key',
  ColonExpected: 'colon',
  CommaExpected: 'comma',
  CloseBraceExpected: 'open-object',
  CloseBracketExpected: 'open-list',
  EndOfFileExpected: 'trailing-text',
  UnexpectedEndOfComment: 'open-comment',
  UnexpectedEndOfString: 'open-text',
  InvalidUnicode: 'escape',
  InvalidEscapeCharacter: 'escape',
  InvalidCharacter: 'escape',
};

/** `found` is the text from the error on. */
function mistakeOf(error: ParseErrorCode, found: string): SyntaxMistake {
  if (found.startsWith('```')) return 'fence';
  if (/^(NaN|-?Infinity|True|False|None|undefined)\b/.test(found)) return 'foreign-value';
  return MISTAKES[printParseErrorCode(error)] ?? 'value';
}

class GiveUp extends Error {}

/**
 * The slow and forgiving reader. It also returns what it could read of a broken text, which is enough to find a
 * fixture's `expect`. Only the first syntax error is reported, since it tends to cause the later ones.
 */
export function parseLooseJson(text: string): { readonly value: unknown; readonly problems: readonly Problem[] } {
  const problems: Problem[] = [];
  const positionAt = positionsIn(text);
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [];
  let key = '';
  let errors = 0;

  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    // Plain assignment would let "__proto__" replace the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const enter = (container: unknown[] | Record<string, unknown>, offset: number): void => {
    add(container);
    if (open.push(container) <= MAX_NESTING) return;
    problems.push({ code: 'too-deep', position: positionAt(offset) });
    throw new GiveUp();
  };
  const onObjectProperty = (name: string, offset: number): void => {
    key = name;
    if (errors > 0 || problems.length >= MAX_PROBLEMS_SHOWN || !Object.hasOwn(open.at(-1) as object, name)) return;
    problems.push({ code: 'repeated-key', key, position: positionAt(offset) });
  };
  const onError = (error: ParseErrorCode, offset: number): void => {
    if (++errors > MAX_PROBLEMS_SHOWN) throw new GiveUp();
    const mistake = mistakeOf(error, text.slice(offset, offset + 12));
    if (errors === 1) problems.push({ code: 'bad-json', mistake, position: positionAt(offset) });
  };

  try {
    visit(
      plainSpaces(text),
      {
        onObjectBegin: (offset) => enter({}, offset),
        onArrayBegin: (offset) => enter([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: add,
        onObjectProperty,
        onError,
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    /* v8 ignore next: only a bug of ours could throw anything else */
    if (!(error instanceof GiveUp)) throw error;
  }
  return { value: root[0], problems };
}

/** Infinite for a value nested too deep. */
function keysIn(value: unknown, depth: number): number {
  return typeof value === 'object' && value !== null ? keysBelow(value, depth) : 0;
}

/** A separate function, so that V8 can inline the test above: most values are not objects. */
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
