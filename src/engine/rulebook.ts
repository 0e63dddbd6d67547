import type { Result } from './result.js';

/** A seat by its number from 0, or the table: everyone together, who may know only what is public. */
export type Actor = number | 'table';

/** Plain JSON, so that it can be saved and sent as it is. */
export interface Move {
  readonly by: Actor;
  readonly move: string;
}

/** The types of one game, which the core passes around without looking inside. */
export interface GameTypes {
  readonly setup: unknown;
  readonly state: unknown;
  readonly move: Move;
  /** Plain JSON. */
  readonly view: unknown;
  readonly refusal: { readonly code: string };
}

/** What the core refuses in any game. */
export type CoreRefusal =
  | { readonly code: 'out-of-turn' }
  | { readonly code: 'too-late' }
  | { readonly code: 'paused' }
  | { readonly code: 'nothing-to-undo' }
  | { readonly code: 'nothing-to-redo' };

export type Refusal<Game extends GameTypes> = Game['refusal'] | CoreRefusal;

/** A game's rules as pure functions. Times are milliseconds on the game's own clock, which stands still in a pause. */
export interface Rulebook<Game extends GameTypes> {
  readonly start: (setup: Game['setup']) => Game['state'];
  /** Who may move now. Nobody else's move reaches `apply`. */
  readonly actors: (state: Game['state']) => readonly Actor[];
  /** Answers both "may I?" and "do it". */
  readonly apply: (state: Game['state'], move: Game['move'], time: number) => Result<Game['state'], Refusal<Game>>;
  /** When the next time limit ends. No move is taken from then until `timeUp` has been applied. */
  readonly deadline: (state: Game['state']) => number | undefined;
  /** The state once the deadline has come. Its own deadline, if any, is later. */
  readonly timeUp: (state: Game['state']) => Game['state'];
  /** All that an actor may know, and all that a screen, a bot or a phone is given. */
  readonly viewFor: (state: Game['state'], viewer: Actor, time: number) => Game['view'];
  /** When time alone next changes a view, as when a card is turned. */
  readonly nextReveal?: (state: Game['state'], time: number) => number | undefined;
  /** Whether a seat may take back this, its last move, while the others' later moves stand. */
  readonly mayUndo: (state: Game['state'], move: Game['move']) => boolean;
  /**
   * Moves that follow the table's undo, to keep what no undo may give back, such as time that was used. `since` is the
   * time of the last move that stands. They are dropped if the rules refuse one.
   */
  readonly keptThroughUndo?: (
    before: Game['state'],
    after: Game['state'],
    times: { readonly since: number; readonly now: number },
  ) => readonly (Game['move'] & { readonly time: number })[];
}
