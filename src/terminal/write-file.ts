import { accessSync, constants, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import { fail, ok, type Result } from '../engine/result.js';
import { BadInput, causeOf } from './exit.js';

// By hand, because the libraries for this take over Ctrl-C, and a game must outlive it to say where it was saved.
function replace(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced.
  if (old && !old.isFile()) {
    writeFileSync(path, content);
    return;
  }
  if (old) accessSync(path, constants.W_OK);
  else mkdirSync(dirname(path), { recursive: true });
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, content, { flush: true, mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Whatever stops us, the file is either all old or all new. Makes its folder. The problem is the system's code. */
export function saveFile(path: string, content: string | Uint8Array): Result<void, string> {
  try {
    return ok(replace(path, content));
  } catch (error) {
    return fail(causeOf(error));
  }
}

/** For a command whose whole point is the file. */
export function saveOrStop(path: string, content: string | Uint8Array, lang: Language): void {
  const saved = saveFile(path, content);
  if (!saved.ok) throw new BadInput(PROGRAM_WORDS[lang].cannotWrite(path, saved.problems.join()));
}
