import type { Actor } from '../../../engine/rulebook.js';
import type { Edit, EditRefusal, NamedDoor } from '../../rules/edits.js';
import type { Cell, Turn } from '../../rules/grid.js';
import type { Plot } from '../../rules/plan.js';
import type { Tile } from '../../rules/tile.js';
import type { BotLevel } from './setup.js';
import type { TileBack } from './state.js';

/** Tiles are named by their codes. */
export type DraftAction =
  | { readonly move: 'take'; readonly pile: TileBack }
  | { readonly move: 'discard'; readonly tiles: readonly string[] }
  | { readonly move: 'salvage'; readonly tile: string }
  | { readonly move: 'pass' };

/** One of the builder's pieces. With paper tiles `tile` brings a new one in: by its code in the set, or spelled out. */
export interface NamedPiece {
  readonly id: string;
  readonly tile?: string | Tile;
}

/** An `Edit` that holds nothing which the rules have to take on trust. `actionOf` makes one. */
export type EditAction =
  | ({ readonly move: 'place'; readonly at: Cell; readonly turn: Turn } & NamedPiece)
  | ({ readonly move: 'keep' } & NamedPiece)
  | { readonly move: 'plot'; readonly plot: string | Plot }
  | Extract<Edit, { readonly move: 'remove' | 'doors' | 'entrance' | 'unused' }>;

export type BuildAction =
  | EditAction
  /** Starts the builder's own clock. With a time limit no edit is taken before it. The table names the seat. */
  | { readonly move: 'begin'; readonly seat?: number }
  /** Null doors are left to the referee, in the first game only. `finishing` makes this move. */
  | { readonly move: 'done'; readonly doors: readonly NamedDoor[] | null; readonly entrance: string | null };

/** What any person may do for everyone, and so may the table. */
export type SharedAction =
  /** Leaves a screen that all are looking at. Where each is to say `ready`, only the table may say it for all. */
  | { readonly move: 'go-on' }
  /** Turns the hourglass on the last builder. */
  | { readonly move: 'hourglass' }
  | { readonly move: 'judge'; readonly seat: number; readonly line: string; readonly holds: boolean }
  /** Opens a paper house for a correction after the scoring. */
  | { readonly move: 'reopen'; readonly seat: number };

/** What only the table may do. */
export type TableAction =
  /** Gives a seat to a bot, or with null back to a person. */
  | { readonly move: 'hand-over'; readonly seat: number; readonly bot: BotLevel | null }
  /** Stops every builder's clock until they `begin` again. `left` is the most milliseconds that each seat keeps. */
  | { readonly move: 'stop-clocks'; readonly left?: readonly number[] };

/** A move without its actor. */
export type Action = { readonly move: 'ready' } | DraftAction | BuildAction | SharedAction | TableAction;

export type Move = Action & { readonly by: Actor };

export type Refusal =
  | EditRefusal
  | { readonly code: 'out-of-turn' }
  | { readonly code: 'no-such-tile' }
  | { readonly code: 'no-such-plot' }
  | { readonly code: 'nothing-to-build' }
  | { readonly code: 'still-illegal' }
  | { readonly code: 'no-more-rooms' }
  | { readonly code: 'not-begun' }
  | { readonly code: 'only-doors' };

export const OUT_OF_TURN: Refusal = { code: 'out-of-turn' };
