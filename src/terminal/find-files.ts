import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import { BadInput } from './exit.js';
import { tell } from './messages.js';
import { STANDARD_INPUT } from './read-file.js';

function kindOf(path: string): 'folder' | 'file' | 'missing' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return 'missing';
  }
}

/** `above` holds the real paths of the folders on the way here, so that a link back to one is not followed. */
function collect(folder: string, found: string[], above: readonly string[]): void {
  let entries: Dirent[];
  let real: string;
  try {
    real = realpathSync.native(folder);
    entries = above.includes(real) ? [] : readdirSync(folder, { withFileTypes: true });
  } catch {
    // Reading it as a file will report why it cannot be opened.
    found.push(folder);
    return;
  }
  const prefix = folder.endsWith(sep) || folder.endsWith('/') ? folder : folder + sep;
  for (const entry of entries) {
    // Hidden files, such as the ._plan.json that macOS leaves on a memory stick, are not the user's.
    if (entry.name.startsWith('.')) continue;
    const path = prefix + entry.name;
    const isFolder = entry.isSymbolicLink() ? kindOf(path) === 'folder' : entry.isDirectory();
    if (isFolder) collect(path, found, [...above, real]);
    else if (!entry.isFIFO() && /\.json$/i.test(entry.name)) found.push(path);
  }
}

function filesBelow(folder: string): string[] {
  const found: string[] = [];
  collect(folder, found, []);
  return found.sort();
}

async function filesMatching(pattern: string): Promise<string[]> {
  const { globSync } = await import('tinyglobby');
  const options = { absolute: isAbsolute(pattern), onlyFiles: false, expandDirectories: false };
  // A folder that matches comes with a slash at its end.
  const matches = globSync(pattern, options).flatMap((path) => (path.endsWith('/') ? filesBelow(path) : [path]));
  return matches.length > 0 ? [...new Set(matches)].sort() : [pattern];
}

/** The files that files, folders, globs and `-` stand for. A name that stands for nothing stays, to be reported. */
export async function findFiles(typed: readonly string[], lang: Language): Promise<string[]> {
  const lists: string[][] = [];
  for (const name of typed) {
    const kind = name === STANDARD_INPUT ? 'file' : kindOf(name);
    if (kind === 'folder') lists.push(filesBelow(name));
    else lists.push(kind === 'missing' && /[*?[{]/.test(name) ? await filesMatching(name) : [name]);
  }
  const empty = typed.filter((_, index) => lists[index]?.length === 0);
  if (empty.length === typed.length) throw new BadInput(PROGRAM_WORDS[lang].noFilesIn(empty));
  if (empty.length > 0) tell(PROGRAM_WORDS[lang].noFilesIn(empty), lang);
  return lists.flat();
}
