// The built commands in Windows' Node. `npm run windows` sets wine up and runs this file.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { binOf, cleanEnv, folderWith, run } from '../support/run.js';
import { openTerminal } from '../support/terminal.js';

const NODE = process.env.REFEREE_WINDOWS_NODE;
const ANN = readFileSync('fixtures/examples/ann.json', 'utf8');

/** Wine's drive Z: is the root folder. */
const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Node under wine cannot use pipes from Unix, so another Node there starts the command and writes down how it went. */
const RELAY = `const [result, ...args] = process.argv.slice(1);
const { status, stdout, stderr } = require('child_process').spawnSync(process.execPath, args, { encoding: 'utf8' });
require('fs').writeFileSync(result, JSON.stringify({ status, stdout, stderr }));`;

/** A folder of files and a data folder, with commands run there through pipes, or in a console window. */
function computerWith(files, settings = {}) {
  const cwd = folderWith(files);
  const env = { REFEREE_HOME: windowsPath(folderWith()), ...settings };
  const node = (...args) => {
    const result = join(folderWith(), 'result.json');
    spawnSync('wine', [NODE, '-e', RELAY, windowsPath(result), ...args], { cwd, env: cleanEnv(env), stdio: 'ignore' });
    return JSON.parse(readFileSync(result, 'utf8'));
  };
  const command = (game, args) => [windowsPath(binOf(game)), ...args];
  const likeWindows = ['env', '-u', 'TERM', '-u', 'COLORTERM', '-u', 'TERM_PROGRAM', '-u', 'TMUX'];
  return {
    cwd,
    node,
    run: (game, ...args) => node(...command(game, args)),
    open: (game, ...args) =>
      openTerminal([...likeWindows, 'wine', NODE, ...command(game, args)], { cwd, env, width: 100, height: 30 }),
    locks: () => readdirSync(cwd).filter((name) => name.endsWith('.lock')),
  };
}

const filesIn = ({ stdout }) => stdout.match(/.+/g).map((line) => JSON.parse(line).file);

it("is Windows' Node", () => {
  expect(computerWith().node('-p', 'process.platform').stdout).toBe('win32\n');
});

it.each([
  ['los deal', ['--seed', '7', '--pace', '0'], 'On the table:'],
  ['los score', ['--cards', 'BU/_:+3 MOOSE:x2', 'Žofie=BU/CD', '--lang', 'cs'], 'Žofie: los +6'],
  ['home check', ['ann.json'], 'Total'],
  ['home play', ['--bots', '2', '--level', 'easy', '--seed', '7'], 'Total'],
])('%s prints what it prints here', (words, flags, wanted) => {
  const [game, ...args] = [...words.split(' '), ...flags];
  const windows = computerWith({ 'ann.json': ANN });
  const { stdout } = run(game, args, windows);
  expect(stdout).toContain(wanted);
  expect(windows.run(game, ...args)).toMatchObject({ status: 0, stdout });
});

it('los score remembers the last deal', () => {
  const windows = computerWith();
  const [, cards] = /On the table: (.*)/.exec(windows.run('los', 'deal', '--seed', '7', '--pace', '0').stdout);
  expect(windows.run('los', 'score', 'bucd').stdout).toBe(run('los', ['score', '--cards', cards, 'bucd']).stdout);
});

it('a glob takes backslashes and any letter case', () => {
  const windows = computerWith({ 'Náš klub/ann.json': ANN, 'Náš klub/Ada.JSON': ANN, 'Náš klub/bob.json': ANN });
  const found = windows.run('home', 'check', '--json', 'náš*\\A*.json');
  expect(filesIn(found)).toEqual(['Náš klub/Ada.JSON', 'Náš klub/ann.json']);
});

it('a fixture passes, and fails with a wrong total', () => {
  const [{ total }] = run('home', ['check', '--json', 'fixtures/examples/ann.json']).json;
  const expecting = (total) => ({ ...JSON.parse(ANN), expect: { total } });
  const windows = computerWith({ 'right.json': expecting(total), 'wrong.json': expecting(total + 1) });
  expect(['right.json', 'wrong.json'].map((file) => windows.run('home', 'verify', file).status)).toEqual([0, 1]);
});

it('home solve starts its second thread, and saves a house that scores what it said', () => {
  const mark = "if (!require('worker_threads').isMainThread) require('fs').writeFileSync('thread', '');";
  const windows = computerWith({ 'ann.json': ANN, 'mark.cjs': mark });
  const args = ['solve', 'ann.json', '--time', '3', '--json', '-o', 'best.json'];
  const solved = windows.node('--require', './mark.cjs', windowsPath(binOf('home')), ...args);
  expect([solved.status, existsSync(join(windows.cwd, 'thread'))]).toEqual([0, true]);
  const [best] = run('home', ['check', '--json', 'best.json'], windows).json;
  expect(best).toMatchObject({ status: 'legal', total: JSON.parse(solved.stdout).total });
});

it('a console, which sets no TERM, gets more than 16 colours', async () => {
  const window = computerWith().open('los', 'play', 'Ann', 'Bob', 'Cyd');
  const capture = ['-S', window.ask('socket_path'), 'capture-pane', '-p', '-e'];
  await expect.poll(() => String(spawnSync('tmux', capture).stdout), { timeout: 45_000 }).toMatch(/\[48;[25];/);
});

it('a game is saved, locked in any letter case, and resumed after a kill', async () => {
  // Wine's console takes colour codes for text, and so breaks lines in the wrong places.
  const windows = computerWith({}, { NO_COLOR: '1' });
  const first = windows.open('los', 'play', 'Ann', 'Bob', 'Cyd', '--seed', '7', '--pace', '0', '--save', 'Hra.json');
  await first.waitFor('Ann, who');
  for (const name of ['Hra.json', 'hra.JSON']) {
    const refusal = { status: 2, stderr: expect.stringMatching(/open\sin\sanother\swindow/) };
    expect(windows.run('los', 'play', '--resume', name)).toMatchObject(refusal);
  }
  first.press('Enter');
  await first.waitFor('Pose of');
  first.kill();
  await first.exitCode();

  // The lock left behind gets the number of a running process, as if Windows had reused it.
  const [stale] = windows.locks();
  const other = windows.open('los', 'play', 'Dan', 'Eva', 'Fay');
  await other.waitFor('Dan, who');
  const pid = windows
    .node('-p', "fs.readdirSync(process.env.REFEREE_HOME + '/saves/los').join().match(/(\\d+).lock/)[1]")
    .stdout.trim();
  renameSync(join(windows.cwd, stale), join(windows.cwd, `.Hra.json.${pid}.lock`));

  const second = windows.open('los', 'play', '--resume', 'hra.json');
  await second.waitFor('Pose of');
  second.press('C-c');
  await second.waitFor('los play --resume hra.json');
  expect([await second.exitCode(), windows.locks()]).toEqual([130, []]);
});
