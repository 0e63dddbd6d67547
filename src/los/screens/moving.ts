import { scoredRound } from '../referee/view.js';
import type { RoundResult } from '../rules/game.js';
import type { Stride } from '../rules/trail.js';
import type { Play } from './play-state.js';

const MOVE_MS = 800;

/** The strides that are shown together: a bush's two figures, or all that catch up. */
export function wavesOf({ strides }: RoundResult): Stride[][] {
  const waves = new Map<string, Stride[]>();
  for (const stride of strides) {
    const key = `${stride.cause} ${stride.cause === 'catch-up' ? stride.animal : stride.player}`;
    waves.set(key, [...(waves.get(key) ?? []), stride]);
  }
  return [...waves.values()];
}

/** The scores after so many steps of the figures' moving. */
export function moving(state: Play, shown: number, now: number): Play {
  const { view } = state;
  const isOver = view.pace === 0 || shown > wavesOf(scoredRound(view)).length;
  return {
    ...state,
    focus: isOver ? { on: 'phase' } : { on: 'moving', shown, nextAt: now + Math.min(view.pace, MOVE_MS) },
  };
}

/** The turn, in scoring order, of the player whose score the page explains. */
export function turnShown({ focus }: Play): number | undefined {
  return focus.on === 'reasons' ? focus.turn : undefined;
}
