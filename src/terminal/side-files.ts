import { readdirSync, readFileSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { causeOf } from './exit.js';

// A side file lies hidden beside a user's file, and its name says which process made it: `.game.json.4711.tmp`.

type Purpose = 'tmp' | 'lock';

const SIDE_FILE = /^\.(.+)\.(\d+)\.(tmp|lock)$/s;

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

export function sideFile(target: string, purpose: Purpose): string {
  return join(dirname(target), `.${basename(target)}.${process.pid}.${purpose}`);
}

/** When a process began, which tells it from a later one of the same number. Only Linux says; elsewhere it is ''. */
export function startTimeOf(pid: number): string {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? 'dead' : (fields[18] ?? '');
  } catch {
    return '';
  }
}

function isRunning(pid: number, birth: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (causeOf(error) !== 'EPERM') return false;
  }
  const actual = startTimeOf(pid);
  return actual !== 'dead' && (actual === '' || birth === '' || actual === birth);
}

/** Removes what killed processes left beside the target, or beside any file there. Gives others' live locks on it. */
export function removeStaleSideFiles(target: string, scope: 'file' | 'folder' = 'file'): string[] {
  const folder = dirname(target);
  const locks: string[] = [];
  for (const name of readdirSync(folder)) {
    const [, owner, pid, purpose] = SIDE_FILE.exec(name) ?? [];
    const isTargets = owner === basename(target);
    if (owner === undefined || Number(pid) === process.pid || !(isTargets || scope === 'folder')) continue;
    const path = join(folder, name);
    try {
      if (!isRunning(Number(pid), purpose === 'lock' ? readFileSync(path, 'utf8') : '')) rmSync(path);
      else if (isTargets && purpose === 'lock') locks.push(path);
    } catch {
      // Its maker removed it meanwhile, or it is another user's to remove.
    }
  }
  return locks;
}
