import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { UTF_8 } from '../../common/formats/encoding.js';
import { type JsonFile, jsonFileOf, metaOf } from '../../common/formats/json-file.js';
import { jsonFileText } from '../../common/formats/write-json.js';
import { paragraphs } from '../../common/views/layout.js';
import type { Look } from '../../common/views/look.js';
import { type Notice, noticesOf } from '../../common/views/notices.js';
import { say } from '../../common/words/catalogue.js';
import { printable } from '../../common/words/grammar.js';
import { SAVE_WORDS } from '../../common/words/saves.js';
import type { Language } from '../../engine/language.js';
import { stateOf } from '../../engine/moves.js';
import { fail, ok, type Result, unwrap } from '../../engine/result.js';
import { readJsonFile } from '../../terminal/batch.js';
import { newCommand } from '../../terminal/command.js';
import { ringBell } from '../../terminal/display.js';
import { BadInput, EXIT, exitWith } from '../../terminal/exit.js';
import { reportUnreadable, tell } from '../../terminal/messages.js';
import { choiceOption, jsonOption, numberOption, seedOption } from '../../terminal/options.js';
import { print, printJson } from '../../terminal/output.js';
import { STANDARD_INPUT } from '../../terminal/read-file.js';
import { type Autosave, autosaveFor, fileToResume, type SaveSummary } from '../../terminal/saves.js';
import { runScreen } from '../../terminal/screen-loop.js';
import { isInteractive, lookOf } from '../../terminal/surroundings.js';
import { playedOut } from '../bots/bots.js';
import { BUILDING_SECONDS, LEVEL_WORDS, readSave, type Save, saveJson } from '../formats/play/save.js';
import { plansIn } from '../formats/read-plan.js';
import { VARIANT_WORDS } from '../formats/vocabularies.js';
import { isLegal, judgeTable } from '../referee/verdict.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { playScreen } from '../screens/play/play.js';
import { peopleIn, playOf } from '../screens/play/state.js';
import { errorNotices } from '../views/notices.js';
import { houseResults, statusOfTable, tableResultJson } from '../views/results.js';
import { scoreGrid, tableReport, winnerLines } from '../views/table-report.js';
import { HOME_FAULTS } from '../words/faults.js';
import { PLAY_WORDS } from '../words/play.js';
import { PLAY_COMMAND_WORDS, SAVE_FAULTS } from '../words/play-command.js';
import { SET_WORDS } from '../words/set.js';
import { SETTING_UP_WORDS } from '../words/setting-up.js';
import { newGame } from './new-game.js';
import { openPlan } from './open-plan.js';
import { chosenSet, setOption } from './set-option.js';

const FIXED_AT_START = ['variant', 'bots', 'level', 'box', 'time', 'family', 'plot', 'set', 'seed'];

function saveIn(file: JsonFile, lang: Language): Result<Save, Notice> {
  const opened = openPlan(file);
  if (!opened.ok) return fail(...errorNotices(file, opened.problems, lang));
  const save = readSave(unwrap(file.json), opened.value);
  const sentences = { ...HOME_FAULTS[lang], ...SAVE_FAULTS[lang] };
  return save.ok
    ? save
    : fail(...noticesOf(save.problems, (problem) => say<typeof problem>(sentences, problem), file.locate));
}

function summaryOf(file: JsonFile, lang: Language): SaveSummary | undefined {
  const save = saveIn(file, lang);
  if (!save.ok) return undefined;
  const { setup, phase } = stateOf(save.value.log);
  const title = `${printable(setup.seats.map(({ name }) => name).join(', '))} · ${PLAY_WORDS[lang].phases[phase]}`;
  return { title, isFinished: phase === 'over' };
}

const textOf = (save: Save): string => jsonFileText(saveJson(save));

