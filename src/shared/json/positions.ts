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
function childOf({ type, children = [] }: Node, step: string | number): Node | undefined {
  if (typeof step === 'number') return type === 'array' ? children[step] : undefined;
  for (const fold of type === 'object' ? [String, nameKey, wordKey] : []) {
    const property = children.find((own) => fold(own.children?.[0]?.value) === fold(step));
    if (property) return property.children?.[1];
  }
  return undefined;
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

/** Finds places in a valid JSON text. The text is parsed only when the first is asked for. */
export function locatorFor(json: string): (place: Place) => Position | undefined {
  const positionAt = positionsIn(json);
  let root: Node | undefined;
  return ({ position, path, onKey }) => {
    if (path === undefined) return position;
    root ??= treeOf(json);
    const { node, isExact } = nodeAt(root, path);
    if (!isExact) return positionAt(node.offset);
    if (onKey) return positionAt(node.parent?.type === 'property' ? node.parent.offset : node.offset);
    // A position that comes with a path is a column inside that string, such as the wrong letter of a code.
    return positionAt(node.offset + (position?.line === 1 && node.type === 'string' ? position.column : 0));
  };
}
