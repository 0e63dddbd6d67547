import { createScanner, type Node, parseTree, stripComments } from 'jsonc-parser';
import type { Path } from '../../engine/problems.js';
import { plainSpaces } from './loose-json.js';
import { entryFor } from './outline.js';
import { jsonOnOneLine, readableJson } from './write-json.js';

// Edits to a valid JSON text that leave every other character as it was: comments, spacing, line ends.

/** The value at a path, or else the nearest value above it. */
export function nodeAt(json: string, path: Path): { readonly node: Node; readonly isExact: boolean } {
  let node = parseTree(plainSpaces(json), [], { allowTrailingComma: true }) as Node;
  for (const step of path) {
    const children = node.children as Node[];
    const child =
      typeof step === 'number'
        ? children[step]
        : entryFor(step, children, (entry) => entry.children?.[0]?.value)?.children?.[1];
    if (child === undefined) return { node, isExact: false };
    node = child;
  }
  return { node, isExact: true };
}

export function lineEndOf(json: string): string {
  return /\r\n?|\n/.exec(json)?.[0] ?? '\n';
}

export function lineBefore(json: string, offset: number): string {
  return json.slice(Math.max(json.lastIndexOf('\n', offset), json.lastIndexOf('\r', offset)) + 1, offset);
}

export function indentOf(line: string): string {
  return line.replace(/[^ \t].*/s, '');
}

/** The value as it should be written after `lead`, the start of its line. */
function spelled(json: string, value: unknown, lead: string): string {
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
  const added = `${isSpreadOut ? lineEndOf(json) : ' '}${lead}${spelled(json, value, lead)}`;
  const end = afterLast + tail.trimEnd().length;
  return json.slice(0, afterLast) + comma + json.slice(afterLast, end) + added + json.slice(end);
}

/** Replaces the value at a path, or adds the path's last key to the object above it. */
export function withValue(json: string, path: Path, value: unknown): string {
  const { node, isExact } = nodeAt(json, path);
  if (!isExact) return addKey(json, node, String(path.at(-1)), value);
  const text = spelled(json, value, lineBefore(json, node.offset));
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
  const { node, isExact } = nodeAt(json, path);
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
