import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { EXIT, exitWith } from '../../platform/cli/exit.js';
import { printJson, reportUnreadable } from '../../platform/cli/output.js';
import { type CsvFlags, CsvOutput, csvStyleOf } from '../../platform/cli/output-file.js';
import { type Diagnostic, unreadableJson } from '../../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../../shared/json/file.js';
import { nameOf } from '../tables/files.js';
import type { TableFiles } from '../tables/grouping.js';
import { type HouseResult, houseRow, housesHeader, unreadableRow } from './results.js';

// What `check`, `score` and `draw` have in common.

/** The format that results are printed in: JSON, CSV, or else text. */
export interface OutputFormat {
  readonly lang: Language;
  readonly json: boolean;
  readonly csv?: CsvOutput | undefined;
}

/** Begins the CSV, if that is the format. */
export function outputFormatOf(flags: CsvFlags & { readonly json?: true }, lang: Language): OutputFormat {
  // A file that is asked for can only be CSV.
  const style = csvStyleOf(flags.output === undefined ? flags : { ...flags, csv: true });
  const csv = style && new CsvOutput(style, lang, flags.output);
  csv?.write(housesHeader(csv.style, lang));
  return { lang, json: flags.json === true, csv };
}

export function writeRows(houses: readonly HouseResult[], csv: CsvOutput, lang: Language): void {
  for (const house of houses) csv.write(houseRow(house, csv.style, lang));
}

export function reportBadFile(file: JsonFile, errors: readonly Diagnostic[], { lang, json, csv }: OutputFormat): void {
  reportUnreadable(file.name, errors, { lang, json, meta: metaOf(file) });
  csv?.write(unreadableRow(file.name, null, errors, csv.style));
}

/** `reported` are the names of its files that have been reported on their own. */
export function reportBadTable(
  { game = null, files }: TableFiles,
  reported: ReadonlySet<string>,
  errors: readonly Diagnostic[],
  { lang, json, csv }: OutputFormat,
): void {
  if (errors.length === 0) return;
  const names = files.map(nameOf).filter((name) => !reported.has(name));
  exitWith(EXIT.badInput);
  if (json) printJson({ ...unreadableJson(itemAt(names, 0), errors), files: names, game, houses: [] });
  else reportUnreadable(itemAt(names, 0), errors, { lang });
  for (const name of names) csv?.write(unreadableRow(name, game, errors, csv.style));
}
