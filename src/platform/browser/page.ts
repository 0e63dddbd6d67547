import type { ComponentType } from 'preact';
import type { Language } from '../../engine/language.js';
import type { CoreRefusal, GameTypes } from '../../engine/rulebook.js';
import type { HostError, LobbySeat, Request } from '../../shared/lobby/protocol.js';

/** The types that one game's host and pages agree on. */
export interface PageTypes extends Pick<GameTypes, 'view' | 'move' | 'refusal'> {
  /** What the host works out beside the game, such as a review. */
  readonly extras: unknown;
}

/** All that a game's page knows and can do. */
export interface PageProps<Game extends PageTypes> {
  readonly lang: Language;
  readonly view: Game['view'];
  readonly extras: Game['extras'];
  /** This phone's seat. The table's page has none, nor has a phone that the players share. */
  readonly seat: number | undefined;
  readonly seats: readonly LobbySeat[];
  readonly isPaused: boolean;
  /** Whether the host can be reached now. */
  readonly isLinked: boolean;
  /** The host has closed the game, and takes nothing more. */
  readonly isClosed: boolean;
  /** Not without a terminal, where the host ends with the game. */
  readonly offersRematch: boolean;
  /** Whether the page's actor has a move to take back, or to bring back. Without a link, only an unanswered one. */
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The game's own clock in milliseconds, as the host reads it now. */
  readonly now: () => number;
  /** Sent but not yet in `view`, the oldest first. They survive a reload and a lost link, and an undo takes the last out at once. */
  readonly pending: readonly Request<Game['move']>[];
  /** Resolves, once `view` shows the outcome, to the reasons for refusing: none if it was done. */
  readonly send: (request: Request<Game['move']>) => Promise<readonly (Game['refusal'] | CoreRefusal | HostError)[]>;
}

/** What a game hands to `startPages`. The shell does the joining, the lobby and the link. */
export interface Pages<Game extends PageTypes> {
  /** A picture for the lobby. */
  readonly Emblem?: ComponentType;
  /** A move as a save holds it, which is how the host reads it. Without this, moves are sent as they are. */
  moveJson?(move: Game['move']): object;
  /** A few words for a move that did not count, to tell its player which it was. */
  describeMove?(move: Game['move'], view: Game['view'], lang: Language): string | undefined;
  readonly Phone: ComponentType<PageProps<Game>>;
  readonly Table: ComponentType<PageProps<Game>>;
}
