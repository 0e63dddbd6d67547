import { itemAt } from '../../engine/lists.js';
import { wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import {
  type Bitmap,
  type Box,
  centredIn,
  columnsOf,
  cutBottom,
  cutTop,
  paintDrawing,
  scene,
} from '../art/bitmap.terminal.js';
import {
  DRAWN_ROWS,
  paintCardPicture,
  paintPanel,
  paintPiles,
  paintPose,
  pictureSize,
  USUAL_ROWS,
} from '../art/cards.terminal.js';
import { writeLarge, writeWrapped } from '../art/font.terminal.js';
import { type Hands, reflectionDrawing } from '../art/people.js';
import { paintRace } from '../art/race.terminal.js';
import { CARD_SPRITES, HAND_SPRITES, mirroredSprite, paintSprite } from '../art/sprites.terminal.js';
import { poseOf } from '../rules/pose.js';
import { ADVANCED_CARDS, EXHIBITS, type Exhibit, sampleRace } from './model.js';
import { LESSON_WORDS } from './words.js';

const LONGEST_LINE = 100;

function paintHands(bitmap: Bitmap, hands: Hands, room: Box): void {
  const size = pictureSize(room);
  if (size.height >= DRAWN_ROWS) {
    paintDrawing(bitmap, reflectionDrawing(hands), room);
    return;
  }
  const { x, y } = centredIn(room, size);
  const left = hands.left ? [HAND_SPRITES[hands.left]] : [];
  const right = hands.right ? [mirroredSprite(HAND_SPRITES[hands.right], CARD_SPRITES.width)] : [];
  for (const part of [CARD_SPRITES.childFace, ...left, ...right]) paintSprite(bitmap, part, 2 * x, 2 * y, 'sky');
}

/** The player above what they make. In a low window there is only the second. */
function paintExhibit(bitmap: Bitmap, { hands, card }: Exhibit, caption: string, column: Box): void {
  const size = pictureSize({ width: column.width - 2, height: (column.height - 2) >> 1 });
  const hasHands = size.height >= USUAL_ROWS;
  const height = Math.min(column.height, 2 * size.height + 2 + 1);
  const [inside] = paintPanel(bitmap, centredIn(column, { width: Math.min(column.width, size.width + 8), height }), {
    titles: [caption],
  });
  const [above, below] = cutBottom(inside, hasHands ? size.height : inside.height);
  if (hasHands) paintHands(bitmap, hands, cutTop(above, size.height)[0]);
  if (card) paintCardPicture(bitmap, card, below);
  else paintPose(bitmap, poseOf(hands.left, hands.right, false), below);
}

/** A page of the lesson, but for its title where there is no room to write that large. */
export function lessonLines(page: number, look: RenderContext): string[] {
  const { pages, sampleNames } = LESSON_WORDS[look.lang];
  const { title, text, captions } = itemAt(pages, page);
  const exhibits = EXHIBITS[page];
  return scene(look, 'forest', (bitmap, box) => {
    const isTall = box.height >= 36;
    const [heading, rest] = cutTop(box, isTall ? 7 : 0);
    writeLarge(bitmap, title, cutBottom(heading, 1)[0], 'gold');
    const width = Math.min(LONGEST_LINE, box.width - 2);
    const [words, stage] = cutTop(rest, wrapped(text, width).length + Number(isTall));
    writeWrapped(bitmap, text, centredIn(words, { ...words, width }), 'chalk');
    if (exhibits) {
      for (const [index, column] of columnsOf(stage, exhibits.length).entries())
        paintExhibit(bitmap, itemAt(exhibits, index), itemAt(captions, index), column);
      return;
    }
    const [hunter, race] = cutBottom(stage, Math.max(5, Math.min(19, stage.height - 10)));
    paintPiles(bitmap, [{ card: { kind: 'hunter' }, foot: '' }], hunter);
    paintRace(bitmap, sampleRace(sampleNames), race);
  });
}

/** The three kinds of advanced card, each above what it does. */
export function advancedLines(look: RenderContext): string[] {
  return scene(look, 'forest', (bitmap, box) => {
    for (const [index, column] of columnsOf(box, ADVANCED_CARDS.length).entries()) {
      const width = column.width - 2;
      const [picture, words] = cutTop(column, Math.max(1, Math.min(column.height - 5, pictureSize(column).height + 8)));
      paintPiles(bitmap, [{ card: itemAt(ADVANCED_CARDS, index) }], picture);
      writeWrapped(
        bitmap,
        itemAt(LESSON_WORDS[look.lang].advanced, index),
        centredIn(words, { ...words, width }),
        'chalk',
      );
    }
  });
}
