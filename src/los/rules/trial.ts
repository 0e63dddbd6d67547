import type { Card } from './card.js';
import { SLOWEST_PACE } from './reading.js';

/** The pages that teach the game before its trial round. */
export const LESSON_LENGTH = 5;

export const TRIAL_PILES = 4;

/** The round that does not count: short, with a card for each hand, one for an animal, and one that is covered. */
export const TRIAL_DRAWN: readonly Card[] = [
  { kind: 'hands', left: 'ST', right: null, points: 2 },
  { kind: 'hands', left: null, right: 'CD', points: 3 },
  { kind: 'animal', animal: 'moose', points: 2 },
  { kind: 'hands', left: 'BD', right: null, points: -1 },
  { kind: 'hands', left: 'BU', right: null, points: 3 },
  { kind: 'hands', left: null, right: 'CD', points: 2 },
  { kind: 'hunter' },
];

export const trialPaceOf = (pace: number): number => Math.min(2 * pace, SLOWEST_PACE);
