import { itemAt } from '../../engine/lists.js';
import { ok, type Result } from '../../engine/result.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { readWith } from '../../shared/json/read.js';
import { fields, list, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { LEVEL_WORDS } from '../formats/codes.js';
import type { LosError, LosProblem } from '../formats/problems.js';
import type { Card } from '../rules/card.js';
import { type Level, type Pose, poseAt } from '../rules/pose.js';
import { bestScores, scorePose } from '../rules/scoring.js';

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

const FORMAT = 'los-practice/1';

/** Streaks compare only under the same conditions. */
export interface Conditions {
  readonly variant: Level;
  readonly piles: number;
  /** That of the first deal. */
  readonly paceMs: number;
}

export interface PersonalBest extends Conditions {
  readonly streak: number;
}

const BEST_SCHEMA = fields({
  variant: word(LEVEL_WORDS),
  piles: wholeNumber(1),
  paceMs: wholeNumber(0),
  streak: wholeNumber(0),
});
const readFields = readWith<{ readonly bests: PersonalBest[] }, LosError>(
  fields({ format: word(vocabulary([FORMAT])), bests: list(BEST_SCHEMA) }),
);

export function readBests(json: unknown): Result<readonly PersonalBest[], LosProblem> {
  const read = readFields(json);
  return read.ok ? ok(read.value.bests) : read;
}

const isUnder = (best: Conditions, { variant, piles, paceMs }: Conditions): boolean =>
  best.variant === variant && best.piles === piles && best.paceMs === paceMs;

export function streakUnder(bests: readonly PersonalBest[], conditions: Conditions): number {
  return bests.find((best) => isUnder(best, conditions))?.streak ?? 0;
}

/** The file with this streak in it, unless it has a longer one. */
export function bestsJson(bests: readonly PersonalBest[], made: PersonalBest): JsonObject {
  const streak = Math.max(made.streak, streakUnder(bests, made));
  return { format: FORMAT, bests: [...bests.filter((best) => !isUnder(best, made)), { ...made, streak }] };
}
