import { itemAt } from '../../engine/lists.js';
import type { Place, Position } from '../../engine/problems.js';
import { entryFor, keyOf, type Part, partsAt, startOfValue } from './outline.js';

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
