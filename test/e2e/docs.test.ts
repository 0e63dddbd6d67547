import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkPlan, replayGame } from '../../src/index.js';
import { binOf, cleanEnv, folderWith, ROOT } from '../support/run.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksIn = (page, language) =>
  Array.from(textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')), ([, block]) => block);

/** A line of `…` stands for any number of lines. */
function patternOf(shown) {
  const lines = shown
    .split('\n')
    .map((line) => (line === '…' ? '(?:.*\\n)*?' : `${line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\n`));
  return new RegExp(`^${lines.slice(0, -1).join('')}$`);
}

const examples = PAGES.flatMap((page) =>
  blocksIn(page, 'console').flatMap((block) =>
    Array.from(block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm), ([, command, shown]) => [
      page,
      command,
      shown.replace(/\n+$/, '\n'),
    ]),
  ),
);

it.each(examples)('%s shows the real output of: %s', (_, command, shown) => {
  const cwd = folderWith();
  symlinkSync(join(ROOT, 'fixtures'), join(cwd, 'fixtures'));
  const script = `los() { "$NODE" "$LOS_BIN" "$@"; }; home() { "$NODE" "$HOME_BIN" "$@"; }; ${command}`;
  const env = cleanEnv({ NODE: process.execPath, LOS_BIN: binOf('los'), HOME_BIN: binOf('home') });
  const { stdout } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
  expect(stdout).toMatch(patternOf(shown));
});

it('the README has examples of both games', () => {
  expect(
    new Set(examples.filter(([page]) => page === 'README.md').map(([, command]) => command.split(' ')[0])),
  ).toEqual(new Set(['los', 'home']));
});

it('the plan and the record in the rules can be read', () => {
  expect(checkPlan(blocksIn('docs/home-rules.md', 'json')[0]).status).toBe('legal');
  expect(replayGame(blocksIn('docs/los-rules.md', 'json')[0]).status).toBe('unfinished');
});

describe.each(PAGES)('%s', (page) => {
  const anchorsOf = (text) =>
    Array.from(text.matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );

  it('links only to what exists', () => {
    const isBroken = ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(textOf(target)).includes(anchor));
    };
    expect(
      [...textOf(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].filter(isBroken).map(([link]) => link),
    ).toEqual([]);
  });
});
