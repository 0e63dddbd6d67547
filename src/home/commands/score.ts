import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { itemAt } from '../../engine/lists.js';
import { eachInTurn, reportSkipped } from '../../platform/cli/batch.js';
import { newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, printJson } from '../../platform/cli/output.js';
import { checkWithoutStandings, type StandingsFlags, withStandingsOptions } from '../../platform/cli/standings.js';
import { findFiles } from '../../platform/files/find.js';
import { metaOf } from '../../shared/json/file.js';
import { LEAGUE_WORDS } from '../../shared/league/words.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { HouseRules } from '../rules/house-rules.js';
import { type Gathering, groupFiles, type Overrides } from '../tables/command.js';
import { BatchReport } from '../views/batch-report.js';
import { tableResultJson } from '../views/results.js';
import { tableReport } from '../views/table-report.js';
import { CHECK_HELP } from '../words/check-help.js';
import { type OutputFormat, outputFormatOf, writeRows } from './reporting.js';
import { rulesOption } from './rules-option.js';
import { scoreOrReport, tableTitleOf } from './score-table.js';

async function printTables(
  tables: readonly Gathering[],
  overrides: Overrides,
  form: OutputFormat,
  look: RenderContext,
): Promise<void> {
  const { lang, json, csv } = form;
  const titles = tables.map((table) => tableTitleOf(table, lang));
  const batch = tables.length > 1 && !json && !csv ? new BatchReport(titles, look) : undefined;
  await eachInTurn(tables, lang, (table) => {
    const houses = scoreOrReport(table, overrides, form);
    const title = tableTitleOf(table, lang);
    if (batch) print([houses ? batch.tableRow(title, houses) : batch.unreadableRow(title)]);
    if (batch || houses === undefined) return;
    const meta = table.game === undefined ? metaOf(itemAt(houses, 0).file) : undefined;
    if (json) printJson(tableResultJson(houses, meta, lang));
    else if (csv) writeRows(houses, csv, lang);
    else print(tableReport(houses, look));
  });
  if (batch) print(batch.summary('tables'));
  csv?.close();
}

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  const score = newCommand('score', CHECK_HELP[lang].score, look)
    .argument('[file...]', PROGRAM_WORDS[lang].files)
    .addOption(rulesOption(lang, 'replace'));
  withStandingsOptions(score, lang);
  return score.action(async (typed, flags: StandingsFlags & { readonly rules?: HouseRules }) => {
    const overrides = { rules: flags.rules };
    if (flags.standings) {
      const [{ runStandings }, { entryReader }] = await Promise.all([
        import('../../platform/cli/standings.js'),
        import('../league/command.js'),
      ]);
      return runStandings('home', typed, flags, entryReader(typed, overrides, lang), look);
    }
    checkWithoutStandings(score, [], lang);
    const { output, json } = flags;
    if (output !== undefined && (json || /\.html?$/i.test(output))) throw new BadInput(LEAGUE_WORDS[lang].onlyCsv);
    const names = await findFiles(typed, lang);
    const form = outputFormatOf(flags, lang);
    const { tables, skipped } = await groupFiles(names, lang, { typed, overrides });
    await printTables(tables, overrides, form, look);
    reportSkipped(skipped, names.length, lang);
  });
}
