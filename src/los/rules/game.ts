import { itemAt } from '../../engine/lists.js';
import type { Card } from './card.js';
import { ANIMALS, type Pose, poseAt } from './pose.js';
import { type Lineup, roundsLeft, scheduleOf } from './rota.js';
import { type Score, scorePose } from './scoring.js';
import type { Attendance, Table } from './table.js';
import {
  type Figure,
  type FigureMove,
  lastOf,
  moveFigure,
  rankingOf,
  type Standing,
  type Trail,
  withNewcomers,
} from './trail.js';

export interface Round {
  readonly present: readonly number[];
  /** Null when nobody narrates. */
  readonly bet: number | null;
  readonly cards: readonly Card[];
  /** In scoring order. */
  readonly poses: readonly Pose[];
}

/** `present` are those who would play the next round. */
export interface Game extends Table, Attendance {
  readonly rounds: readonly Round[];
  /** The table chose to stop before everyone had had their turns. */
  readonly isCutShort: boolean;
}

export interface PlayerScore extends Score {
  readonly player: number;
}

/** Its trails lack those who came later. */
export interface RoundResult extends Lineup {
  readonly bet: number | null;
  readonly cards: readonly Card[];
  readonly scores: readonly PlayerScore[];
  readonly before: Trail;
  readonly moves: readonly FigureMove[];
  /** After the catch-up. */
  readonly trail: Trail;
}

export interface GameResult {
  readonly table: Table;
  readonly present: readonly number[];
  readonly rounds: readonly RoundResult[];
  /** Played and still to play, if nobody comes or goes. */
  readonly roundCount: number;
  readonly trail: Trail;
  readonly ranking: readonly Standing[];
  readonly isFinished: boolean;
}

export function scoreRound(lineup: Lineup, { bet, cards, poses }: Round, before: Trail): RoundResult {
  const { narrator, level, order, present } = lineup;
  const scores = order.map((player, turn) => ({ player, ...scorePose(poseAt(level, itemAt(poses, turn)), cards) }));
  const strides: FigureMove[] = [];
  let trail = before;
  const move = (figure: Figure, by: number, cause: FigureMove['cause']): void => {
    const made = moveFigure(trail, figure, by, cause);
    strides.push(made);
    trail = made.trail;
  };
  for (const score of scores) {
    const animals = score.animal === 'bush' ? ANIMALS : [score.animal];
    for (const animal of animals) move({ player: score.player, animal }, score.points, 'pose');
    if (narrator === null || score.player !== bet) continue;
    for (const animal of animals) move({ player: narrator, animal }, score.points, 'bet');
  }
  for (const animal of ['rabbit', 'moose'] as const) {
    for (const player of lastOf(trail, animal, present)) move({ player, animal }, 1, 'catch-up');
  }
  return { ...lineup, bet, cards, scores, before, moves: strides, trail };
}

/** All but those who left before their first round, who could otherwise win by standing still. */
export function contendersOf({ players, present, rounds }: Pick<Game, 'players' | 'present' | 'rounds'>): number[] {
  return [...players.keys()].filter(
    (player) => present.includes(player) || rounds.some((round) => round.present.includes(player)),
  );
}

export function scoreGame(game: Game): GameResult {
  const { present } = game;
  const { lineups, rota } = scheduleOf(game, game.rounds);
  let trail = game.start;
  const rounds = game.rounds.map((round, index) => {
    const result = scoreRound(itemAt(lineups, index), round, withNewcomers(trail, round.present));
    trail = result.trail;
    return result;
  });
  trail = withNewcomers(trail, present);
  const toPlay = game.isCutShort ? 0 : roundsLeft(game, rota, present);
  const roundCount = rounds.length + toPlay;
  const ranking = rankingOf(trail, contendersOf(game));
  return { table: game, present, rounds, roundCount, trail, ranking, isFinished: toPlay === 0 };
}
