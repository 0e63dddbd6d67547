import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { EXIT, exitWith } from '../../platform/cli/exit.js';
import { warnAbout } from '../../platform/cli/output.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import type { JsonFile } from '../../shared/json/file.js';
import { plansIn, type ReadFile } from '../formats/read-plan.js';
import { judgeEach, judgeTable, type Verdict } from '../referee/verdict.js';
import { type Gathering, type Overrides, openTable } from '../tables/command.js';
import { nameOf } from '../tables/files.js';
import { type HouseResult, houseResults, statusOfTable } from '../views/results.js';
import { REPORT_WORDS } from '../words/report.js';
import { type OutputFormat, reportBadFile, reportBadTable } from './reporting.js';

export function tableTitleOf({ game, files }: Gathering, lang: Language): string {
  return game === undefined || files.length === 1 ? nameOf(itemAt(files, 0)) : (game ?? REPORT_WORDS[lang].noGame);
}

/** The table's files, or undefined once it has been said why they make no table. */
export function seatedOrReported(
  table: Gathering,
  overrides: Overrides,
  form: OutputFormat,
): readonly ReadFile[] | undefined {
  const reported = new Set<string>();
  const onBadFile = (file: JsonFile, errors: readonly Diagnostic[]): void => {
    reported.add(file.name);
    reportBadFile(file, errors, form);
  };
  const seating = openTable(table, form.lang, onBadFile, overrides);
  if ('seated' in seating) return seating.seated;
  reportBadTable(table, reported, seating.errors, form);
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

/** The table's houses, or undefined once it has been said why there are none. */
export function scoreOrReport(table: Gathering, overrides: Overrides, form: OutputFormat): HouseResult[] | undefined {
  const files = seatedOrReported(table, overrides, form);
  if (files === undefined) return undefined;
  const houses = houseResults(files, judgeSeated(files), form.lang);
  if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
  warnAboutHouses(houses, form.lang);
  return houses;
}
