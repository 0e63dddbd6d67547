import type { Sprite } from './pixels.js';

const CHARACTERS = '+-x0123456789';
const FONT = [
  '...... ...... ##..## .###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###.',
  '..##.. ...... .####. ##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.##',
  '###### #####. ..##.. ##.## ..##. .###. .###. ##### ####. ####. ..##. .###. .####',
  '..##.. ...... .####. ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##',
  '...... ...... ##..## .###. .#### ##### ####. ...## ####. .###. .##.. .###. .###.',
].map((row) => row.split(' '));

/** A card's value, a sign and a digit, where it stands under the head and between antlers that hang down. */
export function numeral(value: string): Sprite {
  const rows = FONT.map((glyphs) => [...value].map((character) => glyphs[CHARACTERS.indexOf(character)]).join('.'));
  return { x: 12, y: 13, rows };
}
