import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { eachInTurn, reportSkipped } from '../../platform/cli/batch.js';
import { newCommand } from '../../platform/cli/commands.js';
import { BadInput, EXIT, exitWith } from '../../platform/cli/exit.js';
import type { GameInfo } from '../../platform/cli/game.js';
import { print, printJson, warnAbout } from '../../platform/cli/output.js';
import { Period } from '../../platform/cli/period.js';
import {
  checkWithoutStandings,
  runStandings,
  type StandingsFlags,
  withStandingsOptions,
} from '../../platform/cli/standings.js';
import { findFiles } from '../../platform/files/find.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../../shared/json/file.js';
import { LEAGUE_WORDS } from '../../shared/league/words.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { plansIn, type ReadFile } from '../formats/read-plan.js';
import { rulesOption } from '../house-rules/option.command.js';
import type { HouseRules } from '../rules/house-rules.js';
import { judgeEach, judgeTable, type Verdict } from '../solver/verdict.js';
import { diskSource, groupFiles, type Overrides, openTable } from '../tables/command.js';
import { nameOf } from '../tables/files.js';
import type { TableFiles } from '../tables/grouping.js';
import {
  type OutputFormat,
  outputFormatOf,
  PlayerFilter,
  playerOption,
  reportBadFile,
  reportBadTable,
  writeRows,
} from './output.command.js';
import { type HouseResult, houseResults, statusOfTable, tableResultJson } from './results.js';
import { BatchReport, playerReport, tableReport } from './terminal.js';
import { CHECK_HELP, REPORT_WORDS } from './words.js';

export function tableTitleOf({ game, files }: TableFiles, lang: Language): string {
  return game === undefined || files.length === 1 ? nameOf(itemAt(files, 0)) : (game ?? REPORT_WORDS[lang].noGame);
}

/** The table's files, or undefined once it has been said why they make no table. */
export function seatedOrReported(
  table: TableFiles,
  overrides: Overrides,
  format: OutputFormat,
): readonly ReadFile[] | undefined {
  const reported = new Set<string>();
  const onBadFile = (file: JsonFile, errors: readonly Diagnostic[]): void => {
    reported.add(file.name);
    reportBadFile(file, errors, format);
  };
  const seating = openTable(table, format.lang, onBadFile, overrides);
  if ('seated' in seating) return seating.seated;
  reportBadTable(table, reported, seating.errors, format);
  return undefined;
}

/** A plan that stands alone gets no place. */
export function judgeSeated(files: readonly ReadFile[]): Verdict[] {
  const plans = plansIn(files);
  return plans.length > 1 ? judgeTable(plans) : judgeEach(plans);
}

export function warnAboutHouses(houses: readonly HouseResult[], lang: Language): void {
  for (const [file, warnings] of new Map(houses.map((house) => [house.file, house.warnings]))) {
    warnAbout(file.name, warnings, lang);
  }
}

/** All the table's houses. If it is `unreadable`, it has been said why. */
export function scoreOrReport(
  table: TableFiles,
  overrides: Overrides,
  player: PlayerFilter,
  format: OutputFormat,
): HouseResult[] | 'unreadable' | 'not-wanted' {
  const files = seatedOrReported(table, overrides, format);
  if (files === undefined) return 'unreadable';
  if (!plansIn(files).some((plan) => player.includes(plan))) return 'not-wanted';
  const houses = houseResults(files, judgeSeated(files), format.lang);
  if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
  warnAboutHouses(houses, format.lang);
  return houses;
}

async function printTables(
  tables: readonly TableFiles[],
  overrides: Overrides,
  { period, player }: { readonly period: Period; readonly player: PlayerFilter },
  format: OutputFormat,
  ctx: RenderContext,
): Promise<void> {
  const { lang, json, csv } = format;
  const titles = tables.map((table) => tableTitleOf(table, lang));
  const batch = tables.length > 1 && !json && !csv ? new BatchReport(titles, ctx) : undefined;
  const { fetch, open } = diskSource(overrides);
  const isReadable = (file: JsonFile): boolean => open(file).ok;
  await eachInTurn(tables, lang, (table) => {
    if (!period.includes(() => table.files.map(fetch), isReadable)) return;
    const houses = scoreOrReport(table, overrides, player, format);
    const title = tableTitleOf(table, lang);
    if (batch && houses === 'unreadable') print([batch.unreadableRow(title)]);
    if (typeof houses === 'string') return;
    const shown = player.among(houses);
    const meta = table.game === undefined ? metaOf(itemAt(houses, 0).file) : undefined;
    if (batch) print([batch.tableRow(title, houses, shown)]);
    else if (json) printJson(tableResultJson(houses, meta, lang, shown));
    else if (csv) writeRows(shown, csv, lang);
    else print(shown.length < houses.length ? playerReport(shown, houses, ctx) : tableReport(houses, ctx));
  });
  if (batch) print(batch.summary('tables'));
  period.report();
  player.checkFound(lang);
  csv?.close();
}

export function command(ctx: RenderContext, game: GameInfo): CommandUnknownOpts {
  const { lang } = ctx;
  const score = newCommand('score', CHECK_HELP[lang].score, ctx)
    .argument('[file...]', PROGRAM_WORDS[lang].files)
    .optionsGroup(PROGRAM_WORDS[lang].optionGroups.judging)
    .addOption(rulesOption(lang, 'replace'))
    .addOption(playerOption(lang).conflicts('standings'));
  withStandingsOptions(score, lang);
  return score.action(
    async (typed, flags: StandingsFlags & { readonly rules?: HouseRules; readonly player?: string }) => {
      const overrides = { rules: flags.rules };
      if (flags.standings) return runStandings(game, typed, flags, ctx);
      checkWithoutStandings(score, [], lang);
      const { output, json } = flags;
      if (output !== undefined && (json || /\.html?$/i.test(output))) throw new BadInput(LEAGUE_WORDS[lang].onlyCsv);
      const filters = { period: new Period(flags, lang), player: new PlayerFilter(flags.player) };
      const names = await findFiles(typed, lang);
      const format = outputFormatOf(flags, lang);
      const { tables, skipped } = await groupFiles(names, lang, { typed, overrides });
      await printTables(tables, overrides, filters, format, ctx);
      reportSkipped(skipped, names.length, lang);
    },
  );
}
