import type { Language } from '../../engine/language.js';
import { begin } from '../../engine/moves.js';
import { tidyName } from '../../engine/spelling.js';
import { askNames } from '../../terminal/ask-names.js';
import { newSeed } from '../../terminal/clock.js';
import { BadInput } from '../../terminal/exit.js';
import { askChoice, canPrompt } from '../../terminal/prompts.js';
import { isInteractive } from '../../terminal/surroundings.js';
import { checkPlayers, repeatedPlayers } from '../formats/players.js';
import type { Save } from '../formats/save.js';
import { MATCH } from '../referee/match.js';
import { MAX_PLAYERS, MIN_PLAYERS, USUAL_TURNS, type Variant } from '../rules/game.js';
import { START } from '../rules/trail.js';
import { USUAL_PACE } from '../screens/narration.js';
import { explain } from '../words/faults.js';
import { SETUP_WORDS } from '../words/setup.js';
import { deckOf, pilesOf, type RoundOptions } from './round-options.js';

export interface GameOptions extends RoundOptions {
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

/** Whoever gave no names is new here, and is shown the choices that matter most. */
async function askRest(options: GameOptions, lang: Language): Promise<GameOptions> {
  const words = SETUP_WORDS[lang];
  const variants = (['full', 'first', 'basic'] as const).map((value) => ({ value, name: words.variants[value] }));
  const piles = ([6, 4, 8] as const).map((count) => ({ value: String(count), name: words.piles[count] }));
  return {
    ...options,
    variant: options.variant ?? (await askChoice(words.askVariant, variants, lang)),
    piles: options.piles ?? (await askChoice(words.askPiles, piles, lang)),
  };
}

export async function newGame(typed: readonly string[], flags: GameOptions, lang: Language): Promise<Save> {
  const given = typed.map(tidyName).filter((name) => name !== '');
  const isAsking = given.length < MIN_PLAYERS;
  if (isAsking && !(canPrompt() && isInteractive())) throw new BadInput(SETUP_WORDS[lang].noNames);
  const seated = checkPlayers(isAsking ? await askPlayers(given, lang) : given);
  if (!seated.ok) throw new BadInput(seated.problems.map((problem) => explain(problem, lang)).join('\n'));
  const options = isAsking ? await askRest(flags, lang) : flags;
  const { variant = 'full', turns = USUAL_TURNS, seed = newSeed() } = options;
  const players = seated.value;
  const table = { players, variant, turns, hasNarrator: options.narrator, start: players.map(() => START) };
  const deck = await deckOf(options, variant === 'full' ? 'full' : 'basic', lang);
  return {
    log: begin(MATCH, { ...table, piles: pilesOf(options), isBox: options.box === true, seed, deck }),
    habits: { pace: USUAL_PACE * 1000, poem: undefined, isMirrored: false, isSpeaking: false },
    extras: {},
  };
}
