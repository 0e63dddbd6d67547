// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

// Standard output stays clean for `npm pack --json`.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (!existsSync('node_modules/esbuild') || !existsSync('node_modules/vitest')) {
  // During a global install from git, npm would pass its own flags on to this one.
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund');
}

const sources = ['src', 'scripts', 'bin'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
);
const builtAt = changedAt('dist/NOTICES.txt');
if ([...sources, 'package.json'].some((path) => changedAt(path) > builtAt)) {
  run('node scripts/build.js');
}
