import type { Screen, ScreenEvent, Step } from '../../shared/text/screen.js';
import { HOURGLASS_SECONDS } from '../referee/play/state.js';
import type { Family } from '../rules/family.js';
import type { HouseRules } from '../rules/house-rules.js';
import { wishesUnderHourglass } from '../views/hourglass.js';

export interface Hourglass {
  readonly emptyAt: number;
  readonly secondsLeft: number;
}

/** An hourglass turned over at `now`. */
export function hourglassAt(now: number): Hourglass {
  // Whole milliseconds keep the sums below exact.
  return { emptyAt: Math.floor(now) + HOURGLASS_SECONDS * 1000, secondsLeft: HOURGLASS_SECONDS };
}

/** When the next second is over; undefined once the sand has run out. */
export function nextTickAt({ emptyAt, secondsLeft }: Hourglass): number | undefined {
  return secondsLeft > 0 ? emptyAt - (secondsLeft - 1) * 1000 : undefined;
}

/** `start` turns it over. It is done at the first key after the sand has run out; earlier keys do nothing. */
export function runHourglass({ emptyAt }: Hourglass, event: ScreenEvent<unknown>): Step<Hourglass> {
  if (event.type === 'start') return { state: hourglassAt(event.now) };
  const secondsLeft = Math.max(0, Math.ceil((emptyAt - event.now) / 1000));
  return {
    state: { emptyAt, secondsLeft },
    isDone: secondsLeft === 0 && (event.type === 'key' || event.type === 'text'),
  };
}

/** The wishes of the full game, shown for at least 30 seconds. */
export function wishesScreen(family: Family, rules: HouseRules): Screen<Hourglass> {
  return {
    update: runHourglass,
    view: ({ secondsLeft }, look) => wishesUnderHourglass(family, secondsLeft, look, rules),
    wakeAt: nextTickAt,
  };
}