/** Scored from the save's own text, so that it is just what `home score` says of the file. */
function printResult(save: Save, name: string, json: boolean, lang: Language): void {
  const file = jsonFileOf(name, ok({ text: textOf(save), encoding: UTF_8 }));
  const files = [{ file, contents: unwrap(openPlan(file)) }];
  const verdicts = judgeTable(plansIn(files));
  const houses = houseResults(files, verdicts, lang);
  const look = lookOf(lang);
  if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
  if (json) printJson(tableResultJson(houses, metaOf(file), lang));
  else if (peopleIn(stateOf(save.log)) === 0 || !verdicts.every(isLegal)) print(tableReport(houses, look));
  else print(paragraphs(scoreGrid(verdicts, look), winnerLines(verdicts, look)));
}

async function referee(save: Save, autosave: Autosave | undefined, lang: Language): Promise<Save> {
  const game = stateOf(save.log);
  if (peopleIn(game) === 0 || (game.phase === 'over' && !isInteractive())) {
    const finished = { ...save, log: playedOut(save.log) };
    autosave?.save(textOf(finished));
    return finished;
  }
  if (!isInteractive()) throw new BadInput(SAVE_WORDS[lang].needsTerminal('home'));
  const screen = playScreen(() => lookOf(lang));
  const { state } = await runScreen(screen, playOf(save), lang, (effect, reply) =>
    effect.type === 'bell' ? ringBell() : reply(autosave?.save(textOf(effect.save))),
  );
  return state;
}

export function command(look: Look): CommandUnknownOpts {
  const { lang } = look;
  const [words, shared] = [PLAY_COMMAND_WORDS[lang], SETTING_UP_WORDS[lang]];
  return newCommand('play', words.help, look)
    .argument('[name...]', words.names)
    .addOption(choiceOption('--variant <name>', shared.variantHelp, VARIANT_WORDS, lang))
    .addOption(numberOption('--bots <count>', words.bots, { min: 0, max: MAX_PLAYERS, isWhole: true }, lang))
    .addOption(choiceOption('--level <level>', words.level, LEVEL_WORDS, lang))
    .addOption(new Option('--box', words.box).conflicts(['bots', 'level', 'time']))
    .addOption(numberOption('--time <seconds>', words.time, BUILDING_SECONDS, lang))
    .option('--family <clients>', shared.familyHelp)
    .option('--plot <plot>', shared.plotHelp)
    .addOption(setOption(lang))
    .addOption(seedOption(lang))
    .option('--save <file>', SAVE_WORDS[lang].saveHelp)
    .addOption(new Option('--resume [file]', SAVE_WORDS[lang].resumeHelp).conflicts(FIXED_AT_START))
    .addOption(jsonOption(lang))
    .action(async (names, { resume, save: wanted, json, ...flags }) => {
      if (resume !== undefined && names.length > 0) throw new BadInput(words.namesWithResume);
      const set = chosenSet({ ...flags, ...(json && { json }) }, lang);
      if (set === undefined) return;
      const summarise = (file: JsonFile): SaveSummary | undefined => summaryOf(file, lang);
      const resumed =
        resume === undefined ? undefined : await fileToResume('home', { resume, save: wanted }, summarise, lang);
      // A game of bots alone is over at once, so it is kept only on request.
      const isKept =
        wanted !== undefined || resumed !== undefined || names.length > 0 || (flags.bots ?? 0) < MIN_PLAYERS;
      const autosave = isKept ? autosaveFor('home', { wanted, resumed }, lang) : undefined;
      const game =
        resumed === undefined ? ok(await newGame(names, set, flags, lang)) : saveIn(await readJsonFile(resumed), lang);
      if (!game.ok) return reportUnreadable(resumed ?? '', game.problems, { lang, json });
      if ((resumed ?? flags.seed) === undefined) tell(SET_WORDS[lang].seed(game.value.log.setup.seed), lang, 'dim');
      const ending = await referee(game.value, autosave, lang);
      const isOver = stateOf(ending.log).phase === 'over';
      if (isOver) printResult(ending, autosave?.path ?? STANDARD_INPUT, json === true, lang);

      autosave?.report(isOver);
    });
}
