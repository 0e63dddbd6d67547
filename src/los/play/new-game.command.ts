import type { Language } from '../../engine/language.js';
import { begin } from '../../engine/log.js';
import { tidyName } from '../../engine/spelling.js';
import { newGameId, today } from '../../platform/cli/clock.js';
import { BadInput } from '../../platform/cli/exit.js';
import type { Lobby, NewGame, PlayFlags } from '../../platform/cli/game.js';
import { askChoice, askNames, canPrompt } from '../../platform/tty/prompts.js';
import { isInteractive } from '../../platform/tty/streams.js';
import { deckOf, ownPoemOf, paceOf, pileCountOf, type RoundOptions } from '../deal/options.command.js';
import { checkPlayers, repeatedPlayers } from '../formats/entries.js';
import { explain } from '../formats/words.js';
import { USUAL_PACE } from '../rules/narration.js';
import { MAX_PLAYERS, MIN_PLAYERS, USUAL_TURNS, type Variant } from '../rules/table.js';
import { START } from '../rules/trail.js';
import type { Setup } from './match.js';
import { SETUP_WORDS } from './new-game.words.js';
import { LOS_RULES } from './rulebook.js';
import type { Save } from './save.js';

// A new game of los: its players and settings, from the command line or by asking.

export interface GameOptions extends RoundOptions {
  readonly mirror?: true;
  readonly variant?: Variant;
  readonly turns?: number;
  readonly narrator: boolean;
  readonly box?: true;
}

function askPlayers(given: readonly string[], lang: Language): Promise<string[]> {
  const objection = (typed: string, earlier: readonly string[]): string | undefined =>
    repeatedPlayers([...earlier, tidyName(typed)]).map((problem) => explain(problem, lang))[0];
  return askNames(given, { min: MIN_PLAYERS, max: MAX_PLAYERS, objection }, SETUP_WORDS[lang], lang);
}

/** In seconds, as `--pace` has them. */
const PACES = { usual: USUAL_PACE / 1000, slow: 4, quick: 1.75 };

/** Whoever gave no names is probably a beginner, and is asked for whatever the flags left open. */
async function askRest(flags: GameOptions, lang: Language): Promise<GameOptions> {
  const words = SETUP_WORDS[lang];
  const ask = <Key extends string | number>(
    question: string,
    keys: readonly Key[],
    names: Readonly<Record<Key, string>>,
  ): Promise<Key> =>
    askChoice(
      question,
      keys.map((value) => ({ value, name: names[value] })),
      lang,
    );
  const variant = flags.variant ?? (await ask(words.askVariant, ['full', 'first', 'basic'], words.variants));
  const piles = flags.piles ?? String(await ask(words.askPiles, [6, 4, 8], words.piles));
  const isOurs = [flags.deck, flags.poem, flags.speak, flags.pace, flags.seed].some((flag) => flag !== undefined);
  const isBox = flags.box ?? (!isOurs && (await ask(words.askCards, ['ours', 'box'], words.cards)) === 'box');
  if (isBox) return { ...flags, variant, piles, box: true };
  const pace = flags.pace ?? PACES[await ask(words.askPace, ['usual', 'slow', 'quick'], words.paces)];
  const isSpeaking = flags.speak ?? (await ask(words.askSpeech, ['silent', 'aloud'], words.speech)) === 'aloud';
  return { ...flags, variant, piles, pace, ...(isSpeaking && { speak: true }) };
}

function checkedNames(names: readonly string[], lang: Language): readonly string[] {
  const checked = checkPlayers(names);
  if (!checked.ok) throw new BadInput(checked.problems.map((problem) => explain(problem, lang)).join('\n'));
  return checked.value;
}

export function newSave(setup: Setup, { isMirrored, isSpeaking }: Pick<Save, 'isMirrored' | 'isSpeaking'>): Save {
  return {
    log: begin(LOS_RULES, setup),
    time: 0,
    lang: undefined,
    isMirrored,
    isSpeaking,
    extras: { date: today(), id: newGameId() },
  };
}

/** Every phone, like the terminal, acts for the whole table. */
export function lobbyFor(
  { variant, piles, isBox }: Pick<Setup, 'variant' | 'piles' | 'isBox'>,
  names: readonly string[],
): Lobby {
  const notesIn = (lang: Language): readonly string[] => {
    const words = SETUP_WORDS[lang];
    return [`${words.games[variant]} · ${words.pileCount(piles, isBox)}`, words.onePhone];
  };
  const notes = { en: notesIn('en'), cs: notesIn('cs') };
  return {
    settings: { seating: 'shared', fewest: MIN_PLAYERS, most: MAX_PLAYERS, takesBots: false, notes },
    players: names.map((name) => ({ name, isBot: false })),
  };
}

export async function newGame(
  given: readonly string[],
  flags: GameOptions & PlayFlags,
  lang: Language,
): Promise<NewGame<Save>> {
  const isAsking = !flags.phones && given.length < MIN_PLAYERS;
  if (isAsking && !(canPrompt() && isInteractive())) throw new BadInput(SETUP_WORDS[lang].noNames);
  const names = isAsking ? await askPlayers(given, lang) : given;
  if (names.length >= MIN_PLAYERS) checkedNames(names, lang);
  const options = isAsking ? await askRest(flags, lang) : flags;
  const { variant = 'full', turns = USUAL_TURNS, narrator: hasNarrator } = options;
  const piles = pileCountOf(options);
  const deck = await deckOf(options, variant === 'full' ? 'full' : 'basic', lang);
  const poem = (await ownPoemOf(options.poem, piles, lang)) ?? null;
  const dealing = { piles, isBox: options.box === true, deck, poem, pace: paceOf(options) ?? USUAL_PACE };
  const rules = { variant, turns, hasNarrator, hasForcedBet: false, hasLesson: variant === 'first' };
  const preferences = { isMirrored: options.mirror === true, isSpeaking: options.speak === true };
  return {
    ...lobbyFor({ ...rules, ...dealing }, names),
    create: (seated, seed) => {
      const players = checkedNames(
        seated.map(({ name }) => name),
        lang,
      );
      const start = players.map(() => START);
      return newSave({ ...rules, ...dealing, players, start, seed: options.seed ?? seed }, preferences);
    },
  };
}
