import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { stateOf, timeOf } from '../../engine/log.js';
import { fail, ok, type Result, unwrap } from '../../engine/result.js';
import { newGameId, TIMER, today } from '../../platform/cli/clock.js';
import {
  asArgument,
  choiceOption,
  jsonOption,
  numberOption,
  seedOption,
  suggestedCommand,
} from '../../platform/cli/commands.js';
import { EXIT, exitWith } from '../../platform/cli/exit.js';
import type { FinishedGame, Play, PlayFlags, Session, SessionContext } from '../../platform/cli/game.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import { canPrompt } from '../../platform/tty/prompts.js';
import { ringBell } from '../../platform/tty/screen-loop.js';
import { isInteractive, renderContextOf } from '../../platform/tty/streams.js';
import { type Diagnostic, diagnosticsOf } from '../../shared/json/diagnostics.js';
import { UTF_8 } from '../../shared/json/encoding.js';
import { type JsonFile, jsonFileOf, metaOf } from '../../shared/json/file.js';
import { jsonFileText } from '../../shared/json/write.js';
import { say } from '../../shared/text/grammar.js';
import { paragraphs, wrapped } from '../../shared/text/layout.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { playedOut, runBots } from '../bots/driver.js';
import { SETUP_WORDS } from '../box/command.words.js';
import { keepTypedPieces, ownBox } from '../box/file.command.js';
import { askFamily } from '../box/setup.command.js';
import { DoorSearch } from '../build/doors.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { openPlan } from '../check/open-plan.command.js';
import { houseResults, statusOfTable, tableResultJson } from '../check/results.js';
import { scoreGrid, tableReport, winnerLines } from '../check/terminal.js';
import { VARIANT_WORDS } from '../formats/notation.js';
import { plansIn } from '../formats/read-plan.js';
import { HOME_ERRORS } from '../formats/words.js';
import { rulesOption } from '../house-rules/option.command.js';
import { type Cue, cueAt } from '../results/model.js';
import { Reviews } from '../results/review.js';
import { REVIEW_WORDS } from '../results/words.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { MAX_PLAYERS } from '../rules/plan.js';
import { setOption } from '../set/option.command.js';
import { SET_WORDS } from '../set/words.js';
import { isLegal, judgeTable } from '../solver/verdict.js';
import { PLAY_COMMAND_WORDS, SAVE_FAULTS } from './command.words.js';
import { initialState, type PlayEffect } from './hot-seat.terminal.js';
import { type GameFlags, lobbySettingsOf, newGame } from './new-game.command.js';
import { LEVEL_WORDS, sentMove } from './rulebook/move-format.js';
import { HOME_RULES, type Home, type HomeGame } from './rulebook/rulebook.js';
import { afterUndo, BUILDING_SECONDS, newSave, readSave, type Save, saveJson } from './rulebook/save.js';
import { type BotLevel, DEFAULT_LEVEL, rematchOf, type Setup } from './rulebook/setup.js';
import { playScreen } from './terminal.js';
import { PLAY_WORDS } from './words.js';

// What the shared `play` command needs to run home.

function isOver({ log }: Save): boolean {
  return stateOf(log).phase === 'over';
}

function hasPeople({ log }: Save): boolean {
  return log.setup.seats.some(({ bot }) => bot === undefined);
}

function saveIn(file: JsonFile, lang: Language): Result<Save, Diagnostic> {
  const opened = openPlan(file);
  if (!opened.ok) return fail(...errorDiagnostics(file, opened.problems, lang));
  const save = readSave(unwrap(file.json), opened.value, () => ownBox(lang));
  const sentences = { ...HOME_ERRORS[lang], ...SAVE_FAULTS[lang] };
  return save.ok
    ? save
    : fail(...diagnosticsOf(save.problems, (problem) => say<typeof problem>(sentences, problem), file.locate));
}

/** Who plays each seat now, which a hand-over may have changed. */
function seatsOf({ log }: Save): Setup['seats'] {
  return log.setup.seats.map((seat, index) => ({ ...seat, bot: itemAt(stateOf(log).players, index).bot ?? undefined }));
}

function playUnattended(save: Save): Save | undefined {
  if (hasPeople(save)) return isOver(save) && !isInteractive() ? save : undefined;
  const log = playedOut(save.log);
  return { ...save, log, time: Math.max(save.time, timeOf(log)) };
}

/** Also stops the seat's own clock until its next holder begins. It works during a pause too. */
function handOver(live: HomeGame, seat: number, bot: BotLevel | null): void {
  const before = itemAt(live.viewFor('table').seats, seat);
  if ((before.bot === null) === (bot === null) && before.deadline === null) return;
  const { isPaused } = live;
  live.pause(false);
  live.play([{ by: 'table', move: 'hand-over', seat, bot }]);
  live.pause(isPaused);
}

