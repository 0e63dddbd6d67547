import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { asArgument, shellWord } from '../../../src/platform/cli/commands.js';

it.skipIf(process.platform === 'win32').each(["Ann's game.json", '$(x) `y` *', '=ls', '~', 'Žofie"'])(
  'gives a POSIX shell %s back as it was',
  (text) =>
    expect(execFileSync('sh', ['-c', `printf %s ${shellWord(text, 'linux')}`], { encoding: 'utf8' })).toBe(text),
);

it.each([
  ['C:\\Users\\Ann\\game.json', 'C:\\Users\\Ann\\game.json'],
  ["C:\\Ann's games\\a&b.json", `"C:\\Ann's games\\a&b.json"`],
  ["$(Ann's).json", "'$(Ann''s).json'"],
])('writes %s for Windows as %s', (text, word) => expect(shellWord(text, 'win32')).toBe(word));

it('keeps a path from being read as an option', () => {
  expect(['-x.json', 'x-.json'].map(asArgument)).toEqual(['./-x.json', 'x-.json']);
});
