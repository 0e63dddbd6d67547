import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { unwrap } from '../../src/engine/result.js';
import { standardSet } from '../../src/home/content/sets.js';
import { cellName } from '../../src/home/formats/notation.js';
import { setJson } from '../../src/home/formats/set.js';
import { saveJson } from '../../src/home/play/rulebook/save.js';
import { builtRooms } from '../../src/home/rules/plan.js';
import { solveWithin } from '../../src/home/solver/solve.js';
import { housesOf, newLog, reread, saveOf, seatOf, until, viewOf } from '../home/play/games.js';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const LONG = 180_000;
const houseOf = (log) => housesOf(log)[seatOf(log)];

/** A game in a terminal that can be killed and resumed. */
function sitting(args) {
  const [cwd, env] = [folderWith(), { REFEREE_HOME: folderWith() }];
  const json = () => JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8'));
  const table = {
    cwd,
    json,
    terminal: inTerminal('home', ['play', ...args, '--seed', '7', '--save', 'game.json'], { cwd, env }),
    game: () => unwrap(reread(json())).log,
    async answer(shown, keys) {
      await table.terminal.waitFor(shown);
      table.terminal.type(keys);
    },
    async killAndResume(isThere) {
      await vi.waitFor(() => expect(isThere(table.game())).toBe(true), 45_000);
      table.terminal.kill();
      await table.terminal.exitCode();
      table.terminal = inTerminal('home', ['play', '--resume'], { cwd, env });
    },
    /** The keys that lay a good house from the hand of the player to move, a room each. */
    keysToBuild: () =>
      builtRooms(solveWithin(houseOf(table.game()), 5000).best.house.plan).map(
        (room) => `${room.id} ${cellName(room)}${' '.repeat(room.turn / 90)}\r`,
      ),
    async finishHouse() {
      table.terminal.press('Escape');
      await table.answer('Is the house done?', '\r');
    },
    async leave() {
      await table.terminal.waitFor('Scoring 1/');
      table.terminal.press('Escape');
      await table.terminal.waitFor('the end');
      table.terminal.press('Escape');
      expect(await table.terminal.exitCode()).toBe(0);
      const [scored] = run('home', ['score', '--json', 'game.json'], { cwd }).json;
      expect(table.terminal.screen()).toMatch(
        new RegExp(`Total +${scored.houses.map(({ total }) => total).join(' +')}\n.* rules: `, 's'),
      );
      return scored;
    },
  };
  return table;
}

const tilesHeld = (log) => housesOf(log).flatMap(({ unused }) => unused).length;

