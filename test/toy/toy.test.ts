import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { buildGame } from '../../scripts/build-game.js';
import { losStandings } from '../../src/index.js';
import { LACKS_BROWSER, openBrowser, tap } from '../support/browser.js';
import { connect, seated } from '../support/client.js';
import { record } from '../support/club.js';
import { startHost } from '../support/host.js';
import { cleanEnv, folderWith, ROOT } from '../support/run.js';
import { LACKS_TERMINAL, openTerminal } from '../support/terminal.js';

let bin = '';

beforeAll(async () => {
  const dist = mkdtempSync(join(tmpdir(), 'referee-toy-'));
  await buildGame('test/toy', dist);
  bin = join(dist, 'ttt.js');
  writeFileSync(bin, `require(${JSON.stringify(join(ROOT, 'bin/launch.js'))}).launch('ttt', __dirname);`);
  return () => rmSync(dist, { recursive: true });
});

const run = (args, cwd, env) =>
  spawnSync(process.execPath, [bin, ...args], { cwd, env: cleanEnv(env), encoding: 'utf8' });
const mark = (phone, cell) => phone.play({ move: 'mark', cell });

it('runs on shared code that names no game', () => {
  const files = ['engine', 'shared', 'platform'].flatMap((layer) =>
    readdirSync(join(ROOT, 'src', layer), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()),
  );
  // The Home key is no game.
  const naming = /\b(los|moose|Home Designers)\b|(?<!(\||^) +')\bhome\b/m;
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  expect(paths.length).toBeGreaterThan(0);
  expect(paths.filter((path) => naming.test(readFileSync(path, 'utf8')))).toEqual([]);
});

it('has standings and a season page, in a folder that it shares with other games', () => {
  const save = (names, cells) => ({
    format: 'ttt/1',
    setup: { names, first: 0, seed: '1' },
    moves: cells.map((cell, turn) => ({ by: turn % 2, move: 'mark', cell, time: 0 })),
  });
  const folder = folderWith({
    'club/a.json': save(['Ann', 'Bob'], [0, 3, 1, 4, 2]),
    'club/a - Copy.json': save(['Ann', 'Bob'], [0, 3, 1, 4, 2]),
    'club/b.json': save(['bob', 'Ann'], [8, 3, 1, 4, 2, 5]),
    'club/unfinished.json': save(['Ann', 'Bob'], [0]),
    'club/los.json': { format: 'los-game/1', ...record(['Ria', 'Tam']) },
  });
  const { status, stdout, stderr } = run(['league', 'club', '--csv'], folder);
  expect([status, stdout]).toEqual([0, 'player,games,wins,mean-place,points,place\nAnn,2,2,1,2,1\nBob,2,0,2,0,2\n']);
  expect(stderr).toContain('2 games counted, 2 left out, 1 file of another kind skipped.');

  run(['league', 'club', '-o', 'season.html'], folder);
  expect(readFileSync(join(folder, 'season.html'), 'utf8')).toContain('<title>Noughts and crosses');
});

it('is not taken for a record of los, although it has players', () => {
  const files = { 'a.json': record(['Ria', 'Tam']), 'b.json': { format: 'ttt/1', players: ['Ann', 'Bob'] } };
  expect(losStandings(files)).toMatchObject({ games: 1, leftOut: [], unreadable: [] });
});

it('has its own options beside the shared ones, and the shared checks', () => {
  const folder = folderWith({ 'other.json': { format: 'chess/1' } });
  const refusal = (...args) => {
    const { status, stderr } = run(['play', ...args], folder);
    expect(status).toBe(2);
    return stderr;
  };
  expect(run(['play', '--help']).stdout).toMatch(/--noughts-first.*--phones.*--resume/s);
  expect(refusal('Ann', 'Bob')).toContain('ttt play needs a terminal');
  expect(refusal('--resume')).toContain('Start one with: ttt play');
  expect(refusal('--resume', '--noughts-first')).toContain('cannot be used together');
  expect(refusal('--resume', 'other.json')).toContain('This is not a ttt save.');
  expect(refusal('Ann', 'Bob', '--save', 'other.json')).toContain('never overwrites');
});

it.skipIf(LACKS_TERMINAL)('is played in a terminal, saved, locked, resumed and played again', async () => {
  const cwd = folderWith();
  const env = { REFEREE_HOME: folderWith() };
  const play = (...args) => openTerminal([process.execPath, bin, 'play', ...args], { cwd, env });
  const first = play('Ann', 'Bob', '--noughts-first', '--save', 'game.json');
  await first.waitFor('Bob to move');
  first.type('152');
  await first.waitFor('Ann to move\nOO.\n.X.');
  expect(run(['play', '--resume', 'game.json'], cwd, env).stderr).toContain('open in another window');
  first.press('C-c');
  await first.waitFor('ttt play --resume game.json');
  expect(await first.exitCode()).toBe(130);

  const second = play('--resume');
  await second.waitFor('Ann to move\nOO.\n.X.');
  second.type('93');
  await second.waitFor('Bob wins');
  expect(JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8')).moves.map(({ cell }) => cell)).toEqual([
    0, 4, 1, 8, 2,
  ]);
  second.type('r');
  await second.waitFor('Ann to move\n...\n...\n...');
  second.type('14253q');
  await second.waitFor(/Result: Bob wins.*Result: Ann wins/s);
  expect(await second.exitCode()).toBe(0);
});

it('is hosted, and gives the phones their seats back after a crash', async () => {
  const host = await startHost('ttt', ['Ann', 'Bob'], { bin });
  const phones = [await seated(host.joinUrl, 'Ann'), await seated(host.joinUrl, 'Bob')];
  for (const phone of phones) await phone.until(({ view }) => view);
  expect(await mark(phones[1], 0)).toEqual(['out-of-turn']);
  expect(await mark(phones[0], 0)).toEqual([]);
  expect(await mark(phones[1], 0)).toEqual(['taken']);
  expect(await mark(phones[1], 4)).toEqual([]);

  await host.kill();
  await host.resume();
  const [ann, bob] = await Promise.all(phones.map(({ token }) => connect(host.joinUrl, { token })));
  expect([ann.state.seat, bob.state.seat, ann.view.board.join('')]).toEqual([0, 1, 'X...O....']);
  expect([await mark(ann, 1), await mark(bob, 8), await mark(ann, 2)]).toEqual([[], [], []]);
  expect(await host.exited).toMatchObject({ status: 0, stdout: expect.stringContaining('Result: Ann wins') });
});

it.skipIf(LACKS_BROWSER)('is played on its own page, behind the shared lobby', async () => {
  const host = await startHost('ttt', ['Ann', 'Bob'], { bin });
  const page = await (await openBrowser()).open(host.joinUrl);
  await page.getByText('Three in a row').waitFor();
  expect(await page.title()).toBe('Noughts and crosses');
  await tap(page.getByRole('button', { name: 'Ann' }));
  const bob = await seated(host.joinUrl, 'Bob');
  for (const cell of [1, 2]) {
    await tap(page.getByRole('button', { name: `cell ${cell}` }));
    await bob.until(({ view }) => view?.turn === 1);
    await mark(bob, cell + 3);
  }
  await tap(page.getByRole('button', { name: 'cell 3' }));
  await page.getByRole('heading', { name: 'Ann wins' }).waitFor();
  expect(host.saved().moves.map(({ cell }) => cell)).toEqual([0, 4, 1, 5, 2]);
});
