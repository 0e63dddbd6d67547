import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped } from '../../shared/text/layout.js';
import { POEMS } from '../content/poems.js';
import { verseOf } from '../formats/text-files.js';
import type { MatchView } from '../play/view.js';
import type { Card } from '../rules/card.js';
import { topsAfter } from '../rules/dealing.js';
import { LEAD_SHARE, type Narration, trialPaceOf } from '../rules/narration.js';
import { DEAL_WORDS } from './words.js';

/** A round at one beat of its poem, which has a line for each pile. */
export interface PoemState extends Omit<Narration, 'since'> {
  readonly poem: readonly string[];
}

export function lineAt({ beat, poem }: PoemState): number {
  return (beat >> 1) % poem.length;
}

/** The top of each pile. The newest is marked until the bang. */
export function pileTopsOf({
  laid,
  poem,
  isBang,
}: PoemState): { readonly card: Card | null; readonly isMarked: boolean }[] {
  const tops = topsAfter(laid, poem.length);
  return poem.map((_, pile) => ({
    card: tops[pile] ?? null,
    isMarked: !isBang && pile === (laid.length - 1) % poem.length,
  }));
}

/** The line that the hunter cuts short. The bang is set apart, so that it cannot be read as the line's last word. */
export function interrupted(recital: PoemState, lang: Language, width = Number.POSITIVE_INFINITY): string {
  const bang = `… ${DEAL_WORDS[lang].bang.toUpperCase()}`;
  const lead = verseOf(printable(itemAt(recital.poem, lineAt(recital)))).lead.replace(/[\s,;:.…]+$/, '');
  return `${clipped(lead, width - bang.length - 1, '')} ${bang}`.trimStart();
}

/** A line for each pile of the round at hand. */
export function poemOf({ poem, cards }: MatchView, lang: Language): readonly string[] {
  return (poem ?? POEMS[lang]).slice(0, cards.length);
}

/** A sound of the reading. `ms` is the time that it has. */
export type Cue =
  | { readonly type: 'say'; readonly text: string; readonly ms: number }
  | { readonly type: 'hush' }
  | { readonly type: 'bang'; readonly ms: number };

/** The line and its last word are spoken apart, so that the voice cannot know of the hunter before the eyes do. */
export function cuesOn(
  { beat, isBang }: Pick<Narration, 'beat' | 'isBang'>,
  poem: readonly string[],
  pace: number,
): Cue[] {
  if (beat < 0) return [];
  const ms = pace * LEAD_SHARE;
  if (isBang) return [{ type: 'bang', ms }];
  const { lead, lastWord } = verseOf(itemAt(poem, (beat >> 1) % poem.length));
  return [{ type: 'say', text: beat % 2 === 0 ? lead : lastWord, ms }];
}

/** What is heard as a game goes from one view to the next. `poem` has a line for each pile. */
export function cuesBetween(before: MatchView, after: MatchView, poem: readonly string[]): Cue[] {
  const { reading } = after;
  if (before.phase !== 'reading') return [];
  if (reading === null || reading.isPaused) return [{ type: 'hush' }];
  if (reading.beat === before.reading?.beat) return [];
  return cuesOn(reading, poem, after.isTrial ? trialPaceOf(after.pace) : after.pace);
}