function startSession(
  { open, live, host, onExtrasChange }: SessionContext<Home, Save>,
  flags: GameFlags,
): Session<Home> {
  const { lang } = open;
  const { seed, seats } = open.save.log.setup;
  const botLevel = seats.find(({ bot }) => bot)?.bot ?? flags.level ?? DEFAULT_LEVEL;
  const stopBots = runBots(live, seed, TIMER);
  const stopKeeping = keepTypedPieces(live, lang);
  const reviews = new Reviews(live, TIMER);
  if (onExtrasChange) reviews.subscribe(onExtrasChange);
  let cue: Cue | undefined;
  return {
    show: (run) => {
      const laptop = {
        game: live,
        reviews,
        doorSearch: new DoorSearch(TIMER),
        takenBack: () => open.save.takenBack,
        host,
      };
      const perform = (effect: PlayEffect): void => (effect === 'bell' ? ringBell() : open.amend({ time: live.now() }));
      return run(
        playScreen(laptop, () => renderContextOf(lang)),
        initialState(laptop),
        perform,
      );
    },
    extras: () => {
      // The scoring starts when the pages first hear of the end.
      if (open.isOver) cue ??= cueAt(0, true, live.now());
      return { reviews: reviews.all(), takenBack: open.save.takenBack, cue };
    },
    cue: (step, isRunning) => {
      if (!open.isOver) return false;
      cue = cueAt(step, isRunning, live.now());
      return true;
    },
    stepOf: ({ phase, question }) => (question ? `${question.seat} ${question.line.id}` : phase),
    isBusy: () => reviews.isBusy,
    isBot: (seat) => itemAt(live.viewFor('table').seats, seat).bot !== null,
    handOver: (seat, holder) => handOver(live, seat, holder === 'bot' ? botLevel : null),
    stop: () => {
      stopBots();
      reviews.stop();
      stopKeeping();
    },
  };
}

/** Scored from the save's own text, so that it is just what `home score` says of the file. */
function printResult({ save, path, lang }: FinishedGame<Save>, { json, phones }: PlayFlags): void {
  const file = jsonFileOf(path, ok({ text: jsonFileText(saveJson(save)), encoding: UTF_8 }));
  const files = [{ file, contents: unwrap(openPlan(file)) }];
  const verdicts = judgeTable(plansIn(files));
  const houses = houseResults(files, verdicts, lang);
  const ctx = renderContextOf(lang);
  if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
  if (json) printJson(tableResultJson(houses, metaOf(file), lang));
  else if (!hasPeople(save) || !verdicts.every(isLegal)) print(tableReport(houses, ctx));
  else {
    const rules = wrapped(rulesLine(save.log.setup.rules, lang), ctx.width).map((line) => ctx.paint.dim(line));
    print(paragraphs(scoreGrid(verdicts, ctx), rules, winnerLines(verdicts, ctx)));
    const name = String(save.log.setup.seats.find(({ bot }) => bot === undefined)?.name);
    tell(
      REVIEW_WORDS[lang].practiseWith(suggestedCommand(['home', 'practice', asArgument(path), '--player', name])),
      lang,
      'dim',
    );
  }
  if (phones) tell(SET_WORDS[lang].seed(save.log.setup.seed), lang, 'dim');
}

export const PLAY: Play<Home, Save, GameFlags> = {
  help: (lang) => ({ command: PLAY_COMMAND_WORDS[lang].help, names: PLAY_COMMAND_WORDS[lang].names }),
  addOptions: (command, lang) => {
    const [words, shared] = [PLAY_COMMAND_WORDS[lang], SETUP_WORDS[lang]];
    const groups = PROGRAM_WORDS[lang].optionGroups;
    return command
      .addOption(choiceOption('--variant <name>', shared.variantHelp, VARIANT_WORDS, lang))
      .addOption(rulesOption(lang))
      .addOption(new Option('--box', words.box).conflicts(['bots', 'level', 'time']))
      .addOption(new Option('--open-draft', words.openDraft).conflicts('box'))
      .addOption(numberOption('--time <seconds>', words.time, BUILDING_SECONDS, lang))
      .optionsGroup(groups.bots)
      .addOption(numberOption('--bots <count>', words.bots, { min: 0, max: MAX_PLAYERS, isWhole: true }, lang))
      .addOption(choiceOption('--level <level>', words.level, LEVEL_WORDS, lang))
      .optionsGroup(groups.pieces)
      .option('--family <clients>', shared.familyHelp)
      .option('--plot <plot>', shared.plotHelp)
      .addOption(setOption(lang))
      .addOption(seedOption(lang))
      .optionsGroup(groups.output)
      .addOption(jsonOption(lang));
  },
  fixedAtStart: ['variant', 'rules', 'bots', 'level', 'box', 'openDraft', 'time', 'family', 'plot', 'set', 'seed'],
  saves: {
    rules: HOME_RULES,
    read: saveIn,
    json: saveJson,
    title: ({ log }, lang) =>
      `${log.setup.seats.map(({ name }) => name).join(', ')} · ${PLAY_WORDS[lang].phases[stateOf(log).phase]}`,
    isOver,
    afterUndo,
  },
  newGame,
  playUnattended,
  startSession,
  printResult,
  rematch: async (save, seed, lang) => {
    const { setup } = save.log;
    // With paper tiles the table draws its own cards.
    const family = setup.isBox && canPrompt() ? await askFamily('drawn', save.set, lang) : undefined;
    const kept = setup.kept && ownBox(lang);
    return newSave(rematchOf({ ...setup, kept, seats: seatsOf(save) }, seed, family), save.set, today(), newGameId());
  },
  hosting: {
    move: sentMove,
    lobbyOf: (save) => ({
      settings: lobbySettingsOf(save.log.setup),
      players: seatsOf(save).map(({ name, bot }) => ({ name, isBot: bot !== undefined })),
    }),
  },
};
