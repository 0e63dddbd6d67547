import type { Language } from '../../engine/language.js';
import { eachJsonFile } from '../../platform/cli/batch.js';
import { realFolderOf, realPathOf } from '../../platform/files/paths.js';
import { isRegularFile, readTextFile } from '../../platform/files/read.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { type JsonFile, jsonFileOf } from '../../shared/json/file.js';
import type { Skipped } from '../../shared/json/words.js';
import { errorDiagnostics } from '../check/diagnostics.js';
import { openPlan } from '../check/open-plan.command.js';
import { tableDiagnostics } from '../check/results.js';
import type { ReadFile } from '../formats/read-plan.js';
import { TABLE_MESSAGES } from '../league/words.js';
import { type FileSource, type FileSummary, summarizeFile } from './files.js';
import { groupIntoTables, type SkipSolved, type TableFiles } from './grouping.js';
import { readTable } from './read.js';

/** Settings from the command line that replace those in the files. */
export type Overrides = Parameters<typeof openPlan>[1];

interface GroupOptions {
  /** The command line. A file of another kind is skipped unless it is named there. */
  readonly typed?: readonly string[];
  readonly skipping?: SkipSolved;
  readonly overrides?: Overrides;
}

export function diskSource(overrides?: Overrides): FileSource {
  return {
    fetch: (file) => (typeof file === 'string' ? jsonFileOf(file, readTextFile(file)) : file),
    open: (file) => openPlan(file, overrides),
    folderOf: realFolderOf,
    realPathOf,
  };
}

/** A first pass over the files, since a game's plans may be anywhere among them. */
export async function groupFiles(
  names: readonly string[],
  lang: Language,
  { typed = names, skipping = 'beside-real', overrides }: GroupOptions = {},
): Promise<{ readonly tables: readonly TableFiles[]; readonly skipped: Skipped }> {
  const fileSource = diskSource(overrides);
  const summaries: FileSummary[] = [];
  const visit = (file: JsonFile, isNamed: boolean): void => {
    const summary = summarizeFile(file, !isNamed || isRegularFile(file.name) ? file.name : file, fileSource);
    if (isNamed || summary.kind !== 'other') summaries.push(summary);
  };
  await eachJsonFile(names, lang, visit, typed);
  const { tables, mightHaveBeens } = groupIntoTables(summaries, fileSource, skipping);
  const others = mightHaveBeens > 0 ? TABLE_MESSAGES[lang].solvedSkipped(mightHaveBeens) : undefined;
  return { tables, skipped: { otherKinds: names.length - summaries.length, others } };
}

export async function findTables(
  names: readonly string[],
  lang: Language,
  options?: GroupOptions,
): Promise<readonly TableFiles[]> {
  return (await groupFiles(names, lang, options)).tables;
}

/** The table's plans, or why it has none. The errors of an unreadable file go to `onBadFile` instead. */
export function openTable(
  table: TableFiles,
  lang: Language,
  onBadFile: (file: JsonFile, errors: readonly Diagnostic[]) => void,
  overrides?: Overrides,
): { readonly seated: readonly ReadFile[] } | { readonly errors: readonly Diagnostic[] } {
  const plansRead = readTable(table, diskSource(overrides), (file, problems) =>
    onBadFile(file, errorDiagnostics(file, problems, lang)),
  );
  return 'seated' in plansRead ? plansRead : { errors: tableDiagnostics(plansRead.problems, lang) };
}
