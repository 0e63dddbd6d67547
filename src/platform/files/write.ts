import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Language } from '../../engine/language.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { block } from '../cli/clock.js';
import { BadInput, causeOf } from '../cli/exit.js';
import { removeStaleSideFiles, sideFile } from './side-files.js';

/** Where a path leads through its links, even when the last of them points at nothing yet. */
export function targetOf(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (causeOf(error) !== 'ENOENT') throw error;
  }
  const folder = targetOf(dirname(resolve(path)));
  try {
    return targetOf(resolve(folder, readlinkSync(path)));
  } catch {
    return join(folder, basename(path));
  }
}

// By hand, because the libraries for this take over Ctrl-C, and a game must outlive it to say where it was saved.

/** For a file that holds secrets. */
export const OWNER_ONLY = 0o600;

const RETRY_WAITS_MS = [10, 30, 100, 300, 600];
const UNCHANGED = -1;

const cleaned = new Set<string>();

/** On Windows an antivirus or the indexer holds a fresh file for a moment, and a rename fails meanwhile. */
export function retrying(rename: () => void, platform: string = process.platform): void {
  for (const wait of platform === 'win32' ? RETRY_WAITS_MS : []) {
    try {
      rename();
      return;
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(causeOf(error))) throw error;
      block(wait);
    }
  }
  rename();
}

function ifAllowed(step: () => void): void {
  try {
    step();
  } catch {
    // Only root may give a file away, some disks keep no owner or mode, and a folder may refuse to be listed.
  }
}

function copyOwnerAndMode(temporary: string, { uid, gid, mode }: Stats): void {
  ifAllowed(() => chownSync(temporary, UNCHANGED, gid));
  ifAllowed(() => chownSync(temporary, uid, UNCHANGED));
  ifAllowed(() => chmodSync(temporary, mode));
}

function replace(path: string, content: string | Uint8Array, mode: number | undefined): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced.
  if (old && !old.isFile()) {
    writeFileSync(path, content);
    return;
  }
  const target = targetOf(path);
  if (old) accessSync(target, constants.W_OK);
  else mkdirSync(dirname(target), { recursive: true });
  if (!cleaned.has(target)) ifAllowed(() => removeStaleSideFiles(target));
  cleaned.add(target);
  const temporary = sideFile(target, 'tmp');
  try {
    writeFileSync(temporary, content, { flush: true, mode: mode ?? old?.mode });
    if (old && mode === undefined) copyOwnerAndMode(temporary, old);
    retrying(() => renameSync(temporary, target));
  } finally {
    rmSync(temporary, { force: true });
  }
}

/**
 * Whatever stops us, the file is either all old or all new. It keeps its owner and, unless one is given, its mode; a
 * link stays a link. Makes its folder. The problem is the system's code.
 */
export function saveFile(path: string, content: string | Uint8Array, mode?: number): Result<void, string> {
  try {
    return ok(replace(path, content, mode));
  } catch (error) {
    return fail(causeOf(error));
  }
}

/** For a command that has failed if the file cannot be written. */
export function saveOrStop(path: string, content: string | Uint8Array, lang: Language): void {
  const saved = saveFile(path, content);
  if (!saved.ok) throw new BadInput(PROGRAM_WORDS[lang].cannotWrite(path, saved.problems.join()));
}
