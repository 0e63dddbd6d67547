import type { JsonFile } from '../../../common/formats/json-file.js';
import type { Result } from '../../../engine/result.js';
import type { HomeProblem } from '../faults.js';
import type { HomeFile } from '../read-plan.js';

/** A batch keeps only the name of a file that can be read again. */
export type FileRef = string | JsonFile;

/** Where a batch's files are: on a disk, or in a script's hands. */
export interface FileSource {
  fetch(file: FileRef): JsonFile;
  open(file: JsonFile): Result<HomeFile, HomeProblem>;
  /** These two are the same for all the paths and links that lead to one place. */
  folderOf(name: string): string;
  realPathOf(name: string): string;
}

export function nameOf(file: FileRef): string {
  return typeof file === 'string' ? file : file.name;
}
