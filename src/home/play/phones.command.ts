import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { stateOf } from '../../engine/log.js';
import { today } from '../../platform/cli/calendar.js';
import { TIMER } from '../../platform/cli/clock.js';
import { tell } from '../../platform/cli/output.js';
import type { PhoneFlags } from '../../platform/cli/play.js';
import type { OpenGame, SaveFlags } from '../../platform/files/saved-games.js';
import type { GameHooks, Hosting, LobbySettings, NewTable, SeatedPlayer } from '../../platform/server/hosting.js';
import { playWithPhones } from '../../platform/server/play.js';
import { capitalised } from '../../shared/text/grammar.js';
import { runBots } from '../bots/driver.js';
import { keepTypedPieces, ownBox } from '../box/file.command.js';
import type { SetInUse } from '../formats/problems.js';
import { type Cue, cueAt } from '../results/model.js';
import { Reviews } from '../results/review.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { SET_WORDS } from '../set/words.js';
import { type GameFlags, newGameFor } from './new-game.command.js';
import type { Home, HomeGame } from './rulebook/rulebook.js';
import { newSave, type Save } from './rulebook/save.js';
import { sentMove } from './rulebook/sent.js';
import { type BotLevel, rematchOf, type Setup } from './rulebook/setup.js';
import { HOME_SAVES, isOver, printResult } from './save.command.js';
import { showGame } from './session.command.js';
import { clockText, TABLE_SCREEN_WORDS } from './words.js';

type Settings = Pick<Setup, 'variant' | 'rules' | 'isBox' | 'isOpenDraft' | 'seconds'>;

function notesOn({ variant, rules, isBox, isOpenDraft, seconds }: Settings, lang: Language): string[] {
  const words = TABLE_SCREEN_WORDS[lang];
  const terms = [
    capitalised(VARIANT_NAMES[lang][variant]),
    isBox && words.box,
    isOpenDraft && words.openDraft,
    seconds !== undefined && words.timeLimit(clockText(seconds * 1000)),
  ];
  return [`${terms.filter(Boolean).join(', ')}.`, rulesLine(rules, lang)];
}

function termsOf(settings: Settings): LobbySettings {
  const notes = { en: notesOn(settings, 'en'), cs: notesOn(settings, 'cs') };
  return { seating: 'own', fewest: MIN_PLAYERS, most: MAX_PLAYERS, takesBots: !settings.isBox, notes };
}

/** Who plays each seat now, which a hand-over may have changed. */
function seatsOf({ log }: Save): Setup['seats'] {
  return log.setup.seats.map((seat, index) => ({ ...seat, bot: itemAt(stateOf(log).players, index).bot ?? undefined }));
}

function playerOf({ name, bot }: { readonly name: string; readonly bot?: BotLevel | undefined }): SeatedPlayer {
  return { name, isBot: bot !== undefined };
}

/** It also stops the seat's own clock until its next holder begins. A table often pauses first, which is no obstacle. */
function handOver(live: HomeGame, seat: number, bot: BotLevel | null): void {
  const before = itemAt(live.viewFor('table').seats, seat);
  if ((before.bot === null) === (bot === null) && before.deadline === null) return;
  const { isPaused } = live;
  live.pause(false);
  live.play([{ by: 'table', move: 'hand-over', seat, bot }]);
  live.pause(isPaused);
}

export function playHomeWithPhones(
  names: readonly string[],
  set: SetInUse,
  flags: GameFlags & PhoneFlags & SaveFlags,
  lang: Language,
): Promise<void> {
  const { level = 'strong' } = flags;
  // Those of the game that is being played.
  let reviews: Reviews;

  const newTable = async (): Promise<NewTable<Save>> => {
    const { players, terms, deal } = await newGameFor(names, set, flags, lang);
    const seatOf = ({ name, isBot }: SeatedPlayer): Parameters<typeof playerOf>[0] =>
      isBot ? { name, bot: level } : { name };
    return { terms: termsOf(terms), players: players.map(playerOf), deal: (all, seed) => deal(all.map(seatOf), seed) };
  };
  const startSidework = (open: OpenGame<Home, Save>, live: HomeGame, onNews: () => void): GameHooks<Home> => {
    const { seed, seats } = open.save.log.setup;
    const standIn = seats.find(({ bot }) => bot)?.bot ?? level;
    const stopBots = runBots(live, seed, TIMER);
    const stopKeeping = keepTypedPieces(live, lang);
    reviews = new Reviews(live, TIMER);
    reviews.subscribe(onNews);
    let cue: Cue | undefined;
    return {
      extras: () => {
        // The scoring starts when the pages first hear of the end.
        if (isOver(open.save)) cue ??= cueAt(0, true, live.now());
        return { reviews: reviews.all(), takenBack: open.save.takenBack, cue };
      },
      cue: (step, isRunning) => {
        if (!isOver(open.save)) return false;
        cue = cueAt(step, isRunning, live.now());
        onNews();
        return true;
      },
      isBusy: () => reviews.isBusy,
      isBot: (seat) => itemAt(live.viewFor('table').seats, seat).bot !== null,
      handOver: (seat, holder) => handOver(live, seat, holder === 'bot' ? standIn : null),
      stop: () => {
        stopBots();
        reviews.stop();
        stopKeeping();
      },
    };
  };
  const hosting: Hosting<Home, Save> = {
    format: HOME_SAVES,
    move: sentMove,
    newTable,
    termsOf: ({ log }) => termsOf(log.setup),
    playersOf: (save) => seatsOf(save).map(playerOf),
    seedOf: ({ log }) => log.setup.seed,
    isOver,
    rematchOf: (save, seed) => {
      const { setup } = save.log;
      const kept = setup.kept && ownBox(lang);
      return newSave(rematchOf({ ...setup, kept, seats: seatsOf(save) }, seed), save.set, today());
    },
    startSidework,
    show: ({ open, live, ...hosted }) => showGame(open, live, reviews, hosted),
    printResult: (open) => {
      printResult(open.save, open.path, flags.json === true, open.lang);
      tell(SET_WORDS[open.lang].seed(open.save.log.setup.seed), open.lang, 'dim');
    },
  };
  return playWithPhones(hosting, flags, lang);
}
