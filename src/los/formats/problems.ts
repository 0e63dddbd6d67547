import type { Position } from '../../engine/result.js';
import type { Alternatives, Problem } from '../../shared/json/problems.js';
import type { Level } from '../rules/pose.js';

import type { AttendanceError } from '../rules/table.js';

export const MAX_DECK_CARDS = 1000;

/** What is wrong at one spot of a code. */
export type CodeError =
  | { readonly code: 'form'; readonly found: string }
  | { readonly code: 'place'; readonly found: string; readonly form: string }
  | { readonly code: 'word'; readonly found: string; readonly meant: string }
  | { readonly code: 'hand-missing' }
  | { readonly code: 'open-hand' }
  | { readonly code: 'either-animal' }
  | { readonly code: 'after-pose'; readonly found: string }
  | { readonly code: 'card-as-pose' }
  | { readonly code: 'animal-as-pose' }
  | { readonly code: 'name-as-pose' }
  | { readonly code: 'letter-as-bush' }
  | { readonly code: 'slash-missing' }
  | { readonly code: 'no-hands' }
  | { readonly code: 'mixed-hands' }
  | { readonly code: 'value-missing' }
  | { readonly code: 'value-range' }
  | { readonly code: 'doubler' }
  | { readonly code: 'second-card' }
  | { readonly code: 'after-card'; readonly found: string };

/** `typed` is the code, and the column of its problem is the offending letter. */
export type BadCode =
  | { readonly code: 'bad-pose'; readonly typed: string; readonly error: CodeError }
  | { readonly code: 'bad-card'; readonly typed: string; readonly error: CodeError };

export type CodeProblem = BadCode & { readonly position: Position };

export type LosError =
  | BadCode
  | AttendanceError
  | { readonly code: 'player-out'; readonly name: string }
  | { readonly code: 'card-count'; readonly isEmpty: boolean }
  | { readonly code: 'other-game' }
  | { readonly code: 'not-a-game' }
  | { readonly code: 'pose-or-poses' }
  | { readonly code: 'player-count'; readonly found: number }
  | { readonly code: 'repeated-player'; readonly name: string }
  | ({ readonly code: 'unknown-player'; readonly name: string } & Alternatives)
  | { readonly code: 'missing-pose'; readonly name: string }
  | { readonly code: 'narrator-pose'; readonly name: string }
  | { readonly code: 'missing-bet'; readonly name: string }
  | { readonly code: 'bet-on-self'; readonly name: string }
  | { readonly code: 'bet-without-narrator' }
  | { readonly code: 'too-many-rounds'; readonly found: number; readonly max: number }
  | { readonly code: 'start-too-wide'; readonly rear: number; readonly front: number }
  | { readonly code: 'deck-too-large' }
  | { readonly code: 'no-hunter' }
  | { readonly code: 'too-few-cards'; readonly found: number; readonly piles: number; readonly level: Level }
  | { readonly code: 'poem-too-short'; readonly found: number; readonly piles: number }
  | { readonly code: 'not-a-save' }
  | { readonly code: 'newer-save' }
  | { readonly code: 'bad-move' }
  | { readonly code: 'save-edited' };

export type LosProblem = Problem<LosError>;
