import type { Command, CommandUnknownOpts } from '@commander-js/extra-typings';
import type * as z from 'zod';
import type { Bilingual, Language } from '../../engine/language.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { Actor, GameTypes } from '../../engine/rulebook.js';
import type { FileKinds } from '../../shared/json/file.js';
import type { GameLeague } from '../../shared/league/model.js';
import type { Holder } from '../../shared/lobby/protocol.js';
import type { LobbySettings, SeatedPlayer } from '../../shared/lobby/seats.js';
import type { HostControls } from '../../shared/lobby/terminal.js';
import type { Saved } from '../../shared/play/save.js';
import type { CommandHelp, GameHelp } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { Screen } from '../../shared/text/screen.js';
import type { GameSaves, OpenGame, SaveFlags, SaveFormat } from '../files/saved-games.js';
import type { Perform, ScreenExit } from '../tty/screen-loop.js';
import type { Jobs } from './jobs.js';

// What a game supplies. Its `game.ts` is evaluated at every start, so it loads anything heavy on demand.

/** The part of a game's definition that any command may read. */
export interface GameInfo {
  /** The command's name, and that of the folder of its saves. */
  readonly name: string;
  readonly title: string;
  readonly help: Bilingual<GameHelp>;
  readonly files: FileKinds;
  /** Loads what `--standings` needs of the game. */
  readonly league: () => Promise<GameLeague>;
  /** The command that must start at once. The build bundles `COMMAND/command.ts` alone, and warms it up. */
  readonly quickStart?: { readonly command: string; readonly warmUps: readonly (readonly string[])[] };
  /** Work that a command gives to other threads, by the names that `startJob` takes. */
  readonly jobs?: Jobs;
}

export interface CommandModule<ForGame = GameInfo> {
  readonly command: (context: RenderContext, game: ForGame) => CommandUnknownOpts | Promise<CommandUnknownOpts>;
}

/** All that shared code knows about a game. */
export interface Game<Types extends GameTypes, Save extends Saved<Types>, Flags> extends GameInfo {
  /** In the order of the help. Each is loaded on demand, so that it starts without the others' code. */
  readonly commands: Readonly<Record<string, () => Promise<CommandModule<NoInfer<Game<Types, Save, Flags>>>>>>;
  /** What the shared `play` command runs. */
  readonly play: () => Promise<{ readonly PLAY: Play<Types, Save, Flags> }>;
}

/** Only infers the type parameters. */
export function defineGame<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  game: Game<Types, Save, Flags>,
): Game<Types, Save, Flags> {
  return game;
}

/** The flags that `play` has in every game. */
export interface PlayFlags extends SaveFlags {
  readonly phones?: true;
  readonly host?: string;
  readonly port?: number;
}

/** How a game is set up, saved, shown and hosted. `Flags` are those of its own options. */
export interface Play<Types extends GameTypes, Save extends Saved<Types>, Flags> {
  readonly help: (lang: Language) => { readonly command: CommandHelp; readonly names: string };
  readonly addOptions: (command: Command<[string[]]>, lang: Language) => { readonly opts: () => Flags };
  /** The options that cannot be given with `--resume`. */
  readonly fixedAtStart: readonly (keyof Flags & string)[];
  readonly saves: SaveFormat<Types, Save>;
  /** May ask for what the command line left open. Undefined after it has reported a problem. */
  readonly newGame: (
    names: readonly string[],
    flags: Flags & PlayFlags,
    lang: Language,
  ) => Promise<NewGame<Save> | undefined>;
  /** Applies the flags to a game that is resumed. */
  readonly resume?: (save: Save, flags: Flags, lang: Language) => Promise<Save>;
  /** The game played to its end, if that needs no screen, as when bots have all the seats. */
  readonly playUnattended?: (save: Save) => Save | undefined;
  readonly startSession: (context: SessionContext<Types, Save>, flags: Flags) => Session<Types>;
  readonly printResult: (game: FinishedGame<Save>, flags: Flags & PlayFlags) => void;
  /** May ask for what only the table can tell. */
  readonly rematch: (save: Save, seed: string, lang: Language) => Save | Promise<Save>;
  readonly hosting: {
    /** The moves that a page may send. */
    readonly move: z.ZodType<Types['move']>;
    /** The lobby of a resumed game. */
    readonly lobbyOf: (save: Save) => Lobby;
  };
}

/** One run of `play`. */
export interface PlayRun<Types extends GameTypes, Save extends Saved<Types>, Flags> {
  readonly play: Play<Types, Save, Flags>;
  readonly saves: GameSaves<Types, Save>;
  readonly names: readonly string[];
  readonly flags: Flags & PlayFlags;
}

export interface Lobby {
  readonly settings: LobbySettings;
  readonly players: readonly SeatedPlayer[];
}

/** A game as far as the command line has settled it. With phones, more players may still join. */
export interface NewGame<Save> extends Lobby {
  /** Throws `BadInput` if these players cannot play it. */
  readonly create: (players: readonly SeatedPlayer[], seed: string) => Save;
}

export interface FinishedGame<Save> {
  readonly save: Save;
  readonly path: string;
  readonly lang: Language;
}

export interface SessionContext<Types extends GameTypes, Save extends Saved<Types>> {
  readonly open: OpenGame<Types, Save>;
  readonly live: LiveGame<Types>;
  /** Only with `--phones`. */
  readonly host?: HostControls;
  /** Tells the pages that `extras` has changed. */
  readonly onExtrasChange?: () => void;
}

/** Runs a screen in the terminal. With `--phones`, it puts the lobby behind Ctrl-T. */
export type RunScreen = <State, Effect, Reply>(
  screen: Screen<State, Effect, Reply>,
  first: State,
  perform?: Perform<Effect, Reply>,
) => Promise<ScreenExit<State>>;

/** One game while it is played: its screen, and what runs beside it, such as bots. */
export interface Session<Types extends GameTypes> extends GameHooks<Types> {
  readonly show: (run: RunScreen) => Promise<{ readonly isInterrupted: boolean; readonly wantsRematch?: boolean }>;
  readonly stop?: () => void;
}

/** What a game may add to being hosted. */
export interface GameHooks<Types extends GameTypes> {
  /** Public data beside the view: every page is sent the same. */
  readonly extras?: () => unknown;
  /** Whether more extras are still being worked out. */
  readonly isBusy?: () => boolean;
  readonly isBot?: (seat: number) => boolean;
  /** Called when a seat changes hands during the game. */
  readonly handOver?: (seat: number, holder: Holder) => void;
  /** Takes all pages to a step of what they show together. Returns false if they show no such thing now. */
  readonly cue?: (step: number, isRunning: boolean) => boolean;
  /** Names what the game is asking. A move that was tapped at another step is refused. */
  stepOf?(view: Types['view']): string;
  /** For a game whose undo takes back more than one move. */
  undo?(actor: Actor): ReturnType<LiveGame<Types>['undo']>;
  /** Whether to play moves whose sender had seen only `version` of their actor's moves. */
  acceptsStaleMove?(moves: readonly Types['move'][], version: number): boolean;
}
