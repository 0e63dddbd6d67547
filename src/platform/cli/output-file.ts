import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { CSV_HELP, type CsvStyle } from '../../shared/text/csv.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { saveOrStop } from '../files/write.js';
import { BadInput } from './exit.js';
import { tell, write } from './output.js';

export const STANDARD_OUTPUT = '-';

/** Names under which no viewer would open what we write. A browser shows SVG in a file named as HTML. */
const OTHER_FORMAT = /\.(png|jpe?g|gif|webp|pdf|svg|xlsx?|ods|docx?)$/i;

/** Refuses a name for `-o` that does not suit a file with this ending. So a typo cannot overwrite a plan. */
export function checkDestination(path: string, ending: string, lang: Language): void {
  if (path.toLowerCase().endsWith(ending)) return;
  if (/\.json$/i.test(path)) throw new BadInput(PROGRAM_WORDS[lang].notOverJson(path, ending));
  if (OTHER_FORMAT.test(path) || (ending === '.csv' && /\.html?$/i.test(path))) {
    throw new BadInput(PROGRAM_WORDS[lang].otherFormat(path, ending));
  }
}

/** Writes to the file of `-o`, or to standard output, and tells whether it was a file. */
export function writeOutput(text: string, path: string | undefined, ending: string, lang: Language): boolean {
  if (path === undefined || path === STANDARD_OUTPUT) {
    write(text);
    return false;
  }
  checkDestination(path, ending, lang);
  saveOrStop(path, text, lang);
  tell(PROGRAM_WORDS[lang].written(path), lang, 'dim');
  return true;
}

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
