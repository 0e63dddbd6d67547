import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { jsonOption, newCommand } from '../../platform/cli/commands.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import type { RenderContext } from '../../shared/text/render.js';
import { cardCode } from '../formats/card-code.js';
import { PILE_COUNTS } from '../rules/dealing.js';
import { deckSummary } from '../views/deck.js';
import { DECK_WORDS } from '../words/deck.js';
import { HELP, OPTION_HELP } from '../words/help.js';
import { deckOf } from './round-options.js';

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  return newCommand('deck', HELP[lang].deck, look)
    .argument('[file]', OPTION_HELP[lang].deckFile)
    .addOption(jsonOption(lang))
    .action(async (file, { json }) => {
      const deck = await deckOf({ deck: file, piles: String(Math.min(...PILE_COUNTS)) }, 'full', lang);
      // In the deck's own order, so that the listing deals as the deck does.
      const cards = deck.map(cardCode);
      if (json) return printJson({ cards });
      print(cards);
      tell(
        [...(file === undefined ? [DECK_WORDS[lang].ours] : []), ...deckSummary(deck, look)].join('\n'),
        lang,
        'dim',
      );
    });
}
