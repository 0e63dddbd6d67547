import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import type { CommandModule } from '../../platform/cli/game.js';
import { print, printJson } from '../../platform/cli/output.js';
import { say } from '../../shared/text/grammar.js';
import type { RenderContext } from '../../shared/text/render.js';
import { clientCards } from '../art/pieces.terminal.js';
import { clientJson } from '../formats/client.js';
import { plotJson, tileJson } from '../formats/notation.js';
import { HOME_ERRORS } from '../formats/words.js';
import { rulesOption } from '../house-rules/option.command.js';
import type { Client } from '../rules/family.js';
import { type HouseRules, LITERAL } from '../rules/house-rules.js';
import type { GameSet } from '../rules/plan.js';
import { chosenSet, setOption } from './option.command.js';
import { selectFrom } from './selection.js';
import { plotList, tileList } from './terminal.js';
import { SET_HELP, SET_WORDS } from './words.js';

/** The command that shows one part of a set. */
function listingCommand<Part extends keyof GameSet>(
  part: Part,
  linesOf: (entries: GameSet[Part]) => string[],
  jsonOf: (entry: GameSet[Part][number]) => unknown,
  look: RenderContext,
): CommandUnknownOpts {
  const { lang } = look;
  const help = SET_HELP[lang];
  return newCommand(part, help[part], look)
    .argument('[which...]', help.which[part])
    .addOption(setOption(lang))
    .option('--json', help.json)
    .action((asked, flags) => {
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      const chosen = selectFrom(set.contents(), part, asked);
      if (!chosen.ok) throw new BadInput(chosen.problems.map((fault) => say(HOME_ERRORS[lang], fault)).join('\n'));
      if (chosen.value.length === 0) throw new BadInput(SET_WORDS[lang].noneIn(part));
      if (flags.json) for (const entry of chosen.value) printJson(jsonOf(entry));
      else print(linesOf(chosen.value));
    });
}

export const TILES: CommandModule = {
  command: (look) => listingCommand('tiles', (tiles) => tileList(tiles, look), tileJson, look),
};

export const PLOTS: CommandModule = {
  command: (look) => listingCommand('plots', (plots) => plotList(plots, look), plotJson, look),
};

export const CLIENTS: CommandModule = {
  command(look) {
    const cardsOf = (clients: readonly Client[]): string[] =>
      clientCards(clients, 'full', look, (listing.opts().rules as HouseRules | undefined) ?? LITERAL);
    const listing = listingCommand('clients', cardsOf, clientJson, look);
    return listing.addOption(rulesOption(look.lang));
  },
};
