import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { standardSet } from '../../src/home/content/sets.js';
import { cellName } from '../../src/home/formats/notation.js';
import { emptyPlan } from '../../src/home/rules/edits.js';
import { solveWithin } from '../../src/home/solver/solve.js';
import { JUDGED_FAMILY } from '../home/play/games.js';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const PLAN = `{
  // Saturday
  "note": "Žluťoučký",
  "plot": { "size": "10x8", "road": "south" },
  "family": ["mother", "father", "son", "aunt"],
  "rooms": [{ "id": "hall", "kind": "hall", "size": "2x2", "at": "C4" }],
  "meta": { "table": 3 },
  "expect": { "status": "legal" }
}
`;

const textOf = (cwd, name = 'ann.json') => readFileSync(join(cwd, name), 'utf8');

function tenRooms() {
  const { tiles, plots } = standardSet();
  const codes = ['HAL-4', 'COR-5', 'KIT-1', 'LIV-1', 'MAS-1', 'TWN-1', 'BAT-2', 'TOI-1', 'GAR-1', 'SPE-1'];
  const unused = codes.map((id) => ({ id, tile: tiles.find(({ code }) => code === id) }));
  const hand = emptyPlan({
    player: 'Ann',
    variant: 'full',
    plot: { ...plots[0], width: 20, depth: 20 },
    family: JUDGED_FAMILY,
    unused: [],
  });
  // The first unused tile is free, so the solver gets one that fits nowhere.
  const spare = { id: 'spare', tile: { ...tiles[0], code: 'spare', width: 26, depth: 26 } };
  return solveWithin({ ...hand, unused: [...unused, spare] }, 10_000).best.house.plan;
}

