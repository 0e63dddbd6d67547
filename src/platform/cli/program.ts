import { CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import type { GameTypes } from '../../engine/rulebook.js';
import { LANGUAGE_NAMES } from '../../shared/json/vocabulary.js';
import type { Saved } from '../../shared/play/save.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { localeLanguage, renderContextOf } from '../tty/streams.js';
import { choiceOption, givenLanguage, newCommand } from './commands.js';
import { BadInput, EXIT, exitWith, Interrupted } from './exit.js';
import type { Game } from './game.js';
import { JOB_FLAG } from './jobs.js';
import { OutputFailed, showStatus, tell, warn } from './output.js';

/** Filled in by the build, from package.json. */
declare const PACKAGE_VERSION: string;

async function assemble<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  game: Game<Types, Save, Flags>,
  args: readonly string[],
  ctx: RenderContext,
): Promise<CommandUnknownOpts> {
  const { name, help, commands } = game;
  const words = PROGRAM_WORDS[ctx.lang];
  const named = args[args[0] === '--lang' ? 2 : 0] ?? '';
  const needsAll = !Object.hasOwn(commands, named);
  const needed = Object.entries(commands).filter(([key]) => needsAll || key === named);
  const root = newCommand(name, help[ctx.lang], ctx)
    .enablePositionalOptions()
    .version(PACKAGE_VERSION, '-V, --version', words.version);
  for (const module of await Promise.all(needed.map(([, load]) => load()))) {
    const command = await module.command(ctx, game);
    const heading = help[ctx.lang].headings?.[command.name()];
    if (heading) root.commandsGroup(heading);
    root.addCommand(command);
  }
  if (needsAll) root.addCommand((await import('./completion.js')).completionCommand(root, ctx));
  root.helpCommand('help [command]', words.helpCommand);
  for (const command of [root, ...root.commands]) {
    // Ends the command's last group, so that --lang stands beside --help.
    command.optionsGroup('');
    command.addOption(choiceOption('--lang <language>', words.lang, LANGUAGE_NAMES, ctx.lang));
  }
  return root;
}

function report(error: unknown, lang: Language): void {
  showStatus('');
  if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? EXIT.done : EXIT.badInput);
  else if (error instanceof Interrupted) exitWith(EXIT.interrupted);
  else if (error instanceof BadInput || error instanceof OutputFailed) {
    exitWith(EXIT.badInput);
    tell(error instanceof BadInput ? error.message : PROGRAM_WORDS[lang].cannotPrint(error.message), lang, 'red');
  } else {
    exitWith(EXIT.bug);
    tell(PROGRAM_WORDS[lang].bug(String(error)), lang, 'red');
    if (process.env.REFEREE_DEBUG && error instanceof Error) warn([error.stack ?? '']);
  }
}

/** Runs the command that the arguments name, and turns however it ends into a message and an exit code. */
export async function runProgram<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  game: Game<Types, Save, Flags>,
): Promise<void> {
  const args = process.argv.slice(2);
  if (args[0] === JOB_FLAG && (await (await import('./workers.js')).runJob(game.jobs, args[1]))) return;
  const lang = givenLanguage() ?? localeLanguage();
  process.on('uncaughtException', (error) => {
    // After the listener that closes a full screen, which would take the message with it.
    process.once('exit', () => report(error, lang));
    process.exit();
  });
  try {
    await (await assemble(game, args, renderContextOf(lang))).parseAsync(args, { from: 'user' });
  } catch (error) {
    report(error, lang);
  }
}
