import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, ROOT } from './run.js';

const PROJECTS = ['tsconfig.json', 'tsconfig.browser.json'];

/** The files of a game that no longer compile once `line` follows `after` in one of them. */
export function filesWithErrors(game, file, after, line) {
  const cwd = folderWith();
  for (const name of ['src', 'package.json', ...PROJECTS])
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const path = join(cwd, 'src', game, file);
  writeFileSync(path, readFileSync(path, 'utf8').replace(after, `${after}\n${line}`));
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--pretty', 'false', '--project'];
  const output = PROJECTS.map(
    (project) => spawnSync(process.execPath, [...tsc, project], { cwd, encoding: 'utf8' }).stdout,
  );
  const errors = output.join('').matchAll(new RegExp(`^src/${game}/([^(]+)\\(`, 'gm'));
  return [...new Set(Array.from(errors, ([, name]) => name))];
}