describe.skipIf(LACKS_TERMINAL)('home build in a terminal', () => {
  it('takes a ten-room house in few keys, and loses nothing when it is killed halfway', async () => {
    const cwd = folderWith();
    const { rooms, plot } = tenRooms();
    const keys = rooms.map((room) =>
      `${room.id.replace('-', '')}${cellName(room)}${' '.repeat(room.turn / 90)}\r`.toLowerCase(),
    );
    expect([rooms.length, keys.join('').length <= 110]).toEqual([10, true]);

    const first = inTerminal('home', ['build', 'ann.json'], { cwd });
    for (const [question, answer] of [
      ['Which game?', ''],
      ['Which house rules?', ''],
      ['Plot:', ''],
      ['Type a plot', `20x20 ${plot.road}`],
      ['Family (', 'mot1 fat1 son1 aun1'],
    ]) {
      await first.waitFor(question);
      first.type(`${answer}\r`);
    }
    await first.waitFor('Type a tile');
    first.type(keys.slice(0, 5).join(''));
    await vi.waitFor(() => expect(JSON.parse(textOf(cwd)).rooms).toHaveLength(5), 45_000);
    first.kill();

    const second = inTerminal('home', ['build', 'ann.json'], { cwd });
    await second.waitFor('Esc quit');
    second.type(keys.slice(5).join(''));
    second.resize(120, 50);
    await second.waitFor(new RegExp(`^20 .*${cellName(rooms[9])}  `, 'ms'));
    second.press('Escape');
    expect(await second.exitCode()).toBe(0);
    expect(second.screen()).toMatch(/✓ legal.*The plan is saved in ann.json/s);
    expect(JSON.parse(textOf(cwd)).rooms).toEqual(
      rooms.map((room) => ({ tile: room.id, at: cellName(room), turn: room.turn || undefined })),
    );
    expect(run('home', ['check', 'ann.json'], { cwd }).status).toBe(0);
  });

  it('changes only what was edited, in the file’s own encoding, and undo brings the file back', async () => {
    const bytes = Buffer.from(`\ufeff${PLAN}`, 'utf16le');
    const cwd = folderWith({ 'ann.json': bytes });
    const now = () => readFileSync(join(cwd, 'ann.json')).toString('utf16le');
    const terminal = inTerminal('home', ['build', 'ann.json', '--lang', 'cs'], { cwd });
    await terminal.waitFor('Esc konec');
    terminal.type('-2\r');
    await vi.waitFor(
      () => expect(now()).toBe(`\ufeff${PLAN.replace('"legal" }', '"legal" },\n  "unused": 2')}`),
      45_000,
    );
    terminal.press('C-z', 'C-c');
    expect(await terminal.exitCode()).toBe(130);
    expect(now()).toBe(`\ufeff${PLAN}`);
  });

  it('keeps both versions when another program changes the file', async () => {
    const [cwd, home] = [folderWith({ 'ann.json': PLAN }), folderWith()];
    const terminal = inTerminal('home', ['build', 'ann.json'], { cwd, env: { REFEREE_HOME: home } });
    await terminal.waitFor('Esc quit');
    writeFileSync(join(cwd, 'ann.json'), 'theirs');
    terminal.type('-2\r');
    await terminal.waitFor('cannot be saved: changed by another program; a copy is kept. Go on.');
    terminal.press('Escape');
    expect(await terminal.exitCode()).toBe(2);
    expect(textOf(cwd)).toBe('theirs');
    expect(textOf(join(home, 'rescued'), readdirSync(join(home, 'rescued'))[0])).toContain('"unused": 2');
  });

  it('seats a second plan at the table of the first, and can name the game of an old one', async () => {
    const cwd = folderWith({ 'old.json': PLAN });
    const built = async (...args) => {
      const terminal = inTerminal('home', ['build', ...args], { cwd });
      await terminal.waitFor('Esc quit');
      terminal.press('Escape');
      expect(await terminal.exitCode()).toBe(0);
    };
    await built(
      'ann.json',
      '--game',
      'cup',
      '--rules',
      'sensible',
      '--variant',
      'first',
      '--plot',
      '1',
      '--family',
      'mot1 fat1 son1 aun1',
    );
    await built('bob.json', '--family', 'ann.json', '--plot', '2');
    const [ann, bob] = ['ann.json', 'bob.json'].map((name) => JSON.parse(textOf(cwd, name)));
    expect(ann).toMatchObject({ game: 'cup', variant: 'first', rules: { hall: 'entrance' } });
    expect(bob).toEqual({ ...ann, player: 'bob', plot: 'PLOT-2' });
    await built('old.json', '--game', 'cup');
    expect(textOf(cwd, 'old.json')).toBe(PLAN.replace('"legal" }', '"legal" },\n  "game": "cup"'));
  });

  it('edits one house of a table', async () => {
    const house = (player) => ({ player, plot: 'PLOT-1', rooms: [] });
    const cwd = folderWith({
      't.json': { family: ['mother', 'father', 'son', 'son'], houses: [house('Ann'), house('Bob')] },
    });
    const terminal = inTerminal('home', ['build', 't.json', '--player', 'bob'], { cwd });
    await terminal.waitFor('Esc quit');
    terminal.type('hal1a1\r\u0003');
    await terminal.exitCode();
    expect(JSON.parse(textOf(cwd, 't.json')).houses).toMatchObject([
      house('Ann'),
      { rooms: [{ tile: 'HAL-1', at: 'A1' }] },
    ]);
  });

  it('leaves a file that it cannot read as it is', async () => {
    const broken = PLAN.replace('"2x2"', '"2y2"');
    const cwd = folderWith({ 'ann.json': broken });
    const terminal = inTerminal('home', ['build', 'ann.json'], { cwd });
    expect(await terminal.exitCode()).toBe(2);
    expect(terminal.screen()).toContain('ann.json:6:');
    expect(textOf(cwd)).toBe(broken);
  });
});

it.each([
  [['new.json'], 'needs a terminal'],
  [['ann.json'], 'needs a terminal'],
  [['ann.json', '--plot', '1'], 'can only set up a new plan'],
  [['.'], 'not a file that can be edited'],
  [['-'], 'not a file that can be edited'],
])('home build %j is refused, and writes nothing', (args, message) => {
  const cwd = folderWith({ 'ann.json': PLAN });
  const { status, stderr } = run('home', ['build', ...args], { cwd });
  expect([status, readdirSync(cwd), textOf(cwd)]).toEqual([2, ['ann.json'], PLAN]);
  expect(stderr).toContain(message);
});
