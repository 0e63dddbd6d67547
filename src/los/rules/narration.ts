import type { Card } from './card.js';

// A round is read out in beats. Line n starts on beat 2n, and its last word comes on the next, with a card.

/** A pace is in milliseconds a line. */
export const USUAL_PACE = 2500;
export const SLOWEST_PACE = 60_000;
/** The paces that a key or a tap steps through. */
const PACES = [1000, 1250, 1500, 1750, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 8000];

/** The share of a line's time that passes before its last word. */
export const LEAD_SHARE = 0.7;
export const COUNTDOWN_BEATS = 3;
const COUNTDOWN_MS = 1000;

/** When the beats fall. It says nothing of how many there are. */
export interface Tempo {
  readonly pace: number;
  /** When beat 0 is due. Every beat is timed from here, so that none can drift. */
  readonly origin: number;
  readonly pausedAt: number | null;
}

/** A round as far as it has been read out. */
export interface Narration {
  /** Never the hunter that ends the round. */
  readonly laid: readonly Card[];
  /** Below zero it is the countdown. */
  readonly beat: number;
  /** When this beat was due. */
  readonly since: number;
  readonly isBang: boolean;
  readonly isPaused: boolean;
}

export const slower = (pace: number): number => PACES.find((step) => step > pace) ?? pace;
export const faster = (pace: number): number => PACES.findLast((step) => step < pace) ?? pace;

function offsetOf(pace: number, beat: number): number {
  return beat < 0 ? beat * Math.min(pace, COUNTDOWN_MS) : Math.round(((beat >> 1) + (beat % 2) * LEAD_SHARE) * pace);
}

/** The tempo at which `beat` falls on `time`. */
export function tempoFrom(beat: number, time: number, pace: number): Tempo {
  return { pace, origin: time - offsetOf(pace, beat), pausedAt: null };
}

/** Undefined in a pause. */
export function timeOf({ pace, origin, pausedAt }: Tempo, beat: number): number | undefined {
  return pausedAt === null ? origin + offsetOf(pace, beat) : undefined;
}

export const bangBeatOf = (drawn: readonly Card[]): number => 2 * drawn.length - 1;

export function narrationOn(beat: number, drawn: readonly Card[], { pace, origin, pausedAt }: Tempo): Narration {
  const isBang = beat === bangBeatOf(drawn);
  const laid = drawn.slice(0, isBang ? -1 : Math.max(0, (beat + 1) >> 1));
  return { laid, beat, since: origin + offsetOf(pace, beat), isBang, isPaused: pausedAt !== null };
}

/** The last beat that is due, short of the bang: that one is a deadline, and the caller's to make. */
export function beatAt(time: number, drawn: readonly Card[], { pace, origin, pausedAt }: Tempo): number {
  let beat = -COUNTDOWN_BEATS;
  while (beat + 1 < bangBeatOf(drawn) && origin + offsetOf(pace, beat + 1) <= (pausedAt ?? time)) beat++;
  return beat;
}

/** Stops the beats, or lets them go on from where they stood. */
export function withPause(tempo: Tempo, isPaused: boolean, time: number): Tempo {
  const { pace, origin, pausedAt } = tempo;
  const stoppedAt = pausedAt ?? time;
  return isPaused ? { ...tempo, pausedAt: stoppedAt } : { pace, origin: origin + time - stoppedAt, pausedAt: null };
}

/** The beat at hand starts over at the new pace, so that no card is skipped or taken back. */
export function withPace(tempo: Tempo, pace: number, drawn: readonly Card[], time: number): Tempo {
  return withPause(tempoFrom(beatAt(time, drawn, tempo), time, pace), tempo.pausedAt !== null, time);
}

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
