import type { Animal } from '../rules/pose.js';
import { SHAPE_WORDS } from '../words/shapes.js';
import { playerInk } from './palette.js';
import { DRAWN_ROWS } from './pictures.js';
import type { Bitmap, Size } from './pixel/bitmap.js';
import { CARD_SPRITES, SMALL_SPRITES } from './pixel/card-sprites.js';
import { paintDrawing } from './pixel/rasterise.js';
import { paintSprite, type Sprite, sprite, spriteWidth } from './pixel/sprite.js';
import { figureDrawing } from './vector/animals.js';

/** The smallest figure is a face in letters under these. */
const HEADGEAR: Readonly<Record<Animal, Sprite>> = {
  moose: sprite(0, 0, '#.#....#.# .########.'),
  rabbit: sprite(0, 0, '..##..##.. ..##..##..'),
};

const SIZES: readonly Size[] = [
  { width: 26, height: DRAWN_ROWS + 1 },
  { width: 12, height: 8 },
  { width: 7, height: 4 },
];
const SMALLEST: Size = { width: 4, height: 2 };

/** The largest figure that fits the room, or else the smallest that there is. */
export function figureSize(room: Size): Size {
  return SIZES.find(({ width, height }) => width <= room.width && height <= room.height) ?? SMALLEST;
}

const dyed = ({ rows }: Sprite): Sprite => ({
  x: 0,
  y: 0,
  rows: rows.map((row) => row.replace(/[mMruhzZfp]/g, '#').replace(/[kt]/g, 'o')),
});

/** A player's figure in their colour. It stands in the cell at `x`, and `y` is the row under its feet. */
export function paintFigure(bitmap: Bitmap, player: number, animal: Animal, size: Size, x: number, y: number): void {
  const [ink, top] = [playerInk(player), y - size.height];
  if (size.height >= DRAWN_ROWS) {
    paintDrawing(bitmap, figureDrawing(animal, ink), { ...size, x: x - (size.width >> 1), y: top });
  } else if (size.height > SMALLEST.height) {
    const body = dyed((size.height > 4 ? CARD_SPRITES : SMALL_SPRITES)[animal]);
    paintSprite(bitmap, body, 2 * (x - (spriteWidth(body) >> 2)), 2 * y - body.rows.length, ink);
  } else {
    paintSprite(bitmap, HEADGEAR[animal], 2 * (x - 2), 2 * top, ink);
    bitmap.label(x - 1, y - 1, `•${SHAPE_WORDS[bitmap.look.lang].initial[animal]}•`, 'dark', ink);
  }
}
