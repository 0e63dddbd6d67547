import { basename, dirname } from 'node:path';
import type { Language } from '../../engine/language.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { BadInput } from '../cli/exit.js';
import { tell } from '../cli/output.js';
import { decodedNames, pathKindOf, REPLACEMENT_CHARACTER, realPathOf, walk } from './paths.js';
import { STANDARD_INPUT } from './read.js';

export function filesBelow(folder: string, lang: Language): string[] {
  const { files, misnamed } = walk(folder);
  for (const name of misnamed) tell(PROGRAM_WORDS[lang].misnamed(name), lang);
  return files;
}

async function filesMatching(pattern: string, lang: Language): Promise<string[]> {
  const { pathsMatching } = await import('./glob.js');
  const found = pathsMatching(pattern).flatMap((path) => {
    const kind = pathKindOf(path);
    return kind === 'folder' ? filesBelow(path, lang) : kind === 'special' ? [] : [path];
  });
  // Folders that match may be inside each other, or link to each other.
  const shortestLast = found.toSorted((one, other) => other.length - one.length);
  const once = new Map(shortestLast.map((path) => [`${realPathOf(dirname(path))}/${basename(path)}`, path]));
  return once.size > 0 ? [...once.values()].sort() : [pattern];
}

/** Names in Windows-1250 arrive with U+FFFD for some letters. Those that then look alike get one file each, in turn. */
function withDecodedNames(typed: readonly string[]): string[] {
  const times = new Map<string, number>();
  return typed.map((path) => {
    if (!basename(path).includes(REPLACEMENT_CHARACTER) || !path.endsWith(basename(path))) return path;
    const meant = decodedNames(dirname(path), basename(path));
    const time = times.get(path) ?? 0;
    times.set(path, time + 1);
    return path.slice(0, -basename(path).length) + meant[time % meant.length];
  });
}

/** The files that files, folders, globs and `-` stand for. A name that stands for nothing stays, to be reported. */
export async function findFiles(typed: readonly string[], lang: Language): Promise<string[]> {
  const lists: string[][] = [];
  for (const name of withDecodedNames(typed)) {
    const kind = name === STANDARD_INPUT ? 'file' : pathKindOf(name);
    if (kind === 'folder') lists.push(filesBelow(name, lang));
    else lists.push(kind === 'missing' && /[*?[{]/.test(name) ? await filesMatching(name, lang) : [name]);
  }
  const empty = typed.filter((_, index) => lists[index]?.length === 0);
  if (empty.length === typed.length) throw new BadInput(PROGRAM_WORDS[lang].noFilesIn(empty));
  if (empty.length > 0) tell(PROGRAM_WORDS[lang].noFilesIn(empty), lang);
  return lists.flat();
}
