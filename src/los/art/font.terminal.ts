import { itemAt, sumOf } from '../../engine/lists.js';
import { memoize } from '../../engine/memoize.js';
import { clipped, widthOf, wrapped } from '../../shared/text/layout.js';
import type { Bitmap, Box } from './bitmap.terminal.js';
import type { Ink } from './palette.js';

/** Rows of `#` and `.`. */
type Glyph = readonly string[];

interface Font {
  readonly height: number;
  readonly glyphs: ReadonlyMap<string, Glyph>;
}

/** A font with its pixels enlarged. */
export interface Type {
  readonly font: Font;
  readonly across: number;
  readonly down: number;
  /** Between letters, in the font's own pixels. */
  readonly gap?: number;
}

/** Each sheet is a line of characters, and under it their rows side by side. */
function fontOf(height: number, ...sheets: readonly string[]): Font {
  const glyphs = sheets.flatMap((sheet) => {
    const [characters = [], ...rows] = sheet
      .trim()
      .split('\n')
      .map((row) => row.trim().split(/ +/));
    return characters.map((character, index) => [character, rows.map((row) => itemAt(row, index))] as const);
  });
  return { height, glyphs: new Map([...glyphs, [' ', [height > 5 ? '..' : '.']]]) };
}

const NARROW = fontOf(
  5,
  `A   B   C   D   E   F   G   H   I J   K   L   M     N    O   P   Q   R   S   T   U   V   W     X   Y   Z
   .#. ##. .## ##. ### ### .## #.# # ..# #.# #.. #...# #..# ### ### ### ##. .## ### #.# #.# #...# #.# #.# ###
   #.# #.# #.. #.# #.. #.. #.. #.# # ..# #.# #.. ##.## ##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#
   ### ##. #.. #.# ##. ##. #.# ### # ..# ##. #.. #.#.# #.## #.# ### #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
   #.# #.# #.. #.# #.. #.. #.# #.# # #.# #.# #.. #...# #..# #.# #.. ### #.# ..# .#. #.# #.# ##.## #.# .#. #..
   #.# ##. .## ##. ### #.. .## #.# # .#. #.# ### #...# #..# ### #.. ..# #.# ##. .#. ### .#. #...# #.# .#. ###`,
  `0   1   2   3   4   5   6   7   8   9   +   -   ! ?   . ,  ' : …
   ### .#. ### ### #.# ### ### ### ### ### ... ... # ##. . .. # . .....
   #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... # ..# . .. # # .....
   #.# .#. ### .## ### ### ### ..# ### ### ### ### # .#. . .. . . .....
   #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#. ... . ... . .# . # .....
   ### ### ### ### ..# ### ### .#. ### ### ... ... # .#. # #. . . #.#.#`,
);

const WIDE = fontOf(
  7,
  `A     B     C     D     E    F    G     H     I   J    K     L    M     N     O     P     Q     R
   .###. ####. .###. ####. #### #### .###. #...# ### ...# #...# #... #...# #...# .###. ####. .###. ####.
   #...# #...# #...# #...# #... #... #...# #...# .#. ...# #..#. #... ##.## ##..# #...# #...# #...# #...#
   #...# #...# #.... #...# #... #... #.... #...# .#. ...# #.#.. #... #.#.# ##..# #...# #...# #...# #...#
   ##### ####. #.... #...# ###. ###. #.### ##### .#. ...# ##... #... #.#.# #.#.# #...# ####. #...# ####.
   #...# #...# #.... #...# #... #... #...# #...# .#. ...# #.#.. #... #...# #..## #...# #.... #.#.# #.#..
   #...# #...# #...# #...# #... #... #...# #...# .#. #..# #..#. #... #...# #..## #...# #.... #..#. #..#.
   #...# ####. .###. ####. #### #... .###. #...# ### .##. #...# #### #...# #...# .###. #.... .##.# #...#`,
  `S     T     U     V     W     X     Y     Z     +     -    ! ?     . ,  ' : …
   .#### ##### #...# #...# #...# #...# #...# ##### ..... .... # .###. . .. # . .....
   #.... ..#.. #...# #...# #...# #...# #...# ....# ..#.. .... # #...# . .. # . .....
   #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. ..#.. .... # ....# . .. . # .....
   .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. ##### #### # ..##. . .. . . .....
   ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#... ..#.. .... # ..#.. . .. . . .....
   ....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... ..#.. .... . ..... . .# . # .....
   ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### ..... .... # ..#.. # #. . . #.#.#`,
  `0     1   2     3     4     5     6     7     8     9
   .###. .#. .###. ####. ...#. ##### .###. ##### .###. .###.
   #...# ##. #...# ....# ..##. #.... #.... ....# #...# #...#
   #...# .#. ....# ....# .#.#. ####. #.... ...#. #...# #...#
   #...# .#. ...#. .###. #..#. ....# ####. ..#.. .###. .####
   #...# .#. ..#.. ....# ##### ....# #...# ..#.. #...# ....#
   #...# .#. .#... ....# ...#. #...# #...# ..#.. #...# ....#
   .###. ### ##### ####. ...#. .###. .###. ..#.. .###. .###.`,
);

