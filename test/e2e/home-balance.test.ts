import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { playGame } from '../../src/home/balance/games.js';
import { openSet } from '../../src/home/check/open-plan.command.js';
import { LITERAL } from '../../src/home/rules/house-rules.js';
import { binOf, folderWith, run } from '../support/run.js';
import { LACKS_TERMINAL, openTerminal } from '../support/terminal.js';

const BROKEN = {
  extends: 'standard-1',
  tiles: [{ code: 'POOL', kind: 'special', size: '14x3' }],
  clients: [{ code: 'MOT-1', role: 'mother', wishes: [{ item: 'plant', atLeast: 90 }, { item: 'jacuzzi' }] }],
};

/** Quick to play. Only the large plot has room for a whole house, and the aunts' wish is met by any with a plant. */
const PLANTED = {
  tiles: range(24).map((at) => ({
    code: `T-${at}`,
    kind: ['kitchen-living', 'bathroom-wc', 'master-bedroom', 'hall'][at % 4],
    size: '2x2',
    items: { plant: 1 },
  })),
  clients: ['mother', 'father', ...Array(20).fill('son'), 'aunt'].map((role, at) => ({
    code: role === 'aunt' ? 'AUNT' : `C-${at}`,
    role,
    wishes: role === 'aunt' ? [{ item: 'plant', text: '<b>green</b>' }] : [],
  })),
  plots: [
    { code: 'LARGE', size: '6x6', road: 'south' },
    { code: 'TINY-1', size: '2x2', road: 'south' },
    { code: 'TINY-2', size: '2x2', road: 'south' },
  ],
};

const balance = (set, ...args) =>
  run('home', ['balance', '--set', 'set.json', ...args], { cwd: folderWith({ 'set.json': set }) });

it('names the pieces that cannot work, and exits 0', () => {
  const { status, json } = balance(BROKEN, '--games', '0', '--json');
  expect([status, json[0].games]).toEqual([0, 0]);
  expect(json[0].warnings).toMatchObject([
    { code: 'fits-no-plot', piece: 'POOL', line: 7, message: expect.stringContaining('Make it smaller') },
    { code: 'too-few', piece: 'MOT-1' },
  ]);
  expect(json[0].notes).toMatchObject([{ code: 'unknown-item', piece: 'MOT-1' }]);
  expect(balance(BROKEN, '--games', '0', '--lang', 'cs').stdout).toMatch(/^2 vady.*set\.json:7:15 +Destička POOL/s);
  expect(run('home', ['balance', '--games', '0', '--json']).json).toMatchObject([{ warnings: [], notes: [] }]);
});

it.each([['deal'], ['print', '-o', 'set.html'], ['play', '--bots', '2', '--level', 'easy']])(
  'has them named briefly by %s',
  (...args) => {
    const { status, stderr } = run('home', [...args, '--set', 'set.json'], { cwd: folderWith({ 'set.json': BROKEN }) });
    expect(status).toBe(0);
    expect(stderr).toContain('cannot work: POOL, MOT-1. To see why:\n  home balance --set set.json --games 0');
  },
);

it('says why a half-typed box cannot be played', () => {
  const { status, stdout, stderr } = balance({ ...PLANTED, tiles: PLANTED.tiles.slice(0, 5) });
  expect([status, stdout]).toEqual([0, 'No piece has a fault.\n']);
  expect(stderr).toContain('the set has 5 tiles');
});

it('reports a plot that is too strong and a wish that is free, on a page too', () => {
  const cwd = folderWith({ 'set.json': PLANTED });
  const [report] = run('home', ['balance', '--set', 'set.json', '--games', '24', '--json', '-o', 'a.html'], {
    cwd,
  }).json;
  expect(report.findings[0]).toMatchObject({ code: 'strong-plot', piece: 'LARGE' });
  expect(report.findings).toContainEqual(expect.objectContaining({ code: 'free-wish', piece: 'AUNT', slot: 'wish-1' }));
  expect(report.findings.filter(({ code }) => /seat|tile/.test(code))).toEqual([]);
  const page = readFileSync(join(cwd, 'a.html'), 'utf8');
  expect(page).toContain('A wish comes free. AUNT: &lt;b&gt;green');
  expect(page).not.toContain('<b>green');
});

it('has the figures of one thread playing the games in order', () => {
  const set = openSet(join(folderWith({ 'set.json': PLANTED }), 'set.json')).value.contents();
  const terms = { variant: 'full', rules: LITERAL, bots: 3, seed: 'x' };
  const totals = range(4).map((game) => playGame(set, terms, game).seats.map(({ total }) => total));
  const leads = totals.map(([first, second, third]) => first - (second + third) / 2);
  const [{ seats }] = balance(PLANTED, '--games', '4', '--seed', 'x', '--json').json;
  expect(seats[0].lead.value).toBeCloseTo(leads.reduce((sum, lead) => sum + lead) / 4, 3);
});

it('sees no change in a set that is compared with itself', () => {
  const cwd = folderWith({ 'base.json': PLANTED, 'same.json': { extends: 'base.json', plots: [PLANTED.plots[0]] } });
  const { stdout } = run('home', ['balance', '--set', 'same.json', '--games', '4'], { cwd });
  expect(stdout).toContain('The pieces are the same.\n  No figure has changed by more than chance.\n\n');
});

it('refuses to write over the set, before any game', () => {
  expect(balance(PLANTED, '-o', 'set.json')).toMatchObject({ status: 2, stdout: '' });
});

it.skipIf(LACKS_TERMINAL)('shows its progress, and reports at Ctrl-C', async () => {
  const cwd = folderWith({ 'set.json': PLANTED });
  const args = ['balance', '--set', 'set.json', '--games', '10000', '-o', 'a.html'];
  const terminal = openTerminal([process.execPath, binOf('home'), ...args], { cwd });
  await terminal.waitFor(/Played [1-9]\d* of 10000/);
  terminal.press('C-c');
  expect(await terminal.exitCode()).toBe(130);
  expect(readFileSync(join(cwd, 'a.html'), 'utf8')).toMatch(/Stopped after \d+ games?/);
});
