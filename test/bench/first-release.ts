import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const FIRST_RELEASE = '9a81309';

/**
 * The folder of the first release, built, to measure against. It is taken from git history once and kept;
 * REFEREE_FIRST_RELEASE may name one that is already built.
 */
export function firstRelease(): string {
  if (process.env.REFEREE_FIRST_RELEASE) return resolve(process.env.REFEREE_FIRST_RELEASE);
  const folder = resolve('node_modules/.cache', `referee-${FIRST_RELEASE}`);
  const builtMark = join(folder, '.built');
  if (existsSync(builtMark)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: 1 << 28 });
  execFileSync('tar', ['-xf', '-'], { cwd: folder, input: archive });
  // Its own packages, at the versions that it was released with. Standard output is the benchmark's.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund && node scripts/build.js', {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
  mkdirSync(builtMark);
  return folder;
}