/** The acute, the caron, the ring and the diaeresis. */
const ACCENTS: Readonly<Record<string, Glyph>> = {
  '\u0301': ['..#', '.#.'],
  '\u030c': ['#.#', '.#.'],
  '\u030a': ['###', '###'],
  '\u0308': ['...', '#.#'],
};
const ACCENT_ROWS = 3;

const TYPES: readonly Type[] = [
  ...[16, 14, 12, 10, 8, 6, 5, 4, 3].map((across) => ({ font: WIDE, across, down: Math.ceil(across / 2) })),
  { font: WIDE, across: 2, down: 2 },
  { font: WIDE, across: 2, down: 1 },
  { font: NARROW, across: 2, down: 1 },
  { font: NARROW, across: 1, down: 1, gap: 2 },
  { font: NARROW, across: 1, down: 1 },
];

interface Letter {
  readonly character: string;
  readonly accent: string;
}

const lettersOf = memoize((text: string): readonly Letter[] => {
  const capitals = text
    .toUpperCase()
    .normalize('NFD')
    .replace(/[’"„“”]/g, "'")
    .replace(/[–—]/g, '-')
    .replaceAll(';', ',');
  return [...capitals.matchAll(/(.)([\u0300-\u036f]*)/gu)].map(([, character = '', accent = '']) => ({
    character,
    accent,
  }));
});

const advanceOf = ({ character }: Letter, { font, across, gap = 1 }: Type): number =>
  ((font.glyphs.get(character)?.[0]?.length ?? 0) + gap) * across;

/** In pixels, with the gap after the last letter. */
export function textWidth(text: string, type: Type): number {
  return sumOf(lettersOf(text), (letter) => advanceOf(letter, type));
}

/** The cells that any of these texts takes from top to bottom, accents included. */
export function textRows(texts: readonly string[], { font, down }: Type): number {
  const hasAccent = texts.some((text) => lettersOf(text).some(({ accent }) => accent !== ''));
  return Math.ceil(((font.height + (hasAccent ? ACCENT_ROWS : 0)) * down) / 2);
}

/** The largest type in which each text fits so many cells. There is none for a letter that we have not drawn. */
export function typeFor(texts: readonly string[], columns: number, rows: number): Type | undefined {
  const isDrawn = ({ character, accent }: Letter): boolean =>
    WIDE.glyphs.has(character) && (accent === '' || accent in ACCENTS);
  if (!texts.flatMap(lettersOf).every(isDrawn)) return undefined;
  return TYPES.find(
    (type) => textRows(texts, type) <= rows && texts.every((text) => textWidth(text, type) <= 2 * columns),
  );
}

/** Capitals that stand on the pixel row above `baseline`. */
export function paintText(bitmap: Bitmap, text: string, type: Type, left: number, baseline: number, ink: Ink): void {
  const { font, across, down, gap = 1 } = type;
  const paint = (glyph: Glyph, x: number, top: number): void => {
    for (const [row, pixels] of glyph.entries()) {
      for (const [column, pixel] of [...pixels].entries())
        if (pixel === '#') bitmap.fill(x + column * across, baseline + (top + row) * down, across, down, ink);
    }
  };
  let x = left;
  for (const letter of lettersOf(text)) {
    const advance = advanceOf(letter, type);
    paint(font.glyphs.get(letter.character) ?? [], x, -font.height);
    paint(ACCENTS[letter.accent] ?? [], x + ((advance - (3 + gap) * across) >> 1), -font.height - ACCENT_ROWS);
    x += advance;
  }
}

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
