import type { Language } from '../../engine/language.js';
import { POEMS } from '../content/poems.js';
import type { MatchView } from '../referee/view.js';

/** A line for each pile of the round at hand. */
export function poemOf({ poem, cards }: MatchView, lang: Language): readonly string[] {
  return (poem ?? POEMS[lang]).slice(0, cards.length);
}
