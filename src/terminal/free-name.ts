import { lstatSync } from 'node:fs';
import { basename } from 'node:path';
import { localTime, wallTime } from './calendar.js';
import { dataPath } from './data-folder.js';

/** Whether anything at all has this name. What cannot be looked at counts as taken. */
export function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}

/** `stem.json`, or else `stem-2.json` and so on. */
export function freeName(stem: string): string {
  for (let number = 1; ; number++) {
    const name = `${stem}${number === 1 ? '' : `-${number}`}.json`;
    if (!isTaken(name) || number > 10_000) return name;
  }
}

/** Where an editor puts a plan that its own file would not take. */
export function rescuePath(path: string): string {
  return freeName(dataPath('rescued', `${localTime(wallTime()).replace(/\D/g, '-')}-${basename(path, '.json')}`));
}