describe.skipIf(LACKS_TERMINAL)('home play in a terminal', () => {
  it('plays the first game for two people, killed in the draft and in a half-built house', {
    timeout: LONG,
  }, async () => {
    const table = sitting(['Ann', 'Bob', '--variant', 'first']);
    // Space takes the laptop, Enter a tile, Enter hands on; a different pile each round.
    const picks = (count) => ' \u001b[B\r\r \u001b[A\r\r \r\r'.repeat(count / 3);
    await table.answer('You all build for this family', `\r${picks(9)}`);
    await table.killAndResume((game) => tilesHeld(game) === 9);
    await table.answer('Pass the laptop', picks(9));
    await table.answer('Build a house', ' ');
    const keys = table.keysToBuild();
    table.terminal.type(keys.slice(0, 2).join(''));
    await table.killAndResume((game) => builtRooms(houseOf(game)).length === 2);
    await table.answer('Build a house', ` ${keys.slice(2).join('')}`);
    await table.finishHouse();
    await vi.waitFor(() => expect(table.json().play.moves.at(-1).move).toBe('done'), 45_000);
    await table.answer('Build a house', ` ${table.keysToBuild().join('')}`);
    await table.finishHouse();
    expect((await table.leave()).status).toBe('legal');
    expect(table.json().houses.map(({ rooms, unused }) => rooms.length + unused.length)).toEqual([9, 9]);
  });

  it('plays the full game against a bot, with nothing private in the scrollback', { timeout: LONG }, async () => {
    const table = sitting(['Ann', '--bots', '1', '--level', 'easy']);
    await table.answer('Is everyone ready?', '\r');
    await table.answer('Any key hides the wishes', ' ');
    await table.answer('tile 1 of 8', '\r\r\u001b[B'.repeat(8));
    await table.killAndResume((log) => viewOf(log).phase === 'discards');
    await table.answer('Discard any tiles', ' \r');
    await table.answer('second wave', '\u001b[A\r');
    await table.answer('Build a house', '\r');
    await vi.waitFor(
      () => expect(viewOf(table.game()).seats).toMatchObject([{ status: 'called' }, { status: 'idle' }]),
      45_000,
    );
    const keys = table.keysToBuild();
    table.terminal.type(`${keys[0]}\u0003`);
    expect(await table.terminal.exitCode()).toBe(130);
    expect(table.terminal.scrollback().trim()).toMatch(
      /^The game is saved. Go on with:\n {2}home play --resume[\s\w/.-]+$/,
    );
    table.terminal = inTerminal('home', ['play', '--resume', 'game.json'], { cwd: table.cwd });
    await table.answer('Build a house', `\r${keys.slice(1).join('')}`);
    await table.finishHouse();
    expect((await table.leave()).houses[0]).toMatchObject({ status: 'legal', doorsPlaced: false });
    expect(table.json().houses[0].rooms).toHaveLength(keys.length);
  });

  it('offers a newcomer the presets and the open draft, and is sensible unless told otherwise', async () => {
    const asked = sitting(['Ann']);
    await asked.answer('Player 2', 'Bob\r');
    await asked.answer('Player 3', '\r');
    await asked.answer('Which game?', '\r');
    await asked.answer('Which house rules?', '\u001b[A\r');
    await asked.answer('How do you take the tiles?', '\u001b[B\r');
    await asked.terminal.waitFor(/Is everyone ready.*Liveable rules/s);
    expect(asked.json().play.openDraft).toBe(true);
    await sitting(['Ann', 'Bob']).terminal.waitFor('Sensible rules');
  });

  it('plays on when saving fails, and keeps the game in the data folder', async () => {
    const [cwd, env] = [folderWith({ file: 'not a folder' }), { REFEREE_HOME: folderWith() }];
    const args = ['play', 'Ann', '--bots', '1', '--variant', 'first', '--save', 'file/game.json'];
    const terminal = inTerminal('home', args, { cwd, env });
    await terminal.waitFor('cannot be saved');
    terminal.type('\r\r');
    await terminal.waitFor('You drew');
    terminal.press('C-c');
    expect(await terminal.exitCode()).toBe(130);
    await inTerminal('home', ['play', '--resume'], { cwd, env }).waitFor('tile 2 of 9');
  });

  it('tells unfinished games apart by the names of their files', async () => {
    const options = { cwd: folderWith(), env: { REFEREE_HOME: folderWith() } };
    for (const file of ['one.json', 'two.json']) {
      const terminal = inTerminal(
        'home',
        ['play', 'Ann', '--bots', '1', '--variant', 'first', '--save', file],
        options,
      );
      await terminal.waitFor('You all build for this family');
      terminal.press('C-c');
      await terminal.exitCode();
    }
    const list = await inTerminal('home', ['play', '--resume'], options).waitFor('one.json');
    expect(list).toMatch(/the family · two\.json\n.*the family · one\.json/);
  });

  it('takes a typed family and houses of paper tiles', { timeout: LONG }, async () => {
    const table = sitting(['Ann', 'Bob', '--box', '--variant', 'first', '--plot', '10x8 south 2x2 E7']);
    await table.answer('Family (', 'mother fat1 son1 aun1\r');
    await table.answer('first wish', '4');
    await table.answer('❯ Something else', '\r');
    await table.answer('The wish:', 'a view of the pond\r');
    for (const slot of ['second wish', 'dislike']) await table.answer(slot, '\u001b[A\r');
    await table.answer('You all build for this family', '\r\r');
    for (const name of ['Ann', 'Bob']) {
      await table.answer(`Enter ${name}’s house`, '\r+living\r32\rn\r\r\re5\r');
      await table.finishHouse();
    }
    await table.answer('Does this hold', 'y');
    await table.killAndResume((log) => viewOf(log).question?.seat === 1);
    await table.answer('Does this hold', 'n');
    expect((await table.leave()).houses.map(({ place, pending }) => [place, pending])).toEqual([
      [1, []],
      [2, []],
    ]);
  });
});

