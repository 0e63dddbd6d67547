import { itemAt } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { clipped, widestOf, widthOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import {
  type Bitmap,
  type Box,
  centredIn,
  columnsOf,
  cutBottom,
  cutLeft,
  cutTop,
  scene,
} from '../art/bitmap.terminal.js';
import { paintPanel, paintPiles, paintPose, pictureSize, writeFoot } from '../art/cards.terminal.js';
import { typeFor, writeCentred, writeLarge, writeWrapped } from '../art/font.terminal.js';
import { type Ink, playerInk } from '../art/palette.js';
import { lanesOf, raceOf } from '../art/race.js';
import { leastRaceRows, paintRace, TALLEST_LANE } from '../art/race.terminal.js';
import { SHOW_WORDS } from '../art/words.js';
import { poseCode } from '../formats/codes.js';
import type { PlayState } from '../play/state.terminal.js';
import { scoredRound } from '../play/view.js';
import { moveNotes, nameOf } from '../replay/round.model.js';
import type { Card } from '../rules/card.js';
import type { Game, PlayerScore, RoundResult } from '../rules/game.js';
import { type Level, type Pose, poseAt } from '../rules/pose.js';
import { bestScores, type Score, scorePose } from '../rules/scoring.js';
import type { Table } from '../rules/table.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { callOf, effectText, linesThatCount, remarkOn } from '../score/model.js';
import { type Frame, framesOf, msAt } from './model.js';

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
function paintPoseScore(bitmap: Bitmap, { name, ink, score, note }: PoseScore, box: Box): void {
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
  const piles = linesThatCount(score).map((line) => ({ card: line.card, foot: effectText(line) }));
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

/** Everyone's pose side by side, each with its call. */
function paintPoses(bitmap: Bitmap, players: readonly string[], { scores }: RoundResult, room: Box): void {
  const { lang } = bitmap.look;
  const callRows = room.height >= 15 ? 4 : 0;
  const [gallery] = cutBottom(room, callRows);
  const columns = columnsOf(gallery, scores.length);
  for (const [turn, score] of scores.entries()) {
    const column = itemAt(columns, turn);
    const { width, height } = pictureSize({ width: column.width - 2, height: column.height - 2 });
    const box = centredIn(column, { width: Math.min(column.width, Math.max(width + 4, 16)), height: height + 2 });
    const ink = playerInk(score.player);
    const [picture, foot] = paintPanel(bitmap, box, { titles: [printable(itemAt(players, score.player))], band: ink });
    paintPose(bitmap, score.pose, picture);
    const call = callOf(score, bitmap.look);
    const brief =
      score.animal === 'bush'
        ? signed(score.points)
        : `${SHAPE_WORDS[lang].initial[score.animal]} ${signed(score.points)}`;
    writeFoot(bitmap, widthOf(call) <= foot.width ? call : brief, foot, 'dark');
    if (callRows > 0)
      writeLarge(bitmap, signed(score.points), { ...box, y: box.y + box.height, height: callRows }, ink);
  }
}

/** Each note has a row of its own where it can. The newest are the ones to keep. */
function writeNotes(bitmap: Bitmap, notes: readonly string[], box: Box): void {
  const together = notes.join(notes.length <= box.height && widestOf(notes) <= box.width ? '\n' : ' · ');
  const apart = notes.slice(-box.height).map((note) => clipped(note, box.width));
  writeWrapped(bitmap, wrapped(together, box.width).length <= box.height ? together : apart.join('\n'), box, 'chalk');
}

/** The lanes grow as soon as the pictures above them are of the usual size, and again once those are drawings. */
function raceRows(lanes: number, height: number): number {
  const grown = (rowsAbove: number, laneRows: number): number => Math.min(height - rowsAbove, laneRows * lanes + 1);
  return Math.min(height, Math.max(leastRaceRows(lanes), grown(12, 3), grown(20, TALLEST_LANE)));
}

export interface Scoring {
  readonly table: Game;
  readonly round: RoundResult;
  readonly frame: Frame;
}

/** The trail at one moment of the scoring. Above it is the pose that moves it, and in the end everyone's. */
export function scoringLines({ table, round, frame }: Scoring, look: RenderContext): string[] {
  const { players } = table;
  const race = raceOf(table, { present: round.present, trail: frame.trail });
  const notes = moveNotes(table, round, frame.strides, look);
  return scene(look, 'forest', (bitmap, box) => {
    const [top, course] = cutBottom(box, raceRows(lanesOf(race).length, box.height));
    paintRace(bitmap, race, course, frame.aloft);
    if (top.height < MIN_POSE_SCORE_ROWS) {
      const calls = round.scores.map((score) => `${nameOf(players, score.player)}: ${callOf(score, look)}`);
      writeWrapped(bitmap, calls.join(', '), top, 'chalk');
    } else if (frame.turn === null) {
      const [gallery, below] = cutBottom(top, top.height > MIN_POSE_SCORE_ROWS ? 2 : 1);
      paintPoses(bitmap, players, round, gallery);
      writeNotes(bitmap, notes, below);
    } else paintPoseScore(bitmap, { ...poseScoreOf(table, itemAt(round.scores, frame.turn)), note: notes.at(-1) }, top);
  });
}

/** The scores at one frame of the figures' hopping. */
export function moving(state: PlayState, shown: number, now: number): PlayState {
  const { view } = state;
  const frame = framesOf(scoredRound(view))[shown];
  const ms = frame ? msAt(frame, view.pace) : 0;
  return { ...state, focus: ms === 0 ? { on: 'phase' } : { on: 'moving', shown, nextAt: now + ms } };
}

/** The turn, in scoring order, of the player whose score the page explains. */
export function turnShown({ focus, view }: PlayState): number | undefined {
  if (focus.on === 'moving') return framesOf(scoredRound(view))[focus.shown]?.turn ?? undefined;
  return focus.on === 'reasons' ? focus.turn : undefined;
}
