import { capitalised } from '../../../shared/text/grammar.js';
import { paragraphs, wrapped } from '../../../shared/text/layout.js';
import type { RenderContext } from '../../../shared/text/render.js';
import { clientTitle } from '../../art/pieces.terminal.js';
import type { WishLine } from '../../rules/wishes.js';
import { LINE_TITLES } from '../../words/reasons.js';
import { wishText } from '../../words/wishes.js';

/** A wish that the players are to judge, under the question about it. */
export function judgedWishLines(
  question: string,
  { client, isDislike, wish }: WishLine,
  look: RenderContext,
): string[] {
  const { lang, paint, width } = look;
  return paragraphs(
    wrapped(question, width),
    [clientTitle(client, look), ...(isDislike ? [LINE_TITLES[lang].dislike] : [])],
    wrapped(capitalised(wishText(wish, lang)), width).map((line) => paint.bold(line)),
  );
}
