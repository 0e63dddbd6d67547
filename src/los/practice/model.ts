import type { TypedLine } from '../entry/terminal.js';
import type { SingleRound } from '../poem/terminal.js';
import type { Card } from '../rules/card.js';
import type { Stock } from '../rules/dealing.js';
import type { Pose } from '../rules/pose.js';

/** The cards are gone while the pose is typed, or the pace would not matter. */
export type Stage =
  | { readonly on: 'start' }
  | { readonly on: 'reading'; readonly cards: readonly Card[]; readonly narration: SingleRound }
  | ({ readonly on: 'pose'; readonly cards: readonly Card[] } & TypedLine)
  | {
      readonly on: 'result';
      readonly cards: readonly Card[];
      readonly pose: Pose;
      readonly isRecord: boolean;
      readonly showsWhy: boolean;
    };

export interface PracticeState {
  readonly stock: Stock;
  /** A line for each pile. */
  readonly poem: readonly string[];
  /** That of the first deal of a streak. */
  readonly pace: number;
  readonly stage: Stage;
  readonly deals: number;
  readonly hits: number;
  readonly streak: number;
  readonly best: number;
}

export function initialPracticeState(given: Pick<PracticeState, 'stock' | 'poem' | 'pace' | 'best'>): PracticeState {
  return { ...given, stage: { on: 'start' }, deals: 0, hits: 0, streak: 0 };
}
