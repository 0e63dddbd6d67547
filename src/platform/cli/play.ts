import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import type { GameTypes } from '../../engine/rulebook.js';
import { newSeed } from '../../engine/shuffle.js';
import { tidyName } from '../../engine/spelling.js';
import { HOST_WORDS } from '../../shared/lobby/host.words.js';
import type { Saved } from '../../shared/play/save.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { STANDARD_INPUT } from '../files/read.js';
import { type OpenGame, openGame, openNextGame } from '../files/saved-games.js';
import { runScreen } from '../tty/screen-loop.js';
import { isInteractive } from '../tty/streams.js';
import { newCommand, numberOption } from './commands.js';
import { BadInput } from './exit.js';
import type { Game, PlayFlags, PlayRun } from './game.js';

// The `play` command of every game.

const PORTS = { min: 0, max: 65_535, isWhole: true };

/** Plays one game until it is left. Returns whether a rematch is wanted. */
async function playOne<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  { play, saves, flags }: PlayRun<Types, Save, Flags>,
  open: OpenGame<Types, Save>,
): Promise<boolean> {
  const finished = play.playUnattended?.(open.save);
  if (!finished && !isInteractive()) throw new BadInput(SAVE_WORDS[open.lang].needsTerminal(saves.game));
  if (finished && !open.isOver) open.amend(finished);
  const live = open.start();
  const session = finished ? undefined : play.startSession({ open, live }, flags);
  try {
    const exit = await session?.show((screen, first, perform) => runScreen(screen, first, open.lang, perform));
    if (open.isOver) play.printResult(open, flags);
    return exit?.wantsRematch === true;
  } finally {
    session?.stop?.();
    open.close();
  }
}

async function playAtTerminal<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  run: PlayRun<Types, Save, Flags>,
  lang: Language,
): Promise<void> {
  const { play, saves, names, flags } = run;
  let open = await openGame(saves, flags, lang, async () => {
    const game = await play.newGame(names, flags, lang);
    const save = game?.create(game.players, newSeed());
    // A game that nobody attends is over at once, so it is saved only on request.
    const finished = save && flags.save === undefined && play.playUnattended?.(save);
    return finished ? void play.printResult({ save: finished, path: STANDARD_INPUT, lang }, flags) : save;
  });
  while (open && (await playOne(run, open))) {
    open = openNextGame(saves, await play.rematch(open.save, newSeed(), open.lang), open.lang);
  }
}

export function hostOption(lang: Language): Option<'--host <address>'> {
  return new Option('--host <address>', HOST_WORDS[lang].hostHelp);
}

export function portOption(lang: Language): ReturnType<typeof numberOption<'--port <number>'>> {
  return numberOption('--port <number>', HOST_WORDS[lang].portHelp, PORTS, lang);
}

export function checkPhoneFlags({ phones, host, port }: PlayFlags, lang: Language): void {
  if (phones || (host === undefined && port === undefined)) return;
  throw new BadInput(HOST_WORDS[lang].needsPhones(host === undefined ? '--port' : '--host'));
}

export async function command<Types extends GameTypes, Save extends Saved<Types>, Flags>(
  ctx: RenderContext,
  game: Game<Types, Save, Flags>,
): Promise<CommandUnknownOpts> {
  const { lang } = ctx;
  const { PLAY: play } = await game.play();
  const help = play.help(lang);
  const command = newCommand('play', help.command, ctx).argument('[name...]', help.names);
  const groups = PROGRAM_WORDS[lang].optionGroups;
  const own = play.addOptions(command.optionsGroup(groups.game), lang);
  return command
    .optionsGroup(groups.phones)
    .option('--phones', HOST_WORDS[lang].phonesHelp)
    .addOption(hostOption(lang))
    .addOption(portOption(lang))
    .optionsGroup(groups.saving)
    .option('--save <file>', SAVE_WORDS[lang].saveHelp)
    .addOption(new Option('--resume [file]', SAVE_WORDS[lang].resumeHelp).conflicts([...play.fixedAtStart]))
    .action(async (typed, common) => {
      const flags = { ...own.opts(), ...common };
      if (flags.resume !== undefined && typed.length > 0) throw new BadInput(SAVE_WORDS[lang].namesWithResume);
      checkPhoneFlags(flags, lang);
      const names = typed.map(tidyName).filter((name) => name !== '');
      const resume = async (save: Save, saveLang: Language): Promise<Save> =>
        (await play.resume?.(save, flags, saveLang)) ?? save;
      const run = { play, saves: { ...play.saves, game: game.name, resume }, names, flags };
      await (flags.phones ? (await import('../server/play.js')).playWithPhones(run, lang) : playAtTerminal(run, lang));
    });
}
