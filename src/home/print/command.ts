import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { tell } from '../../platform/cli/output.js';
import { HTML, writeOutput } from '../../platform/cli/output-file.js';
import { isTerminal, STDOUT } from '../../platform/tty/streams.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { defaultPlayerOf } from '../formats/read-plan.js';
import { rulesOption } from '../house-rules/option.command.js';
import { LITERAL } from '../rules/house-rules.js';
import { chosenSet, setOption, warnOfFaults } from '../set/option.command.js';
import { SET_HELP, SET_WORDS } from '../set/words.js';
import { printedSet } from './document.js';

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const help = SET_HELP[lang];
  return newCommand('print', help.print, ctx)
    .option('-o, --output <file>', help.output)
    .addOption(setOption(lang))
    .addOption(rulesOption(lang))
    .action((flags) => {
      if (flags.output === undefined && isTerminal(STDOUT)) {
        const words = PROGRAM_WORDS[lang];
        throw new BadInput(`${words.missingOption('-o <file>')}\n${words.seeHelp('home print')}`);
      }
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      warnOfFaults(set, 'full', lang);
      if (Object.values(set.contents()).flat().length === 0) throw new BadInput(SET_WORDS[lang].emptySet);
      const { html, pages } = printedSet(set.contents(), defaultPlayerOf(set.name ?? ''), flags.rules ?? LITERAL, lang);
      if (writeOutput(html, flags.output, HTML, lang)) tell(SET_WORDS[lang].howToPrint(pages), lang, 'dim');
    });
}
