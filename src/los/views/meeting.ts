import { clipped } from '../../common/views/layout.js';
import type { RenderContext } from '../../common/views/look.js';
import { widthOf } from '../../common/views/width.js';
import { printable } from '../../common/words/grammar.js';
import { itemAt } from '../../engine/lists.js';
import { poseCode } from '../formats/pose-code.js';
import type { Card } from '../rules/card.js';
import type { PlayerScore } from '../rules/game.js';
import { type Level, type Pose, poseAt } from '../rules/pose.js';
import { bestScores, type Score, scorePose } from '../rules/scoring.js';
import type { Table } from '../rules/table.js';
import { SHOW_WORDS } from '../words/show.js';
import { effectText, linesMet, remarkOn } from './met.js';
import { type Ink, playerInk } from './palette.js';
import { paintPose, pictureSize } from './pictures.js';
import { paintPiles } from './piles.js';
import { type Bitmap, type Box, scene } from './pixel/bitmap.js';
import { centredIn, cutBottom, cutLeft, cutTop } from './pixel/boxes.js';
import { typeFor } from './pixel/font.js';
import { writeCentred, writeLarge, writeWrapped } from './pixel/writing.js';
import { callOf } from './scores.js';

/** Any lower, and a pose and its cards cannot be drawn. */
export const MIN_POSE_SCORE_ROWS = 7;

/** A pose and what came of it. */
export interface PoseScore {
  readonly name: string;
  readonly ink: Ink;
  readonly score: Score;
  /** A line under the cards. */
  readonly note?: string | undefined;
}

/** The pose as a picture, beside the cards that it met and what each of them gave. */
export function paintPoseScore(bitmap: Bitmap, { name, ink, score, note }: PoseScore, box: Box): void {
  const { look } = bitmap;
  const size = pictureSize({ width: Math.ceil(box.width / 4), height: box.height - 2 * Number(box.height > 9) });
  const [left, right] = cutLeft(box, size.width + 2);
  const picture = centredIn(left, size);
  if (bitmap.hasFullColour) {
    const rim = Number(box.height > size.height + 1);
    bitmap.fill(2 * left.x, 2 * picture.y - rim, 2 * left.width, 2 * picture.height + 2 * rim, ink);
    bitmap.fillBox(picture, 'paper');
  }
  paintPose(bitmap, score.pose, picture);

  const [above, below] = cutBottom(right, Number(box.height > MIN_POSE_SCORE_ROWS));
  const call = callOf(score, look);
  const isLarge = above.height >= 14 && typeFor([`${name}: ${call}`], right.width, 5) !== undefined;
  const [heading, table] = cutTop(above, isLarge ? Math.min(5, above.height - 10) : 1);
  if (isLarge) writeLarge(bitmap, `${name}: ${call}`, heading, ink);
  else {
    const code = score.pose === 'bush' ? '' : `  ${poseCode(score.pose)}`;
    writeCentred(
      bitmap,
      ` ${clipped(name, heading.width - widthOf(call + code) - 4)}: ${call}${code} `,
      heading,
      'dark',
      ink,
    );
  }
  const piles = linesMet(score).map((line) => ({ card: line.card, foot: effectText(line) }));
  if (piles.length === 0)
    writeWrapped(bitmap, remarkOn(score, look.lang), cutTop(table, (table.height - 1) >> 1)[1], 'chalk');
  else paintPiles(bitmap, piles, centredIn(table, { ...table, height: Math.min(table.height, size.height + 4) }));
  writeCentred(bitmap, note ?? (piles.length > 0 ? remarkOn(score, look.lang) : ''), below, 'chalk');
}

export function poseScoreOf({ players }: Table, score: PlayerScore): PoseScore {
  return { name: printable(itemAt(players, score.player)), ink: playerInk(score.player), score };
}

export function poseScoreLines(meeting: PoseScore, look: RenderContext): string[] {
  return scene(look, 'forest', (bitmap, box) => paintPoseScore(bitmap, meeting, box));
}

export interface PosedHand {
  readonly cards: readonly Card[];
  readonly level: Level;
  readonly pose: Pose;
}

/** A pose above the best one, each beside the cards that it met. A best pose stands alone. */
export function comparisonLines({ cards, level, pose }: PosedHand, look: RenderContext): string[] {
  const words = SHOW_WORDS[look.lang];
  const [score, best] = [scorePose(poseAt(level, pose), cards), itemAt(bestScores(level, cards), 0)];
  return scene(look, 'forest', (bitmap, box) => {
    const [top, bottom] = cutTop(box, box.height >> 1);
    const isBest = score.points >= best.points;
    paintPoseScore(bitmap, { name: words.you, ink: isBest ? 'lime' : 'sky', score }, isBest ? box : top);
    if (!isBest) paintPoseScore(bitmap, { name: words.best, ink: 'lime', score: best }, bottom);
  });
}
