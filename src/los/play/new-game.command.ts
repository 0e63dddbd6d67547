import type { Language } from '../../engine/language.js';
import { tidyName } from '../../engine/spelling.js';
import { newSeed } from '../../platform/cli/clock.js';
import { BadInput } from '../../platform/cli/exit.js';
import { askChoice, askNames, canPrompt } from '../../platform/tty/prompts.js';
import { isInteractive } from '../../platform/tty/streams.js';
import { deckOf, ownPoemOf, paceOf, pileCountOf } from '../deal/options.command.js';
import { checkPlayers, repeatedPlayers } from '../formats/entries.js';
import { explain } from '../formats/words.js';
import { USUAL_PACE } from '../rules/narration.js';
import { MAX_PLAYERS, MIN_PLAYERS, USUAL_TURNS, type Variant } from '../rules/table.js';
import { START } from '../rules/trail.js';
import { SETUP_WORDS } from './new-game.words.js';
import { newSave, type ResumeOptions } from './save.command.js';
import type { Save } from './save.js';

export interface GameOptions extends ResumeOptions {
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

/** Whoever gave no names is new here, and is asked for whatever the flags have left open. */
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

/** Stops at names that cannot play together. */
export function seatedOrStop(names: readonly string[], lang: Language): readonly string[] {
  const seated = checkPlayers(names);
  if (!seated.ok) throw new BadInput(seated.problems.map((problem) => explain(problem, lang)).join('\n'));
  return seated.value;
}

export const namesIn = (typed: readonly string[]): string[] => typed.map(tidyName).filter((name) => name !== '');

/** Reads the files that the options name. All that is then missing is the players, and a seed unless one is given. */
export async function dealerOf(
  options: GameOptions,
  lang: Language,
): Promise<(players: readonly string[], seed: string) => Save> {
  const { variant = 'full', turns = USUAL_TURNS, narrator: hasNarrator } = options;
  const piles = pileCountOf(options);
  const deck = await deckOf(options, variant === 'full' ? 'full' : 'basic', lang);
  const poem = (await ownPoemOf(options.poem, piles, lang)) ?? null;
  const dealing = { piles, isBox: options.box === true, deck, poem, pace: paceOf(options) ?? USUAL_PACE };
  const rules = { variant, turns, hasNarrator, hasForcedBet: false, hasLesson: variant === 'first' };
  const habits = { isMirrored: options.mirror === true, isSpeaking: options.speak === true };
  return (players, seed) =>
    newSave({ ...rules, ...dealing, players, start: players.map(() => START), seed: options.seed ?? seed }, habits);
}

export async function newGame(typed: readonly string[], flags: GameOptions, lang: Language): Promise<Save> {
  const given = namesIn(typed);
  const isAsking = given.length < MIN_PLAYERS;
  if (isAsking && !(canPrompt() && isInteractive())) throw new BadInput(SETUP_WORDS[lang].noNames);
  const players = seatedOrStop(isAsking ? await askPlayers(given, lang) : given, lang);
  const deal = await dealerOf(isAsking ? await askRest(flags, lang) : flags, lang);
  return deal(players, newSeed());
}
