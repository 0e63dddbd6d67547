import { range } from '../../engine/lists.js';
import { padded, widthOf } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { shownCard, valueCode } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import { subjectOf } from '../rules/card.js';
import { isAntler, type Pattern, SIDES, type Side } from '../rules/pose.js';
import { titlesOf } from '../rules/words.js';
import { animalShown, type Head } from './animals.js';
import {
  type Bitmap,
  type Box,
  centredIn,
  cutBottom,
  cutTop,
  paintDrawing,
  type Size,
  scene,
} from './bitmap.terminal.js';
import { CARD_FRAME, poseDrawing, subjectDrawing, valueCorners } from './cards.js';
import { valueInk } from './drawing.js';
import { writeCentred } from './font.terminal.js';
import type { Ink } from './palette.js';
import {
  CARD_SPRITES,
  type CardSprites,
  enlargedSprite,
  mirroredSprite,
  movedOver,
  paintSprite,
  SMALL_SPRITES,
  type Sprite,
  spriteWidth,
  valueSprite,
} from './sprites.terminal.js';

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
    ...(head.hasTongue ? [sprites.tongueOut] : []),
  ];
}

function cardSprites(card: Card, sprites: CardSprites): Sprite[] {
  return card.kind === 'hands' ? headSprites(card, sprites) : [sprites[subjectOf(card)]];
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
export function pictureLines(subject: Card | Head | 'bush', room: Size, ctx: RenderContext): string[] {
  const size = pictureSize(room);
  return scene({ ...ctx, ...size }, 'paper', (bitmap, box) =>
    subject !== 'bush' && 'kind' in subject ? paintCardPicture(bitmap, subject, box) : paintPose(bitmap, subject, box),
  ).map((line) => padded(line, size.width));
}

/** A card on the table, or the place for one. */
export interface Pile {
  readonly card: Card | null;
  /** The card that has just come, or the one that is being typed. */
  readonly isMarked?: boolean;
  /** Written under the picture, in place of the card's code. */
  readonly foot?: string;
}

const FRAMES = { plain: '╭─╮││╰─╯', marked: '▛▀▜▌▐▙▄▟', empty: '╭┄╮┆┆╰┄╯' };
const CODE_CELL = '[RABBIT:x2]'.length;

function paintFrame(bitmap: Bitmap, { x, y, width, height }: Box, frame: string, ink: Ink): void {
  const edge = (from: number): string =>
    frame.charAt(from) + frame.charAt(from + 1).repeat(width - 2) + frame[from + 2];
  bitmap.label(x, y, edge(0), ink);
  bitmap.label(x, y + height - 1, edge(5), ink);
  for (const row of range(height - 2)) {
    bitmap.label(x, y + 1 + row, frame.charAt(3), ink);
    bitmap.label(x + width - 1, y + 1 + row, frame.charAt(4), ink);
  }
}

export interface Panel {
  /** The longest first. */
  readonly titles: readonly string[];
  readonly isMarked?: boolean | undefined;
  /** The colour of the title's band. */
  readonly band?: Ink;
}

/** A sheet of paper with a title, or only its frame where there is no colour. Gives the room inside it, and its foot. */
export function paintPanel(bitmap: Bitmap, box: Box, { titles, isMarked, band }: Panel): [picture: Box, foot: Box] {
  const [head, rest] = cutTop({ ...box, x: box.x + 1, width: box.width - 2 }, 1);
  const bandInk = isMarked ? 'gold' : band;
  if (bitmap.hasFullColour) {
    // Half a cell is left at the sides and below, so that cards may touch.
    const [x, y, width, height] = [2 * box.x + 1, 2 * box.y, 2 * box.width - 2, 2 * box.height];
    if (isMarked) bitmap.fillBox(box, 'gold');
    bitmap.fill(x, y, width, 2, bandInk ?? 'wood');
    bitmap.fill(x + Number(isMarked === true), y + 2, width - (isMarked ? 2 : 0), height - 3, 'paper');
  } else paintFrame(bitmap, box, isMarked ? FRAMES.marked : FRAMES.plain, 'chalk');
  const title = titles.find((text) => widthOf(text) <= head.width) ?? titles.at(-1) ?? '';
  writeCentred(bitmap, widthOf(title) + 2 <= head.width ? ` ${title} ` : title, head, bandInk ? 'dark' : 'chalk');
  return cutBottom(rest, 1);
}

/** Text in a panel's foot, on a tab of paper. */
export function writeFoot(bitmap: Bitmap, text: string, foot: Box, ink: Ink): void {
  const tab = text !== '' && widthOf(text) + 2 <= foot.width ? ` ${text} ` : text;
  writeCentred(bitmap, tab, foot, ink, bitmap.hasFullColour ? 'paper' : undefined);
}

/** A small card's values, each under its hand. */
function valuesText(card: Card, width: number): string {
  const [left = '', right = ''] = (['left', 'right'] as const).map((own) =>
    valueCorners(card).some(({ side }) => side === own) ? valueCode(card) : '',
  );
  return card.kind === 'hands' ? left + right.padStart(width - left.length) : right;
}

function paintPile(bitmap: Bitmap, { card, isMarked, foot }: Pile, box: Box): void {
  if (card === null) {
    paintFrame(bitmap, box, isMarked ? FRAMES.marked : FRAMES.empty, isMarked ? 'gold' : 'leaf');
    return;
  }
  const [picture, below] = paintPanel(bitmap, box, { titles: titlesOf(card, bitmap.ctx.lang), isMarked });
  paintCardPicture(bitmap, card, picture);
  if (foot !== undefined) writeFoot(bitmap, foot, below, 'dark');
  else if (picture.height > SMALL_ROWS) writeFoot(bitmap, shownCard(card, bitmap.ctx.lang), below, 'steel');
  else if (valueCode(card) !== '') writeFoot(bitmap, valuesText(card, below.width), below, valueInk(valueCode(card)));
}

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly card: Size;
}

