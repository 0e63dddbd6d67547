import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { stateOf } from '../../engine/log.js';
import type { PhoneFlags } from '../../platform/cli/play.js';
import type { SaveFlags } from '../../platform/files/saved-games.js';
import type { Hosting, LobbySettings, SeatedPlayer } from '../../platform/server/hosting.js';
import { playWithPhones } from '../../platform/server/play.js';
import { runScreen } from '../../platform/tty/screen-loop.js';
import { hostedScreen, initialHostedState } from '../../shared/lobby/terminal.js';
import { bilingual } from '../../shared/text/grammar.js';
import { pileCountOf } from '../deal/options.command.js';
import { type GameNarrator, narrateGame } from '../poem/narrator.command.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/table.js';
import type { Setup } from './match.js';
import { dealerOf, type GameOptions, namesIn, seatedOrStop } from './new-game.command.js';
import { SETUP_WORDS } from './new-game.words.js';
import { acceptsStaleMoves, type LosGame, undoStep } from './rulebook.js';
import { gameFormat, isOver, printResult, rematchOf } from './save.command.js';
import { MOVE_SCHEMA, type Save } from './save.js';
import { initialPlayState } from './state.terminal.js';
import { playScreen } from './terminal.js';

const playerNamed = (name: string): SeatedPlayer => ({ name, isBot: false });

function termsOf({ variant, piles, isBox }: Pick<Setup, 'variant' | 'piles' | 'isBox'>): LobbySettings {
  const notesIn = (lang: Language): readonly string[] => {
    const words = SETUP_WORDS[lang];
    return [`${words.games[variant]} · ${words.pileCount(piles, isBox)}`, words.onePhone];
  };
  const notes = bilingual({ en: notesIn('en'), cs: notesIn('cs') });
  return { seating: 'shared', fewest: MIN_PLAYERS, most: MAX_PLAYERS, takesBots: false, notes };
}

/** `los play --phones`. Every phone, like the terminal, acts for the whole table. */
export function playOnPhones(
  typed: readonly string[],
  flags: GameOptions & SaveFlags & PhoneFlags,
  lang: Language,
): Promise<void> {
  let accompaniment: GameNarrator | undefined;
  const hosting: Hosting<LosGame, Save> = {
    format: gameFormat(flags),
    move: MOVE_SCHEMA,
    newTable: async () => {
      const given = namesIn(typed);
      if (given.length >= MIN_PLAYERS) seatedOrStop(given, lang);
      const deal = await dealerOf(flags, lang);
      return {
        terms: termsOf({ variant: flags.variant ?? 'full', piles: pileCountOf(flags), isBox: flags.box === true }),
        players: given.map(playerNamed),
        deal: (players, seed) =>
          deal(
            seatedOrStop(
              players.map(({ name }) => name),
              lang,
            ),
            seed,
          ),
      };
    },
    termsOf: ({ log }) => termsOf(log.setup),
    playersOf: ({ log }) => {
      const { players, present } = stateOf(log).game;
      return present.map((player) => playerNamed(itemAt(players, player)));
    },
    seedOf: ({ log }) => log.setup.seed,
    isOver,
    rematchOf,
    startSidework: (open, live) => {
      accompaniment = narrateGame(live, open.save, open.lang);
      return {
        stop: accompaniment.stop,
        undo: () => undoStep(live),
        acceptsStaleMove: (moves, seen) => acceptsStaleMoves(open.save.log, moves, seen),
      };
    },
    show: async ({ open, live, host, isNewHere }) => {
      const screen = hostedScreen(playScreen(live, accompaniment?.news), host);
      const ending = await runScreen(
        screen,
        initialHostedState(initialPlayState(live.viewFor('table'), open.save.isMirrored), isNewHere),
        open.lang,
      );
      if (ending.state.game.wantsRematch) host.askForRematch();
      return ending;
    },
    printResult,
  };
  return playWithPhones(hosting, flags, lang);
}
