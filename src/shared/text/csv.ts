import type { Language } from '../../engine/language.js';
import { bilingual, printable } from './grammar.js';

export type CsvValue = string | number | null | undefined;

export interface CsvStyle {
  /** A BOM, semicolons and a decimal comma, as Czech Excel expects. */
  readonly isForExcel: boolean;
  /** The header has words for people in place of the ids that scripts rely on. */
  readonly hasTitles: boolean;
}

// A spreadsheet may split at the other delimiter than ours, and then it does not heed our quotes.
const FORMULA = {
  ',': /(?<=^|;"*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])/g,
  ';': /(?<=^|,"*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])/g,
};
const PLAIN = /^\w[\w ./-]*$/;

function cellOf(value: CsvValue, delimiter: ',' | ';'): string {
  if (value === null || value === undefined) return '';
  // Czech Excel would take 1.5 for the first of May.
  if (typeof value === 'number') return delimiter === ';' ? String(value).replace('.', ',') : String(value);
  if (PLAIN.test(value)) return value;
  const text = printable(value).replace(FORMULA[delimiter], "'");
  return /[,;"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Titles in another language than that of our ids are for people, who then get words in the cells too. */
export function hasWordsInCells({ hasTitles }: CsvStyle, lang: Language): boolean {
  return hasTitles && lang !== 'en';
}

/** Text is on one line and cannot pass for a formula; numbers stay numbers. */
export function csvRow(values: readonly CsvValue[], { isForExcel }: CsvStyle): string {
  const delimiter = isForExcel ? ';' : ',';
  return `${values.map((value) => cellOf(value, delimiter)).join(delimiter)}\n`;
}

export function csvHeader(columns: readonly (readonly [id: string, title: string])[], style: CsvStyle): string {
  const names = columns.map(([id, title]) => (style.hasTitles ? title : id));
  return (style.isForExcel ? '\ufeff' : '') + csvRow(names, style);
}

export const CSV_HELP = bilingual({
  en: {
    csv: 'print CSV',
    csvExcel: 'the same with a BOM and semicolons, for Czech Excel',
    csvTitles: "CSV with columns' titles in words, in place of ids",
    csvOutput: 'write CSV to this file',
  },
  cs: {
    csv: 'vypíše CSV',
    csvExcel: 'totéž s BOM a středníky, pro český Excel',
    csvTitles: 'CSV s názvy sloupců slovy místo kódů',
    csvOutput: 'zapíše CSV do tohoto souboru',
  },
});
