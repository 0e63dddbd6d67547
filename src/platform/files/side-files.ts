import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf } from '../cli/exit.js';

// A side file is hidden beside a user's file, and its name says which process made it: `.game.json.4711.tmp`.
// Systems reuse those numbers, so a lock also holds its process's start time, or on Windows is held open.

const SIDE_FILE = /^\..+\.(\d+)\.(tmp|lock)$/s;

/** The text of a lock that cannot be read while its process lives. */
export const HELD_OPEN = 'held open';

export function sideFile(target: string, purpose: string, pid = process.pid): string {
  return join(dirname(target), `.${basename(target)}.${pid}.${purpose}`);
}

/** When a process began, or '' where the system does not say. */
export function startTimeOf(pid: number, platform: NodeJS.Platform = process.platform): string {
  try {
    if (platform === 'darwin') {
      const { execFileSync } = process.getBuiltinModule('node:child_process');
      // Two windows may differ in language and time zone.
      const env = { LC_ALL: 'C', TZ: 'UTC' };
      return String(execFileSync('/bin/ps', ['-o', 'lstart=', '-p', String(pid)], { env, stdio: 'pipe' })).trim();
    }
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? 'dead' : (fields[18] ?? '');
  } catch {
    return '';
  }
}

function isRunning(pid: number, startTime: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (causeOf(error) !== 'EPERM') return false;
  }
  const actual = startTimeOf(pid);
  return actual !== 'dead' && (actual === '' || startTime === '' || actual === startTime);
}

function isHeld(lock: string, pid: number): boolean {
  try {
    const text = readFileSync(lock, 'utf8');
    return text !== HELD_OPEN && isRunning(pid, text);
  } catch (error) {
    if (causeOf(error) === 'EBUSY') return true;
    throw error;
  }
}

/** Removes what killed processes left beside the target, or beside any file there. Returns others' locks on it. */
export function removeStaleSideFiles(target: string, scope: 'file' | 'folder' = 'file'): string[] {
  const folder = dirname(target);
  const locks: string[] = [];
  for (const name of readdirSync(folder)) {
    const [, number, purpose] = SIDE_FILE.exec(name) ?? [];
    const pid = Number(number);
    if (purpose === undefined || pid === process.pid) continue;
    // Only the file system knows whether Hra.json and hra.json are one name, so it is asked in our spelling.
    const asOurs = sideFile(target, purpose, pid);
    const isTargets = existsSync(asOurs);
    if (!isTargets && scope === 'file') continue;
    const path = isTargets ? asOurs : join(folder, name);
    try {
      if (!(purpose === 'lock' ? isHeld(path, pid) : isRunning(pid, ''))) rmSync(path);
      else if (isTargets && purpose === 'lock') locks.push(path);
    } catch {
      // Its process removed it meanwhile, or it belongs to another user.
    }
  }
  return locks;
}
