import { Option } from '@commander-js/extra-typings';
import { type JsonFile, metaOf } from '../../common/formats/json-file.js';
import type { Notice } from '../../common/views/notices.js';
import type { Language } from '../../engine/language.js';
import { reportUnreadable } from '../../terminal/messages.js';
import { write } from '../../terminal/output.js';
import type { Csv } from '../views/csv.js';
import { CHECK_HELP } from '../words/check-help.js';

// What `check` and `score` have in common.

export function csvOption(lang: Language): Option<'--csv'> {
  return new Option('--csv', CHECK_HELP[lang].csv).conflicts('json');
}

export function csvExcelOption(lang: Language): Option<'--csv-excel'> {
  return new Option('--csv-excel', CHECK_HELP[lang].csvExcel).conflicts('json');
}

/** The form that results are printed in: JSON, CSV, or else text. */
export interface Form {
  readonly lang: Language;
  readonly json: boolean;
  readonly csv: Csv | undefined;
}

export async function formOf(flags: { json?: true; csv?: true; csvExcel?: true }, lang: Language): Promise<Form> {
  const csv =
    flags.csv || flags.csvExcel ? new (await import('../views/csv.js')).Csv(flags.csvExcel === true) : undefined;
  return { lang, json: flags.json === true, csv };
}

export function reportBadFile(file: JsonFile, errors: readonly Notice[], { lang, json, csv }: Form): void {
  reportUnreadable(file.name, errors, { lang, json, meta: metaOf(file) });
  if (csv) write(csv.unreadable(file.name, null, errors));
}
