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

/** For each pixel the index of the first layer that has it, or else the number of layers. */
function rasterOf(layers: readonly Layer[], { width, height }: Size): Uint8Array {
  const raster = new Uint8Array(width * height).fill(layers.length);
  for (const [index, { sprite }] of [...layers.entries()].reverse()) {
    for (const [down, row] of sprite.rows.entries()) {
      const start = (sprite.y + down) * width + sprite.x;
      for (let across = 0; across < row.length; across++) if (row[across] === '#') raster[start + across] = index;
    }
  }
  return raster;
}

/** Lines of equal width. A cell has one colour: that of the first layer to touch it. */
export function drawn(layers: readonly Layer[], size: Size, scale = 1): string[] {
  // Plain loops: a card is due within milliseconds, however large the window.
  const raster = rasterOf(layers, size);
  const cells = cellsOf(size, scale);
  const across = range(2 * cells.width).map((point) => sourceOf(point, size.width, scale));
  const down = range(2 * cells.height).map((point) => sourceOf(point, size.height, scale) * size.width);
  return range(cells.height).map((row) => {
    let [line, run, runLayer] = ['', '', layers.length];
    const painted = (): string => layers[runLayer]?.style(run) ?? run;
    for (let column = 0; column < cells.width; column++) {
      let bits = 0;
      let first = layers.length;
      for (let corner = 0; corner < 4; corner++) {
        const layer = raster[itemAt(down, 2 * row + (corner >> 1)) + itemAt(across, 2 * column + (corner & 1))];
        if (layer === undefined || layer === layers.length) continue;
        bits |= 1 << corner;
        first = Math.min(first, layer);
      }
      if (bits > 0 && first !== runLayer) [line, run, runLayer] = [line + painted(), '', first];
      run += QUADRANTS[bits];
    }
    return line + painted();
  });
}
