import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { choiceOption, jsonOption, newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, printJson } from '../../platform/cli/output.js';
import type { RenderContext } from '../../shared/text/render.js';
import { LEVEL_WORDS } from '../formats/codes.js';
import { HELP, OPTION_HELP } from '../help.words.js';
import { tableCards } from './command.js';
import { bestJson } from './json.js';
import { bestLines } from './terminal.js';
import { SCORE_WORDS } from './words.js';

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const help = OPTION_HELP[lang];
  return newCommand('best', HELP[lang].best, ctx)
    .option('--cards <codes>', help.cards)
    .addOption(choiceOption('--variant <name>', help.scoreLevel, LEVEL_WORDS, lang))
    .addOption(jsonOption(lang))
    .allowExcessArguments()
    .action(async (options, { args: [stray] }) => {
      if (stray !== undefined) throw new BadInput(SCORE_WORDS[lang].strayArgument(stray));
      const { cards, level } = await tableCards(options, lang);
      if (options.json) printJson(bestJson(cards, level));
      else print(bestLines(cards, level, ctx));
    });
}
