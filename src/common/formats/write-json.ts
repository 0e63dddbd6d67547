import { isJsonObject } from './json.js';

const LINE_WIDTH = 120;

function entriesOf(value: unknown): [label: string, value: unknown][] | undefined {
  if (Array.isArray(value)) return value.map((item) => ['', item]);
  if (!isJsonObject(value)) return undefined;
  return Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : [[`${JSON.stringify(key)}: `, item]],
  );
}

export function jsonOnOneLine(value: unknown): string {
  const inside = entriesOf(value)?.map(([label, item]) => label + jsonOnOneLine(item));
  if (inside === undefined) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${inside.join(', ')}]`;
  return inside.length === 0 ? '{}' : `{ ${inside.join(', ')} }`;
}

/** JSON for people to read and edit: whatever fits a line stays on one. `taken` is what stands before it. */
export function readableJson(value: unknown, indent = '', taken = indent.length): string {
  const fits = (text: string): boolean => indent !== '' && taken + text.length < LINE_WIDTH;
  // The compact form is shorter and far quicker to make, and a game is written anew after every move.
  const line = typeof value === 'object' && fits(JSON.stringify(value)) ? jsonOnOneLine(value) : undefined;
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
