import { range } from '../../../engine/lists.js';
import type { Box, Size } from './bitmap.js';

/** The top so many rows of a box, and the rest. */
export function cutTop(box: Box, rows: number): [top: Box, rest: Box] {
  return [
    { ...box, height: rows },
    { ...box, y: box.y + rows, height: box.height - rows },
  ];
}

export function cutBottom(box: Box, rows: number): [rest: Box, bottom: Box] {
  return cutTop(box, box.height - rows);
}

export function cutLeft(box: Box, columns: number): [left: Box, rest: Box] {
  return [
    { ...box, width: columns },
    { ...box, x: box.x + columns, width: box.width - columns },
  ];
}

export function centredIn(box: Box, { width, height }: Size): Box {
  return { x: box.x + ((box.width - width) >> 1), y: box.y + ((box.height - height) >> 1), width, height };
}

export function columnsOf(box: Box, count: number): Box[] {
  const width = Math.floor(box.width / count);
  const { x } = centredIn(box, { ...box, width: count * width });
  return range(count).map((column) => ({ ...box, x: x + column * width, width }));
}
