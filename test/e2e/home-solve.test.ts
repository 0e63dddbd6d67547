import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { bungalow, familyWishing, room, tableOf, withRoom } from '../support/plans.js';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

/** Long enough that no run in these tests is cut short, however busy the machine. */
const AMPLE_TIME = ['--time', '100'];

const family = familyWishing({ room: 'any-living', facing: 'south' }, { room: 'garage', nextTo: 'hall' });
const ann = bungalow({ family, player: 'Ann' });
const hut = (player) => ({ plot: ann.plot, family, player, rooms: [room('hall', 'hall', '9x9', 'A1')], doors: [] });

/** More oddly sized tiles than the plot holds, which no search settles soon. */
const crowded = {
  plot: { size: '23x23', road: 'south' },
  family,
  rooms: [],
  unused: range(30).map((at) => ({
    kind: 'special',
    id: `s${at}`,
    size: `${3 + (at % 5)}x${3 + (at % 4)}`,
    windows: ['north'],
  })),
};

function homeIn(files) {
  const cwd = folderWith(files);
  const home = (...args) => run('home', args, { cwd });
  return { cwd, home, solve: (...args) => home('solve', ...AMPLE_TIME, ...args) };
}

describe('home solve', () => {
  it('proves a better house, saves it for home check, and builds the same one again', () => {
    const { home, solve } = homeIn({ 'ann.json': { ...ann, meta: { round: 3 } } });
    const { status, json } = solve('ann.json', '--json', '-o', 'best.json');
    expect(status).toBe(0);
    expect(json).toMatchObject([
      {
        file: 'ann.json',
        status: 'solved',
        builtTotal: 13,
        total: 17,
        bound: 17,
        proven: true,
        finished: true,
        meta: { round: 3 },
      },
    ]);
    const [checked] = home('check', 'best.json', '--json').json;
    expect(checked).toMatchObject({ status: 'legal', total: 17, perimeter: json[0].perimeter, doorsPlaced: false });
    const { rooms, unused } = json[0].plan;
    expect([...rooms, ...unused].map(({ id }) => id).sort()).toEqual(ann.rooms.map(({ id }) => id).sort());
    expect(solve('ann.json', '--json').json).toEqual(json);
  });

  it('shows both houses side by side with only the lines that differ, in both languages', () => {
    const { solve } = homeIn({ 'ann.json': ann });
    const { stdout } = solve('ann.json');
    expect(stdout).toMatch(/As built +The best house\n13 points, perimeter 34 +17 points/);
    expect(stdout).toMatch(/ 0 +\+2 +mother: wish 1/);
    expect(stdout).toMatch(/-2 +0 +mother: dislike/);
    expect(stdout).not.toMatch(/beds/i);
    expect(stdout).toContain('Proven: no house from these tiles scores more than 17.');
    expect(solve('ann.json', '--lang', 'cs').stdout).toContain('Přestavba přidá 4 body.');
  });

  it('says what the best house does for its points, and the rule that it names puts an end to that', () => {
    const onlyWest = { furniture: ['north', 'east', 'south'] };
    const unused = [
      { id: 'living', kind: 'kitchen-living', size: '2x1', ...onlyWest },
      { id: 'parents', kind: 'master-bedroom', size: '2x1' },
    ];
    const plan = {
      plot: { size: '4x1', road: 'south' },
      family: ['mother', 'father', 'son', 'son'],
      rooms: [],
      unused,
    };
    const { solve } = homeIn({ 'row.json': plan });
    expect(solve('row.json', '--json').json[0]).toMatchObject({
      perimeterProven: true,
      flaws: [
        { code: 'private-entrance', room: 'parents', rule: 'entrance=day-room' },
        { code: 'day-room-hidden', room: 'living', rule: 'bedrooms=quiet' },
      ],
    });
    const text = solve('row.json').stdout.replace(/\s+/g, ' ');
    expect(text).toContain('To gain its points');
    expect(text).toContain('"living" leads through a bedroom. A house rule forbids that: --rules bedrooms=quiet.');
    const [quiet] = solve('row.json', '--rules', 'bedrooms=quiet', '--json').json;
    expect(quiet).toMatchObject({ rules: { bedrooms: 'quiet' }, proven: true, plan: { rooms: [{ id: 'parents' }] } });
    expect(solve('row.json', '--rules', 'sensible', '--json').json[0].reason.code).toBe('only-private-rooms');
  });

  it('rebuilds an illegal house, and keeps the penalty for tiles that are only counted', () => {
    const { solve } = homeIn({ 'ann.json': { ...withRoom('bath', { at: 'E5' }, ann), unused: 3 } });
    const { status, json, stderr } = solve('ann.json', '--json');
    expect(status).toBe(0);
    expect(json).toMatchObject([{ builtTotal: null, total: 15, proven: true, plan: { unused: 3 } }]);
    expect(stderr).toContain('only counts 3 unused tiles');
  });

  it('scores against the rivals of a table, given as one file or as several', () => {
    const { home, solve } = homeIn({ 'table.json': tableOf(ann, hut('Bob')), 'ann.json': ann, 'bob.json': hut('Bob') });
    const expected = [{ player: 'Ann', rivals: ['Bob'], total: 20, proven: true }];
    expect(solve('table.json', '--player', 'ANN', '--json', '-o', 'best.json').json).toMatchObject(expected);
    expect(solve('ann.json', 'bob.json', '--player', 'ann', '--json').json).toMatchObject(expected);
    expect(home('score', 'best.json', 'bob.json', '--json').json[0].houses[0].total).toBe(20);
  });

  it('solves the house on its own while a rival is illegal', () => {
    const { solve } = homeIn({ 'table.json': tableOf(ann, withRoom('hall', { at: 'J1' }, hut('Bob'))) });
    const { status, json, stderr } = solve('table.json', '--player', 'Ann', '--json');
    expect([status, json[0].total, json[0].rivals]).toEqual([1, 17, []]);
    expect(stderr).toContain('until Bob rearranges');
  });

  it('names a set file from where the plan is saved, and spells it out in a plan that is only printed', () => {
    const set = { format: 'home-set/1', tiles: [{ code: 'HUT-1', kind: 'hall', size: '2x2' }], clients: [], plots: [] };
    const plan = { set: 'box.json', plot: ann.plot, family, rooms: [], unused: ['HUT-1'] };
    const { cwd, home, solve } = homeIn({ 'club/box.json': set, 'club/ann.json': plan });
    const [result] = solve('club/ann.json', '--json', '-o', 'out/best.json').json;
    expect(JSON.parse(readFileSync(join(cwd, 'out/best.json'), 'utf8')).set).toBe('../club/box.json');
    expect(home('check', 'out/best.json', '--json').json[0].total).toBe(result.total);
    expect(run('home', ['check', '-', '--json'], { input: JSON.stringify(result.plan) }).json[0].total).toBe(
      result.total,
    );
  });

  it('says why there is no house, writes nothing, and goes on with the batch', () => {
    const tiny = { ...hut('Bob'), plot: { size: '3x3', road: 'south' } };
    const { cwd, solve } = homeIn({ 'a.json': tiny, 'b.json': '{', 'c.json': hut('Cyd') });
    const alone = solve('a.json', '-o', 'best.json');
    expect([alone.status, existsSync(join(cwd, 'best.json'))]).toEqual([1, false]);
    expect(alone.stdout).toContain('None of them fits on the plot');
    const batch = solve('.', '--json');
    expect(batch.status).toBe(2);
    expect(batch.json).toMatchObject([
      { status: 'impossible', total: null, bound: null, proven: false, plan: null, reason: { code: 'nothing-fits' } },
      { status: 'unreadable' },
      { status: 'solved' },
    ]);
    expect(solve('a.json', 'c.json').stdout).toMatch(/a\.json +Bob .*no legal house\nc\.json +Cyd .*proven/);
  });

  it.each([
    [['table.json'], '--player: "Ann" or "Bob"'],
    [['table.json', '--player', 'Eve'], 'belongs to "Eve"'],
    [['table.json', '--player', 'Ann', '-o', './table.json'], 'table.json holds something other'],
    [['table.json', 'ann.json', '-o', 'best.json'], '-o saves one house'],
    [['ann.json', '--time', 'soon'], '--time'],
  ])('refuses %j', (args, message) => {
    const { solve } = homeIn({ 'table.json': tableOf(ann, hut('Bob')), 'ann.json': ann });
    const { status, stdout, stderr } = solve(...args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr.replace(/\s+/g, ' ')).toContain(message);
  });

  it('prints only the plan with -o -', () => {
    const { cwd, solve } = homeIn({ 'ann.json': ann });
    const { stdout } = solve('ann.json', '-o', '-');
    expect(run('home', ['check', '-', '--json'], { cwd, input: stdout }).json).toMatchObject([{ total: 17 }]);
    expect(existsSync(join(cwd, '-'))).toBe(false);
  });

  it('is no worse than the given house when the time is up at once', () => {
    const { home } = homeIn({ 'ann.json': ann, 'crowded.json': crowded });
    const [given, bare] = home('solve', 'ann.json', 'crowded.json', '--time', '0.001', '--json').json;
    expect(given).toMatchObject({ status: 'solved', finished: false });
    expect(given.total).toBeGreaterThanOrEqual(13);
    expect(given.bound).toBeGreaterThanOrEqual(17);
    expect(bare).toMatchObject({ status: 'timed-out', total: null, proven: false });
  });

  it.skipIf(LACKS_TERMINAL)('shows progress, and on Ctrl-C saves its best so far', async () => {
    const { cwd, home } = homeIn({ 'crowded.json': crowded });
    const terminal = inTerminal('home', ['solve', 'crowded.json', '--time', '600', '-o', 'best.json'], { cwd });
    await terminal.waitFor(/best -?\d+ · at most -?\d+/);
    terminal.press('C-c');
    expect(await terminal.exitCode()).toBe(130);
    await terminal.waitFor('Not proven');
    expect(home('check', 'best.json').status).toBe(0);
  });
});
