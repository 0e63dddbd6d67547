import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { timeOf } from '../../engine/log.js';
import { newSeed, TIMER } from '../../platform/cli/clock.js';
import { choiceOption, jsonOption, newCommand, numberOption, seedOption } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { tell } from '../../platform/cli/output.js';
import { hostOption, phonesOption, portOption, wantsPhones } from '../../platform/cli/play.js';
import { STANDARD_INPUT } from '../../platform/files/read.js';
import { openGame } from '../../platform/files/saved-games.js';
import { isInteractive } from '../../platform/tty/streams.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { playedOut, runBots } from '../bots/driver.js';
import { keepTypedPieces } from '../box/file.command.js';
import { SETUP_WORDS } from '../build/command.words.js';
import { VARIANT_WORDS } from '../formats/notation.js';
import { rulesOption } from '../house-rules/option.command.js';
import { Reviews } from '../results/review.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { chosenSet, setOption } from '../set/option.command.js';
import { SET_WORDS } from '../set/words.js';
import { PLAY_COMMAND_WORDS } from './command.words.js';
import { newGameFor } from './new-game.command.js';
import { LEVEL_WORDS } from './rulebook/move-format.js';
import { BUILDING_SECONDS, type Save } from './rulebook/save.js';
import { HOME_SAVES, hasPeople, isOver, type OpenHome, printResult } from './save.command.js';
import { showGame } from './session.command.js';

const FIXED_AT_START = [
  'variant',
  'rules',
  'bots',
  'level',
  'box',
  'openDraft',
  'time',
  'family',
  'plot',
  'set',
  'seed',
];

function finishedByBots(save: Save): Save {
  const log = playedOut(save.log);
  return { ...save, log, time: Math.max(save.time, timeOf(log)) };
}

async function referee(open: OpenHome): Promise<void> {
  if (!hasPeople(open.save) || (isOver(open.save) && !isInteractive())) {
    if (!isOver(open.save)) open.amend(finishedByBots(open.save));
    open.start();
    return;
  }
  if (!isInteractive()) throw new BadInput(SAVE_WORDS[open.lang].needsTerminal('home'));
  const live = open.start();
  const stopBots = runBots(live, open.save.log.setup.seed, TIMER);
  const reviews = new Reviews(live, TIMER);
  const stopKeeping = keepTypedPieces(live, open.lang);
  try {
    await showGame(open, live, reviews);
  } finally {
    stopBots();
    reviews.stop();
    stopKeeping();
  }
}

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  const [words, shared] = [PLAY_COMMAND_WORDS[lang], SETUP_WORDS[lang]];
  return newCommand('play', words.help, look)
    .argument('[name...]', words.names)
    .addOption(choiceOption('--variant <name>', shared.variantHelp, VARIANT_WORDS, lang))
    .addOption(rulesOption(lang))
    .addOption(numberOption('--bots <count>', words.bots, { min: 0, max: MAX_PLAYERS, isWhole: true }, lang))
    .addOption(choiceOption('--level <level>', words.level, LEVEL_WORDS, lang))
    .addOption(new Option('--box', words.box).conflicts(['bots', 'level', 'time']))
    .addOption(new Option('--open-draft', words.openDraft).conflicts('box'))
    .addOption(numberOption('--time <seconds>', words.time, BUILDING_SECONDS, lang))
    .option('--family <clients>', shared.familyHelp)
    .option('--plot <plot>', shared.plotHelp)
    .addOption(setOption(lang))
    .addOption(seedOption(lang))
    .addOption(phonesOption(lang))
    .addOption(hostOption(lang))
    .addOption(portOption(lang))
    .option('--save <file>', SAVE_WORDS[lang].saveHelp)
    .addOption(new Option('--resume [file]', SAVE_WORDS[lang].resumeHelp).conflicts(FIXED_AT_START))
    .addOption(jsonOption(lang))
    .action(async (names, flags) => {
      const isJson = flags.json === true;
      if (flags.resume !== undefined && names.length > 0) throw new BadInput(words.namesWithResume);
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      if (wantsPhones(flags, lang))
        return (await import('./phones.command.js')).playHomeWithPhones(names, set, flags, lang);
      const newGame = async (): Promise<Save> => {
        const { players, deal } = await newGameFor(names, set, flags, lang);
        const save = deal(players, newSeed());
        if (flags.seed === undefined) tell(SET_WORDS[lang].seed(save.log.setup.seed), lang, 'dim');
        return save;
      };
      // A game of bots alone is over at once, so it is kept only on request.
      if ((flags.save ?? flags.resume ?? names[0]) === undefined && (flags.bots ?? 0) >= MIN_PLAYERS)
        return printResult(finishedByBots(await newGame()), STANDARD_INPUT, isJson, lang);
      const open = await openGame(HOME_SAVES, flags, lang, newGame);
      if (open === undefined) return;
      await referee(open);
      if (isOver(open.save)) printResult(open.save, open.path, isJson, open.lang);
      open.close();
    });
}
