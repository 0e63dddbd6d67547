import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';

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
