import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { memoize } from '../../engine/memoize.js';

/** Where a path written in a file points. It may have been written on Windows. */
export function pathBeside(file: string, written: string): string {
  return isAbsolute(written) ? written : join(dirname(file), written.replaceAll('\\', '/'));
}

/** How to write in `file` the path to `target`. */
export function pathFrom(file: string, target: string): string {
  return relative(dirname(resolve(file)), resolve(target)).replaceAll(sep, '/');
}

export function pathIn(folder: string, name: string): string {
  return join(folder, name);
}

// An old zip leaves names in Windows-1250, which Node reads with U+FFFD for each such letter and cannot open again.
// We show such a name decoded, and look its bytes up when the system does not know it.

export const REPLACEMENT_CHARACTER = '\ufffd';

interface LegacyName {
  readonly bytes: Buffer;
  readonly asRead: string;
  readonly decoded: string;
}

const legacyNamesByFolder = new Map<string, readonly LegacyName[]>();

function listLegacyNames(folder: string): LegacyName[] {
  try {
    const all = readdirSync(systemPath(folder), { encoding: 'buffer' });
    const taken = new Set(all.map(String));
    return all
      .filter((bytes) => !bytes.equals(Buffer.from(String(bytes))))
      .map((bytes) => {
        const decoded = new TextDecoder('windows-1250').decode(bytes);
        // The same name may be there in UTF-8 too.
        return {
          bytes,
          asRead: String(bytes),
          decoded: taken.has(decoded) ? decoded + REPLACEMENT_CHARACTER : decoded,
        };
      });
  } catch {
    return [];
  }
}

function legacyNamesIn(folder: string): readonly LegacyName[] {
  const names = legacyNamesByFolder.get(folder) ?? listLegacyNames(folder);
  legacyNamesByFolder.set(folder, names);
  return names;
}

/** The names in a folder that Node reads as `asRead`. There may be several, as every such letter becomes U+FFFD. */
export function decodedNames(folder: string, asRead: string): string[] {
  const decoded = legacyNamesIn(folder).flatMap((name) => (name.asRead === asRead ? [name.decoded] : []));
  return decoded.length > 0 ? decoded : [asRead];
}

/** The path by which the system knows a file. */
export function systemPath(path: string): string | Buffer {
  if (/^[ -~]*$/.test(path) || existsSync(path) || dirname(path) === path) return path;
  const [folder, name] = [dirname(path), basename(path)];
  const legacy = legacyNamesIn(folder).find(({ asRead, decoded }) => name === decoded || name === asRead);
  const parent = systemPath(folder);
  if (legacy === undefined && typeof parent === 'string') return path;
  return Buffer.concat([Buffer.from(parent), Buffer.from(sep), legacy?.bytes ?? Buffer.from(name)]);
}

/** `special` is a pipe, a socket or a device. */
export type PathKind = 'folder' | 'file' | 'special' | 'missing';

export function pathKindOf(path: string): PathKind {
  try {
    const stats = statSync(systemPath(path));
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'special';
  } catch {
    return 'missing';
  }
}

/** The same for all the paths and links that lead to one file. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(systemPath(path), { encoding: 'latin1' });
  } catch {
    return path;
  }
}

const realFolder = memoize(realPathOf);

/** The same for all the files of one folder, however they are reached. */
export function realFolderOf(file: string): string {
  return realFolder(dirname(file));
}

export interface Walk {
  readonly folders: string[];
  readonly files: string[];
  /** Notepad adds ".txt" to a name, and Explorer hides it. */
  readonly misnamed: string[];
}

/**
 * The files and folders below a folder, except hidden ones. Each real folder is walked once, by a path with no link if
 * it has one. tinyglobby does neither that nor enter a folder named in Windows-1250.
 */
export function walk(root: string): Walk {
  const { folders, files, misnamed }: Walk = { folders: [], files: [], misnamed: [] };
  const seen = new Set<string>();
  const links: string[] = [];
  const enter = (folder: string): void => {
    const real = realPathOf(folder);
    if (seen.has(real)) return;
    seen.add(real);
    let entries: Dirent[];
    try {
      entries = readdirSync(systemPath(folder), { withFileTypes: true });
    } catch {
      // Reading it as a file will report why it cannot be opened.
      files.push(folder);
      return;
    }
    folders.push(folder);
    const prefix = folder.endsWith(sep) || folder.endsWith('/') ? folder : folder + sep;
    const legacyNames = new Set<string>();
    const visit = (name: string, kind: PathKind, isLink: boolean): void => {
      if (kind === 'folder' && isLink) links.push(prefix + name);
      else if (kind === 'folder') enter(prefix + name);
      // A pipe would keep the batch waiting. A link to nothing is kept, to be reported.
      else if (kind !== 'special' && /\.json\ufffd?$/i.test(name)) files.push(prefix + name);
      else if (/\.json\.txt$/i.test(name)) misnamed.push(prefix + name);
    };
    for (const entry of entries) {
      const { name } = entry;
      // Hidden files, such as the ._plan.json that macOS leaves on a memory stick, are not the user's.
      if (name.startsWith('.')) continue;
      if (name.includes(REPLACEMENT_CHARACTER))
        for (const decoded of decodedNames(folder, name)) legacyNames.add(decoded);
      else visit(name, entry.isFile() ? 'file' : pathKindOf(prefix + name), entry.isSymbolicLink());
    }
    for (const name of legacyNames) visit(name, pathKindOf(prefix + name), false);
  };
  enter(root);
  while (links.length > 0) for (const link of links.splice(0).sort()) enter(link);
  return { folders, files: files.sort(), misnamed: misnamed.sort() };
}
