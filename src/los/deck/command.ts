import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { itemAt, range } from '../../engine/lists.js';
import { jsonOption, newCommand } from '../../platform/cli/commands.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import { isTerminal, STDOUT } from '../../platform/tty/streams.js';
import type { RenderContext } from '../../shared/text/render.js';
import { deckOf } from '../deal/options.command.js';
import { cardCode, shownCard } from '../formats/codes.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { type Card, cardsAt } from '../rules/card.js';
import { dealRound, deckProblemOf, freshStock, PILE_COUNTS, USUAL_PILES } from '../rules/dealing.js';
import { LEVELS, type Level } from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { DECK_WORDS } from './words.js';

const ROUNDS_TRIED = 201;

/** The cards drawn, the last hunter included, over the first rounds of fixed seeds. */
function medianRound(deck: readonly Card[], level: Level): number {
  const lengths = range(ROUNDS_TRIED).map(
    (seed) => dealRound(freshStock(deck, level, String(seed)), USUAL_PILES).drawn.length,
  );
  return itemAt(
    lengths.sort((first, second) => first - second),
    ROUNDS_TRIED >> 1,
  );
}

/** What a deck holds, and how long its rounds are. */
function deckSummary(deck: readonly Card[], { lang }: RenderContext): string[] {
  const words = DECK_WORDS[lang];
  const hunters = deck.filter((card) => card.kind === 'hunter').length;
  const playable = LEVELS.filter((level) => deckProblemOf(cardsAt(level, deck), USUAL_PILES) === undefined);
  return [
    words.counts(deck.length, cardsAt('basic', deck).length, hunters),
    ...playable.map((level) => words.rounds(USUAL_PILES, SHAPE_WORDS[lang].level[level], medianRound(deck, level))),
  ];
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  return newCommand('deck', HELP[lang].deck, ctx)
    .argument('[file]', OPTION_HELP[lang].deckFile)
    .addOption(jsonOption(lang))
    .action(async (file, { json }) => {
      const deck = await deckOf({ deck: file, piles: String(Math.min(...PILE_COUNTS)) }, 'full', lang);
      // In the deck's own order, so that the listing deals as the deck does.
      if (json) return printJson({ cards: deck.map(cardCode) });
      print(deck.map((card) => (isTerminal(STDOUT) ? shownCard(card, lang) : cardCode(card))));
      tell([...(file === undefined ? [DECK_WORDS[lang].ours] : []), ...deckSummary(deck, ctx)].join('\n'), lang, 'dim');
    });
}
