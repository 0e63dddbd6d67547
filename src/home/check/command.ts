import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { eachJsonFile, reportSkipped } from '../../platform/cli/batch.js';
import { asArgument, jsonOption, newCommand, suggestedCommand } from '../../platform/cli/commands.js';
import { EXIT, exitWith } from '../../platform/cli/exit.js';
import type { JobPort } from '../../platform/cli/jobs.js';
import { print, tell, warnAbout, write } from '../../platform/cli/output.js';
import { csvOptions } from '../../platform/cli/output-file.js';
import { Period, type PeriodFlags, periodOptions } from '../../platform/cli/period.js';
import { findFiles } from '../../platform/files/find.js';
import { pathKindOf } from '../../platform/files/paths.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import type { JsonFile } from '../../shared/json/file.js';
import { CSV_HELP, type CsvStyle } from '../../shared/text/csv.js';
import { printableJson } from '../../shared/text/grammar.js';
import { paragraphs } from '../../shared/text/layout.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { plansIn, type ReadFile } from '../formats/read-plan.js';
import { rulesOption } from '../house-rules/option.command.js';
import type { HouseRules } from '../rules/house-rules.js';
import { judgeEach } from '../solver/verdict.js';
import { holdsNoHouse } from '../tables/files.js';
import { houseRow } from './csv.js';
import { errorDiagnostics } from './diagnostics.js';
import { openPlan } from './open-plan.command.js';
import { type OutputFormat, outputFormatOf, PlayerFilter, playerOption, reportBadFile } from './output.command.js';
import { type HouseResult, houseResultJson, houseResults, statusOfTable } from './results.js';
import { BatchReport, houseReport } from './terminal.js';
import { CHECK_HELP, REPORT_WORDS } from './words.js';

/** All that is printed about a file that can be read. */
interface Outcome {
  readonly text: string;
  readonly isIllegal: boolean;
  readonly warnings: readonly Diagnostic[];
}

function outcomeOf(houses: readonly HouseResult[], text: string): Outcome {
  return { text, isIllegal: statusOfTable(houses) === 'illegal', warnings: itemAt(houses, 0).warnings };
}

function report({ text, isIllegal, warnings }: Outcome, name: string, { csv, lang }: OutputFormat): void {
  if (isIllegal) exitWith(EXIT.refused);
  if (csv) csv.write(text);
  else write(text);
  warnAbout(name, warnings, lang);
}

function checkedHouses(read: ReadFile, lang: Language): HouseResult[] {
  return houseResults([read], judgeEach(plansIn([read])), lang);
}

/** A line for each house: CSV in this style, or else JSON. */
function rowsOf(houses: readonly HouseResult[], csv: CsvStyle | undefined, lang: Language): string {
  let rows = '';
  for (const house of houses)
    rows += csv ? houseRow(house, csv, lang) : `${printableJson(houseResultJson(house, lang))}\n`;
  return rows;
}

interface RowSetup {
  readonly rules: HouseRules | undefined;
  readonly csv: CsvStyle | undefined;
  readonly lang: Language;
}

/** The part of a batch to JSON or CSV that either thread can do. */
function checkAsRows(file: JsonFile, { rules, csv, lang }: RowSetup): Outcome | undefined {
  const opened = openPlan(file, { rules });
  if (!opened.ok) return undefined;
  const houses = checkedHouses({ file, contents: opened.value }, lang);
  return outcomeOf(houses, rowsOf(houses, csv, lang));
}

export async function job(port: JobPort<RowSetup, unknown>): Promise<void> {
  await (await import('../../platform/cli/shared-batch.js')).workOnBlocks(port, checkAsRows);
}

/** What holds for all the files of one run. */
interface Checking {
  readonly rules: HouseRules | undefined;
  readonly player: PlayerFilter;
  readonly format: OutputFormat;
  readonly batch: BatchReport | undefined;
}

function checkFile(file: JsonFile, { rules, player, format, batch }: Checking, ctx: RenderContext): void {
  const { lang, json, csv } = format;
  const opened = openPlan(file, { rules });
  if (!opened.ok) {
    if (batch) print([batch.unreadableRow(file.name)]);
    reportBadFile(file, errorDiagnostics(file, opened.problems, lang), format);
    return;
  }
  const read = { file, contents: opened.value };
  if (!plansIn([read]).some((plan) => player.includes(plan))) return;
  const houses = player.among(checkedHouses(read, lang));
  const asText = (): readonly string[] =>
    batch
      ? houses.map((house) => batch.houseRow(house))
      : paragraphs(...houses.map((house) => houseReport(house, ctx)));
  const text = json || csv ? rowsOf(houses, csv?.style, lang) : `${asText().join('\n')}\n`;
  report(outcomeOf(houses, text), file.name, format);
}

function offerToBuild(name: string, lang: Language): void {
  if (!/^[^*?]+\.json$/i.test(name) || pathKindOf(name) !== 'missing') return;
  tell(`${REPORT_WORDS[lang].howToBuild}\n  ${suggestedCommand(['home', 'build', asArgument(name)])}`, lang, 'dim');
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const groups = PROGRAM_WORDS[lang].optionGroups;
  const check = newCommand('check', CHECK_HELP[lang].check, ctx)
    .argument('<file...>', PROGRAM_WORDS[lang].files)
    .optionsGroup(groups.judging)
    .addOption(rulesOption(lang, 'replace'))
    .addOption(playerOption(lang))
    .optionsGroup(groups.output)
    .addOption(jsonOption(lang));
  for (const option of periodOptions(lang)) check.addOption(option.helpGroup(groups.period));
  for (const option of csvOptions(lang)) check.addOption(option);
  check.addOption(new Option('-o, --output <file>', CSV_HELP[lang].csvOutput).conflicts('json'));
  return check.action(async (typed, flags: PeriodFlags & { readonly rules?: HouseRules; readonly player?: string }) => {
    const { rules } = flags;
    const [period, player] = [new Period(flags, lang), new PlayerFilter(flags.player)];
    const names = await findFiles(typed, lang);
    const format = outputFormatOf(check.opts(), lang);
    const batch = names.length > 1 && !format.json && !format.csv ? new BatchReport(names, ctx) : undefined;
    if (batch) print([batch.housesHeading()]);
    const isReadable = (file: JsonFile): boolean => openPlan(file, { rules }).ok;
    let strays = 0;
    const visit = (file: JsonFile, isNamed: boolean): void => {
      if (!isNamed && holdsNoHouse(file)) strays++;
      else if (period.includes(() => [file], isReadable)) checkFile(file, { rules, player, format, batch }, ctx);
    };
    const work = {
      job: 'check',
      setup: { rules, csv: format.csv?.style, lang },
      outcomeOf: checkAsRows,
      use: (outcome: Outcome, name: string) => report(outcome, name, format),
    };
    const takesAll = (flags.player ?? flags.from ?? flags.to) === undefined;
    await eachJsonFile(names, lang, visit, typed, takesAll && (format.json || format.csv) ? work : undefined);
    if (batch) print(batch.summary('houses'));
    period.report();
    player.checkFound(lang);
    format.csv?.close();
    reportSkipped({ otherKinds: strays }, names.length, lang);
    if (names.length === 1 && !format.json) offerToBuild(itemAt(names, 0), lang);
  });
}
