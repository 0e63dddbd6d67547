import { itemAt, sumOf } from '../../engine/lists.js';
import type { Card } from './card.js';
import { ANIMALS, type Pose, poseAt } from './pose.js';
import { bestScores, type Score, scorePose } from './scoring.js';
import { type Attendance, type Lineup, roundsLeft, scheduleOf, type Table } from './table.js';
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
  const moves: FigureMove[] = [];
  let trail = before;
  const move = (figure: Figure, by: number, cause: FigureMove['cause']): void => {
    const made = moveFigure(trail, figure, by, cause);
    moves.push(made);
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
  return { ...lineup, bet, cards, scores, before, moves, trail };
}

/** All but those who left before their first round, who could otherwise win by standing still. */
export function contendersOf({ players, present, rounds }: Pick<Game, 'players' | 'present' | 'rounds'>): number[] {
  return [...players.keys()].filter(
    (player) => present.includes(player) || rounds.some((round) => round.present.includes(player)),
  );
}

export function scoreGame(game: Game): GameResult {
  const { present } = game;
  const { lineups, rotation } = scheduleOf(game, game.rounds);
  let trail = game.start;
  const rounds = game.rounds.map((round, index) => {
    const result = scoreRound(itemAt(lineups, index), round, withNewcomers(trail, round.present));
    trail = result.trail;
    return result;
  });
  trail = withNewcomers(trail, present);
  const toPlay = game.isCutShort ? 0 : roundsLeft(game, rotation, present);
  const roundCount = rounds.length + toPlay;
  const ranking = rankingOf(trail, contendersOf(game));
  return { table: game, present, rounds, roundCount, trail, ranking, isFinished: toPlay === 0 };
}

/** A round as one player posed it, beside the best that could be done. */
export interface Attempt {
  readonly round: number;
  readonly score: Score;
  readonly best: Score;
}

export interface Review {
  readonly player: number;
  readonly points: number;
  readonly possible: number;
  /** The round that fell furthest short of the best pose; undefined if none did. */
  readonly costliest: Attempt | undefined;
}

const shortfall = ({ score, best }: Attempt): number => best.points - score.points;

/** How near the best poses each player came, in the order of the players. */
export function reviewsOf({ table, rounds }: GameResult): Review[] {
  const bests = rounds.map(({ level, cards }) => itemAt(bestScores(level, cards), 0));
  return table.players.map((_, player) => {
    const attempts = rounds.flatMap(({ scores }, round) =>
      scores.filter((score) => score.player === player).map((score) => ({ round, score, best: itemAt(bests, round) })),
    );
    const misses = attempts.filter((attempt) => shortfall(attempt) > 0);
    return {
      player,
      points: sumOf(attempts, ({ score }) => score.points),
      possible: sumOf(attempts, ({ best }) => best.points),
      costliest: misses.sort((first, second) => shortfall(second) - shortfall(first))[0],
    };
  });
}
