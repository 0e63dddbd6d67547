import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { metaOf } from '../../common/formats/json-file.js';
import type { Look } from '../../common/views/look.js';
import { type Notice, unreadableJson } from '../../common/views/notices.js';
import { printable } from '../../common/words/grammar.js';
import { PROGRAM_WORDS } from '../../common/words/program.js';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { eachInTurn } from '../../terminal/batch.js';
import { newCommand } from '../../terminal/command.js';
import { EXIT, exitWith } from '../../terminal/exit.js';
import { findFiles } from '../../terminal/find-files.js';
import { reportUnreadable, tell, warnAbout } from '../../terminal/messages.js';
import { jsonOption } from '../../terminal/options.js';
import { print, printJson, write } from '../../terminal/output.js';
import { plansIn } from '../formats/read-plan.js';
import { League } from '../referee/standings.js';
import { isLegal, judgeTable } from '../referee/verdict.js';
import { BatchReport } from '../views/batch-report.js';
import { type HouseResult, houseResults, statusOfTable, tableResultJson } from '../views/results.js';
import { standingsLines, tableReport } from '../views/table-report.js';
import { CHECK_HELP } from '../words/check-help.js';
import { REPORT_WORDS } from '../words/report.js';
import { type Gathering, gatherTables, nameOf, seatTable } from './gather-tables.js';
import { csvExcelOption, csvOption, type Form, formOf, reportBadFile } from './reporting.js';

function titleOf({ game, files }: Gathering, lang: Language): string {
  return game === undefined || files.length === 1 ? nameOf(itemAt(files, 0)) : (game ?? REPORT_WORDS[lang].noGame);
}

function reportBadTable({ game = null, files }: Gathering, errors: readonly Notice[], { lang, json, csv }: Form): void {
  const names = files.map(nameOf);
  exitWith(EXIT.badInput);
  if (json) printJson({ ...unreadableJson(itemAt(names, 0), errors), files: names, game, houses: [] });
  else reportUnreadable(itemAt(names, 0), errors, { lang });
  if (csv) for (const name of names) write(csv.unreadable(name, game, errors));
}

/** The table's houses, or undefined once it has been said why there are none. */
async function scoreTable(table: Gathering, form: Form): Promise<HouseResult[] | undefined> {
  const reported = new Set<string>();
  const seating = await seatTable(table, form.lang, (file, errors) => {
    reported.add(file.name);
    reportBadFile(file, errors, form);
  });
  if ('errors' in seating) {
    const files = table.files.filter((file) => !reported.has(nameOf(file)));
    if (seating.errors.length > 0) reportBadTable({ ...table, files }, seating.errors, form);
    return undefined;
  }
  const houses = houseResults(seating.seated, judgeTable(plansIn(seating.seated)), form.lang);
  if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
  for (const [file, warnings] of new Map(houses.map((house) => [house.file, house.warnings]))) {
    warnAbout(file.name, warnings, form.lang);
  }
  return houses;
}

async function printTables(tables: readonly Gathering[], form: Form, look: Look): Promise<void> {
  const { lang, json, csv } = form;
  const titles = tables.map((table) => titleOf(table, lang));
  const batch = tables.length > 1 && !json && !csv ? new BatchReport(titles, look) : undefined;
  if (csv) write(csv.housesHeader());
  await eachInTurn(tables, lang, async (table) => {
    const houses = await scoreTable(table, form);
    const title = titleOf(table, lang);
    if (batch) print([houses ? batch.tableRow(title, houses) : batch.unreadableRow(title)]);
    if (batch || houses === undefined) return;
    const meta = table.game === undefined ? metaOf(itemAt(houses, 0).file) : undefined;
    if (json) printJson(tableResultJson(houses, meta, lang));
    else if (csv) for (const house of houses) write(csv.house(house, lang));
    else print(tableReport(houses, look));
  });
  if (batch) print(batch.summary('tables'));
}

async function printStandings(tables: readonly Gathering[], { lang, json, csv }: Form, look: Look): Promise<void> {
  const league = new League();
  await eachInTurn(tables, lang, async (table) => {
    const verdicts = (await scoreTable(table, { lang, json, csv: undefined }))?.map(({ verdict }) => verdict) ?? [];
    if (verdicts.every(isLegal)) league.add(verdicts);
    else tell(REPORT_WORDS[lang].leftOut(printable(titleOf(table, lang))), lang);
  });
  const standings = league.standings();
  if (json) standings.forEach(printJson);
  else if (csv) write(csv.standings(standings));
  else print(standingsLines(standings, look));
}

export function command(look: Look): CommandUnknownOpts {
  const { lang } = look;
  return newCommand('score', CHECK_HELP[lang].score, look)
    .argument('<file...>', PROGRAM_WORDS[lang].files)
    .option('--standings', CHECK_HELP[lang].standings)
    .addOption(jsonOption(lang))
    .addOption(csvOption(lang))
    .addOption(csvExcelOption(lang))
    .action(async (typed, flags) => {
      const tables = await gatherTables(await findFiles(typed, lang), lang);
      await (flags.standings ? printStandings : printTables)(tables, await formOf(flags, lang), look);
    });
}
