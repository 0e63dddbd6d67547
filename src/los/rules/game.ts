import { itemAt, range } from '../../engine/lists.js';
import type { Card } from './card.js';
import { ANIMALS, type Level, type Pose, poseAt } from './pose.js';
import { type Score, scorePose } from './scoring.js';
import { type Figure, lastOf, rankingOf, type Standing, type Stride, stride, type Trail } from './trail.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;
export const USUAL_TURNS = 2;
export const MAX_TURNS = 99;

/** `first` is basic until everyone has narrated once, and full from then on. */
export const VARIANTS = ['basic', 'full', 'first'] as const;
export type Variant = (typeof VARIANTS)[number];

/** What is agreed before the first round. A player is known by their index in `players`. */
export interface Table {
  /** In the order in which they narrate. */
  readonly players: readonly string[];
  readonly variant: Variant;
  /** How often each player narrates. */
  readonly turns: number;
  readonly hasNarrator: boolean;
  readonly start: Trail;
}

export interface Round {
  /** Null when nobody narrates. */
  readonly bet: number | null;
  readonly cards: readonly Card[];
  /** In scoring order. */
  readonly poses: readonly Pose[];
}

export interface Game extends Table {
  readonly rounds: readonly Round[];
}

export interface PlayerScore extends Score {
  readonly player: number;
}

export interface RoundResult {
  readonly narrator: number | null;
  readonly bet: number | null;
  readonly level: Level;
  readonly cards: readonly Card[];
  readonly scores: readonly PlayerScore[];
  readonly before: Trail;
  readonly strides: readonly Stride[];
  /** After the catch-up. */
  readonly trail: Trail;
}

export interface GameResult {
  readonly table: Table;
  readonly rounds: readonly RoundResult[];
  readonly trail: Trail;
  readonly ranking: readonly Standing[];
  readonly isFinished: boolean;
}

type Seating = Pick<Table, 'players' | 'hasNarrator'>;

export function roundCount({ players, turns }: Pick<Table, 'players' | 'turns'>): number {
  return players.length * turns;
}

/** Rounds count from 0. */
export function levelOf({ variant, players }: Table, round: number): Level {
  if (variant !== 'first') return variant;
  return round < players.length ? 'basic' : 'full';
}

export function narratorOf({ players, hasNarrator }: Seating, round: number): number | null {
  return hasNarrator ? round % players.length : null;
}

/** From the narrator's left, so backwards through the players. With no narrator, the one who would be comes last. */
export function scoringOrder({ players, hasNarrator }: Seating, round: number): number[] {
  const count = players.length;
  return range(hasNarrator ? count - 1 : count).map((step) => (round + count - 1 - step) % count);
}

function settleRound(table: Table, index: number, { bet, cards, poses }: Round, before: Trail): RoundResult {
  const [narrator, level] = [narratorOf(table, index), levelOf(table, index)];
  const scores = scoringOrder(table, index).map((player, turn) => ({
    player,
    ...scorePose(poseAt(level, itemAt(poses, turn)), cards),
  }));
  const strides: Stride[] = [];
  let trail = before;
  const move = (figure: Figure, by: number, cause: Stride['cause']): void => {
    const made = stride(trail, figure, by, cause);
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
    for (const player of lastOf(trail, animal)) move({ player, animal }, 1, 'catch-up');
  }
  return { narrator, bet, level, cards, scores, before, strides, trail };
}

export function settleGame(game: Game): GameResult {
  let trail = game.start;
  const rounds = game.rounds.map((round, index) => {
    const result = settleRound(game, index, round, trail);
    trail = result.trail;
    return result;
  });
  return { table: game, rounds, trail, ranking: rankingOf(trail), isFinished: rounds.length === roundCount(game) };
}
