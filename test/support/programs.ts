import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { IS_THOROUGH } from './thorough.js';

const NAMES = { chromium: ['chromium', 'chromium-browser', 'google-chrome'] };

export function pathOf(program) {
  return (NAMES[program] ?? [program])
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** For `skipIf`: a newcomer's `npm test` passes without the program, while `.ci/run` installs it and insists on it. */
export function lacks(program) {
  return !IS_THOROUGH && pathOf(program) === undefined;
}
