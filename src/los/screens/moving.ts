import { scoredRound } from '../referee/view.js';
import { framesOf, msAt } from '../views/hops.js';
import type { PlayState } from './play-state.js';

/** The scores at one frame of the figures' hopping. */
export function moving(state: PlayState, shown: number, now: number): PlayState {
  const { view } = state;
  const frame = framesOf(scoredRound(view))[shown];
  const ms = frame ? msAt(frame, view.pace) : 0;
  return { ...state, focus: ms === 0 ? { on: 'phase' } : { on: 'moving', shown, nextAt: now + ms } };
}

/** The turn, in scoring order, of the player whose score the page explains. */
export function turnShown({ focus, view }: PlayState): number | undefined {
  if (focus.on === 'moving') return framesOf(scoredRound(view))[focus.shown]?.turn ?? undefined;
  return focus.on === 'reasons' ? focus.turn : undefined;
}
