import { itemAt, range } from '../../../engine/lists.js';
import type { Edit, EditRefusal, NamedDoor } from '../edits.js';
import type { Family } from '../family.js';
import { type Plan, type Plot, unusedPieces, type Variant } from '../plan.js';
import type { Tile } from '../tile.js';
import type { Reverse } from './piles.js';

export const BOT_LEVELS = ['easy', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Seat {
  readonly name: string;
  readonly plot: Plot;
  readonly bot?: BotLevel | undefined;
}

export interface Setup {
  readonly variant: Variant;
  readonly seed: string;
  /** The players draft and build with paper tiles, and only enter their houses. */
  readonly isBox: boolean;
  /** Every builder's time limit, if there is one. */
  readonly seconds: number | undefined;
  readonly tiles: readonly Tile[];
  readonly family: Family;
  /** Clockwise. */
  readonly seats: readonly Seat[];
}

/** `paper` and `last-builder` take the draft's place in a game with paper tiles. */
export type Phase =
  | 'family'
  | 'first-wave'
  | 'discards'
  | 'second-wave'
  | 'paper'
  | 'last-builder'
  | 'building'
  | 'mending'
  | 'judging'
  | 'over';

export interface Game {
  readonly setup: Setup;
  readonly phase: Phase;
  /** Whose turn it is, or whose house is being judged. */
  readonly seat: number;
  /** In the order in which each pile gives them out. */
  readonly faceDown: readonly Tile[];
  readonly discarded: readonly Tile[];
  /** Taken from the discards in everyone's sight. */
  readonly salvaged: readonly Tile[];
  readonly passed: readonly number[];
  /** By seat. A player's hand is their plan's `unused`. */
  readonly houses: readonly Plan[];
  /** In a timed game, how many rooms a house may have after its mending. */
  readonly roomLimits: readonly number[];
}

export type DraftMove =
  | { readonly move: 'take'; readonly pile: Reverse }
  | { readonly move: 'discard'; readonly tiles: readonly Tile[] }
  | { readonly move: 'salvage'; readonly tile: Tile }
  | { readonly move: 'pass' };

export type Move =
  | DraftMove
  | Edit
  | { readonly move: 'go-on' }
  | { readonly move: 'done'; readonly doors: readonly NamedDoor[] | null; readonly entrance: string | null }
  | { readonly move: 'judge'; readonly holds: boolean }
  | { readonly move: 'reopen'; readonly seat: number };

export type Refusal =
  | EditRefusal
  | { readonly code: 'out-of-turn' }
  | { readonly code: 'no-such-tile' }
  | { readonly code: 'nothing-to-build' }
  | { readonly code: 'still-illegal' }
  | { readonly code: 'no-more-rooms' };

export function houseOf({ houses, seat }: Game): Plan {
  return itemAt(houses, seat);
}

export function handOf(game: Game): Tile[] {
  return unusedPieces(houseOf(game)).map(({ tile }) => tile);
}

export function withHouse(game: Game, house: Plan): Game {
  return { ...game, houses: game.houses.with(game.seat, house) };
}

/** Every seat, clockwise from this one. */
export function seatsFrom(first: number, { seats }: Setup): number[] {
  return range(seats.length).map((step) => (first + step) % seats.length);
}

export function isDrafting({ phase }: Game): boolean {
  return phase === 'first-wave' || phase === 'discards' || phase === 'second-wave';
}

export function isBuilding({ phase }: Game): boolean {
  return phase === 'building' || phase === 'mending';
}

/** The seat that has to move; undefined when the move is the whole table's. */
export function moverOf(game: Game): Seat | undefined {
  return isDrafting(game) || isBuilding(game) ? itemAt(game.setup.seats, game.seat) : undefined;
}
