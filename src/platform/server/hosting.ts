import type * as z from 'zod';
import type { Bilingual } from '../../engine/language.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { Actor, GameTypes } from '../../engine/rulebook.js';
import type { Holder } from '../../shared/lobby/protocol.js';
import type { LobbyRules } from '../../shared/lobby/seats.js';
import type { HostControls } from '../../shared/lobby/terminal.js';
import type { Saved } from '../../shared/play/save.js';
import type { OpenGame, SaveFormat } from '../files/saved-games.js';

// What a game supplies to be played with phones.

export interface SeatedPlayer {
  readonly name: string;
  readonly isBot: boolean;
}

/** What the lobby shows and allows. */
export interface LobbySettings extends LobbyRules {
  /** The variant, the house rules and the like, a line each. */
  readonly notes: Bilingual<readonly string[]>;
}

/** A new game, as far as the command line has settled it. */
export interface NewTable<Save> {
  readonly terms: LobbySettings;
  readonly players: readonly SeatedPlayer[];
  /** Throws `BadInput` if the game cannot be played by them. */
  readonly deal: (players: readonly SeatedPlayer[], secretSeed: string) => Save;
}

/** What goes on beside a game while it is hosted. */
export interface GameHooks<Game extends GameTypes> {
  /** Public: every page is sent the same. */
  readonly extras?: () => unknown;
  /** Whether there are more extras to come. */
  readonly isBusy?: () => boolean;
  readonly stop?: () => void;
  readonly isBot?: (seat: number) => boolean;
  /** Called when a seat changes hands during the game. */
  readonly handOver?: (seat: number, holder: Holder) => void;
  /** Steers what the pages show together. Gives false while there is no such thing. */
  readonly cue?: (step: number, isRunning: boolean) => boolean;
  /** For a game whose undo is more than one move back. */
  undo?(actor: Actor): ReturnType<LiveGame<Game>['undo']>;
  /** Whether moves still mean what their sender meant, though their actor has moved on from the version they saw. */
  acceptsStaleMove?(moves: readonly Game['move'][], version: number): boolean;
}

export interface Session<Game extends GameTypes, Save extends Saved<Game>> {
  readonly open: OpenGame<Game, Save>;
  readonly live: LiveGame<Game>;
  readonly host: HostControls;
  /** A resumed game that no phone knows yet. */
  readonly isNewHere: boolean;
}

export interface Hosting<Game extends GameTypes, Save extends Saved<Game>> {
  readonly format: SaveFormat<Game, Save>;
  /** The moves that a page may send. */
  readonly move: z.ZodType<Game['move']>;
  readonly newTable: () => Promise<NewTable<Save>>;
  readonly termsOf: (save: Save) => LobbySettings;
  readonly playersOf: (save: Save) => readonly SeatedPlayer[];
  readonly seedOf: (save: Save) => string;
  readonly isOver: (save: Save) => boolean;
  readonly rematchOf: (save: Save, secretSeed: string) => Save;
  readonly startSidework: (open: OpenGame<Game, Save>, live: LiveGame<Game>, onNews: () => void) => GameHooks<Game>;
  /** Runs the terminal's screen, through `hostedScreen`. */
  readonly show: (sitting: Session<Game, Save>) => Promise<{ readonly isInterrupted: boolean }>;
  readonly printResult: (open: OpenGame<Game, Save>) => void;
}
