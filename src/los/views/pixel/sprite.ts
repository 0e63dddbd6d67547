import { itemAt } from '../../../engine/lists.js';
import type { Ink } from '../palette.js';
import type { Bitmap } from './bitmap.js';

/** Pixels set one by one, for where a drawing would have too few. A letter is an ink, `#` the painter's own, `.` none. */
export interface Sprite {
  readonly x: number;
  readonly y: number;
  readonly rows: readonly string[];
  /** A character that stands for pixels too few to draw it. */
  readonly sign?: string;
}

const INKS: Readonly<Record<string, Ink>> = {
  k: 'dark',
  o: 'pupil',
  w: 'white',
  m: 'moose',
  z: 'muzzle',
  M: 'fur',
  Z: 'snout',
  a: 'antler',
  r: 'rabbit',
  u: 'ear',
  f: 'fluff',
  p: 'pink',
  t: 'tongue',
  s: 'skin',
  n: 'hand',
  c: 'crease',
  h: 'wood',
  e: 'steel',
  l: 'leaf',
  g: 'pine',
  v: 'magic',
  G: 'gain',
  R: 'loss',
};

export function sprite(x: number, y: number, art: string): Sprite {
  return { x, y, rows: art.trim().split(/\s+/) };
}

export function sign(x: number, y: number, character: string): Sprite {
  return { x, y, rows: ['..'], sign: character };
}

const reversed = (row: string): string => [...row].reverse().join('');

/** A whole from its left half. */
export function symmetric(x: number, y: number, art: string): Sprite {
  return { x, y, rows: sprite(x, y, art).rows.map((row) => row + reversed(row)) };
}

export function spriteWidth({ rows }: Sprite): number {
  return itemAt(rows, 0).length;
}

/** On the other side of a picture of this width. */
export function mirroredSprite(original: Sprite, width: number): Sprite {
  return { ...original, x: width - original.x - spriteWidth(original), rows: original.rows.map(reversed) };
}

/** On the other side too, but still the right way round. */
export function movedOver(original: Sprite, width: number): Sprite {
  return { ...mirroredSprite(original, width), rows: original.rows };
}

export function enlargedSprite({ x, y, rows }: Sprite, times: number): Sprite {
  const widened = rows.map((row) => row.replace(/./g, (letter) => letter.repeat(times)));
  return { x: x * times, y: y * times, rows: widened.flatMap((row) => Array<string>(times).fill(row)) };
}

export function paintSprite(bitmap: Bitmap, part: Sprite, left: number, top: number, own: Ink = 'dark'): void {
  if (part.sign) bitmap.label((left + part.x) >> 1, (top + part.y) >> 1, part.sign, 'magic');
  for (const [down, row] of part.rows.entries()) {
    for (const [across, letter] of [...row].entries()) {
      if (letter !== '.') bitmap.fill(left + part.x + across, top + part.y + down, 1, 1, INKS[letter] ?? own);
    }
  }
}
