import { join } from 'node:path';
import envPaths from 'env-paths';

/** A path in the folder that holds the last deal and the automatic saves. */
export function dataPath(...parts: readonly string[]): string {
  return join(process.env.REFEREE_HOME || envPaths('game-night-referee', { suffix: '' }).data, ...parts);
}
