import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { jsonFileOf, partialJson } from '../../shared/json/file.js';
import { CSV_HELP, type CsvStyle } from '../../shared/text/csv.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { isRegularFile, readStart, readTextFile } from '../files/read.js';
import { saveOrStop } from '../files/write.js';
import { BadInput } from './exit.js';
import { tell, write } from './output.js';

export const STANDARD_OUTPUT = '-';

/** Names under which no viewer would open what we write. A browser shows SVG in a file named as HTML. */
const OTHER_FORMAT = /\.(png|jpe?g|gif|webp|pdf|svg|xlsx?|ods|docx?)$/i;

/** A kind of file that `-o` writes. It replaces only a file of the same kind. */
export interface OutputKind {
  readonly ending: string;
  /** Whether an existing file is of this kind. `start` is how it begins. */
  readonly matches: (start: string, path: string) => boolean;
}

export const SVG: OutputKind = { ending: '.svg', matches: (start) => /^(<[?!][^>]*>\s*)*<svg/.test(start) };
export const HTML: OutputKind = { ending: '.html', matches: (start) => /^<(!doctype )?html/i.test(start) };

/** A table, told by its header from others, such as the results or the roster that a club has typed. */
export function tableKind(ending: '.csv' | '.txt', header: RegExp): OutputKind {
  return { ending, matches: (start) => /^["\p{L}]/u.test(start) && header.test(start.replace(/[\r\n].*/s, '')) };
}

/** `matches` gets as much as can be read of a broken file. */
export function jsonKind(matches: (json: unknown) => boolean): OutputKind {
  return { ending: '.json', matches: (_, path) => matches(partialJson(jsonFileOf(path, readTextFile(path)))) };
}

/** Rows of results, each beginning with the file that it came from. */
const RESULT_ROWS = tableKind('.csv', /^"?(file|soubor)"?[,;]/);

/** Empty, or a line of plain text whose name alone gives its kind. */
function isPlaceholder(start: string, hasEnding: boolean): boolean {
  return start === '' || (hasEnding && /^[^[{</].*$/.test(start));
}

/** Refuses a name for `-o` that does not suit this kind, or that a file of another kind has. Call it before long work. */
export function checkDestination(path: string, { ending, matches }: OutputKind, lang: Language): void {
  const words = PROGRAM_WORDS[lang];
  const hasEnding = path.toLowerCase().endsWith(ending);
  if (!hasEnding && /\.json$/i.test(path)) throw new BadInput(words.notOverJson(path, ending));
  if (!hasEnding && (OTHER_FORMAT.test(path) || (ending === '.csv' && /\.html?$/i.test(path)))) {
    throw new BadInput(words.otherFormat(path, ending));
  }
  if (!isRegularFile(path)) return;
  const start = readStart(path);
  if (start === undefined || !(isPlaceholder(start, hasEnding) || matches(start, path))) {
    throw new BadInput(words.wouldReplace(path));
  }
}

/** Writes to the file of `-o`, or to standard output, and tells whether it was a file. */
export function writeOutput(text: string, path: string | undefined, kind: OutputKind, lang: Language): boolean {
  if (path === undefined || path === STANDARD_OUTPUT) {
    write(text);
    return false;
  }
  saveOutput(text, path, kind, lang);
  tell(PROGRAM_WORDS[lang].written(path), lang, 'dim');
  return true;
}

/** The same for a file, without saying so. */
export function saveOutput(text: string, path: string, kind: OutputKind, lang: Language): void {
  checkDestination(path, kind, lang);
  saveOrStop(path, text, lang);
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
    checkDestination(path, RESULT_ROWS, lang);
  }

  write(row: string): void {
    if (this.path === STANDARD_OUTPUT) write(row);
    else this.rows.push(row);
  }

  close(): void {
    writeOutput(this.rows.join(''), this.path, RESULT_ROWS, this.lang);
  }
}
