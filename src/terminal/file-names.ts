import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';

// An old zip leaves names in Windows-1250, which Node reads with U+FFFD for each such letter and cannot open again.
// We show such a name as it was meant, and look its bytes up when the system does not know it.

export const REPLACEMENT_CHARACTER = '\ufffd';

interface OldName {
  readonly bytes: Buffer;
  readonly asRead: string;
  readonly asMeant: string;
}

const oldNamesByFolder = new Map<string, readonly OldName[]>();

function listOldNames(folder: string): OldName[] {
  try {
    const all = readdirSync(systemPath(folder), { encoding: 'buffer' });
    const taken = new Set(all.map(String));
    return all
      .filter((bytes) => !bytes.equals(Buffer.from(String(bytes))))
      .map((bytes) => {
        const meant = new TextDecoder('windows-1250').decode(bytes);
        // The same name may lie there in UTF-8 too.
        return { bytes, asRead: String(bytes), asMeant: taken.has(meant) ? meant + REPLACEMENT_CHARACTER : meant };
      });
  } catch {
    return [];
  }
}

function oldNamesIn(folder: string): readonly OldName[] {
  const names = oldNamesByFolder.get(folder) ?? listOldNames(folder);
  oldNamesByFolder.set(folder, names);
  return names;
}

/** The names in a folder that Node reads as `asRead`. There may be several, since all lost letters look alike. */
export function decodedNames(folder: string, asRead: string): string[] {
  const meant = oldNamesIn(folder).flatMap((name) => (name.asRead === asRead ? [name.asMeant] : []));
  return meant.length > 0 ? meant : [asRead];
}

/** The path by which the system knows a file. */
export function systemPath(path: string): string | Buffer {
  if (/^[ -~]*$/.test(path) || existsSync(path) || dirname(path) === path) return path;
  const [folder, name] = [dirname(path), basename(path)];
  const old = oldNamesIn(folder).find(({ asRead, asMeant }) => name === asMeant || name === asRead);
  const parent = systemPath(folder);
  if (old === undefined && typeof parent === 'string') return path;
  return Buffer.concat([Buffer.from(parent), Buffer.from(sep), old?.bytes ?? Buffer.from(name)]);
}
