import { clipped, widestOf, wrapped } from '../../common/views/layout.js';
import type { RenderContext } from '../../common/views/look.js';
import { widthOf } from '../../common/views/width.js';
import { printable, signed } from '../../common/words/grammar.js';
import { itemAt } from '../../engine/lists.js';
import type { Game, RoundResult } from '../rules/game.js';
import { SHAPE_WORDS } from '../words/shapes.js';
import { lanesOf, raceOf } from './course.js';
import type { Frame } from './hops.js';
import { MIN_POSE_SCORE_ROWS, paintPoseScore, poseScoreOf } from './meeting.js';
import { playerInk } from './palette.js';
import { paintPose, pictureSize } from './pictures.js';
import { paintMount, writeFoot } from './piles.js';
import { type Bitmap, type Box, scene } from './pixel/bitmap.js';
import { centredIn, columnsOf, cutBottom } from './pixel/boxes.js';
import { writeLarge, writeWrapped } from './pixel/writing.js';
import { leastRaceRows, paintRace, TALLEST_LANE } from './race.js';
import { strideNotes } from './round.js';
import { callOf } from './scores.js';
import { nameOf } from './trail.js';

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
    const [picture, foot] = paintMount(bitmap, box, { titles: [printable(itemAt(players, score.player))], band: ink });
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
  const notes = strideNotes(table, round, frame.strides, look);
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
