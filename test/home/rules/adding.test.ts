import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, ROOT } from '../../support/run.js';
import { IS_THOROUGH } from '../../support/thorough.js';

/** The rooms of `home` that the compiler objects to once `line` follows `after` in a file of the rules. */
function roomsAtFault(file, after, line) {
  const cwd = folderWith();
  for (const name of ['src', 'tsconfig.json', 'package.json'])
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const path = join(cwd, 'src/home/rules', file);
  writeFileSync(path, readFileSync(path, 'utf8').replace(after, `${after}\n${line}`));
  const { stdout } = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '--pretty', 'false'], {
    cwd,
    encoding: 'utf8',
  });
  return [...new Set(Array.from(stdout.matchAll(/^src\/home\/(\w+)\//gm), ([, room]) => room))];
}

const RULING = "extra: ['off', 'on'],";

// Formats, `--rules` and `home rules` follow from the list of rulings itself. The solver settles ties by the rules' own
// functions, and both it and the bots ask the rules whether a tile passes a filter.
it.runIf(IS_THOROUGH).each([
  ['a ruling on legality', 'house-rules.ts', 'const ON_LEGALITY = {', RULING, ['rules', 'solver', 'words']],
  ['a ruling on a line', 'house-rules.ts', 'const ON_LINES = {', RULING, ['rules', 'solver', 'bots', 'words']],
  ['a ruling on ties', 'house-rules.ts', 'const ON_TIES = {', RULING, ['rules', 'words']],
  ['a filter on tiles', 'filters.ts', 'interface TileFilters {', 'extra: number;', ['rules', 'formats', 'words']],
  [
    'a filter on the layout',
    'filters.ts',
    'interface LayoutFilters {',
    'extra: Side;',
    ['rules', 'solver', 'bots', 'formats', 'words'],
  ],
])('%s does not compile until each layer handles it', (_, file, after, line, rooms) => {
  expect(roomsAtFault(file, after, line)).toEqual(expect.arrayContaining(rooms));
});
