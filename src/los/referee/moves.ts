import type { Card } from '../rules/card.js';
import type { Level, Pose } from '../rules/pose.js';
import type { AttendanceFault } from '../rules/table.js';

/** What someone does for the table. Rounds, players, piles and pages count from 0. */
export type Action =
  | { readonly move: 'bet'; readonly player: number }
  /** The countdown, and then the poem. */
  | { readonly move: 'start' }
  | { readonly move: 'pause' }
  | { readonly move: 'resume' }
  | { readonly move: 'pace'; readonly pace: number }
  /** A pose or a card names its place, so they come in any order and from anywhere, and a second one corrects. */
  | { readonly move: 'pose'; readonly round: number; readonly player: number; readonly pose: Pose }
  | { readonly move: 'card'; readonly round: number; readonly pile: number; readonly card: Card }
  /** Leaves the scores or the lesson. */
  | { readonly move: 'next' }
  | { readonly move: 'level'; readonly level: Level }
  | { readonly move: 'redeal' }
  | { readonly move: 'join'; readonly name: string }
  | { readonly move: 'leave'; readonly player: number }
  | { readonly move: 'end' }
  | { readonly move: 'lesson'; readonly page: number }
  | { readonly move: 'trial' };

/** The players' hands are on their heads, so whoever holds a keyboard or a phone acts for them all. */
export type Move = Action & { readonly by: 'table' };

export type ActionNamed<Name extends Action['move']> = Extract<Action, { readonly move: Name }>;

export type MatchRefusal =
  | AttendanceFault
  | { readonly code: 'not-now' }
  | { readonly code: 'not-posing' }
  | { readonly code: 'out-of-range' }
  | { readonly code: 'table-full' }
  | { readonly code: 'too-few-left' }
  | { readonly code: 'forced-bet' };
