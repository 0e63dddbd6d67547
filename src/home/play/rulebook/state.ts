import { itemAt } from '../../../engine/lists.js';
import type { Result } from '../../../engine/result.js';
import { fail } from '../../../engine/result.js';
import type { EditRefusal } from '../../rules/edits.js';
import type { Size } from '../../rules/grid.js';
import { type Back, KIND_FACTS } from '../../rules/kinds.js';
import type { Plan } from '../../rules/plan.js';
import { areaOf, type Tile } from '../../rules/tile.js';
import type { BotLevel, Setup } from './setup.js';

export const BACKS = ['blue', 'purple', 'red', 'grey'] as const satisfies readonly Back[];

/** All that shows of a face-down tile. The longer side comes first, since a back has no north. */
export interface TileBack extends Size {
  readonly back: Back;
}

/** The face-down tiles that cannot be told apart. */
export interface Pile extends TileBack {
  readonly count: number;
}

export function tileBackOf({ kind, width, depth }: Tile): TileBack {
  return { back: KIND_FACTS[kind].back, width: Math.max(width, depth), depth: Math.min(width, depth) };
}

export function belongsTo(tile: Tile, pile: TileBack): boolean {
  const { back, width, depth } = tileBackOf(tile);
  return back === pile.back && width === pile.width && depth === pile.depth;
}

/** By back and then by size, so that their order says nothing of the shuffle. */
export function pilesOf(tiles: readonly Tile[]): Pile[] {
  const piles: Pile[] = [];
  for (const tile of tiles) {
    if (piles.some((pile) => belongsTo(tile, pile))) continue;
    const reverse = tileBackOf(tile);
    piles.push({ ...reverse, count: tiles.filter((other) => belongsTo(other, reverse)).length });
  }
  return piles.sort(
    (one, other) =>
      BACKS.indexOf(one.back) - BACKS.indexOf(other.back) || areaOf(one) - areaOf(other) || one.width - other.width,
  );
}

/** Only the full game has `ready`. `paper` and `last-builder` take the draft's place in a game with paper tiles. */
export type Phase =
  | 'ready'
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

/** The game waits for a seat that is `called`, and for a builder who has begun and is `working`. */
export type SeatStatus = 'idle' | 'called' | 'working';

export interface Player {
  /** The hand is its `unused`. */
  readonly house: Plan;
  /** Who plays the seat now, which a hand-over changes. */
  readonly bot: BotLevel | null;
  readonly status: SeatStatus;
  readonly hasPassed: boolean;
  /** Laid aside face down, until everyone has chosen theirs. */
  readonly discards: readonly Tile[];
  /** Of the time limit, as of when the builder's clock last stopped. Null without a limit. */
  readonly timeLeft: number | null;
  /** Null unless the builder's clock is running. */
  readonly deadline: number | null;
  /** The builder's time is up, and only doors may move. */
  readonly isFrozen: boolean;
  /** How many rooms stood when the building ended. */
  readonly roomsBuilt: number;
}

/** A turn of the draft as everyone saw it. A tile taken face down shows only in an open draft. */
export type DraftTurn = { readonly seat: number } & (
  | { readonly move: 'take'; readonly pile: TileBack; readonly tile: Tile | null }
  | { readonly move: 'salvage'; readonly tile: Tile }
  | { readonly move: 'pass' }
);

/** What going back over a move cannot make anyone forget. */
export type Seen = { readonly what: 'tile'; readonly seat: number } | { readonly what: 'wishes' | 'points' };

export interface State {
  readonly setup: Setup;
  readonly phase: Phase;
  /** In the order in which each pile gives them out. */
  readonly faceDown: readonly Tile[];
  readonly discarded: readonly Tile[];
  readonly turns: readonly DraftTurn[];
  readonly players: readonly Player[];
  /** When the sand runs out, while an hourglass is running. */
  readonly hourglass: number | null;
  /** The hourglass has been turned on the last builder. */
  readonly wasHurried: boolean;
  /** What has been seen since just before the last move of a person. */
  readonly seen: Seen | null;
}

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

/** The state after a move, or why the move is refused. */
export type Outcome = Result<State, Refusal>;

export const OUT_OF_TURN = fail<Refusal>({ code: 'out-of-turn' });

export const HOURGLASS_SECONDS = 30;

export function playerAt({ players }: State, seat: number): Player {
  return itemAt(players, seat);
}

export function withPlayer(state: State, seat: number, change: Partial<Player>): State {
  return { ...state, players: state.players.with(seat, { ...playerAt(state, seat), ...change }) };
}

/** The game in a phase in which it waits for just these seats. */
export function waitingFor(state: State, phase: Phase, isCalled: (player: Player, seat: number) => boolean): State {
  const players = state.players.map(
    (player, seat): Player => ({ ...player, status: isCalled(player, seat) ? 'called' : 'idle' }),
  );
  return { ...state, phase, players };
}

export function awaitedSeats({ players }: State): number[] {
  return players.flatMap(({ status }, seat) => (status === 'idle' ? [] : seat));
}

export function withHourglass(state: State, time: number): State {
  return { ...state, hourglass: time + HOURGLASS_SECONDS * 1000 };
}

export function isDrafting({ phase }: { readonly phase: Phase }): boolean {
  return phase === 'first-wave' || phase === 'discards' || phase === 'second-wave';
}

export function isBuilding({ phase }: { readonly phase: Phase }): boolean {
  return phase === 'building' || phase === 'mending';
}
