import { lstatSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';
import { localTime, wallTime } from '../cli/clock.js';

const NAME = 'game-night-referee';

function systemFolder(): string {
  const { data } = envPaths(NAME, { suffix: '' });
  // The XDG specification says to ignore a relative XDG_DATA_HOME, which the library does not.
  return isAbsolute(data) ? data : join(homedir(), '.local', 'share', NAME);
}

/** A path in the folder that holds the last deal and the automatic saves. */
export function dataPath(...parts: readonly string[]): string {
  return join(process.env.REFEREE_HOME || systemFolder(), ...parts);
}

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

/** Where an editor puts a plan that could not be saved to its own file. */
export function rescuePath(path: string): string {
  return freeName(dataPath('rescued', `${localTime(wallTime()).replace(/\D/g, '-')}-${basename(path, '.json')}`));
}
