import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { jsonOption, newCommand } from '../../platform/cli/commands.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import { isTerminal, STDOUT } from '../../platform/tty/streams.js';
import type { RenderContext } from '../../shared/text/render.js';
import { deckOf } from '../deal/options.command.js';
import { cardCode, shownCard } from '../formats/codes.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { PILE_COUNTS } from '../rules/dealing.js';
import { deckReport } from './model.js';
import { DECK_WORDS } from './words.js';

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
      const { facts, warnings } = deckReport(deck, lang);
      tell([...(file === undefined ? [DECK_WORDS[lang].ours] : []), ...facts].join('\n'), lang, 'dim');
      for (const warning of warnings) tell(warning, lang);
    });
}
