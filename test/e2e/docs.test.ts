import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { checkPlan, replayGame } from '../../src/index.js';
import { binOf, cleanEnv, folderWith, ROOT } from '../support/run.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];

const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

/** A fence may name a file after its language: the one in which the page tells its reader to save the block. */
const blocksOf = (page) =>
  Array.from(textOf(page).matchAll(/^```(\w+)(?: (\S+))?\n(.*?)^```/gms), ([, language, file, text]) => ({
    language,
    file,
    text,
  }));

const textsIn = (page, language) =>
  blocksOf(page).flatMap((block) => (block.language === language ? [block.text] : []));

const examplesOf = (page) =>
  textsIn(page, 'console').flatMap((text) =>
    Array.from(text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm), ([, command, shown]) => ({ command, shown })),
  );

/** A line of `…` stands for any number of lines. */
function patternOf(shown) {
  const lines = shown
    .split('\n')
    .map((line) => (line === '…' ? '(?:.*\\n)*?' : `${line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\n`));
  return new RegExp(`^${lines.slice(0, -1).join('')}$`);
}

it.each(PAGES.filter((page) => examplesOf(page).length > 0))('%s shows what its commands print, in order', (page) => {
  const cwd = folderWith(Object.fromEntries(blocksOf(page).flatMap(({ file, text }) => (file ? [[file, text]] : []))));
  symlinkSync(join(ROOT, 'fixtures'), join(cwd, 'fixtures'));
  const env = cleanEnv({ NODE: process.execPath, LOS_BIN: binOf('los'), HOME_BIN: binOf('home') });
  if (page.startsWith('docs/cs/')) env.LANG = 'cs_CZ.UTF-8';
  for (const { command, shown } of examplesOf(page)) {
    const script = `los() { "$NODE" "$LOS_BIN" "$@"; }; home() { "$NODE" "$HOME_BIN" "$@"; }; ${command}`;
    const { stdout, status } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
    expect(stdout, command).toMatch(patternOf(shown));
    expect(status, command).toBe(0);
  }
});

it('the README shows the three main commands', () => {
  const commands = examplesOf('README.md').map(({ command }) => command.split(' ', 2).join(' '));
  expect(commands).toEqual(['los deal', 'los score', 'home check']);
});

it('the record and the plan among the formats can be read', () => {
  const [record, plan] = textsIn('docs/reference/formats.md', 'json');
  expect(replayGame(record).status).toBe('unfinished');
  expect(checkPlan(plan).status).toBe('legal');
});

const linksOf = (page) =>
  Array.from(textOf(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g), ([link, file, anchor]) => ({
    link,
    target: file ? join(dirname(page), file) : page,
    anchor,
  }));

const anchorsOf = (page) =>
  Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

it.each(PAGES)('%s links only to what exists', (page) => {
  const isBroken = ({ target, anchor }) =>
    !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  expect(
    linksOf(page)
      .filter(isBroken)
      .map(({ link }) => link),
  ).toEqual([]);
});

it('every page is listed in the English or the Czech README', () => {
  const listed = ['README.md', 'docs/cs/README.md'].flatMap(linksOf).map(({ target }) => target);
  expect(PAGES.filter((page) => !listed.includes(join(page)))).toEqual([]);
});