/** The largest cards with which all piles fit the room, in one row or else two, if any do. */
function gridOf(piles: number, room: Size): Grid | undefined {
  const grids = [1, 2].flatMap((rows) => {
    const columns = Math.max(1, Math.ceil(piles / rows));
    const inside = { width: Math.floor(room.width / columns) - 2, height: Math.floor(room.height / rows) - 2 };
    const { width, height } = pictureSize(inside);
    // Some air around the picture, where there is room for it.
    const card = { width: width + 2 + 2 * Math.min(2, (inside.width - width) >> 1), height: height + 2 };
    return width <= inside.width && height <= inside.height ? { columns, rows, card } : [];
  });
  return grids.sort((first, second) => second.card.height - first.card.height)[0];
}

/** The rows that so many piles take of the room, or none if their pictures do not fit it. */
export function pilesHeight(piles: number, room: Size): number | undefined {
  const grid = gridOf(piles, room);
  return grid && grid.rows * grid.card.height;
}

function writeCodes(bitmap: Bitmap, piles: readonly Pile[], room: Box): void {
  const rows = Math.ceil(piles.length / Math.max(1, Math.floor(room.width / CODE_CELL)));
  const columns = Math.ceil(piles.length / rows);
  const { x, y } = centredIn(room, { width: columns * CODE_CELL, height: Math.min(rows, room.height) });
  for (const [index, { card, isMarked }] of piles.entries()) {
    const code = card ? shownCard(card, bitmap.ctx.lang) : '·';
    const cell = {
      x: x + (index % columns) * CODE_CELL,
      y: y + Math.floor(index / columns),
      width: CODE_CELL,
      height: 1,
    };
    writeCentred(bitmap, isMarked ? `[${code}]` : code, cell, isMarked ? 'gold' : 'chalk');
  }
}

/** In the middle of the room. Where pictures would be cut, and a card lost, codes stand for them. */
export function paintPiles(bitmap: Bitmap, piles: readonly Pile[], room: Box): void {
  const grid = gridOf(piles.length, room);
  if (grid === undefined) {
    writeCodes(bitmap, piles, room);
    return;
  }
  const { columns, rows, card } = grid;
  const gap = Math.min(2, Math.floor((room.width - columns * card.width) / columns));
  const step = { x: card.width + gap, y: card.height + Number(room.height > rows * card.height + 1) };
  const { x, y } = centredIn(room, { width: columns * step.x - gap, height: (rows - 1) * step.y + card.height });
  for (const [index, pile] of piles.entries())
    paintPile(bitmap, pile, {
      ...card,
      x: x + (index % columns) * step.x,
      y: y + Math.floor(index / columns) * step.y,
    });
}

/** As many lines as the piles need, of the window's height at most. */
export function pilesLines(piles: readonly Pile[], ctx: RenderContext): string[] {
  const height =
    pilesHeight(piles.length, ctx) ?? Math.ceil(piles.length / Math.max(1, Math.floor(ctx.width / CODE_CELL)));
  return scene({ ...ctx, height }, 'forest', (bitmap, box) => paintPiles(bitmap, piles, box));
}
