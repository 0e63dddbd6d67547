import { itemAt, range } from '../../../engine/lists.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { rngFor } from '../../../engine/shuffle.js';
import { drawFamily, drawPlots } from '../../rules/dealing.js';
import type { Family } from '../../rules/family.js';
import type { HouseRules } from '../../rules/house-rules.js';
import type { AvailablePieces } from '../../rules/own-box.js';
import {
  type Adjustment,
  type GameSet,
  kindSuits,
  MAX_PLAYERS,
  MAX_TILES_IN_FIRST,
  type Plot,
  type Variant,
} from '../../rules/plan.js';
import type { Tile } from '../../rules/tile.js';

export const BOT_LEVELS = ['easy', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const DEFAULT_LEVEL: BotLevel = 'strong';

const TILES_IN_FIRST_WAVE = 8;

export interface Seat {
  readonly name: string;
  readonly plot: Plot;
  readonly bot?: BotLevel | undefined;
  /** The rulings that an organiser wrote into the save. */
  readonly adjustments?: readonly Adjustment[] | undefined;
}

export interface Setup {
  readonly variant: Variant;
  readonly rules: HouseRules;
  readonly seed: string;
  /** The players draft and build with paper tiles, and only enter their houses. */
  readonly isBox: boolean;
  /** Everyone sees the tiles that are taken. */
  readonly isOpenDraft: boolean;
  /** Every builder's time limit, if there is one. */
  readonly seconds: number | undefined;
  readonly set: GameSet;
  /** With paper tiles, the user's own pieces. They are only offered: a move spells them out, so no save holds this. */
  readonly kept?: AvailablePieces | undefined;
  readonly family: Family;
  /** Clockwise. */
  readonly seats: readonly Seat[];
}

export function tilesInPlay({ set, variant }: Setup): readonly Tile[] {
  return set.tiles.filter(({ kind }) => kindSuits(variant, kind));
}

/** How many tiles each player takes before any may be discarded. */
export function handSize({ variant, seats }: Setup): number {
  return variant === 'first' && seats.length < MAX_PLAYERS ? MAX_TILES_IN_FIRST : TILES_IN_FIRST_WAVE;
}

export function firstSeat({ seed, seats }: Setup): number {
  return rngFor(seed, 'first-player')(seats.length);
}

/** Every one of `count` seats, clockwise from this one. */
export function seatsFrom(first: number, count: number): number[] {
  return range(count).map((step) => (first + step) % count);
}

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

/** Another game for the same seats, with new plots and, unless it is given, a new family, where the set has them to draw. */
export function rematchOf(setup: Setup, seed: string, given?: Family): Setup {
  const { set, variant, seats } = setup;
  const family = given ? ok(given) : drawFamily(set, seed);
  const plots = drawPlots(set, variant, seats.length, seed);
  const isDrawn = plots.ok && seats.every(({ plot }) => set.plots.includes(plot));
  return {
    ...setup,
    seed,
    family: family.ok ? family.value : setup.family,
    seats: seats.map(({ name, plot, bot }, seat) => ({ name, plot: isDrawn ? itemAt(plots.value, seat) : plot, bot })),
  };
}
