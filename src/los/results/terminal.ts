import { itemAt } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { clipped, paragraphs, widestOf, widthOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isContinueKey, isKey, textOf } from '../../shared/text/screen.js';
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
import {
  paintPanel,
  paintPiles,
  paintPose,
  pictureSize,
  pilesHeight,
  pilesLines,
  writeFoot,
} from '../art/cards.terminal.js';
import { typeFor, writeCentred, writeLarge, writeWrapped } from '../art/font.terminal.js';
import { type Ink, playerInk } from '../art/palette.js';
import { lanesOf } from '../art/race.js';
import { leastRaceRows, paintRace, TALLEST_LANE } from '../art/race.terminal.js';
import { shownPose } from '../formats/codes.js';
import {
  ANY_LANGUAGE,
  focused,
  offerHint,
  type PlayState,
  pickedAmong,
  roundHints,
  type Scene,
  shortName,
  withActions,
} from '../play/scene.terminal.js';
import { scoredRound } from '../play/view.js';
import { PLAY_WORDS } from '../play/words.js';
import { scoreGrid, trailLines } from '../replay/terminal.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { reasonLines } from '../score/terminal.js';
import { type Frame, framesOf, msAt, type RoundModel, resultsModel, type ScoreModel, type ScoreRow } from './model.js';

/** Any lower, and a pose and its cards cannot be drawn. */
const MIN_POSE_SCORE_ROWS = 7;

/** No letter or digit, since those pick a player. */
const TABLE_KEY = '=';

interface PoseScore extends ScoreModel {
  readonly name: string;
  readonly ink: Ink;
  /** A line under the cards, in place of the remark. */
  readonly note?: string | undefined;
}

const poseScoreOf = (row: ScoreRow): PoseScore => ({ ...row, name: printable(row.name), ink: playerInk(row.player) });

/** The pose as a picture, beside the cards that count and what each of them gave. */
export function paintPoseScore(
  bitmap: Bitmap,
  { name, ink, score, call, effects, remark, note }: PoseScore,
  box: Box,
): void {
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
  const isLarge = above.height >= 14 && typeFor([`${name}: ${call}`], right.width, 5) !== undefined;
  const [heading, table] = cutTop(above, isLarge ? Math.min(5, above.height - 10) : 1);
  if (isLarge) writeLarge(bitmap, `${name}: ${call}`, heading, ink);
  else {
    const code = score.pose === 'bush' ? '' : `  ${shownPose(score.pose, bitmap.ctx.lang)}`;
    writeCentred(
      bitmap,
      ` ${clipped(name, heading.width - widthOf(call + code) - 4)}: ${call}${code} `,
      heading,
      'dark',
      ink,
    );
  }
  const piles = effects.flatMap(({ card, effect, counts }) => (counts ? { card, foot: effect } : []));
  if (piles.length === 0) writeWrapped(bitmap, remark, cutTop(table, (table.height - 1) >> 1)[1], 'chalk');
  else paintPiles(bitmap, piles, centredIn(table, { ...table, height: Math.min(table.height, size.height + 4) }));
  writeCentred(bitmap, note ?? (piles.length > 0 ? remark : ''), below, 'chalk');
}

