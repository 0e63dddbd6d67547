import { createScanner, type Node, stripComments, visit } from 'jsonc-parser';
import type { Path } from '../../engine/result.js';
import { printableJson } from '../text/grammar.js';
import { isJsonObject } from './parse.js';
import { nodeAt, plainSpaces, treeOf } from './positions.js';

const LINE_WIDTH = 120;

function entriesOf(value: unknown): [label: string, value: unknown][] | undefined {
  if (Array.isArray(value)) return value.map((item) => ['', item]);
  if (!isJsonObject(value)) return undefined;
  return Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : [[`${printableJson(key)}: `, item]],
  );
}

export function jsonOnOneLine(value: unknown): string {
  const inside = entriesOf(value)?.map(([label, item]) => label + jsonOnOneLine(item));
  if (inside === undefined) return printableJson(value);
  if (Array.isArray(value)) return `[${inside.join(', ')}]`;
  return inside.length === 0 ? '{}' : `{ ${inside.join(', ')} }`;
}

/** The values that never change, each with its text at the place where it last stood. */
const texts = new WeakMap<object, { taken: number; text: string }>();

/** For the entries of a log, which is saved whole whenever it grows: each is converted and laid out only once. */
export function convertedOnce<Entry extends object, Json extends object>(
  toJson: (entry: Entry) => Json,
): (entry: Entry) => Json {
  const converted = new WeakMap<Entry, Json>();
  return (entry) => {
    const known = converted.get(entry);
    if (known) return known;
    const json = toJson(entry);
    converted.set(entry, json);
    texts.set(json, { taken: -1, text: '' });
    return json;
  };
}

/** JSON for people to read and edit: whatever fits a line stays on one. `taken` is what stands before it. */
function readableJson(value: unknown, indent = '', taken = indent.length): string {
  const known = texts.get(value as object);
  if (known === undefined) return laidOut(value, indent, taken);
  if (known.taken !== taken) [known.taken, known.text] = [taken, laidOut(value, indent, taken)];
  return known.text;
}

/** A list that cannot fit a line, or an object that holds one. */
function isPlainlyLong(value: object): boolean {
  return [value, ...Object.values(value)].some((part) => Array.isArray(part) && part.length > LINE_WIDTH);
}

