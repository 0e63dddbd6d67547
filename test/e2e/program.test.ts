import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lacks } from '../support/programs.js';
import { binOf, folderWith, run } from '../support/run.js';
import { LACKS_TERMINAL, openTerminal } from '../support/terminal.js';

const PLAN = 'fixtures/home/rules/bungalow.json';

/** The first word of each entry, by heading. */
const sectionsOf = (help) =>
  Object.fromEntries(
    Array.from(help.matchAll(/^(\S.*):\n((?: {2}.*\n)+)/gm), ([, heading, entries]) => [
      heading,
      entries.match(/(?<=^ {2})[\w-]+/gm),
    ]),
  );

it.each([
  ['los', 'One round', ['deal', 'score', 'best', 'codes']],
  ['los --lang cs', 'Jedno kolo', ['deal', 'score', 'best', 'codes']],
  ['home', 'Tools', ['verify', 'completion', 'help']],
  ['home --lang cs', 'Domy a jejich body', ['check', 'score', 'build', 'solve', 'draw']],
  ['los play', 'Phones and a TV', ['--phones', '--host', '--port']],
  ['home play --lang cs', 'Počítačoví hráči', ['--bots', '--level']],
  ['home check', 'Output', ['--json', '--csv', '--csv-excel', '--csv-titles', '-o']],
  ['home score', 'Other options', ['--lang', '-h']],
  ['los score', 'Options', ['--cards', '--variant', '--mirror', '--json', '--lang', '-h']],
])('the help of %s has the group "%s"', (line, heading, entries) => {
  const [game, ...args] = line.split(' ');
  expect(sectionsOf(run(game, [...args, '--help']).stdout)[heading]).toEqual(entries);
});

describe.each([
  ['los', 'deal'],
  ['home', 'check'],
])('the help of %s', (game, first) => {
  it('has an example for every command, in both languages', () => {
    const { Options, Examples, ...groups } = sectionsOf(run(game, ['--help']).stdout);
    const commands = Object.values(groups).flat();
    expect(commands[0]).toBe(first);
    expect(commands.length).toBeGreaterThan(5);
    for (const command of commands.filter((name) => name !== 'help')) {
      expect(run(game, [command, '--help']).stdout.split('Examples:')[1]).toContain(`${game} ${command}`);
      const czech = run(game, [command, '--help', '--lang', 'cs']).stdout;
      expect(czech.split('Příklady:')[1]).toContain(`${game} ${command}`);
      expect(czech).not.toMatch(/Usage|Options|\[options\]|default| the /);
    }
  });

  it('is shown, with exit code 2, when no command is given', () => {
    expect(run(game, [])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('Playing:') });
  });
});

it.each([
  [['chek'], 'Did you mean "check"?', 'Nemá to být „check“?'],
  [['check', '--jsno', PLAN], 'Did you mean "--json"?', 'Volba „--jsno“ neexistuje'],
  [['check'], '<file> is missing', 'Chybí argument <file>'],
  [['check', '--json', '--csv', PLAN], 'cannot be used together', 'nelze použít zároveň'],
  [['verify', PLAN, '--reporter'], 'needs a value', 'chybí hodnota'],
  [['verify', PLAN, '--reporter', 'junti'], 'Did you mean "junit"?', 'text nebo junit'],
  [['completion', 'bash', 'zsh'], 'Too many arguments: "zsh"', 'Argumenty navíc'],
])('home %j is a usage error in both languages', (args, english, czech) => {
  expect(run('home', args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(english) });
  expect(run('home', ['--lang', 'cs', ...args]).stderr).toContain(czech);
});

it.each([
  [{ LANG: 'cs_CZ.UTF-8' }, [], 'Celkem'],
  [{ LANG: 'cs_CZ.UTF-8', LC_ALL: 'C' }, [], 'Total'],
  [{ LANG: 'cs_CZ.UTF-8' }, ['--lang=en'], 'Total'],
])('speaks by %j and %j', (env, args, word) =>
  expect(run('home', ['check', PLAN, ...args], { env }).stdout).toContain(word),
);

it.each([
  [{}, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '0' }, false],
])('into a pipe, with %j, colour is %s', (env, hasColour) => {
  expect(run('home', ['check', PLAN], { env }).stdout.includes('\u001b[')).toBe(hasColour);
});

it('ignores a relative XDG_DATA_HOME', () => {
  const [cwd, HOME] = [folderWith(), folderWith()];
  run('los', ['deal', '--pace', '0'], { cwd, env: { REFEREE_HOME: '', XDG_DATA_HOME: 'data', HOME } });
  expect([readdirSync(cwd).length, readdirSync(HOME).length]).toEqual([0, 1]);
});

it('says so when its output cannot be written', () => {
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', '"$@" 1< package.json', 'sh', process.execPath, binOf('home'), 'check', '--lang=en', PLAN],
    { encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([2, 'The output cannot be written (EBADF).\n']);
});

describe.skipIf(LACKS_TERMINAL)('Tab', () => {
  const SHELLS = {
    bash: [['bash', '--norc'], 'eval "$(cat script)"'],
    zsh: [['zsh', '-f'], 'autoload compinit; compinit -u -D; eval "$(cat script)"'],
    fish: [['fish', '--no-config'], 'set -g fish_autosuggestion_enabled 0; source script'],
  };

  it.for(Object.keys(SHELLS))('completes commands, options, choices and files in %s', async (shell, { skip }) => {
    skip(lacks(shell));
    const [argv, setUp] = SHELLS[shell];
    const cwd = folderWith({ script: run('home', ['completion', shell, '--lang', 'cs']).stdout, 'saturday.json': '' });
    const terminal = openTerminal(argv, { cwd, env: { HOME: cwd, HISTFILE: '/dev/null' }, width: 160 });
    terminal.type(`${setUp}; echo "set"'up'\n`);
    await terminal.waitFor('setup');
    for (const [typed, completed] of [
      ['home ver', 'home verify'],
      ['--rep', '--reporter'],
      ['j', /--reporter[ =]junit/],
      ['sat', 'junit saturday.json'],
      ['--lang=c', 'json --lang=cs'],
      ['\u0015home --la', 'home --lang'],
      ['e', /home --lang[ =]en/],
      ['hel', 'en help'],
      ['che', 'help check'],
      ['\u0015home --lang cs sol', 'home --lang cs solve'],
      ['--js', 'solve --json'],
    ]) {
      terminal.type(`${typed}\t`);
      expect(await terminal.waitFor(completed)).not.toMatch(/not found|invalid|error/i);
    }
  });
});
