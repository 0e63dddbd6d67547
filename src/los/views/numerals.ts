import type { Sprite } from './pixels.js';

const CHARACTERS = '0123456789+-x';
const FONT = [
  '### .#. ### ### #.# ### ### ### ### ### ... ... ...',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... #.#',
  '#.# .#. ### .## ### ### ### ..# ### ### ### ### .#.',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#. ... #.#',
  '### ### ### ### ..# ### ### ..# ### ### ... ... ...',
].map((row) => row.split(' '));

/** Digits and signs in square pixels, centred on `middle`. */
export function numeral(text: string, middle: number, y: number): Sprite {
  const rows = FONT.map((glyphs) =>
    [...text]
      .map((character) => glyphs[CHARACTERS.indexOf(character)])
      .join('.')
      .replace(/./g, '$&$&'),
  );
  // Starting on a cell's edge keeps the strokes solid.
  return { x: middle - 4 * text.length, y, rows };
}
