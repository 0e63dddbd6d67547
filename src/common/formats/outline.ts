import { nameKey, wordKey } from '../../engine/spelling.js';

// Finds values in a JSON text that is known to be valid, comments and all. A full parse costs ten times as much,
// and a batch looks up every violation.

/** Where an item of a list, or a key of an object and its value, begin. */
export interface Part {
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

export function startOfValue(json: string): number {
  let at = 0;
  for (; json[at] === '/' || isSpace(json.charCodeAt(at)); at++) if (json[at] === '/') at = endOfToken(json, at);
  return at;
}

/** The parts of the list or object that opens at an offset. */
export function partsAt(json: string, open: number): Part[] {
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

export function keyOf(json: string, { keyOffset }: Part): string {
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
