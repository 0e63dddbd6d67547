import { itemAt } from '../../../engine/lists.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { drawFamily, drawPlots } from '../../rules/dealing.js';
import type { Family } from '../../rules/family.js';
import type { Plot } from '../../rules/plan.js';
import { handSize, type Seat, type Setup, tilesInPlay } from './setup.js';

/** All that is settled about a game before it is known who plays. What is not given is drawn. */
export interface GameOptions extends Omit<Setup, 'family' | 'seats'> {
  readonly family?: Family | undefined;
  /** Everyone's. */
  readonly plot?: Plot | undefined;
}

export type DealError =
  | { readonly code: 'no-family' }
  | { readonly code: 'no-plot' }
  | { readonly code: 'too-few-tiles'; readonly has: number; readonly needs: number };

/** The game for these players, clockwise. */
export function dealtSetup(terms: GameOptions, players: readonly Omit<Seat, 'plot'>[]): Result<Setup, DealError> {
  const { family: given, plot, ...rest } = terms;
  const { set, variant, seed, isBox } = rest;
  const plots = plot ? ok(players.map(() => plot)) : drawPlots(set, variant, players.length, seed);
  if (!plots.ok) return fail({ code: 'no-plot' });
  const family = given ? ok(given) : drawFamily(set, seed);
  if (!family.ok) return fail({ code: 'no-family' });
  const seats = players.map(({ name, bot }, seat) => ({ name, plot: itemAt(plots.value, seat), bot }));
  const setup = { ...rest, family: family.value, seats };
  const [has, needs] = [tilesInPlay(setup).length, seats.length * handSize(setup)];
  return isBox || has >= needs ? ok(setup) : fail({ code: 'too-few-tiles', has, needs });
}

/** Another game for the same seats, with a new family and new plots where the set has them to draw. */
export function rematchOf(setup: Setup, seed: string): Setup {
  const { set, variant, seats } = setup;
  const family = drawFamily(set, seed);
  const plots = drawPlots(set, variant, seats.length, seed);
  const isDrawn = plots.ok && seats.every(({ plot }) => set.plots.includes(plot));
  return {
    ...setup,
    seed,
    family: family.ok ? family.value : setup.family,
    seats: isDrawn ? seats.map((seat, index) => ({ ...seat, plot: itemAt(plots.value, index) })) : seats,
  };
}
