import { padded } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { valueCode } from '../formats/card-code.js';
import type { Card } from '../rules/card.js';
import { isAntler, type Pattern, SIDES, type Side } from '../rules/pose.js';
import { animalShown, type Head, valueCorners } from './head.js';
import { type Bitmap, type Box, type Size, scene } from './pixel/bitmap.js';
import { centredIn } from './pixel/boxes.js';
import { CARD_SPRITES, type CardSprites, SMALL_SPRITES, valueSprite } from './pixel/card-sprites.js';
import { paintDrawing } from './pixel/rasterise.js';
import { enlargedSprite, mirroredSprite, movedOver, paintSprite, type Sprite, spriteWidth } from './pixel/sprite.js';
import { CARD_FRAME, poseDrawing, subjectDrawing } from './vector/cards.js';
import { valueInk } from './vector/signs.js';

export const SMALL_ROWS = SMALL_SPRITES.height / 2;
export const USUAL_ROWS = CARD_SPRITES.height / 2;
/** From here up there are pixels enough for the browser's drawings. */
export const DRAWN_ROWS = 13;

const spritesFor = (rows: number): CardSprites => (rows < USUAL_ROWS ? SMALL_SPRITES : CARD_SPRITES);

/** The largest picture of a card or a pose that fits the room, or else the smallest that there is. */
export function pictureSize(room: Size): Size {
  const columnsPerRow = (2 * CARD_FRAME.width) / CARD_FRAME.height;
  const rows = Math.min(room.height, Math.floor(room.width / columnsPerRow));
  if (rows >= DRAWN_ROWS) return { width: Math.ceil(rows * columnsPerRow), height: rows };
  const { width, height } = 2 * room.width < CARD_SPRITES.width ? SMALL_SPRITES : spritesFor(room.height);
  return { width: width / 2, height: height / 2 };
}

function handSprites(hand: Pattern | null, side: Side, sprites: CardSprites): Sprite[] {
  if (hand === null) return [];
  const put = (part: Sprite, across = mirroredSprite): Sprite => (side === 'left' ? part : across(part, sprites.width));
  if (hand[0] !== 'x') return [put(sprites[hand]), ...(hand[1] === 'x' ? [put(sprites.anyPlace)] : [])];
  return [put(sprites[hand], movedOver), ...(isAntler(hand) ? [put(sprites.beam)] : [])];
}

function headSprites(head: Head, sprites: CardSprites): Sprite[] {
  return [
    head.left || head.right ? sprites[`${animalShown(head)}Face`] : sprites.childFace,
    ...SIDES.flatMap((side) => handSprites(head[side], side, sprites)),
    ...(head.hasTongue ? [sprites.tongue] : []),
  ];
}

function cardSprites(card: Card, sprites: CardSprites): Sprite[] {
  if (card.kind === 'hands') return headSprites(card, sprites);
  return [sprites['animal' in card ? card.animal : card.kind === 'tongue' ? 'tongueCard' : card.kind]];
}

/** At whole cells, since sprites are drawn to share a cell between two colours at most. */
function paintSprites(bitmap: Bitmap, parts: readonly Sprite[], { x, y }: Box): void {
  for (const part of parts) paintSprite(bitmap, part, 2 * x, 2 * y);
}

function paintValues(bitmap: Bitmap, card: Card, { x, y, width, height }: Box): void {
  for (const { side, isAbove } of valueCorners(card)) {
    const value = enlargedSprite(valueSprite(valueCode(card)), Math.max(1, Math.round(height / 10)));
    const left = side === 'left' ? 2 * x : 2 * (x + width) - spriteWidth(value);
    const top = isAbove ? 2 * y + 1 : 2 * (y + height) - value.rows.length;
    paintSprite(bitmap, value, left, top, valueInk(valueCode(card)));
  }
}

/** A card without its frame, in the middle of the room. The smallest has no place for its values. */
export function paintCardPicture(bitmap: Bitmap, card: Card, room: Box): void {
  const box = centredIn(room, pictureSize(room));
  if (box.height >= DRAWN_ROWS) paintDrawing(bitmap, subjectDrawing(card), box);
  else paintSprites(bitmap, cardSprites(card, spritesFor(box.height)), box);
  if (box.height > SMALL_ROWS)
    paintValues(bitmap, card, centredIn(room, { ...box, width: Math.min(room.width, box.width + 2) }));
}

/** A pose, or as much of it as is known. Like a mirror: the player's left hand is on the left. */
export function paintPose(bitmap: Bitmap, pose: Head | 'bush', room: Box): void {
  const box = centredIn(room, pictureSize(room));
  const sprites = spritesFor(box.height);
  if (box.height >= DRAWN_ROWS) paintDrawing(bitmap, poseDrawing(pose), box);
  else paintSprites(bitmap, pose === 'bush' ? [sprites.bush] : headSprites(pose, sprites), box);
}

/** A picture on paper, in lines of equal width, to stand beside text. */
export function pictureLines(subject: Card | Head | 'bush', room: Size, look: RenderContext): string[] {
  const size = pictureSize(room);
  return scene({ ...look, ...size }, 'paper', (bitmap, box) =>
    subject !== 'bush' && 'kind' in subject ? paintCardPicture(bitmap, subject, box) : paintPose(bitmap, subject, box),
  ).map((line) => padded(line, size.width));
}
