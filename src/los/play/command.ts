import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { newSeed } from '../../platform/cli/clock.js';
import { choiceOption, newCommand, numberOption } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { tell } from '../../platform/cli/output.js';
import { hostOption, phonesOption, portOption, wantsPhones } from '../../platform/cli/play.js';
import { openGame, openNextGame, type SaveFlags } from '../../platform/files/saved-games.js';
import { runScreen } from '../../platform/tty/screen-loop.js';
import { isInteractive } from '../../platform/tty/streams.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { withRoundOptions } from '../deal/options.command.js';
import { VARIANT_WORDS } from '../formats/codes.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { narrateGame } from '../poem/narrator.command.js';
import { DEAL_WORDS } from '../poem/words.js';
import { MAX_TURNS } from '../rules/table.js';
import { type GameOptions, newGame } from './new-game.command.js';
import { SETUP_WORDS } from './new-game.words.js';
import { gameFormat, isOver, type OpenLos, printResult, rematchOf } from './save.command.js';
import { initialPlayState } from './state.terminal.js';
import { playScreen } from './terminal.js';

/** Runs one game until it is left. Gives whether a rematch is wanted. */
async function referee(open: OpenLos): Promise<boolean> {
  const { lang, save } = open;
  if (!isInteractive()) throw new BadInput(SAVE_WORDS[lang].needsTerminal('los'));
  if (!save.log.setup.isBox) tell(DEAL_WORDS[lang].seed(save.log.setup.seed), lang, 'dim');
  const live = open.start();
  const { news, stop } = narrateGame(live, save, lang);
  try {
    const { state } = await runScreen(
      playScreen(live, news),
      initialPlayState(live.viewFor('table'), save.isMirrored),
      lang,
    );
    if (isOver(open.save)) printResult(open);
    return state.wantsRematch;
  } finally {
    stop();
    open.close();
  }
}

async function playHere(names: readonly string[], flags: GameOptions & SaveFlags, lang: Language): Promise<void> {
  const format = gameFormat(flags);
  let open = await openGame(format, flags, lang, () => newGame(names, flags, lang));
  while (open && (await referee(open))) open = openNextGame(format, rematchOf(open.save, newSeed()), open.lang);
}

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  const help = OPTION_HELP[lang];
  const fixedAtStart = ['variant', 'turns', 'narrator', 'box', 'piles', 'seed', 'deck'];
  const play = newCommand('play', HELP[lang].play, look)
    .argument('[name...]', help.names)
    .addOption(choiceOption('--variant <name>', help.variant, VARIANT_WORDS, lang))
    .addOption(numberOption('--turns <count>', help.turns, { min: 1, max: MAX_TURNS, isWhole: true }, lang))
    .option('--no-narrator', help.noNarrator)
    .addOption(new Option('--box', help.box).conflicts(['deck', 'poem', 'speak']))
    .option('--mirror', help.mirror)
    .addOption(phonesOption(lang))
    .addOption(hostOption(lang))
    .addOption(portOption(lang))
    .option('--save <file>', SAVE_WORDS[lang].saveHelp)
    .addOption(new Option('--resume [file]', SAVE_WORDS[lang].resumeHelp).conflicts(fixedAtStart));
  return withRoundOptions(play, lang).action(async (names, options) => {
    if (options.resume !== undefined && names.length > 0) throw new BadInput(SETUP_WORDS[lang].namesWithResume);
    if (wantsPhones(options, lang)) return (await import('./phones.command.js')).playOnPhones(names, options, lang);
    await playHere(names, options, lang);
  });
}
