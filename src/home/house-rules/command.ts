import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { newCommand } from '../../platform/cli/commands.js';
import { print, printJson } from '../../platform/cli/output.js';
import type { RenderContext } from '../../shared/text/render.js';
import { LITERAL } from '../rules/house-rules.js';
import { chosenRules, rulesOption } from './option.command.js';
import { rulesExplained } from './terminal.js';
import { RULES_HELP } from './words.js';

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const help = RULES_HELP[lang];
  return newCommand('rules', help.rules, ctx)
    .argument('[rules]', help.which)
    .addOption(rulesOption(lang))
    .option('--json', help.json)
    .action((typed, flags) => {
      const rules = flags.rules ?? (typed === undefined ? LITERAL : chosenRules(typed, lang));
      if (flags.json) printJson(rules);
      else print(rulesExplained(rules, ctx));
    });
}
