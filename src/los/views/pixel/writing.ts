import { clipped, widthOf, wrapped } from '../../../shared/text/layout.js';
import type { Ink } from '../palette.js';
import type { Bitmap, Box } from './bitmap.js';
import { paintText, textRows, textWidth, typeFor } from './font.js';

/** One line of ordinary text in the middle of a box. */
export function writeCentred(bitmap: Bitmap, text: string, box: Box, ink: Ink, tag?: Ink): void {
  const line = clipped(text, box.width);
  if (box.height > 0)
    bitmap.label(box.x + ((box.width - widthOf(line)) >> 1), box.y + ((box.height - 1) >> 1), line, ink, tag);
}

/** Centred lines from the top of a box, as many as it holds. */
export function writeWrapped(bitmap: Bitmap, text: string, box: Box, ink: Ink): void {
  for (const [row, line] of wrapped(text, box.width).slice(0, Math.max(0, box.height)).entries())
    writeCentred(bitmap, line, { ...box, y: box.y + row, height: 1 }, ink);
}

/** In the largest capitals that fit the box, or else as ordinary text. Says whether they were large. */
export function writeLarge(bitmap: Bitmap, text: string, box: Box, ink: Ink, alike: readonly string[] = []): boolean {
  const type = typeFor([text, ...alike], box.width, box.height);
  if (type === undefined) writeCentred(bitmap, text, box, ink);
  else {
    const left = 2 * box.x + box.width - ((textWidth(text, type) - type.across) >> 1);
    paintText(bitmap, text, type, left, 2 * box.y + box.height + textRows([text, ...alike], type), ink);
  }
  return type !== undefined;
}
