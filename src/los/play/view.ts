import { itemAt } from '../../engine/lists.js';
import type { Card } from '../rules/card.js';
import { type Game, type RoundResult, scoreGame, scoreRound } from '../rules/game.js';
import { bangBeatOf, beatAt, type Narration, narrationOn } from '../rules/narration.js';
import type { Pose } from '../rules/pose.js';
import { type Lineup, scheduleOf } from '../rules/table.js';
import { START } from '../rules/trail.js';
import { isBoxRound, type Match, type Phase, roundsToPlay, wholeRound } from './match.js';

/** A round's entries as far as they are known. */
export interface Sheet extends Lineup {
  readonly round: number;
  readonly bet: number | null;
  /** The tops of the piles, from the bang on. */
  readonly cards: readonly (Card | null)[];
  /** In scoring order, like `order`. */
  readonly poses: readonly (Pose | null)[];
}

/** What everyone at the table knows, with the sheet of the round at hand. Never the seed, the deck or a card to come. */
export interface MatchView extends Sheet {
  readonly phase: Phase;
  /** With the rounds that are scored: `scoreGame` gives the trail and the ranking. */
  readonly game: Game;
  /** Played and still to play. */
  readonly roundCount: number;
  readonly isBox: boolean;
  readonly isTrial: boolean;
  readonly lessonPage: number;
  readonly pace: number;
  /** Null for our own. */
  readonly poem: readonly string[] | null;
  /** From the countdown until the scores are left. */
  readonly narration: Narration | null;
}

function narrationOf({ phase, deal }: Match, time: number): Narration | null {
  if (deal === null) return null;
  const { drawn, tempo } = deal;
  return narrationOn(phase === 'reading' ? beatAt(time, drawn, tempo) : bangBeatOf(drawn), drawn, tempo);
}

export function viewOf(match: Match, time: number): MatchView {
  const { phase, game, round, bet, cards, poses, isTrial, lessonPage, pace } = match;
  return {
    ...match.lineup,
    phase,
    game,
    round,
    roundCount: game.rounds.length + roundsToPlay(game),
    bet,
    cards,
    poses,
    isBox: isBoxRound(match),
    isTrial,
    lessonPage,
    pace,
    poem: match.setup.poem,
    narration: narrationOf(match, time),
  };
}

/** The sheets that can be written on, the oldest first: the scored rounds, and the one at hand once it is dealt. */
export function sheetsOf(view: MatchView): Sheet[] {
  const { game, phase } = view;
  const { lineups } = scheduleOf(game, game.rounds);
  const scored = game.rounds.map((played, round) => ({ ...itemAt(lineups, round), ...played, round }));
  if (view.isTrial) return phase === 'pose' || phase === 'scores' ? [view] : [];
  return phase === 'pose' || phase === 'card' ? [...scored, view] : scored;
}

/** The round whose scores are in view. A trial is played on a trail of its own. */
export function scoredRound(view: MatchView): RoundResult {
  const trial = view.isTrial && wholeRound(view);
  if (!trial) return itemAt(scoreGame(view.game).rounds, view.round);
  const { present, turn, narrator, order, level } = view;
  const start = view.game.players.map(() => START);
  return scoreRound({ present, turn, narrator, order, level }, trial, start);
}
