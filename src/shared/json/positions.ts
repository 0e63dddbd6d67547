import { type Node, parseTree } from 'jsonc-parser';
import { itemAt } from '../../engine/lists.js';
import type { Path, Place, Position } from '../../engine/result.js';
import { nameKey, wordKey } from '../../engine/spelling.js';

// Where the values of a JSON text are.

const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/;

/** Text pasted from a web page or a chat is indented with odd spaces. Strings and offsets stay as they are. */
export function plainSpaces(json: string): string {
  if (!ODD_SPACE.test(json)) return json;
  const stringOrOddSpace = new RegExp(String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|${ODD_SPACE.source}`, 'g');
  return json.replace(stringOrOddSpace, (found) => (found.startsWith('"') ? found : ' '));
}

/** The syntax tree of a text that is known to be valid. */
export function treeOf(json: string): Node {
  return parseTree(plainSpaces(json), [], { allowTrailingComma: true }) as Node;
}

/** A key may be typed in another letter case or spacing than ours. An exact match comes first. */
function indexOfKey(keys: readonly string[], key: string): number {
  if (keys.includes(key)) return keys.indexOf(key);
  for (const fold of [nameKey, wordKey]) {
    const index = keys.findIndex((typed) => fold(typed) === fold(key));
    if (index >= 0) return index;
  }
  return -1;
}

function childOf({ type, children = [] }: Node, step: string | number): Node | undefined {
  if (typeof step === 'number') return type === 'array' ? children[step] : undefined;
  const keys = type === 'object' ? children.map((property) => property.children?.[0]?.value) : [];
  return children[indexOfKey(keys, step)]?.children?.[1];
}

/** The value at a path, or else the nearest value above it. */
export function nodeAt(root: Node, path: Path): { readonly node: Node; readonly isExact: boolean } {
  let node = root;
  for (const step of path) {
    const child = childOf(node, step);
    if (child === undefined) return { node, isExact: false };
    node = child;
  }
  return { node, isExact: true };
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

const [SPACE, QUOTE, COMMA, SLASH, COLON, BACKSLASH] = [0x20, 0x22, 0x2c, 0x2f, 0x3a, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const COMMENT = /\/\/[^\r\n]*|\/\*.*?(?:\*\/|$)|\//sy;

/** The offset of a string's closing quote. */
function endOfString(json: string, start: number): number {
  let end = start + 1;
  for (; end < json.length && json.charCodeAt(end) !== QUOTE; end++) if (json.charCodeAt(end) === BACKSLASH) end++;
  return end;
}

/** Where each item of a list begins, or each key and value of an object. */
function partsOf(json: string, start: number): number[] {
  const parts: number[] = [];
  let isPartNext = true;
  for (let at = start + 1, depth = 0; depth >= 0 && at < json.length; at++) {
    const sign = json.charCodeAt(at);
    if (sign <= SPACE) continue;
    if (sign === COMMA || sign === COLON) isPartNext = depth === 0;
    else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) depth--;
    else if (sign === SLASH) {
      COMMENT.lastIndex = at;
      COMMENT.test(json);
      at = COMMENT.lastIndex - 1;
    } else {
      if (isPartNext) parts.push(at);
      isPartNext = false;
      if (sign === QUOTE) at = endOfString(json, at);
      else if (sign === OPEN_LIST || sign === OPEN_OBJECT) depth++;
    }
  }
  return parts;
}

/** Where a value begins, and its key if it has one. */
interface Member {
  readonly start: number;
  readonly keyStart?: number;
}

/** Scans only the values that a path leads through, each once. A syntax tree would take longer than judging a house. */
function finderFor(json: string): (path: Path) => Member & { readonly isExact: boolean } {
  const scanned = new Map<number, number[]>();
  const partsAt = (start: number): number[] => {
    const parts = scanned.get(start) ?? partsOf(json, start);
    scanned.set(start, parts);
    return parts;
  };
  const keyAt = (start: number): string => {
    const typed = json.slice(start + 1, endOfString(json, start));
    return typed.includes('\\') ? JSON.parse(`"${typed}"`) : typed;
  };
  const memberOf = (parent: number, step: string | number): Member | undefined => {
    if (json[parent] !== (typeof step === 'number' ? '[' : '{')) return undefined;
    const parts = partsAt(parent);
    if (typeof step === 'number') return step in parts ? { start: itemAt(parts, step) } : undefined;
    const index = 2 * indexOfKey(parts.filter((_, part) => part % 2 === 0).map(keyAt), step);
    return index < 0 ? undefined : { start: itemAt(parts, index + 1), keyStart: itemAt(parts, index) };
  };
  const root = json[0] === '{' ? 0 : itemAt(partsOf(json, -1), 0);
  return (path) => {
    let member: Member = { start: root };
    for (const step of path) {
      const next = memberOf(member.start, step);
      if (next === undefined) return { start: member.start, isExact: false };
      member = next;
    }
    return { ...member, isExact: true };
  };
}

/** Finds places in a valid JSON text, which is not looked at until the first is asked for. */
export function locatorFor(json: string): (place: Place) => Position | undefined {
  const positionAt = positionsIn(json);
  let find: ReturnType<typeof finderFor> | undefined;
  return ({ position, path, onKey }) => {
    if (path === undefined) return position;
    find ??= finderFor(plainSpaces(json));
    const { start, keyStart = start, isExact } = find(path);
    if (!isExact) return positionAt(start);
    if (onKey) return positionAt(keyStart);
    // A position that comes with a path is a column inside that string, such as the wrong letter of a code.
    return positionAt(start + (position?.line === 1 && json[start] === '"' ? position.column : 0));
  };
}
