import { Option } from '@commander-js/extra-typings';
import type { CsvStyle } from '../common/views/csv.js';
import { CSV_HELP } from '../common/words/league-help.js';
import type { Language } from '../engine/language.js';
import { checkDestination, STANDARD_OUTPUT, writeOutput } from './deliver.js';
import { write } from './output.js';

export interface CsvFlags {
  readonly csv?: true;
  readonly csvExcel?: true;
  readonly csvTitles?: true;
  readonly output?: string;
}

/** All but `-o`, which each command explains in its own way. */
export function csvOptions(lang: Language): Option[] {
  const help = CSV_HELP[lang];
  return [
    new Option('--csv', help.csv),
    new Option('--csv-excel', help.csvExcel),
    new Option('--csv-titles', help.csvTitles),
  ].map((option) => option.conflicts('json'));
}

/** Undefined unless a flag or the name of the file asks for CSV. */
export function csvStyleOf({ csv, csvExcel, csvTitles, output = '' }: CsvFlags): CsvStyle | undefined {
  const isWanted = csv || csvExcel || csvTitles || /\.csv$/i.test(output);
  return isWanted ? { isForExcel: csvExcel === true, hasTitles: csvTitles === true } : undefined;
}

/** Rows stream to standard output. A file is written when all are there, so that it is never half a table. */
export class CsvOutput {
  private readonly rows: string[] = [];

  constructor(
    readonly style: CsvStyle,
    private readonly lang: Language,
    private readonly path = STANDARD_OUTPUT,
  ) {
    checkDestination(path, '.csv', lang);
  }

  write(row: string): void {
    if (this.path === STANDARD_OUTPUT) write(row);
    else this.rows.push(row);
  }

  close(): void {
    writeOutput(this.rows.join(''), this.path, '.csv', this.lang);
  }
}