/** Everyone's pose side by side, each with its call. */
function paintPoses(bitmap: Bitmap, rows: readonly ScoreRow[], room: Box): void {
  const { initial } = SHAPE_WORDS[bitmap.ctx.lang];
  const callRows = room.height >= 15 ? 4 : 0;
  const columns = columnsOf(cutBottom(room, callRows)[0], rows.length);
  for (const [turn, { player, name, score, call }] of rows.entries()) {
    const column = itemAt(columns, turn);
    const { width, height } = pictureSize({ width: column.width - 2, height: column.height - 2 });
    const box = centredIn(column, { width: Math.min(column.width, Math.max(width + 4, 16)), height: height + 2 });
    const [ink, points] = [playerInk(player), signed(score.points)];
    const [picture, foot] = paintPanel(bitmap, box, { titles: [printable(name)], band: ink });
    paintPose(bitmap, score.pose, picture);
    const brief = score.animal === 'bush' ? points : `${initial[score.animal]} ${points}`;
    writeFoot(bitmap, widthOf(call) <= foot.width ? call : brief, foot, 'dark');
    if (callRows > 0) writeLarge(bitmap, points, { ...box, y: box.y + box.height, height: callRows }, ink);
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

/** The trail at one frame. Above it is the pose that moves it, and in the end everyone's. */
export function frameLines({ rows, momentAt }: RoundModel, frame: Frame, ctx: RenderContext): string[] {
  const { race, notes } = momentAt(frame);
  return scene(ctx, 'forest', (bitmap, box) => {
    const [top, course] = cutBottom(box, raceRows(lanesOf(race).length, box.height));
    paintRace(bitmap, race, course, frame.aloft);
    if (top.height < MIN_POSE_SCORE_ROWS) {
      writeWrapped(bitmap, rows.map(({ name, call }) => `${shortName(name)}: ${call}`).join(', '), top, 'chalk');
    } else if (frame.turn === null) {
      const [gallery, below] = cutBottom(top, top.height > MIN_POSE_SCORE_ROWS ? 2 : 1);
      paintPoses(bitmap, rows, gallery);
      writeNotes(bitmap, notes, below);
    } else paintPoseScore(bitmap, { ...poseScoreOf(itemAt(rows, frame.turn)), note: notes.at(-1) }, top);
  });
}

/** One player's reasons, under a picture where they leave room for one. */
function reasonsLines(row: ScoreRow, best: string, ctx: RenderContext): string[] {
  const { score, name, call } = row;
  const reasons = [...reasonLines(score, ctx), best];
  // A bush's picture gives its one reason itself.
  const below = score.pose === 'bush' ? [best] : reasons;
  const height = ctx.height - below.length;
  if (height < MIN_POSE_SCORE_ROWS)
    return [ctx.paint.bold(`${shortName(name)}  ${shownPose(score.pose, ctx.lang)}  ${call}`), ...reasons];
  const picture = scene({ ...ctx, height }, 'forest', (bitmap, box) => paintPoseScore(bitmap, poseScoreOf(row), box));
  return [...picture, ...below];
}

function tableLines({ game, round, best, notes: sentences }: RoundModel, ctx: RenderContext): string[] {
  const grid = [...scoreGrid(game, round, ctx), ctx.paint.dim(best)];
  const trail = trailLines(game.players.slice(0, round.trail.length), round.trail, ctx);
  const ofPresent = trail.filter((_, row) => row === 0 || round.present.includes(row - 1));
  const notes = sentences.flatMap((note) => wrapped(note, ctx.width));
  // Short of rows, the gaps go first, then the lanes of those who are out, then the trail, which the scores show too.
  const layouts = [paragraphs(grid, trail, notes), [...grid, ...trail, ...notes], [...grid, ...ofPresent, ...notes]];
  const text = layouts.find((lines) => lines.length <= ctx.height) ?? [...grid, ...notes];
  const room = { ...ctx, height: ctx.height - text.length - 1 };
  const piles = round.cards.map((card) => ({ card }));
  return paragraphs(pilesHeight(piles.length, room) ? pilesLines(piles, room) : [], text);
}

/** The screen at one frame of the animation, or at rest after its last. */
export function atFrame(state: PlayState, index: number, now: number): PlayState {
  const { view } = state;
  const frame = framesOf(scoredRound(view))[index];
  const ms = frame ? msAt(frame, view.pace) : 0;
  return { ...state, focus: ms === 0 ? { on: 'phase' } : { on: 'animation', frame: index, nextAt: now + ms } };
}

/** The turn, in scoring order, of the player whose score is shown. */
export function turnShown({ focus, view }: PlayState): number | undefined {
  if (focus.on === 'animation') return framesOf(scoredRound(view))[focus.frame]?.turn ?? undefined;
  return focus.on === 'reasons' ? focus.turn : undefined;
}

export const RESULTS_SCENE: Scene = {
  onKey: (state, event) => {
    const { focus, view } = state;
    const { rows, next } = resultsModel(view, ANY_LANGUAGE);
    // The first Enter only closes what is open, so that a doubled one cannot skip the scores.
    if (isContinueKey(event))
      return focus.on === 'phase' ? withActions(state, [next.action]) : { state: focused(state) };
    if (textOf(event) === TABLE_KEY) return { state: focused(state, { on: focus.on === 'table' ? 'phase' : 'table' }) };
    const from = focus.on === 'reasons' ? focus.turn : isKey(event, 'up') ? 0 : -1;
    const turn = pickedAmong(rows, from, view, event);
    return { state: turn === undefined ? state : focused(state, { on: 'reasons', turn }) };
  },

  draw: ({ focus, view }, height, window) => {
    const [model, ctx] = [resultsModel(view, window.lang), { ...window, height }];
    const { rows, best, frames } = model;
    if (focus.on === 'reasons') return reasonsLines(itemAt(rows, focus.turn), best, ctx);
    if (focus.on === 'table') return tableLines(model, ctx);
    const frame = (focus.on === 'animation' && frames[focus.frame]) || itemAt(frames, frames.length - 1);
    return frameLines(model, frame, ctx);
  },

  hints: (state, lang) => {
    const { close, why, table } = PLAY_WORDS[lang].keys;
    const isOpen = state.focus.on === 'reasons' || state.focus.on === 'table';
    const enter = offerHint('Enter', isOpen ? close : resultsModel(state.view, lang).next.label);
    return roundHints(state, lang, enter, ['↑↓', why], [TABLE_KEY, table]);
  },
};
