import { itemAt } from '../../engine/lists.js';
import { padded, sideBySide } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { pictureLines, pictureSize, SMALL_ROWS, USUAL_ROWS } from '../art/cards.terminal.js';
import { shownHand } from '../formats/codes.js';
import { CODE_WORDS } from '../formats/codes.words.js';
import { OPEN_FORMS, OPEN_PLACES, type Pattern, SHAPES } from '../rules/pose.js';

/** Makes what is typed stand out. */
export function withKeys(line: string, { paint }: RenderContext): string {
  return line.replace(/\*(.+?)\*/g, (_, keys: string) => paint.bold.green(keys));
}

/** All codes on one screen of 80 by 24, with a line to spare. A large window gets the pictures of the cards. */
export function codesLines(ctx: RenderContext): string[] {
  const words = CODE_WORDS[ctx.lang];
  const room = { width: (ctx.width >> 3) - 2, height: ctx.height >= 34 ? USUAL_ROWS : SMALL_ROWS };
  const width = pictureSize(room).width + 1;
  const gallery = (patterns: readonly Pattern[], labelsOf: (index: number) => readonly string[]): string[] =>
    sideBySide(
      patterns.map((left, index) =>
        [
          ...pictureLines({ left, right: null }, room, ctx),
          withKeys(`*${shownHand(left, ctx.lang)}*`, ctx),
          ...labelsOf(index),
        ].map((line) => padded(line, width, 'centre')),
      ),
      1,
    );
  return [
    withKeys(words.poseTitle, ctx),
    ...gallery(SHAPES, (index) => itemAt(words.poseLabels, index)),
    withKeys(words.animals, ctx),
    '',
    withKeys(words.cardTitle, ctx),
    ...gallery([...OPEN_FORMS, ...OPEN_PLACES], (index) => [itemAt(words.openLabels, index)]),
    '',
    ...words.kinds.map((line) => withKeys(line, ctx)),
  ];
}
