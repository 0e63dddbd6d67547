import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cleanEnv, folderWith, ROOT } from '../support/run.js';

/** What `los score` prints once these files of a copy of the build have been changed. */
function scoreAfter(ending, change) {
  const folder = folderWith();
  for (const name of ['bin', 'dist']) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const names = readdirSync(join(folder, 'dist')).filter((name) => name.startsWith('los') && name.endsWith(ending));
  expect(names).not.toEqual([]);
  for (const path of names.map((name) => join(folder, 'dist', name))) writeFileSync(path, change(readFileSync(path)));
  const args = [join(folder, 'bin/los.js'), 'score', '--cards', 'BU/_:+3', 'Ann=bucd'];
  return spawnSync(process.execPath, args, { env: cleanEnv(), encoding: 'utf8' }).stdout;
}

it('runs an edited bundle, even when its length is the same', () => {
  expect(scoreAfter('.cjs', (bytes) => String(bytes).replaceAll('Best possible', 'Top  possible'))).toContain('Top');
});

it.each([
  ['overwritten', (bytes) => bytes.fill(0x55, 2000, bytes.length - 2000)],
  ['overwritten in one place', (bytes) => bytes.fill(0x55, bytes.length >> 1, (bytes.length >> 1) + 5000)],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['empty', () => ''],
])('does without bytecode that is %s', (_, damage) => {
  expect(scoreAfter('.bytecode', damage)).toContain('Ann: moose +3');
});
