import { ON_PLOT } from '../../build/keys.terminal.js';
import type { Move } from '../../referee/play/moves.js';
import type { View } from '../../referee/play/view.js';
import { ON_PHASE, type PlayState, type PlayStep } from './state.js';

// The rules keep the hourglasses and the time limits. The screen shows them, and rings when one runs out.

export const STOP_CLOCKS: Move = { by: 'table', move: 'stop-clocks' };

export function isClockRunning({ seats }: View): boolean {
  return seats.some(({ deadline }) => deadline !== null);
}

export function isFrozen({ own, seats }: View): boolean {
  return own !== null && seats[own.seat]?.isFrozen === true;
}

/** Milliseconds; undefined unless an hourglass is running. */
export function hourglassLeft({ hotSeat: laptop, view }: PlayState): number | undefined {
  return view.hourglass === null ? undefined : Math.max(0, view.hourglass - laptop.game.now());
}

export function hourglassSeconds(state: PlayState): number {
  return Math.ceil((hourglassLeft(state) ?? 0) / 1000);
}

/** Milliseconds; undefined for a builder whom nothing hurries. */
export function timeLeft(state: PlayState, seat: number): number | undefined {
  const limits = [state.view.seats[seat]?.timeLeft ?? undefined, hourglassLeft(state)].filter(
    (left) => left !== undefined,
  );
  return limits.length > 0 ? Math.min(...limits) : undefined;
}

/** When a clock next shows another second, given the time on the screen's own clock. */
export function nextSecondAt({ hotSeat: { game }, view }: PlayState, now: number): number | undefined {
  const ends = [view.hourglass, ...view.seats.map(({ deadline }) => deadline)].filter((end) => end !== null);
  const waits = game.isPaused ? [] : ends.map((end) => Math.max(0, end - game.now()) % 1000 || 1000);
  return waits.length > 0 ? now + Math.min(...waits) : undefined;
}

/** What follows if time has run out since `before`. A tile that a builder holds then goes back where it was. */
export function afterTimeUp(before: View, state: PlayState): PlayStep {
  const { hotSeat: laptop, view, editor } = state;
  if (before.own && !isFrozen(before) && isFrozen(view)) {
    const stopped = { ...state, focus: ON_PHASE, editor: editor && { cursor: editor.cursor, mode: ON_PLOT } };
    return { state: stopped, effects: ['bell'] };
  }
  const isSandOut = before.hourglass !== null && view.hourglass === null && laptop.game.now() >= before.hourglass;
  return { state, effects: isSandOut ? ['bell'] : [] };
}