function laidOut(value: unknown, indent: string, taken: number): string {
  const fits = (text: string): boolean => taken + text.length < LINE_WIDTH;
  const mayFit = indent !== '' && typeof value === 'object' && !isPlainlyLong(Object(value));
  // The compact form is shorter and far quicker to make, and a game is written anew after every move.
  const line = mayFit && fits(JSON.stringify(value)) ? jsonOnOneLine(value) : undefined;
  if (line !== undefined && fits(line)) return line;
  const entries = entriesOf(value);
  if (!entries?.length) return jsonOnOneLine(value);
  const inner = `${indent}  `;
  const lines = entries.map(([label, item]) => inner + label + readableJson(item, inner, inner.length + label.length));
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

/** The text of a file that we save. */
export function jsonFileText(value: unknown): string {
  return `${readableJson(value)}\n`;
}

// Edits to a valid JSON text that leave every other character as it was: comments, spacing, line ends.
// jsonc-parser's `modify` will not do: it moves or deletes the comments beside what it changes.

function lineEndOf(json: string): string {
  return /\r\n?|\n/.exec(json)?.[0] ?? '\n';
}

function lineBefore(json: string, offset: number): string {
  return json.slice(Math.max(json.lastIndexOf('\n', offset), json.lastIndexOf('\r', offset)) + 1, offset);
}

function indentOf(line: string): string {
  return line.replace(/[^ \t].*/s, '');
}

/** The value as it should be written after `lead`, the start of its line. */
function valueText(json: string, value: unknown, lead: string): string {
  const indent = indentOf(lead);
  return indent === ''
    ? jsonOnOneLine(value)
    : readableJson(value, indent, lead.length).replaceAll('\n', lineEndOf(json));
}

function addKey(json: string, object: Node, key: string, value: unknown): string {
  const last = object.children?.at(-1);
  const afterLast = last ? last.offset + last.length : object.offset + 1;
  const tail = json.slice(afterLast, object.offset + object.length - 1);
  const comma = last && !stripComments(tail).includes(',') ? ',' : '';
  const beforeLast = lineBefore(json, last?.offset ?? object.offset);
  const isSpreadOut = /[\r\n]/.test(tail);
  const lead = `${isSpreadOut ? indentOf(beforeLast) : ''}${JSON.stringify(key)}: `;
  const added = `${isSpreadOut ? lineEndOf(json) : ' '}${lead}${valueText(json, value, lead)}`;
  const end = afterLast + tail.trimEnd().length;
  return json.slice(0, afterLast) + comma + json.slice(afterLast, end) + added + json.slice(end);
}

/** Replaces the value at a path, or adds the path's last key to the object above it. */
export function withValue(json: string, path: Path, value: unknown): string {
  const { node, isExact } = nodeAt(treeOf(json), path);
  if (!isExact) return addKey(json, node, String(path.at(-1)), value);
  const text = valueText(json, value, lineBefore(json, node.offset));
  return json.slice(0, node.offset) + text + json.slice(node.offset + node.length);
}

/** The offset of the comma that follows a node, past any comments. */
function commaAfter(json: string, node: Node | undefined): number | undefined {
  if (node === undefined) return undefined;
  const scanner = createScanner(plainSpaces(json), true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return json[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Removes a key with its value and one comma, if the key is there. */
export function withoutKey(json: string, path: Path): string {
  const { node, isExact } = nodeAt(treeOf(json), path);
  const property = node.parent;
  if (!isExact || property?.type !== 'property') return json;
  const siblings = property.parent?.children as Node[];
  const comma = commaAfter(json, property) ?? commaAfter(json, siblings[siblings.indexOf(property) - 1]) ?? -1;
  const part = (start: number, end: number): string =>
    comma >= start && comma < end ? json.slice(start, comma) + json.slice(comma + 1, end) : json.slice(start, end);
  const head = part(0, property.offset).replace(/[ \t]*$/, '');
  const tail = part(property.offset + property.length, json.length);
  // A line that held nothing else goes too.
  return head + (/[\r\n]$/.test(head) ? tail.replace(/^[ \t]*(\r\n?|\n)/, '') : tail);
}

export interface ListItem {
  readonly value: unknown;
  /** Its index in the list as it was written, or -1 for a new one. */
  readonly was: number;
}

interface Comment {
  readonly text: string;
  /** The index of the item that it is about. One at the end of the list is about none that exists. */
  readonly about: number;
  readonly endsLine: boolean;
}

/** A comment is about the item before it on its line, or else about the item around or after it. */
function commentsIn(json: string, { offset, length, children: items = [] }: Node): Comment[] {
  const comments: Comment[] = [];
  const onComment = (start: number, size: number): void => {
    const at = offset + start;
    const next = items.filter((item) => item.offset + item.length <= at).length;
    const [before, after] = [items[next - 1], items[next]];
    const isInside = after !== undefined && after.offset < at;
    const endsLine = !isInside && !!before && !/[\r\n]/.test(json.slice(before.offset + before.length, at));
    comments.push({ text: json.slice(at, at + size).trimEnd(), about: endsLine ? next - 1 : next, endsLine });
  };
  visit(plainSpaces(json).slice(offset, offset + length), { onComment }, { allowTrailingComma: true });
  return comments;
}

/** Replaces a list. Its comments follow their items, and those of an item that is gone stay at the end. */
export function withItems(json: string, path: Path, items: readonly ListItem[]): string {
  const { node, isExact } = nodeAt(treeOf(json), path);
  const comments = isExact && node.type === 'array' ? commentsIn(json, node) : [];
  if (comments.length === 0) {
    const values = items.map(({ value }) => value);
    return withValue(json, path, values);
  }
  const lines = items.flatMap(({ value, was }, index) => {
    const own = (endsLine: boolean): string[] =>
      comments.filter((comment) => comment.about === was && comment.endsLine === endsLine).map(({ text }) => text);
    return [...own(false), [jsonOnOneLine(value) + (index < items.length - 1 ? ',' : ''), ...own(true)].join(' ')];
  });
  const leftOver = comments.filter(({ about }) => items.every(({ was }) => was !== about)).map(({ text }) => text);
  const newLine = lineEndOf(json) + indentOf(lineBefore(json, node.offset));
  const text = `[${[...lines, ...leftOver].map((line) => `${newLine}  ${line}`).join('')}${newLine}]`;
  return json.slice(0, node.offset) + text + json.slice(node.offset + node.length);
}
