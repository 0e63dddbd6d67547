import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import type { JsonFile } from '../../common/formats/json-file.js';
import { jsonFileText } from '../../common/formats/write-json.js';
import type { Look } from '../../common/views/look.js';
import type { Notice } from '../../common/views/notices.js';
import { printable } from '../../common/words/grammar.js';
import { SAVE_WORDS } from '../../common/words/saves.js';
import type { Language } from '../../engine/language.js';
import { stateOf } from '../../engine/moves.js';
import { ok, type Result } from '../../engine/result.js';
import { readJsonFile } from '../../terminal/batch.js';
import { newCommand } from '../../terminal/command.js';
import { BadInput } from '../../terminal/exit.js';
import { reportUnreadable, tell } from '../../terminal/messages.js';
import { choiceOption, numberOption } from '../../terminal/options.js';
import { print } from '../../terminal/output.js';
import { type Autosave, autosaveFor, fileToResume, type SaveSummary } from '../../terminal/saves.js';
import { runScreen } from '../../terminal/screen-loop.js';
import { isInteractive, lookOf } from '../../terminal/surroundings.js';
import { STANDARD_DECK } from '../content/deck.js';
import { POEMS } from '../content/poems.js';
import { type Habits, readSave, type Save, saveJson } from '../formats/save.js';
import { VARIANT_WORDS } from '../formats/variants.js';
import { MAX_TURNS, roundCount, settleGame } from '../rules/game.js';
import { PLAY_SCREEN } from '../screens/play.js';
import { type PlayReply, playOf } from '../screens/play-state.js';
import { worded } from '../views/judge.js';
import { standingsLines } from '../views/replay.js';
import { DEAL_WORDS } from '../words/deal.js';
import { GAME_WORDS } from '../words/game.js';
import { HELP, OPTION_HELP } from '../words/help.js';
import { SETUP_WORDS } from '../words/setup.js';
import { rememberDeal } from './last-deal.js';
import { narratorOf } from './narrator.js';
import { newGame } from './new-game.js';
import { ownPoemOf, type RoundOptions, withRoundOptions } from './round-options.js';

function saveIn(file: JsonFile, lang: Language): Result<Save, Notice> {
  return worded(file.json.ok ? readSave(file.json.value, STANDARD_DECK) : file.json, file, lang);
}

function summaryOf(file: JsonFile, lang: Language): SaveSummary | undefined {
  const save = saveIn(file, lang);
  if (!save.ok) return undefined;
  const { game, round, phase } = stateOf(save.value.log);
  const title = `${printable(game.players.join(', '))} · ${GAME_WORDS[lang].round(round + 1, roundCount(game))}`;
  return { title, isFinished: phase === 'over' };
}

/** Flags change the habits of a resumed game too. */
async function habitsOf(
  { habits, log }: Save,
  flags: RoundOptions & { readonly mirror?: true },
  lang: Language,
): Promise<Habits> {
  return {
    pace: flags.pace === undefined ? habits.pace : Math.round(flags.pace * 1000),
    poem: (await ownPoemOf(flags.poem, log.setup.piles, lang)) ?? habits.poem,
    isMirrored: flags.mirror ?? habits.isMirrored,
    isSpeaking: flags.speak ?? habits.isSpeaking,
  };
}

async function referee(save: Save, autosave: Autosave, lang: Language): Promise<void> {
  const { seed, piles, isBox } = save.log.setup;
  let first = playOf(save.log, { ...save.habits, poem: save.habits.poem ?? POEMS[lang].slice(0, piles) });
  let answer = (reply: PlayReply): void => {
    first = { ...first, ...reply };
  };
  const sound = await narratorOf(save.habits.isSpeaking, lang, () => answer({ remark: { code: 'no-voice' } }));
  if (!isBox) tell(DEAL_WORDS[lang].seed(seed), lang, 'dim');
  const { state } = await runScreen(PLAY_SCREEN, first, lang, (effect, reply) => {
    answer = reply;
    if (effect.type === 'dealt') rememberDeal({ ...effect, seed });
    else if (effect.type !== 'save') sound(effect);
    else reply({ saveFailure: autosave.save(jsonFileText(saveJson({ ...save, log: effect.log }, STANDARD_DECK))) });
  });
  sound({ type: 'hush' });
  const { game, phase } = stateOf(state.log);
  if (phase === 'over') print(standingsLines(settleGame(game), lookOf(lang)));
  autosave.report(phase === 'over');
}

export function command(look: Look): CommandUnknownOpts {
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
    .option('--save <file>', SAVE_WORDS[lang].saveHelp)
    .addOption(new Option('--resume [file]', SAVE_WORDS[lang].resumeHelp).conflicts(fixedAtStart));
  return withRoundOptions(play, lang).action(async (names, options) => {
    const { resume, save: wanted } = options;
    if (resume !== undefined && names.length > 0) throw new BadInput(SETUP_WORDS[lang].namesWithResume);
    const resumed =
      resume === undefined
        ? undefined
        : await fileToResume('los', { resume, save: wanted }, (file) => summaryOf(file, lang), lang);
    const autosave = autosaveFor('los', { wanted, resumed }, lang);
    const game =
      resumed === undefined ? ok(await newGame(names, options, lang)) : saveIn(await readJsonFile(resumed), lang);
    if (!game.ok) return reportUnreadable(resumed ?? '', game.problems, { lang });
    const habits = await habitsOf(game.value, options, lang);
    if (!isInteractive()) throw new BadInput(SAVE_WORDS[lang].needsTerminal('los'));
    await referee({ ...game.value, habits }, autosave, lang);
  });
}
