import type { Style } from '../../common/views/look.js';
import { itemAt, range } from '../../engine/lists.js';

/** Rows of `#` and `.`. A terminal cell holds two by two pixels, so a pixel is twice as tall as it is wide. */
export interface Sprite {
  readonly x: number;
  readonly y: number;
  readonly rows: readonly string[];
}

export interface Layer {
  readonly sprite: Sprite;
  readonly style: Style;
}

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** By the bits of top left, top right, bottom left and bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

export function sprite(x: number, y: number, art: string): Sprite {
  return { x, y, rows: art.trim().split(/\s+/) };
}

export function mirrored({ x, y, rows }: Sprite, { width }: Size): Sprite {
  return { x: width - x - itemAt(rows, 0).length, y, rows: rows.map((row) => [...row].reverse().join('')) };
}

export function upsideDown({ x, y, rows }: Sprite, { height }: Size): Sprite {
  return { x, y: height - y - rows.length, rows: rows.toReversed() };
}

/** The pixel under a point of the enlarged picture. Both halves round alike, so that symmetry survives. */
function sourceOf(point: number, length: number, scale: number): number {
  const fromEnd = length * scale - 1 - point;
  return point <= fromEnd ? Math.floor((point + 0.5) / scale) : length - 1 - Math.floor((fromEnd + 0.5) / scale);
}

export function cellsOf({ width, height }: Size, scale: number): Size {
  return { width: Math.ceil((width * scale) / 2), height: Math.ceil((height * scale) / 2) };
}

/** Lines of equal width. A cell has one colour: that of the first layer to touch it. */
export function drawn(layers: readonly Layer[], size: Size, scale = 1): string[] {
  const layerAt = (across: number, down: number): number => {
    const [x, y] = [sourceOf(across, size.width, scale), sourceOf(down, size.height, scale)];
    return layers.findIndex(({ sprite }) => sprite.rows[y - sprite.y]?.[x - sprite.x] === '#');
  };
  const cellAt = (column: number, row: number): { readonly text: string; readonly style: Style | undefined } => {
    const found = range(4).map((corner) => layerAt(2 * column + (corner % 2), 2 * row + (corner >> 1)));
    const bits = found.reduce((sum, layer, corner) => sum + (layer < 0 ? 0 : 1 << corner), 0);
    return { text: QUADRANTS.charAt(bits), style: layers[Math.min(...found.filter((layer) => layer >= 0))]?.style };
  };
  const { width, height } = cellsOf(size, scale);
  return range(height).map((row) => {
    const runs: { text: string; readonly style: Style | undefined }[] = [];
    for (const cell of range(width).map((column) => cellAt(column, row))) {
      const last = runs.at(-1);
      if (last && last.style === cell.style) last.text += cell.text;
      else runs.push({ ...cell });
    }
    return runs.map(({ text, style }) => style?.(text) ?? text).join('');
  });
}
