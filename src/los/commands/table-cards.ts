import type { Language } from '../../engine/language.js';
import { BadInput } from '../../platform/cli/exit.js';
import { tell } from '../../platform/cli/output.js';
import { parseTops } from '../formats/card-code.js';
import type { LosProblem } from '../formats/faults.js';
import { type Card, mirroredCard } from '../rules/card.js';
import { PILE_COUNTS } from '../rules/dealing.js';
import type { Level } from '../rules/pose.js';
import { SCORE_WORDS } from '../words/scores.js';

export interface TableCards {
  readonly cards: readonly Card[];
  readonly level: Level;
}

/** The sentences for faults are loaded only now, since `los score` must start at once. */
export async function badCodes(
  faults: readonly (readonly [typed: string, LosProblem])[],
  lang: Language,
): Promise<BadInput> {
  const { explainWithCaret: pointedAt } = await import('../views/code-errors.js');
  return new BadInput(faults.map(([typed, problem]) => pointedAt(typed, problem, lang)).join('\n\n'));
}

/** The cards of `--cards`, or else those of the last deal, which is in the players' view already. */
export async function tableCards(
  { cards: typed, variant, mirror }: { readonly cards?: string; readonly variant?: Level; readonly mirror?: boolean },
  lang: Language,
): Promise<TableCards> {
  if (typed === undefined) {
    const { cards, level } = (await import('./last-deal.js')).recallDeal(lang);
    return { cards, level: variant ?? level };
  }
  const cards = parseTops(typed);
  if (!cards.ok)
    throw await badCodes(
      cards.problems.map((problem) => [typed, problem]),
      lang,
    );
  const count = cards.value.length;
  if (!PILE_COUNTS.some((piles) => piles === count)) tell(SCORE_WORDS[lang].oddCount(count), lang);
  return { cards: mirror ? cards.value.map(mirroredCard) : cards.value, level: variant ?? 'full' };
}
