import { itemAt } from '../../engine/lists.js';
import { paragraphs, sideBySide, widestOf, wrapped } from '../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../shared/text/render.js';
import { pilesHeight, pilesLines } from '../art/cards.terminal.js';
import { raceOf } from '../art/race.js';
import { raceLines } from '../art/race.terminal.js';
import { candidatesOf, numberOf } from '../bet/terminal.js';
import { shownPose } from '../formats/codes.js';
import { advancedLines, lessonLines } from '../lesson/terminal.js';
import { podiumLines } from '../podium/terminal.js';
import { moveNotes, nameOf } from '../replay/round.model.js';
import { scoreGrid, trailLines } from '../replay/terminal.js';
import { framesOf } from '../results/model.js';
import { MIN_POSE_SCORE_ROWS, poseScoreLines, poseScoreOf, scoringLines } from '../results/terminal.js';
import { type RoundResult, scoreGame } from '../rules/game.js';
import type { Table } from '../rules/table.js';
import { bestLine, callOf } from '../score/model.js';
import { reasonLines } from '../score/terminal.js';
import type { PlayState } from './state.terminal.js';
import { HALF_TIME_CHOICES } from './steps.terminal.js';
import { scoredRound } from './view.js';
import { PLAY_WORDS } from './words.js';

/** The lines between the title and the footer. */
export type Body = (state: PlayState, height: number, look: RenderContext) => string[];

export const beforeDeal: Body = (state, height, look) => {
  const words = PLAY_WORDS[look.lang];
  const { view } = state;
  const { game, round, narrator } = view;
  const isBetting = view.phase === 'bet' && narrator !== null;
  const names = candidatesOf(view).map((player) => `${numberOf(view, player)} ${nameOf(game.players, player)}`);
  const question = wrapped(isBetting ? words.askBet(nameOf(game.players, narrator)) : words.ready, look.width);
  const menu = isBetting ? menuLines(names, state.cursor, look) : [];
  const advice = round === 0 ? wrapped(words.howToPlay.join(' '), Math.max(20, look.width - widestOf(menu) - 4)) : [];
  const below = [
    ...question.map((line) => look.paint.bold(line)),
    ...sideBySide([menu, advice.map((line) => look.paint.dim(line))], isBetting ? 4 : 0),
  ];
  const rows = height - below.length;
  return [...(rows > view.present.length ? raceLines(raceOf(game), { ...look, height: rows }) : []), ...below];
};

/** The pose and its cards as a picture, where the reasons leave room for one. */
function reasonsPage(table: Table, round: RoundResult, turn: number, look: RenderContext): string[] {
  const score = itemAt(round.scores, turn);
  const best = bestLine(round.cards, round.level, look);
  const reasons = [...reasonLines(score, look), best];
  // A bush's picture gives its one reason itself.
  const below = score.pose === 'bush' ? [best] : reasons;
  const height = look.height - below.length;
  if (height >= MIN_POSE_SCORE_ROWS)
    return [...poseScoreLines(poseScoreOf(table, score), { ...look, height }), ...below];
  const heading = `${nameOf(table.players, score.player)}  ${shownPose(score.pose, look.lang)}  ${callOf(score, look)}`;
  return [look.paint.bold(heading), ...reasons];
}

function tablePage(table: Table, round: RoundResult, look: RenderContext): string[] {
  const grid = [...scoreGrid(table, round, look), look.paint.dim(bestLine(round.cards, round.level, look))];
  const trail = trailLines(table.players.slice(0, round.trail.length), round.trail, look);
  const ofPresent = trail.filter((_, row) => row === 0 || round.present.includes(row - 1));
  const notes = moveNotes(table, round, round.moves, look).flatMap((note) => wrapped(note, look.width));
  // Short of rows, the gaps go first, then the lanes of those who are out, then the trail, which the scores show too.
  const layouts = [paragraphs(grid, trail, notes), [...grid, ...trail, ...notes], [...grid, ...ofPresent, ...notes]];
  const text = layouts.find((lines) => lines.length <= look.height) ?? [...grid, ...notes];
  const room = { ...look, height: look.height - text.length - 1 };
  const piles = round.cards.map((card) => ({ card }));
  return paragraphs(pilesHeight(piles.length, room) ? pilesLines(piles, room) : [], text);
}

export const scores: Body = ({ focus, view }, height, window) => {
  const [table, round, look] = [view.game, scoredRound(view), { ...window, height }];
  if (focus.on === 'reasons') return reasonsPage(table, round, focus.turn, look);
  if (focus.on === 'table') return tablePage(table, round, look);
  const frames = framesOf(round);
  const frame = (focus.on === 'moving' && frames[focus.shown]) || itemAt(frames, frames.length - 1);
  return scoringLines({ table, round, frame }, look);
};

export const halfTime: Body = ({ cursor }, height, look) => {
  const choices = HALF_TIME_CHOICES.map((level) => PLAY_WORDS[look.lang].halfTimeChoices[level]);
  const menu = ['', ...menuLines(choices, cursor, look)];
  return [...advancedLines({ ...look, height: height - menu.length }), ...menu];
};

export const lesson: Body = ({ view }, height, look) => lessonLines(view.lessonPage, { ...look, height });

export const over: Body = ({ view }, height, look) => podiumLines(scoreGame(view.game), { ...look, height });
