import { type Node, parseTree } from 'jsonc-parser';
import { itemAt } from '../../engine/lists.js';
import type { Path, Place, Position } from '../../engine/problems.js';
import { nameKey, wordKey } from '../../engine/spelling.js';

const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/;

/** Text pasted from a web page or a chat is indented with odd spaces. Strings and offsets stay as they are. */
export function plainSpaces(json: string): string {
  if (!ODD_SPACE.test(json)) return json;
  const stringOrOddSpace = new RegExp(String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|${ODD_SPACE.source}`, 'g');
  return json.replace(stringOrOddSpace, (found) => (found.startsWith('"') ? found : ' '));
}

/** Turns offsets in a text into lines and columns. */
export function positionsIn(text: string): (offset: number) => Position {
  let lineStarts: number[] | undefined;
  return (offset) => {
    lineStarts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    const index = lineStarts.findLastIndex((start) => start <= offset);
    return { line: index + 1, column: offset - itemAt(lineStarts, index) + 1 };
  };
}

export function treeOf(json: string): Node | undefined {
  return parseTree(plainSpaces(json), [], { allowTrailingComma: true });
}

function childOf(node: Node, step: string | number): Node | undefined {
  if (typeof step === 'number') return node.type === 'array' ? node.children?.[step] : undefined;
  if (node.type !== 'object') return undefined;
  for (const fold of [String, nameKey, wordKey]) {
    const property = node.children?.find((entry) => fold(entry.children?.[0]?.value) === fold(step));
    if (property) return property.children?.[1];
  }
  return undefined;
}

/** The value at a path, whose keys may be typed differently in the file, or else the nearest value above it. */
export function nodeAt(root: Node, path: Path): { readonly node: Node; readonly isExact: boolean } {
  let node = root;
  for (const step of path) {
    const child = childOf(node, step);
    if (child === undefined) return { node, isExact: false };
    node = child;
  }
  return { node, isExact: true };
}

/** Finds places in a JSON text, which is parsed only when the first is asked for. */
export function locatorFor(json: string): (place: Place) => Position | undefined {
  const positionAt = positionsIn(json);
  let root: Node | undefined;
  return ({ position, path, onKey }) => {
    if (path === undefined) return position;
    root ??= treeOf(json);
    if (root === undefined) return undefined;
    const { node, isExact } = nodeAt(root, path);
    // A position beside a path lies inside that string, as the offending letter of a code does.
    const intoString = position?.line === 1 && isExact && node.type === 'string' ? position.column : 0;
    return positionAt((onKey && isExact && node.parent ? node.parent : node).offset + intoString);
  };
}
