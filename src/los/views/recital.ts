import { clipped } from '../../common/views/layout.js';
import { printable } from '../../common/words/grammar.js';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { verseOf } from '../formats/text-files.js';
import type { Card } from '../rules/card.js';
import { topsAfter } from '../rules/dealing.js';
import type { Reading } from '../rules/reading.js';
import { DEAL_WORDS } from '../words/deal.js';

/** A round at one beat of its poem, which has a line for each pile. */
export interface PoemState extends Omit<Reading, 'since'> {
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
