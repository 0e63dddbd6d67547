import { itemAt } from '../../engine/lists.js';
import type { Card } from './card.js';
import { type Level, type Pose, poseAt } from './pose.js';
import { bestScores, scorePose } from './scoring.js';

/** Each best pose in a row takes a tenth off a line's time, down to a quarter of the first. */
const SPEED_UP = 0.9;
const FASTEST_SHARE = 0.25;
const PACE_STEP = 10;

export function paceAfter(streak: number, first: number): number {
  return streak === 0
    ? first
    : PACE_STEP * Math.round((first * Math.max(FASTEST_SHARE, SPEED_UP ** streak)) / PACE_STEP);
}

/** Any pose that scores as much as the best one counts. */
export function isBestPose(pose: Pose, level: Level, cards: readonly Card[]): boolean {
  return scorePose(poseAt(level, pose), cards).points >= itemAt(bestScores(level, cards), 0).points;
}
