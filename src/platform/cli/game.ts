import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Bilingual } from '../../engine/language.js';
import type { CommandHelp } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';

/** The part of a game's definition that any command may read. It is evaluated at every start, so it holds nothing heavy. */
export interface GameInfo {
  /** The command's name, and that of the folder of its saves. */
  readonly name: string;
  readonly title: string;
  readonly help: Bilingual<CommandHelp>;
  /** The command that must start at once. The build bundles `COMMAND/command.ts` alone, and precompiles it on these arguments. */
  readonly quickStart?: { readonly command: string; readonly warmUps: readonly (readonly string[])[] };
}

export interface CommandModule<ForGame = GameInfo> {
  readonly command: (context: RenderContext, game: ForGame) => CommandUnknownOpts | Promise<CommandUnknownOpts>;
}

/** All that shared code knows about a game. */
export interface Game extends GameInfo {
  /** In the order of the help. Each is loaded on demand, so that it starts without the others' code. */
  readonly commands: Readonly<Record<string, () => Promise<CommandModule>>>;
}

export function defineGame(game: Game): Game {
  return game;
}
