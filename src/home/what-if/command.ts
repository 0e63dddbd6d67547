import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { eachInTurn, reportSkipped } from '../../platform/cli/batch.js';
import { jsonOption, newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, printJson, tell } from '../../platform/cli/output.js';
import { findFiles } from '../../platform/files/find.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { OutputFormat } from '../check/output.command.js';
import { houseResults } from '../check/results.js';
import { judgeSeated, seatedOrReported, tableTitleOf, warnAboutHouses } from '../check/score.command.js';
import type { ReadFile } from '../formats/read-plan.js';
import { rulesOption } from '../house-rules/option.command.js';
import { chosenSet } from '../set/option.command.js';
import { groupFiles, type Overrides } from '../tables/command.js';
import type { TableFiles } from '../tables/grouping.js';
import { type BeforeAndAfter, both, tableChange, tableChangeJson } from './model.js';
import { tableChangeLines, WhatIfSummary } from './terminal.js';
import { WHAT_IF_WORDS } from './words.js';

/** Undefined once it has been said why the table cannot be read one way or the other. */
function readTwice(
  table: TableFiles,
  changes: Overrides,
  form: OutputFormat,
): BeforeAndAfter<readonly ReadFile[]> | undefined {
  // A plan with no table can still be compared with itself.
  const seats = table.files.length === 1 ? { ...table, game: undefined } : table;
  const before = seatedOrReported(seats, {}, form);
  const after = before && seatedOrReported({ ...seats, files: before.map(({ file }) => file) }, changes, form);
  if (before && !after && !form.json) tell(WHAT_IF_WORDS[form.lang].notWhole, form.lang, 'dim');
  return before && after && { before, after };
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const words = WHAT_IF_WORDS[lang];
  return newCommand('what-if', words.help, ctx)
    .argument('<file...>', PROGRAM_WORDS[lang].files)
    .addOption(rulesOption(lang, 'replace'))
    .option('--set <file>', words.set)
    .addOption(jsonOption(lang))
    .action(async (typed, flags) => {
      if (flags.rules === undefined && flags.set === undefined) {
        throw new BadInput(`${words.nothingAsked}\n${PROGRAM_WORDS[lang].seeHelp('home what-if')}`);
      }
      const set = flags.set === undefined ? undefined : chosenSet(flags, lang);
      if (flags.set !== undefined && set === undefined) return;
      const names = await findFiles(typed, lang);
      const { tables, skipped } = await groupFiles(names, lang, { typed });
      const summary = new WhatIfSummary(ctx);
      let isFirst = true;
      const show = (lines: readonly string[]): void => {
        if (lines.length === 0) return;
        print(isFirst ? lines : ['', ...lines]);
        isFirst = false;
      };
      await eachInTurn(tables, lang, (table) => {
        const files = readTwice(table, { rules: flags.rules, set }, { lang, json: flags.json === true });
        if (files === undefined) return;
        const verdicts = both(files, judgeSeated);
        const change = tableChange(verdicts);
        warnAboutHouses(houseResults(files.after, verdicts.after, lang), lang);
        summary.add(change);
        if (flags.json) printJson(tableChangeJson(files.after, change, lang));
        else show(tableChangeLines(tableTitleOf(table, lang), change, ctx));
      });
      if (!flags.json) show(summary.text());
      reportSkipped(skipped, names.length, lang);
    });
}
