import { itemAt } from '../../engine/lists.js';
import { totalOf } from '../../engine/scoring.js';
import type { Card } from './card.js';
import { type Effect, effectOn } from './card.js';
import { type Animal, allPoses, animalOf, type Level, type Pose } from './pose.js';

export interface Line extends Effect {
  readonly card: Card;
}

export interface Score {
  readonly pose: Pose;
  readonly animal: Animal | 'bush';
  readonly lines: readonly Line[];
  readonly points: number;
}

const BUSH_POINTS = -1;

/** Scores a pose, as it counts at its level (see `poseAt`), against the tops of the piles. */
export function scorePose(pose: Pose, cards: readonly Card[]): Score {
  if (pose === 'bush') {
    const lines = cards.map((card): Line => ({ card, points: 0, factor: 1, reason: { code: 'bush' } }));
    return { pose, animal: 'bush', lines, points: BUSH_POINTS };
  }
  const animal = animalOf(pose);
  const lines = cards.map((card): Line => ({ card, ...effectOn(pose, card) }));
  return { pose, animal, lines, points: totalOf(lines) };
}

/** Every pose but the bush, best first. */
export function scoreAllPoses(level: Level, cards: readonly Card[]): Score[] {
  return allPoses(level)
    .map((pose) => scorePose(pose, cards))
    .sort((first, second) => second.points - first.points);
}

/** The poses that share the best score. On the worst of tables that is the bush. */
export function bestScores(level: Level, cards: readonly Card[]): Score[] {
  const scores = scoreAllPoses(level, cards);
  const most = itemAt(scores, 0).points;
  return most < BUSH_POINTS ? [scorePose('bush', cards)] : scores.filter(({ points }) => points === most);
}
