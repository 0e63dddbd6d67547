import { type JsonFile, jsonFileOf } from '../../common/formats/json-file.js';
import type { Notice } from '../../common/views/notices.js';
import type { Skipped } from '../../common/words/skipped.js';
import type { Language } from '../../engine/language.js';
import { eachJsonFile } from '../../terminal/batch.js';
import { isRegularFile, readTextFile } from '../../terminal/read-file.js';
import { realFolderOf, realPathOf } from '../../terminal/walk.js';
import { type Gathering, gather, type Skipping } from '../formats/club/gathering.js';
import { type FileLabel, labelOf } from '../formats/club/label.js';
import { seatingOf } from '../formats/club/seating.js';
import type { Shelf } from '../formats/club/shelf.js';
import type { ReadFile } from '../formats/read-plan.js';
import { errorNotices } from '../views/notices.js';
import { tableNotices } from '../views/results.js';
import { openPlan } from './open-plan.js';

export type { Gathering };

/** What replaces the files' own. */
export type Overrides = Parameters<typeof openPlan>[1];

interface GatherOptions {
  /** The command line. A file of another kind is skipped unless it is named there. */
  readonly typed?: readonly string[];
  readonly skipping?: Skipping;
  readonly overrides?: Overrides;
}

export function diskShelf(overrides?: Overrides): Shelf {
  return {
    fetch: (file) => (typeof file === 'string' ? jsonFileOf(file, readTextFile(file)) : file),
    open: (file) => openPlan(file, overrides),
    folderOf: realFolderOf,
    realPathOf,
  };
}

/** A first pass over the files, since a game's plans may lie anywhere among them. */
export async function gatherFiles(
  names: readonly string[],
  lang: Language,
  { typed = names, skipping = 'beside-real', overrides }: GatherOptions = {},
): Promise<{ readonly tables: readonly Gathering[]; readonly skipped: Skipped }> {
  const shelf = diskShelf(overrides);
  const labels: FileLabel[] = [];
  const visit = (file: JsonFile, isNamed: boolean): void => {
    const label = labelOf(file, !isNamed || isRegularFile(file.name) ? file.name : file, shelf);
    if (isNamed || label.kind !== 'stray') labels.push(label);
  };
  await eachJsonFile(names, lang, visit, typed);
  const { tables, mightHaveBeens } = gather(labels, shelf, skipping);
  return { tables, skipped: { strays: names.length - labels.length, mightHaveBeens } };
}

export async function gatherTables(
  names: readonly string[],
  lang: Language,
  options?: GatherOptions,
): Promise<readonly Gathering[]> {
  return (await gatherFiles(names, lang, options)).tables;
}

/** The table's plans; else why it has none, which is nothing when their files' own errors say it all. */
export function seatTable(
  table: Gathering,
  lang: Language,
  onBadFile: (file: JsonFile, errors: readonly Notice[]) => void,
  overrides?: Overrides,
): { readonly seated: readonly ReadFile[] } | { readonly errors: readonly Notice[] } {
  const seating = seatingOf(table, diskShelf(overrides), (file, problems) =>
    onBadFile(file, errorNotices(file, problems, lang)),
  );
  return 'seated' in seating ? seating : { errors: tableNotices(seating.problems, lang) };
}
