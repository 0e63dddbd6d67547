import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import standardJson from '../../src/home/content/standard-1.json' with { type: 'json' };
import { widestOf } from '../../src/shared/text/layout.js';
import { bungalow, withRoom } from '../support/plans.js';
import { folderWith, ROOT, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';
import { IS_THOROUGH } from '../support/thorough.js';

const COTTAGE = readFileSync(join(ROOT, 'fixtures/home/set/cottage-set.json'), 'utf8');
const home = (line, cwd = ROOT, input = '') => run('home', line.split(' '), { cwd, input });

describe('home tiles, clients and plots', () => {
  it.each(['tiles', 'clients', 'plots'])('show all %s, in text and as a set file spells them', (part) => {
    expect(home(`${part} --json`).json).toEqual(standardJson[part]);
    const { stdout } = home(`${part} --lang cs`);
    for (const { code } of standardJson[part]) expect(stdout).toContain(code);
    expect(widestOf(stdout.split('\n'))).toBeLessThanOrEqual(100);
  });

  it.each([
    ['tiles kit2 GARÁŽ gar-1', 'KIT-2 GAR-1 GAR-2 GAR-3 GAR-4'],
    ['tiles spe', 'SPE-1 SPE-2 SPE-3 SPE-4'],
    ['clients teta Kuba', 'AUN-1 AUN-2 SON-1'],
    ['plots plot-3', 'PLOT-3'],
    ['tiles any-living --set fixtures/home/set/cottage-set.json', 'PARLOUR'],
  ])('select with "%s"', (line, codes) => {
    expect(home(`${line} --json`).json.map(({ code }) => code)).toEqual(codes.split(' '));
  });

  it('suggest what was meant', () => {
    expect(home('tiles garge')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('"garage"?') });
  });

  it("locate the faults of a user's set", () => {
    const cwd = folderWith({ 'own.json': '{ "tiles": [\n  { "code": "A", "kind": "wc", "size": "2y1" }\n] }' });
    expect(home('tiles --set own.json', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('own.json:2:40'),
    });
    expect(home('deal --set own.json --json', cwd).json).toMatchObject([
      { status: 'unreadable', errors: [{ code: 'bad-size', line: 2 }] },
    ]);
    expect(home('print --set gone.json', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no set file gone.json'),
    });
  });
});

describe('home draw', () => {
  it('writes the same picture to a file and to standard output', () => {
    const cwd = folderWith({ 'a.json': bungalow({ player: 'Ann' }) });
    expect(home('draw a.json -o out/a.svg', cwd)).toMatchObject({ status: 0, stdout: '' });
    const svg = readFileSync(join(cwd, 'out/a.svg'), 'utf8');
    expect(svg).toMatch(/^<svg .*Total 15.*<\/svg>\n$/s);
    expect(home('draw -', cwd, JSON.stringify(bungalow({ player: 'Ann' }))).stdout).toBe(svg);
  });

  it.each(['draw a.json -o a.PNG', 'print -o a.pdf', 'print -o a.svg'])(
    'refuses a name of another format: %s',
    (line) => {
      const cwd = folderWith({ 'a.json': bungalow() });
      expect(home(line, cwd)).toMatchObject({ status: 2, stderr: expect.stringContaining('End the name with') });
      expect(existsSync(join(cwd, line.split(' ').at(-1)))).toBe(false);
    },
  );

  it('scores the houses of a table against each other', () => {
    expect(home('draw fixtures/examples/table.json').stdout).toMatch(
      /1st place.*Total 26.*2nd place.*Total 25.*3rd place/s,
    );
  });

  it('draws an illegal house and exits 1, but writes nothing for an unreadable one or over a plan', () => {
    const cwd = folderWith({ 'off.json': withRoom('sauna', { at: 'L4' }), 'bad.json': '{', 'a.json': bungalow() });
    expect(home('draw off.json', cwd)).toMatchObject({ status: 1, stdout: expect.stringContaining('illegal') });
    expect(home('draw bad.json -o bad.svg', cwd).status).toBe(2);
    expect(existsSync(join(cwd, 'bad.svg'))).toBe(false);
    expect(home('draw a.json -o a.json', cwd).status).toBe(2);
    expect(JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'))).toEqual(bungalow());
  });
});

it("home print writes a user's set as one page after another", () => {
  const cwd = folderWith({ 'own.json': COTTAGE, 'empty.json': { format: 'home-set/1' } });
  expect(home('print --set own.json -o own.html --lang cs', cwd)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('9 stran'),
  });
  expect(readFileSync(join(cwd, 'own.html'), 'utf8')).toMatch(/^<!DOCTYPE html>.*Světnice.*Olga.*MEADOW/s);
  expect(home('print --set empty.json', cwd)).toMatchObject({ status: 2, stdout: '' });
});

describe('home deal', () => {
  it('shows a seed that deals the same again', () => {
    const { stdout, stderr } = home('deal Ann Bob');
    expect(home(`deal Ann Bob --seed ${/Seed: (\d+)/.exec(stderr)[1]}`).stdout).toBe(stdout);
  });

  it('leaves the dislikes out of the first game', () => {
    expect(home('deal --seed 7').stdout).toContain('dislikes');
    expect(home('deal --seed 7 --variant first').stdout).not.toContain('dislikes');
  });

  it('writes starter plans that form one table and find their set, and never replaces them', () => {
    const cwd = folderWith({ 'own.json': COTTAGE });
    const line = 'deal Žofie ../Bob --seed 7 --set own.json -o games/one --json';
    expect(home(line, cwd).json).toMatchObject([
      { seed: '7', players: ['Žofie', '../Bob'], plots: ['MEADOW', 'MEADOW'] },
    ]);
    expect(readdirSync(join(cwd, 'games/one')).sort()).toEqual(['bob.json', 'žofie.json']);
    const empty = { violations: [{ code: 'nothing-built' }] };
    expect(home('score games --json', cwd).json).toMatchObject([{ game: 'deal-7', houses: [empty, empty] }]);
    expect(home(line.replace('Žofie', 'Cyd'), cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('exists'),
    });
    expect(readdirSync(join(cwd, 'games/one'))).toHaveLength(2);
  });

  it.each([
    ['deal Ann', '2 to 6 players, not 1'],
    ['deal Ann ANN', 'does not tell the players apart'],
    ['deal -o here', "need the players' names"],
    ['deal --set tiny.json', 'a mother, a father, two clients besides the parents and a plot'],
  ])('refuses "%s"', (line, message) => {
    const cwd = folderWith({ 'tiny.json': { tiles: [] } });
    expect(home(line, cwd)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it('shows the wishes for 30 seconds and then leaves no trace of them', {
    skip: LACKS_TERMINAL || !IS_THOROUGH,
  }, async () => {
    const terminal = inTerminal('home', ['deal', 'Ann', 'Bob', '--seed', '7']);
    await terminal.waitFor('a dishwasher');
    terminal.press('Enter');
    expect(await terminal.waitFor('The sand has run out')).toContain('a dishwasher');
    terminal.type('x');
    expect(await terminal.exitCode()).toBe(0);
    await terminal.waitFor('home clients MOT-4');
    expect(terminal.scrollback()).toContain('Martha');
    expect(terminal.scrollback()).not.toContain('dishwasher');
  });
});
