import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Place, type Position, type Result } from '../../engine/result.js';
import { nameKey, wordKey } from '../../engine/spelling.js';
import { MAX_NESTING, MAX_PROBLEMS_SHOWN, type Problem, type SyntaxMistake } from './problems.js';

// Finds values in a JSON text that is known to be valid, comments and all. A full parse costs ten times as much,
// and a batch looks up every violation.

/** Where an item of a list, or a key of an object and its value, begin. */
interface Part {
  readonly keyOffset: number;
  readonly offset: number;
}

const [QUOTE, SLASH, BACKSLASH, COMMA, COLON] = [0x22, 0x2f, 0x5c, 0x2c, 0x3a];

const opens = (code: number): boolean => code === 0x7b || code === 0x5b;
const closes = (code: number): boolean => code === 0x7d || code === 0x5d;
/** Outside strings and comments, whatever is not printable ASCII is a space of some kind. */
const isSpace = (code: number): boolean => code <= 0x20 || code > 0x7e;

/** The offset of the last character of the string or comment that starts here; otherwise this offset. */
function endOfToken(json: string, start: number): number {
  let end = start;
  if (json.charCodeAt(start) === QUOTE) {
    for (end++; json.charCodeAt(end) !== QUOTE; end++) if (json.charCodeAt(end) === BACKSLASH) end++;
  } else if (json.startsWith('/*', start)) end = json.indexOf('*/', start + 2) + 1;
  else while (end + 1 < json.length && json[end + 1] !== '\n' && json[end + 1] !== '\r') end++;
  return end;
}

function startOfValue(json: string): number {
  let at = 0;
  for (; json[at] === '/' || isSpace(json.charCodeAt(at)); at++) if (json[at] === '/') at = endOfToken(json, at);
  return at;
}

/** The parts of the list or object that opens at an offset. */
function partsAt(json: string, open: number): Part[] {
  const parts: { keyOffset: number; offset: number }[] = [];
  let after = COMMA;
  for (let at = open + 1, depth = 0; depth >= 0; at++) {
    const code = json.charCodeAt(at);
    if (isSpace(code)) continue;
    if (depth === 0 && code !== SLASH && !closes(code)) {
      if (after === COMMA) parts.push({ keyOffset: at, offset: at });
      else if (after === COLON) (parts.at(-1) as { offset: number }).offset = at;
      after = code;
    }
    if (code === QUOTE || code === SLASH) at = endOfToken(json, at);
    else if (opens(code)) depth++;
    else if (closes(code)) depth--;
  }
  return parts;
}

function keyOf(json: string, { keyOffset }: Part): string {
  const quoted = json.slice(keyOffset, endOfToken(json, keyOffset) + 1);
  return quoted.includes('\\') ? (JSON.parse(quoted) as string) : quoted.slice(1, -1);
}

/** The entry under a key, which may be typed differently in the file. */
export function entryFor<Entry>(
  key: string,
  entries: readonly Entry[],
  typedKeyOf: (entry: Entry) => string,
): Entry | undefined {
  for (const fold of [String, nameKey, wordKey]) {
    const entry = entries.find((candidate) => fold(typedKeyOf(candidate)) === fold(key));
    if (entry) return entry;
  }
  return undefined;
}

function lineStartsIn(text: string): number[] {
  const lineEnd = text.includes('\n') ? '\n' : '\r';
  const starts = [0];
  for (let end = text.indexOf(lineEnd); end >= 0; end = text.indexOf(lineEnd, end + 1)) starts.push(end + 1);
  return starts;
}

/** Turns offsets in a text into lines and columns. */
export function positionsIn(text: string): (offset: number) => Position {
  let lineStarts: number[] | undefined;
  return (offset) => {
    lineStarts ??= lineStartsIn(text);
    const index = lineStarts.findLastIndex((start) => start <= offset);
    return { line: index + 1, column: offset - itemAt(lineStarts, index) + 1 };
  };
}

/** Finds places in a JSON text; where a path leads nowhere, the nearest value above it. Only valid JSON has paths. */
export function locatorFor(json: string): (place: Place) => Position | undefined {
  const positionAt = positionsIn(json);
  let outlines: Map<number, Part[]> | undefined;
  const partOf = ({ offset }: Part, step: string | number): Part | undefined => {
    if (json[offset] !== (typeof step === 'number' ? '[' : '{')) return undefined;
    outlines ??= new Map();
    const parts = outlines.get(offset) ?? partsAt(json, offset);
    outlines.set(offset, parts);
    return typeof step === 'number' ? parts[step] : entryFor(step, parts, (part) => keyOf(json, part));
  };
  return ({ position, path, onKey }) => {
    if (path === undefined) return position;
    const offset = startOfValue(json);
    let part: Part = { keyOffset: offset, offset };
    for (const step of path) {
      const next = partOf(part, step);
      if (next === undefined) return positionAt(part.offset);
      part = next;
    }
    // A position beside a path lies inside that string, as the offending letter of a code does.
    const intoString = position?.line === 1 && json[part.offset] === '"' ? position.column : 0;
    return positionAt(onKey ? part.keyOffset : part.offset + intoString);
  };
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

const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/;

/** Text pasted from a web page or a chat is indented with odd spaces. Strings and offsets stay as they are. */
export function plainSpaces(json: string): string {
  if (!ODD_SPACE.test(json)) return json;
  const stringOrOddSpace = new RegExp(String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|${ODD_SPACE.source}`, 'g');
  return json.replace(stringOrOddSpace, (found) => (found.startsWith('"') ? found : ' '));
}

/** `found` is how the text goes on from the error. */
function mistakeOf(error: ParseErrorCode, found: string): SyntaxMistake {
  if (found.startsWith('```')) return 'fence';
  if (/^(NaN|-?Infinity|True|False|None|undefined)\b/.test(found)) return 'foreign-value';
  return MISTAKES[printParseErrorCode(error)] ?? 'value';
}

class GiveUp extends Error {}

/**
 * The slow and forgiving reader. It also gives what it could make of a broken text, which is enough to find a
 * fixture's `expect`. Only the first slip of syntax is reported, since the later ones tend to be its echoes.
 */
export function parseLooseJson(text: string): { readonly value: unknown; readonly problems: readonly Problem[] } {
  const problems: Problem[] = [];
  const positionAt = positionsIn(text);
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [];
  let key = '';
  let slips = 0;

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
    if (slips > 0 || problems.length >= MAX_PROBLEMS_SHOWN || !Object.hasOwn(open.at(-1) as object, name)) return;
    problems.push({ code: 'repeated-key', key, position: positionAt(offset) });
  };
  const onError = (error: ParseErrorCode, offset: number): void => {
    if (++slips > MAX_PROBLEMS_SHOWN) throw new GiveUp();
    const slip = mistakeOf(error, text.slice(offset, offset + 12));
    if (slips === 1) problems.push({ code: 'bad-json', slip, position: positionAt(offset) });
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
