import { ok, type Result } from '../../engine/result.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { readWith } from '../../shared/json/read.js';
import { fields, list, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import type { Level } from '../rules/pose.js';
import type { LosFault, LosProblem } from './faults.js';
import { LEVEL_WORDS } from './variants.js';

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
const readFields = readWith<{ readonly bests: PersonalBest[] }, LosFault>(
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
