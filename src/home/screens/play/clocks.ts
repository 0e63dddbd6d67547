import type { ScreenEvent } from '../../../common/screens/screen.js';
import { itemAt } from '../../../engine/lists.js';
import { moverOf } from '../../rules/play/game.js';
import { ON_PLOT } from '../editor/state.js';
import { hourglassAt, nextGrainAt, runHourglass } from '../hourglass.js';
import { gameOf, ON_PHASE, type Play, type PlayStep, saving, timeLeft } from './state.js';

// The two hourglasses, and the builder's time limit.

function needsHourglass(state: Play): boolean {
  const { phase, setup } = gameOf(state);
  return phase === 'last-builder' || (phase === 'family' && setup.variant === 'full');
}

function isOnTheClock(state: Play): boolean {
  return state.isHandedOver && !moverOf(gameOf(state))?.bot && (timeLeft(state) ?? 0) > 0;
}

/** Starts the clocks that the screen now in view needs, and stops the others. */
export function wound(state: Play, now: number): Play {
  return {
    ...state,
    hourglass: needsHourglass(state) ? (state.hourglass ?? hourglassAt(now)) : undefined,
    timedAt: isOnTheClock(state) ? now : undefined,
  };
}

/** Counts the time since the last event. When a builder's runs out, a held tile goes back where it was. */
export function timed(state: Play, event: ScreenEvent<unknown>): PlayStep {
  const { hourglass, timedAt, timeUsed } = state;
  if (hourglass) {
    const next = runHourglass(hourglass, { type: 'tick', now: event.now }).state;
    const hasRunOut = hourglass.secondsLeft > 0 && next.secondsLeft === 0;
    return { state: { ...state, hourglass: next }, effects: hasRunOut ? [{ type: 'bell' }] : [] };
  }
  if (timedAt === undefined) return { state };
  const { seat } = gameOf(state);
  const later = { ...state, timeUsed: timeUsed.with(seat, itemAt(timeUsed, seat) + event.now - timedAt) };
  if (timeLeft(later) !== 0) return event.type === 'tick' ? saving(later) : { state: later };
  const stopped = { ...later, focus: ON_PHASE, editor: { cursor: state.editor.cursor, mode: ON_PLOT } };
  return { state: stopped, effects: [{ type: 'bell' }, { type: 'save', save: stopped }] };
}

/** When a clock next shows another second. */
export function nextSecondAt(state: Play): number | undefined {
  const { hourglass, timedAt } = state;
  if (hourglass) return nextGrainAt(hourglass);
  return timedAt === undefined ? undefined : timedAt + ((timeLeft(state) ?? 0) % 1000 || 1000);
}
