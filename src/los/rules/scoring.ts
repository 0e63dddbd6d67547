import { itemAt } from '../../engine/lists.js';
import { totalOf } from '../../engine/scoring.js';
import type { Card, HandsCard } from './card.js';
import {
  type Animal,
  type AnimalPose,
  allPoses,
  animalOf,
  fits,
  type Level,
  type Pattern,
  type Pose,
  type Shape,
  SIDES,
  type Side,
} from './pose.js';

export interface HandFinding {
  readonly side: Side;
  readonly wanted: Pattern;
  readonly shown: Shape;
  readonly isMet: boolean;
}

/** Why a card scores what it does. */
export type Reason =
  | { readonly code: 'hands'; readonly hands: readonly HandFinding[] }
  | { readonly code: 'animal'; readonly wanted: Animal; readonly shown: Animal; readonly hasTongue: boolean }
  | { readonly code: 'doubler'; readonly wanted: Animal; readonly shown: Animal; readonly hasTongue: boolean }
  | { readonly code: 'tongue'; readonly hasTongue: boolean }
  | { readonly code: 'flip' }
  | { readonly code: 'hunter' }
  | { readonly code: 'bush' };

/** One card's part: points to add, and a factor for the whole sum. */
export interface Line {
  readonly card: Card;
  readonly points: number;
  readonly factor: number;
  readonly reason: Reason;
}

export interface Score {
  readonly pose: Pose;
  readonly animal: Animal | 'bush';
  readonly lines: readonly Line[];
  readonly points: number;
}

const BUSH_POINTS = -1;

function handsLine(card: HandsCard, pose: AnimalPose): Line {
  const hands: HandFinding[] = [];
  let points = 0;
  for (const side of SIDES) {
    const wanted = card[side];
    if (wanted === null) continue;
    const isMet = fits(pose[side], wanted);
    hands.push({ side, wanted, shown: pose[side], isMet });
    if (isMet) points += card.points;
  }
  return { card, points, factor: 1, reason: { code: 'hands', hands } };
}

function lineFor(card: Card, pose: AnimalPose, shown: Animal): Line {
  const { hasTongue } = pose;
  switch (card.kind) {
    case 'hands':
      return handsLine(card, pose);
    case 'animal': {
      const reason = { code: 'animal', wanted: card.animal, shown, hasTongue } as const;
      return { card, points: card.animal === shown ? card.points : 0, factor: 1, reason };
    }
    case 'doubler': {
      const reason = { code: 'doubler', wanted: card.animal, shown, hasTongue } as const;
      return { card, points: 0, factor: card.animal === shown ? 2 : 1, reason };
    }
    case 'tongue':
      return { card, points: hasTongue ? card.points : 0, factor: 1, reason: { code: 'tongue', hasTongue } };
    case 'flip':
      return { card, points: 0, factor: -1, reason: { code: 'flip' } };
    case 'hunter':
      return { card, points: 0, factor: 1, reason: { code: 'hunter' } };
  }
}

/** Scores a pose, as it counts at its level (see `poseAt`), against the tops of the piles. */
export function scorePose(pose: Pose, cards: readonly Card[]): Score {
  if (pose === 'bush') {
    const lines = cards.map((card): Line => ({ card, points: 0, factor: 1, reason: { code: 'bush' } }));
    return { pose, animal: 'bush', lines, points: BUSH_POINTS };
  }
  const animal = animalOf(pose);
  const lines = cards.map((card) => lineFor(card, pose, animal));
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
