import type { Language } from '../../engine/language.js';
import type { Progress } from '../../engine/live-game.js';
import type { Log } from '../../engine/log.js';
import type { GameTypes } from '../../engine/rulebook.js';
import { wholeNumber, word } from '../json/schema.js';
import { LANGUAGE_NAMES } from '../json/vocabulary.js';

/** What a save of either game holds. */
export interface Saved<Game extends GameTypes> extends Progress<Game> {
  /** Every shuffle comes from the seed. */
  readonly log: Log<Game> & { readonly setup: { readonly seed: string } };
  /** The language that it was played in. Saves of version 1 do not say. */
  readonly lang: Language | undefined;
}

/** Milliseconds on a game's clock. */
export const gameTime = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** The keys that both games' `play` objects have from version 2 on. */
export const PLAY_KEYS = { lang: word(LANGUAGE_NAMES).optional(), time: gameTime.optional() };
