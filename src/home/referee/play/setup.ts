import { range } from '../../../engine/lists.js';
import { rngFor } from '../../../engine/shuffle.js';
import type { Family } from '../../rules/family.js';
import type { HouseRules } from '../../rules/house-rules.js';
import { isGrey } from '../../rules/kinds.js';
import type { AvailablePieces } from '../../rules/own-box.js';
import { type GameSet, MAX_PLAYERS, MAX_TILES_IN_FIRST, type Plot, type Variant } from '../../rules/plan.js';
import type { Tile } from '../../rules/tile.js';

export const BOT_LEVELS = ['easy', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

const TILES_IN_FIRST_WAVE = 8;

export interface Seat {
  readonly name: string;
  readonly plot: Plot;
  readonly bot?: BotLevel | undefined;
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
  return variant === 'first' ? set.tiles.filter(({ kind }) => !isGrey(kind)) : set.tiles;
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