describe('home play without a terminal', () => {
  const BOTS = ['play', '--bots', '2', '--level', 'easy', '--seed', '7', '--json'];

  it('plays bots alone, and prints what home score says of the save, which home verify reads', () => {
    const cwd = folderWith();
    const played = run('home', [...BOTS, '--save', 'g.json'], { cwd });
    expect(played.json).toMatchObject([{ status: 'legal', houses: [{ player: 'Bot 1' }, { player: 'Bot 2' }] }]);
    expect(run('home', ['score', '--json', 'g.json'], { cwd }).stdout).toBe(played.stdout);
    expect(run('home', ['verify', '--update', 'g.json'], { cwd }).status).toBe(0);
    expect(run('home', ['play', '--json', '--resume', 'g.json'], { cwd }).stdout).toBe(played.stdout);
    expect(run('home', ['verify', 'g.json'], { cwd }).status).toBe(0);
  });

  it('dates a new save, and adds no rules to a game of bots alone', () => {
    const cwd = folderWith();
    const saved = (name, ...more) => {
      run('home', [...BOTS, '--save', name, ...more], { cwd });
      return JSON.parse(readFileSync(join(cwd, name), 'utf8'));
    };
    const { date, rules } = saved('a.json');
    expect([date, rules]).toEqual([expect.stringMatching(/^\d{4}-\d\d-\d\d$/), undefined]);
    expect(saved('b.json', '--rules', 'liveable').rules).toMatchObject({ bedrooms: 'quiet' });
  });

  it('keeps no file of bots alone unasked, and needs no set file to resume', () => {
    const [cwd, home] = [folderWith({ 'mine.json': setJson(standardSet()) }), folderWith()];
    const totals = ({ json }) => json[0].houses.map(({ total }) => total);
    const plain = run('home', BOTS, { cwd, env: { REFEREE_HOME: home } });
    expect([readdirSync(cwd), readdirSync(home)]).toEqual([['mine.json'], []]);
    run('home', [...BOTS, '--set', 'mine.json', '--save', join(home, 'g.json')], { cwd });
    expect(totals(run('home', ['play', '--json', '--resume', 'g.json'], { cwd: home }))).toEqual(totals(plain));
  });

  it('has home score say that a saved game is not over', () => {
    const cwd = folderWith({ 'g.json': saveJson(saveOf(until('discards', newLog()))) });
    const { status, stderr } = run('home', ['score', 'g.json'], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining('this game is not over')]);
  });

  it.each([
    [[], '<name> is missing'],
    [['Ann', 'Bob'], 'needs a terminal'],
    [['Ann', 'ANN'], 'Two players are called'],
    [['Ann', '--bots', '6'], 'not 7'],
    [['Ann', '--box', '--bots', '1'], 'cannot be used together'],
    [['--bots', '2', '--save', 'old.json'], 'never overwrites'],
    [['--bots', '2', '--family', 'mother son'], 'It needs one mother'],
    [['--bots', '2', '--plot', '99'], 'not a plot'],
    [['--bots', '2', '--plot', '27x3 south'], '26x26'],
    [['--bots', '2', '--set', 'old.json'], 'has no plot'],
    [['--resume'], 'no saved game'],
    [['--resume', 'old.json'], 'old.json:1:'],
  ])('refuses %j', (args, message) => {
    const cwd = folderWith({ 'old.json': '{}' });
    const { status, stderr } = run('home', ['play', ...args], { cwd });
    expect([status, readFileSync(join(cwd, 'old.json'), 'utf8')]).toEqual([2, '{}']);
    expect(stderr).toContain(message);
  });
});
