import { itemAt, sumOf } from '../../engine/lists.js';
import type { GameResult } from './game.js';
import { bestScores, type Score } from './scoring.js';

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
