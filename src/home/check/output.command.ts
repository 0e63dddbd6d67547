import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { nameKey } from '../../engine/spelling.js';
import { BadInput, EXIT, exitWith } from '../../platform/cli/exit.js';
import { printJson, reportUnreadable } from '../../platform/cli/output.js';
import { type CsvFlags, CsvOutput, csvStyleOf } from '../../platform/cli/output-file.js';
import { type Diagnostic, unreadableJson } from '../../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../../shared/json/file.js';
import type { Plan } from '../rules/plan.js';
import { SOLVE_WORDS } from '../solve/words.js';
import { nameOf } from '../tables/files.js';
import type { TableFiles } from '../tables/grouping.js';
import { houseRow, housesHeader, unreadableRow } from './csv.js';
import type { HouseResult } from './results.js';
import { CHECK_HELP } from './words.js';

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
  csv?.write(unreadableRow(file.name, null, errors, csv.style, lang));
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
  for (const name of names) csv?.write(unreadableRow(name, game, errors, csv.style, lang));
}

export function playerOption(lang: Language): Option<'--player <name>'> {
  return new Option('--player <name>', CHECK_HELP[lang].player);
}

const MOST_PLAYERS_OFFERED = 12;

/** Picks the houses of `--player`, or all without it. */
export class PlayerFilter {
  private isFound = false;
  private readonly others = new Set<string>();

  constructor(readonly name: string | undefined) {}

  includes({ player }: Plan): boolean {
    const isWanted = this.name === undefined || nameKey(player) === nameKey(this.name);
    if (isWanted) this.isFound = true;
    else if (this.others.size < MOST_PLAYERS_OFFERED) this.others.add(player);
    return isWanted;
  }

  among(houses: readonly HouseResult[]): HouseResult[] {
    return houses.filter(({ verdict }) => this.includes(verdict.plan));
  }

  /** Ends the command if there were houses, and none was this player's. */
  checkFound(lang: Language): void {
    if (this.name === undefined || this.isFound || this.others.size === 0) return;
    throw new BadInput(SOLVE_WORDS[lang].unknownPlayer(this.name, [...this.others]));
  }
}
