import { itemAt } from '../../engine/lists.js';
import { wrapped } from '../../shared/text/layout.js';
import { type KeyHint, menuLines, type RenderContext } from '../../shared/text/render.js';
import { isContinueKey, isKey, movedCursor } from '../../shared/text/screen.js';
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
import { headingModel } from '../play/model.js';
import {
  ANY_LANGUAGE,
  keyHints,
  offerHint,
  roundHints,
  type Scene,
  undoHints,
  withActions,
} from '../play/scene.terminal.js';
import { PLAY_WORDS } from '../play/words.js';
import { type Exhibit, type HalfTimeModel, halfTimeModel, type LessonModel, lessonModel } from './model.js';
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
function paintExhibit(bitmap: Bitmap, { hands, card, pose, caption }: Exhibit, column: Box): void {
  const size = pictureSize({ width: column.width - 2, height: (column.height - 2) >> 1 });
  const hasHands = size.height >= USUAL_ROWS;
  const height = Math.min(column.height, 2 * size.height + 2 + 1);
  const [inside] = paintPanel(bitmap, centredIn(column, { width: Math.min(column.width, size.width + 8), height }), {
    titles: [caption],
  });
  const [above, below] = cutBottom(inside, hasHands ? size.height : inside.height);
  if (hasHands) paintHands(bitmap, hands, cutTop(above, size.height)[0]);
  if (card) paintCardPicture(bitmap, card, below);
  else paintPose(bitmap, pose, below);
}

/** A page of the lesson, but for its title where there is no room to write that large. */
export function lessonLines({ title, text, exhibits, race }: LessonModel, ctx: RenderContext): string[] {
  return scene(ctx, 'forest', (bitmap, box) => {
    const isTall = box.height >= 36;
    const [heading, rest] = cutTop(box, isTall ? 7 : 0);
    writeLarge(bitmap, title, cutBottom(heading, 1)[0], 'gold');
    const width = Math.min(LONGEST_LINE, box.width - 2);
    const [words, stage] = cutTop(rest, wrapped(text, width).length + Number(isTall));
    writeWrapped(bitmap, text, centredIn(words, { ...words, width }), 'chalk');
    if (race) {
      const [hunter, course] = cutBottom(stage, Math.max(5, Math.min(19, stage.height - 10)));
      paintPiles(bitmap, [{ card: { kind: 'hunter' }, foot: '' }], hunter);
      paintRace(bitmap, race, course);
    } else
      for (const [index, column] of columnsOf(stage, exhibits.length).entries())
        paintExhibit(bitmap, itemAt(exhibits, index), column);
  });
}

export const LESSON_SCENE: Scene = {
  title: ({ view }, lang) => `${headingModel(view, lang).title}: ${lessonModel(view, lang).title}`,

  onKey: (state, event) =>
    isContinueKey(event) ? withActions(state, [lessonModel(state.view, ANY_LANGUAGE).next.action]) : { state },

  draw: ({ view }, height, ctx) => lessonLines(lessonModel(view, ctx.lang), { ...ctx, height }),

  advice: ({ view }, lang) => (view.lessonPage === 0 ? LESSON_WORDS[lang].keysExplained : ''),

  hints: (state, lang) => {
    const { next, skip } = lessonModel(state.view, lang);
    const quit: KeyHint = ['Ctrl-C', PLAY_WORDS[lang].keys.quit];
    return [offerHint('Enter', next.label), offerHint('Esc', skip.label), ...undoHints(state, lang), quit];
  },
};

/** Each card above what it does. */
function advancedLines(cards: HalfTimeModel['cards'], ctx: RenderContext): string[] {
  return scene(ctx, 'forest', (bitmap, box) => {
    for (const [index, column] of columnsOf(box, cards.length).entries()) {
      const { card, text } = itemAt(cards, index);
      const [picture, words] = cutTop(column, Math.max(1, Math.min(column.height - 5, pictureSize(column).height + 8)));
      paintPiles(bitmap, [{ card }], picture);
      writeWrapped(bitmap, text, centredIn(words, { ...words, width: column.width - 2 }), 'chalk');
    }
  });
}

export const HALF_TIME_SCENE: Scene = {
  onKey: (state, event) => {
    const { choices } = halfTimeModel(ANY_LANGUAGE);
    if (isKey(event, 'enter')) return withActions(state, [itemAt(choices, state.cursor).action]);
    return { state: { ...state, cursor: movedCursor(state.cursor, choices.length, event) ?? state.cursor } };
  },

  draw: ({ cursor }, height, ctx) => {
    const { cards, choices } = halfTimeModel(ctx.lang);
    const menu = [
      '',
      ...menuLines(
        choices.map(({ label }) => label),
        cursor,
        ctx,
      ),
    ];
    return [...advancedLines(cards, { ...ctx, height: height - menu.length }), ...menu];
  },

  hints: (state, lang) => roundHints(state, lang, ...keyHints(lang, { '↑↓': 'choose', Enter: 'confirm' })),
};
