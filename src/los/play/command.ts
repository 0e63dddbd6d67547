import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { play, replay, stateOf } from '../../engine/log.js';
import { unwrap } from '../../engine/result.js';
import { choiceOption, numberOption } from '../../platform/cli/commands.js';
import type { Play, Session, SessionContext } from '../../platform/cli/game.js';
import { print, tell } from '../../platform/cli/output.js';
import { renderContextOf } from '../../platform/tty/streams.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { STANDARD_DECK } from '../content/deck.js';
import { ownPoemOf, paceOf, withRoundOptions } from '../deal/options.command.js';
import { VARIANT_WORDS } from '../formats/codes.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { finalRankingLines } from '../podium/terminal.js';
import { narrateGame } from '../poem/narrator.command.js';
import { DEAL_WORDS } from '../poem/words.js';
import { withMessages } from '../replay/model.js';
import { GAME_WORDS } from '../replay/words.js';
import { scoreGame } from '../rules/game.js';
import { MAX_TURNS } from '../rules/table.js';
import { rematchSetup } from './match.js';
import type { Action } from './moves.js';
import { type GameOptions, lobbyFor, newGame, newSave } from './new-game.command.js';
import { acceptsStaleMoves, LOS_RULES, type LosGame, undoStep } from './rulebook.js';
import { MOVE_SCHEMA, readSave, type Save, saveJson } from './save.js';
import { initialPlayState } from './scene.terminal.js';
import { playScreen } from './terminal.js';

// What the shared `play` command needs to run los.

/** A poem that was interrupted waits until the players are ready again. */
async function resume(save: Save, flags: GameOptions, lang: Language): Promise<Save> {
  const { setup, moves } = save.log;
  const poem = await ownPoemOf(flags.poem, setup.piles, lang);
  const log = poem ? unwrap(replay(LOS_RULES, { ...setup, poem }, moves)) : save.log;
  const { phase, narration, pace: oldPace } = LOS_RULES.viewFor(stateOf(log), 'table', save.time);
  const pace = paceOf(flags) ?? oldPace;
  const actions: Action[] = [];
  if (phase === 'reading' && !narration?.isPaused) actions.push({ move: 'pause' });
  if (pace !== oldPace) actions.push({ move: 'pace', pace });
  const next = play(
    LOS_RULES,
    log,
    actions.map((action) => ({ ...action, by: 'table' as const, time: save.time })),
  );
  return {
    ...save,
    // They are refused only if the bang is due already.
    log: next.ok ? next.value : log,
    isMirrored: flags.mirror ?? save.isMirrored,
    isSpeaking: flags.speak ?? save.isSpeaking,
  };
}

function startSession({ open, live, host }: SessionContext<LosGame, Save>): Session<LosGame> {
  const { save, lang } = open;
  // With phones the seed is kept from the players.
  if (!host && !save.log.setup.isBox) tell(DEAL_WORDS[lang].seed(save.log.setup.seed), lang, 'dim');
  const { news, stop } = narrateGame(live, save, lang);
  return {
    show: async (run) => {
      const { state, isInterrupted } = await run(
        playScreen(live, news),
        initialPlayState(live.viewFor('table'), save.isMirrored),
      );
      return { isInterrupted, wantsRematch: state.wantsRematch };
    },
    stop,
    stepOf: ({ round, phase }) => `${round} ${phase}`,
    undo: () => undoStep(live),
    acceptsStaleMove: (moves, seen) => acceptsStaleMoves(open.save.log, moves, seen),
  };
}

export const PLAY: Play<LosGame, Save, GameOptions> = {
  help: (lang) => ({ command: HELP[lang].play, names: OPTION_HELP[lang].names }),
  addOptions: (command, lang) => {
    const help = OPTION_HELP[lang];
    const withGameOptions = command
      .addOption(choiceOption('--variant <name>', help.variant, VARIANT_WORDS, lang))
      .addOption(numberOption('--turns <count>', help.turns, { min: 1, max: MAX_TURNS, isWhole: true }, lang))
      .option('--no-narrator', help.noNarrator)
      .addOption(new Option('--box', help.box).conflicts(['deck', 'poem', 'speak']))
      .option('--mirror', help.mirror);
    return withRoundOptions(withGameOptions.optionsGroup(PROGRAM_WORDS[lang].optionGroups.cards), lang);
  },
  fixedAtStart: ['variant', 'turns', 'narrator', 'box', 'piles', 'seed', 'deck'],
  saves: {
    rules: LOS_RULES,
    read: (file, lang) => withMessages(file.json.ok ? readSave(file.json.value, STANDARD_DECK) : file.json, file, lang),
    json: (save) => saveJson(save, STANDARD_DECK),
    title: ({ log, time }, lang) => {
      const { game, round, roundCount } = LOS_RULES.viewFor(stateOf(log), 'table', time);
      return `${game.players.join(', ')} · ${GAME_WORDS[lang].round(Math.min(round + 1, roundCount), roundCount)}`;
    },
    isOver: ({ log }) => stateOf(log).phase === 'over',
  },
  newGame,
  resume,
  startSession,
  printResult: ({ save, lang }) => print(finalRankingLines(scoreGame(stateOf(save.log).game), renderContextOf(lang))),
  rematch: (save, seed) => newSave(rematchSetup(stateOf(save.log), seed), save),
  hosting: {
    move: MOVE_SCHEMA,
    lobbyOf: ({ log }) => {
      const { players, present } = stateOf(log).game;
      return lobbyFor(
        log.setup,
        present.map((player) => itemAt(players, player)),
      );
    },
  },
};
