import { type Node, visit } from 'jsonc-parser';
import type { Path } from '../../engine/problems.js';
import { indentOf, lineBefore, lineEndOf, nodeAt, withValue } from './edit-json.js';
import { plainSpaces } from './loose-json.js';
import { jsonOnOneLine } from './write-json.js';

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
  const { node, isExact } = nodeAt(json, path);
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
  const orphans = comments.filter(({ about }) => items.every(({ was }) => was !== about)).map(({ text }) => text);
  const newLine = lineEndOf(json) + indentOf(lineBefore(json, node.offset));
  const text = `[${[...lines, ...orphans].map((line) => `${newLine}  ${line}`).join('')}${newLine}]`;
  return json.slice(0, node.offset) + text + json.slice(node.offset + node.length);
}
