import { menuLines } from '../../common/views/controls.js';
import { paragraphs, sideBySide, widestOf, wrapped } from '../../common/views/layout.js';
import type { Look } from '../../common/views/look.js';
import { itemAt } from '../../engine/lists.js';
import { cardCode } from '../formats/card-code.js';
import { poseCode } from '../formats/pose-code.js';
import { scoredRound } from '../referee/view.js';
import type { Card } from '../rules/card.js';
import { settleGame } from '../rules/game.js';
import { cardLines, cardSize, pilesLines } from '../views/cards.js';
import { codesLines } from '../views/codes.js';
import { standingsLines } from '../views/replay.js';
import { scoreTable, strideNotes } from '../views/round.js';
import { bestLine, callOf, reasonLines } from '../views/scores.js';
import { nameOf, trailLines } from '../views/trail.js';
import { PLAY_WORDS } from '../words/play.js';
import { wavesOf } from './moving.js';
import { candidatesOf, numberOf } from './picking.js';
import type { Play } from './play-state.js';
import { HALF_TIME_CHOICES } from './play-steps.js';

/** The lines between the title and the footer. */
export type Body = (state: Play, height: number, look: Look) => string[];

const ADVANCED_EXAMPLES: readonly Card[] = [
  { kind: 'hands', left: 'Bx', right: null, points: 1 },
  { kind: 'doubler', animal: 'moose' },
  { kind: 'tongue', points: 1 },
];

export const beforeDeal: Body = (state, height, look) => {
  const words = PLAY_WORDS[look.lang];
  const { view } = state;
  const { game, round, narrator } = view;
  const names = candidatesOf(view).map((player) => `${numberOf(view, player)} ${nameOf(game.players, player)}`);
  const question =
    view.phase === 'bet' && narrator !== null
      ? [...wrapped(words.askBet(nameOf(game.players, narrator)), look.width), ...menuLines(names, state.cursor, look)]
      : [look.paint.bold(words.ready)];
  const advice = round === 0 ? words.howToPlay.map((line) => look.paint.dim(line)) : [];
  const trail = trailLines(game.players, settleGame(game).trail, look);
  return ['', ...paragraphs(trail.length + question.length + 2 <= height ? trail : [], question, advice)];
};

export const scores: Body = (state, height, look) => {
  const { focus } = state;
  const { game } = state.view;
  const round = scoredRound(state.view);
  if (focus.on === 'reasons') {
    const score = itemAt(round.scores, focus.turn);
    const heading = `${nameOf(game.players, score.player)}  ${poseCode(score.pose)}  ${callOf(score, look)}`;
    return ['', look.paint.bold(heading), ...reasonLines(score, look), '', bestLine(round.cards, round.level, look)];
  }
  const waves = wavesOf(round).slice(0, focus.on === 'moving' ? focus.shown : undefined);
  const strides = waves.flat();
  const trail = trailLines(
    game.players.slice(0, round.before.length),
    strides.at(-1)?.trail ?? round.before,
    look,
    focus.on === 'moving' ? waves.at(-1) : [],
  );
  const notes = (shown: typeof strides): string[] =>
    strideNotes(game, round, shown, look).flatMap((note) => wrapped(note, look.width));
  const fixed = [
    ...scoreTable(game, round, look),
    look.paint.dim(bestLine(round.cards, round.level, look)),
    '',
    ...trail,
    '',
  ];
  // The cards stay too, where the finished screen leaves them room.
  const room = height - fixed.length - notes([...round.strides]).length - 1;
  const cards = room >= cardSize('small').height ? pilesLines({ tops: round.cards }, room, look) : [];
  const above = paragraphs(cards.length <= room ? cards : [], fixed);
  // With six players and a long story, the newest notes are the ones to keep.
  return [...above, ...notes(strides).slice(-Math.max(1, height - above.length))];
};

export const halfTime: Body = (state, height, look) => {
  const words = PLAY_WORDS[look.lang];
  const width = Math.floor((Math.min(look.width, 100) - 6) / 3);
  const columns = ADVANCED_EXAMPLES.map((card, index) => [
    ...cardLines(card, { scale: 1, width: Math.max(width, cardSize(1).width) }, 'plain', look),
    ...wrapped(itemAt(words.advanced, index), width),
  ]);
  const choices = HALF_TIME_CHOICES.map((level) => words.halfTimeChoices[level]);
  const lesson = sideBySide(columns, 3);
  const fits = lesson.length + choices.length + 2 <= height && widestOf(lesson) <= look.width;
  const brief = words.advanced.flatMap((text, index) =>
    wrapped(`${cardCode(itemAt(ADVANCED_EXAMPLES, index))} ${text}`, look.width),
  );
  const menu = menuLines(choices, state.cursor, look);
  return ['', ...(fits ? paragraphs(lesson, menu) : paragraphs(menu, brief))];
};

export const lesson: Body = (_state, _height, look) => codesLines(look);

export const over: Body = ({ view }, _height, look) => ['', ...standingsLines(settleGame(view.game), look)];
