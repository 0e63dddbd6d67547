import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { bungalow, familyWishing, room, tableOf, withRoom } from '../support/plans.js';
import { AWKWARD_NAMES } from '../support/properties.js';
import { binOf, cleanEnv, folderWith, run } from '../support/run.js';

const ILLEGAL = withRoom('parents', { turn: 90 });
const home = (files, args, options) => run('home', args, { cwd: folderWith(files), ...options });
const rowsOf = ({ stdout }, delimiter = ',') => parse(stdout, { columns: true, bom: true, delimiter });

describe('home check of one plan', () => {
  it('draws it and gives every line its reason', () => {
    const { status, stdout, stderr } = home({ 'ann.json': bungalow() }, ['check', 'ann.json']);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      /^ann · full game.*░ road ░.*perimeter is 34.*\+2 {2}beds +4 beds in parents and children.*15 {2}Total/s,
    );
  });

  it('marks a violation in the drawing and places it in the file', () => {
    const { status, stdout } = home({ 'ann.json': ILLEGAL }, ['check', 'ann.json', '--lang', 'cs']);
    expect(status).toBe(1);
    expect(stdout).toMatch(/parents \[1\].*\[1\] ann\.json:\d+:5 +Okno místnosti „parents“/s);
  });

  it('says that it placed the doors', () => {
    const files = { 'ann.json': bungalow({ doors: undefined }) };
    expect(home(files, ['check', 'ann.json']).stdout).toContain('the referee placed them');
    expect(home(files, ['check', 'ann.json', '--json']).json).toMatchObject([{ doorsPlaced: true, total: 15 }]);
  });

  it('keeps errors and warnings off standard output', () => {
    expect(home({ 'a.json': '{' }, ['check', 'a.json'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('a.json:1:2'),
    });
    const { status, json, stderr } = home({ 'a.json': bungalow({ family: familyWishing({ item: 'plnat' }) }) }, [
      'check',
      '--json',
      'a.json',
    ]);
    expect([status, json.length]).toEqual([0, 1]);
    expect(stderr).toContain('"plnat", not "plant"');
  });

  it('finds a set file from the plan, not from the current folder', () => {
    const set = { tiles: [{ code: 'H-1', kind: 'hall', size: '2x2' }] };
    const plan = bungalow({ set: '..\\sets\\box.json', rooms: [{ tile: 'H-1', at: 'A1' }], doors: [] });
    expect(
      home({ 'plans/a.json': plan, 'sets/box.json': set }, ['check', '--json', 'plans/a.json']).json,
    ).toMatchObject([{ perimeter: 8 }]);
    expect(home({ 'plans/a.json': plan }, ['check', '--json', 'plans/a.json']).json[0].errors).toMatchObject([
      { code: 'unknown-set' },
    ]);
  });

  it('lists a hundred violations for people, and all for scripts', () => {
    const files = {
      'a.json': bungalow({ rooms: range(16).map((id) => room(id, 'wc', '1x1', 'A1')), doors: [], entrance: 0 }),
    };
    expect(home(files, ['check', 'a.json']).stdout).toMatch(/135 violations.*\n\[100\] [^[]*\(\+35 more\)\n$/s);
    expect(home(files, ['check', '--json', 'a.json']).json[0].violations).toHaveLength(135);
  });

  it('refuses an endless file', () => {
    expect(run('home', ['check', '--json', '/dev/zero']).json[0].errors).toMatchObject([{ code: 'file-too-large' }]);
  });
});

describe('home check of many', () => {
  const club = {
    'my club/b.json': ILLEGAL,
    'my club/a/z.JSON': bungalow({ meta: { id: 7 } }),
    'my club/B.json': '{ "a": 1, "a": 2 }',
    'my club/._b.json': '\0',
    'my club/notes.txt': '',
  };

  it('goes on past a bad file, in code-unit order, and exits with the highest code', () => {
    const { status, json } = home(club, ['check', '--json', 'my club', 'gone.json']);
    expect(status).toBe(2);
    expect(json).toMatchObject([
      { file: 'my club/B.json', status: 'unreadable', errors: [{ code: 'repeated-key', line: 1, column: 11 }] },
      { file: 'my club/a/z.JSON', status: 'legal', meta: { id: 7 } },
      { file: 'my club/b.json', status: 'illegal', total: null, perimeter: null, lines: [] },
      { file: 'gone.json', status: 'unreadable', errors: [{ code: 'file-not-found' }] },
    ]);
  });

  it('takes globs and standard input in the order given', () => {
    const { json } = home(club, ['check', '--json', '-', '**/b.json', 'my club/a*', 'x*.json'], {
      input: JSON.stringify(bungalow()),
    });
    expect(json.map(({ file, status }) => `${file} ${status}`)).toEqual([
      '- legal',
      'my club/b.json illegal',
      'my club/a/z.JSON legal',
      'x*.json unreadable',
    ]);
  });

  it('gives a row each and a summary', () => {
    expect(home(club, ['check', 'my club']).stdout).toMatch(
      /! my club\/B\.json +unreadable\n✓ my club\/a\/z\.JSON +z +15 +34\n✗ .*The window.*\n\n3 plans: 1 legal, 1 illegal, 1 unreadable/,
    );
  });

  it('does not follow a link round in circles', () => {
    const cwd = folderWith({ 'club/a.json': bungalow() });
    symlinkSync('..', join(cwd, 'club/up'));
    expect(run('home', ['check', '--json', 'club'], { cwd }).json).toHaveLength(1);
  });

  it('exits 2 when there is nothing to work on', () => {
    expect(home({ 'empty/notes.txt': '' }, ['check', 'empty'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no .json files'),
    });
  });

  it('ends quietly when its reader does', () => {
    const cwd = folderWith(Object.fromEntries(range(300).map((index) => [`${index}.json`, bungalow()])));
    const script = 'set -o pipefail; "$0" "$1" check --json . | head -n 1 | wc -l';
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script, process.execPath, binOf('home')], {
      cwd,
      env: cleanEnv(),
      encoding: 'utf8',
    });
    expect([status, stdout.trim(), stderr]).toEqual([0, '1', '']);
  });
});

describe('CSV', () => {
  const files = { 'a.json': bungalow({ game: 'May', unused: 3 }), 'b.json': ILLEGAL, 'c.json': '[]' };

  it('has a row a house under one header', () => {
    const rows = rowsOf(home(files, ['check', '--csv', '.']));
    expect(Object.keys(rows[0]).join()).toMatch(
      /^file,game,player,variant,status,place,total,pending,perimeter-length,client-1\.wish-1,.*,kitchen,.*,unused,problems,date,rules,adjust$/,
    );
    expect(rows).toMatchObject([
      {
        game: 'May',
        player: 'a',
        status: 'legal',
        total: '13',
        pending: 'perimeter',
        'perimeter-length': '34',
        unused: '-2',
        kitchen: '',
        perimeter: '',
      },
      { status: 'illegal', total: '', problems: expect.stringContaining('window-blocked') },
      { status: 'unreadable', problems: expect.stringContaining('wrong-type') },
    ]);
  });

  it('is the same for Excel, with a BOM and semicolons', () => {
    const excel = home(files, ['check', '--csv-excel', '.']);
    expect(excel.stdout).toMatch(/^\ufefffile;game;/);
    expect(rowsOf(excel, ';')).toEqual(rowsOf(home(files, ['check', '--csv', '.'])));
  });

  it('goes to a file, under titles in words if asked', () => {
    const cwd = folderWith(files);
    run('home', ['check', '.', '--csv-titles', '--lang', 'cs', '-o', 'body.csv'], { cwd });
    const rows = rowsOf({ stdout: readFileSync(join(cwd, 'body.csv')) });
    expect(rows[0]).toMatchObject({ hráč: 'a', celkem: '13', '1. klient: 1. požadavek': '' });
    expect(rows[0]).toMatchObject({ varianta: 'plná hra', 'nerozhodnuté řádky': 'obvod' });
    expect(rows.map((row) => row.stav)).toEqual(['v pořádku', 'závada', 'nečitelné']);
    expect(rows.flatMap((row) => Object.values(row)).join()).not.toMatch(/literal|window-blocked|wrong-type/);
    expect(Object.keys(rows[0])).toHaveLength(
      Object.keys(rowsOf(run('home', ['check', '--csv', '.'], { cwd }))[0]).length,
    );
  });

  it('ends with the date, the rules and the sum of the rulings', () => {
    const adjust = [3, -1].map((points) => ({ points, why: 'Late' }));
    const plans = { 'a.json': bungalow({ date: '14.3.2026', rules: 'sensible', adjust }), 'b.json': bungalow() };
    expect(rowsOf(home(plans, ['check', '--csv', '.']))).toMatchObject([
      { date: '2026-03-14', rules: 'sensible', adjust: '2', total: '17' },
      { date: '', rules: 'literal', adjust: '', total: '15' },
    ]);
  });

  it.each([
    ['--csv', ',', ';'],
    ['--csv-excel', ';', ','],
  ])('%s holds no formula for a spreadsheet that splits at the other delimiter', (flag, own, other) => {
    const output = home({ 'a.json': bungalow({ player: `a${other}=1+1${other}` }) }, ['check', flag, 'a.json']);
    expect(output.stdout).toContain(`"a${other}'=1+1${other}"`);
    expect(rowsOf(output, own)).toMatchObject([{ total: '15' }]);
  });

  it('keeps names as text', () => {
    const named = Object.fromEntries(AWKWARD_NAMES.map((player, index) => [`${index}.json`, bungalow({ player })]));
    const players = rowsOf(home(named, ['check', '--csv', '.'])).map((row) => row.player);
    expect(players).toEqual(AWKWARD_NAMES.with(1, "'=SUM(A1)").with(3, '\\u001b[2Jred\\u0007\\u009b'));
  });
});

describe('home score', () => {
  const small = (changes) => bungalow({ rooms: [room('hall', 'hall', '2x2', 'A1')], doors: [], ...changes });
  const league = {
    '1.json': bungalow({ game: 'May', player: 'Ann' }),
    '2.json': small({ game: 'June', player: 'ANN' }),
    '3.json': small({ game: 'may ', player: 'Bob', family: ['daughter', 'son', 'father', 'mother'] }),
    '4.json': { ...tableOf(bungalow({ player: 'Bob' }), bungalow({ player: 'Cyd' })), meta: { night: 1 } },
    '5.json': bungalow({ game: 'June', player: 'Cyd' }),
  };

  it('shows each house, the lines side by side and the winner', () => {
    const { status, stdout } = home(league, ['score', '1.json', '3.json']);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Ann · .*Bob · .*\nperimeter +\+1 +\+3\n.*\nTotal +16 +-3\nPlace +1\. +2\.\n\nAnn wins with 16 points\.\n$/s,
    );
  });

  it('forms a table for each game', () => {
    expect(home(league, ['score', '--json', '.']).json).toMatchObject([
      {
        files: ['./1.json', './3.json'],
        game: 'May',
        status: 'legal',
        houses: [{ place: 1, total: 16, pending: [] }, { place: 2 }],
      },
      { game: 'June', houses: [{ place: 2 }, { place: 1 }] },
      { files: ['./4.json'], game: null, meta: { night: 1 }, houses: [{ place: 1 }, { place: 1 }] },
    ]);
    expect(home(league, ['score', '.']).stdout).toMatch(/✓ May +1\. Ann 16, 2\. Bob -3\n.*3 tables: 3 legal/s);
    expect(
      rowsOf(home(league, ['score', '--csv', '.']))
        .map((row) => row.place)
        .join(),
    ).toBe('1,2,2,1,1,1');
  });

  it('gives no places while a house is illegal', () => {
    const { status, json } = home({ 'a.json': bungalow() }, ['score', '--json', 'a.json', '-'], {
      input: JSON.stringify(ILLEGAL),
    });
    expect([status, json]).toMatchObject([
      1,
      [
        {
          status: 'illegal',
          houses: [
            { place: null, total: 15 },
            { place: null, total: null },
          ],
        },
      ],
    ]);
  });

  it.each([
    ['table-size', [bungalow()]],
    ['table-size', Array(7).fill(bungalow())],
    ['table-disagrees', [bungalow(), bungalow({ family: familyWishing({ room: 'wc' }) })]],
    ['table-disagrees', [bungalow(), bungalow({ set: { tiles: [{ code: 'A', kind: 'wc', size: '1x1' }] } })]],
    [
      'table-disagrees',
      [
        bungalow(),
        small({ variant: 'first', rooms: [], plot: { size: '2x2', road: 'east', hall: { size: '1x1', at: 'A1' } } }),
      ],
    ],
    ['table-incomplete', [bungalow(), bungalow(), JSON.stringify(bungalow()).slice(0, -1)]],
  ])('refuses a table as %s: case %#', (code, plans) => {
    const { status, json } = home(Object.fromEntries(plans.map((plan, index) => [`${index}.json`, plan])), [
      'score',
      '--json',
      '.',
    ]);
    expect([status, json.at(-1)]).toMatchObject([2, { status: 'unreadable', errors: [{ code }] }]);
  });

  it('lets no name command the terminal', () => {
    const [name] = AWKWARD_NAMES.filter((text) => text.includes('\u001b'));
    const house = small({
      game: name,
      player: name,
      rooms: [room(name, 'hall', '9x2', 'A1')],
      family: [{ role: 'mother', name, wishes: [{ item: name }, { text: name }] }, 'father', 'son', 'son'],
    });
    const files = { [`${name}.json`]: house, 'b.json': house, 'c.json': { ...house, game: 'x', [name]: 1 } };
    for (const args of [
      ['check', '.'],
      ['score', '.'],
      ['score', 'b.json', `${name}.json`],
      ['score', '--standings', '.'],
      ['verify', '--update', '.'],
    ]) {
      const { stdout, stderr } = home(files, args);
      expect(stdout + stderr).toContain('\\u001b[2J');
      expect(stdout + stderr).not.toMatch(/[\u001b\u0007\u009b]/);
    }
  });
});

describe('a part of a batch', () => {
  const lone = bungalow({ player: 'Bob', rooms: [room('hall', 'hall', '2x2', 'A1')], doors: [] });
  const game = (date, ...more) => ({ ...tableOf(bungalow({ player: 'Ann' }), ...more), date });
  const files = {
    'march.json': game('2026-03-31', lone),
    'may.json': game('2026-05-01', bungalow({ player: 'Cyd' })),
    'undated.json': game(undefined, bungalow({ player: 'Cyd' })),
  };
  const of = (line) => home(files, line.split(' '));

  it("is one player's houses, alone under check and against their rivals under score", () => {
    expect(of('check . --player BOB --json').json).toMatchObject([{ player: 'Bob', pending: ['perimeter'] }]);
    expect(of('score . --player bob --json').json).toMatchObject([
      { houses: [{ player: 'Bob', total: -3, place: 2 }] },
    ]);
    expect(rowsOf(of('score . --player Ann --csv')).map(({ total }) => total)).toEqual(['16', '18', '18']);
    expect(of('score march.json --player Bob').stdout).toMatch(/^Bob · (?!.*Ann).*\nBob takes place 2 of 2\.\n$/s);
    const { stdout } = of('draw march.json --player Bob');
    expect([stdout.includes('Bob'), stdout.includes('Ann')]).toEqual([true, false]);
  });

  it.each(['check', 'score', 'draw'])('is refused by %s for a name that no house has', (command) => {
    const stderr = expect.stringContaining('Give --player "Ann" or "Bob"');
    expect(of(`${command} march.json --player Eva`)).toMatchObject({ status: 2, stdout: '', stderr });
  });

  it.each(['check', 'score'])('is a period under %s, which names a game with no date', (command) => {
    const { status, json, stderr } = of(`${command} . --from 2026-03 --to 2026-04 --json`);
    expect([status, ...new Set(json.map(({ date }) => date))]).toEqual([0, '2026-03-31']);
    expect(stderr).toMatch(/undated\.json +It has no date.*not in the period: 2/s);
    expect(of(`${command} . --from 2027 --to 2026`).status).toBe(2);
  });

  it('does not hide a file whose date cannot be read', () => {
    const { status, json } = home({ 'a.json': bungalow({ date: 'spring' }) }, ['check', '.', '--to', '2026', '--json']);
    expect([status, json[0].errors[0].code]).toEqual([2, 'bad-date']);
  });
});

describe('what a terminal gets', () => {
  it('has no raw control character in JSON', () => {
    const { stdout, json } = home({ 'a.json': bungalow({ player: 'a\u009b2J\u202e' }) }, ['check', '--json', 'a.json']);
    expect(stdout).toContain('"a\\u009b2J\\u202e"');
    expect(json[0].player).toBe('a\u009b2J\u202e');
  });

  it('says how to make a plan that is not there', () => {
    expect(home({}, ['check', 'plan.json'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('home build plan.json'),
    });
  });

  it('has the first warnings of a kind in a long batch, while JSON has them all', () => {
    const plan = bungalow({ family: familyWishing({ room: 'wc' }) });
    const files = Object.fromEntries(range(25).map((index) => [`${index}.json`, plan]));
    const { json, stderr } = home(files, ['check', '--json', '.']);
    expect(json.flatMap(({ warnings }) => warnings)).toHaveLength(25);
    expect(stderr.match(/\.json:/g)).toHaveLength(3);
    expect(stderr).toContain('22× wish-separate-room');
  });

  it('has the first warnings of a kind in long standings, and every game that was left out', () => {
    const family = familyWishing({ room: 'wc' });
    const houses = (index) => [{ ...(index < 5 ? ILLEGAL : bungalow()), player: 'Ann' }, bungalow({ player: 'Bob' })];
    const game = (index) => ({ ...tableOf(...houses(index)), family, id: `${index}` });
    const files = Object.fromEntries(range(25).map((index) => [`${index}.json`, game(index)]));
    const { stderr } = home(files, ['score', '--standings', '.']);
    expect(stderr.match(/is left out/g)).toHaveLength(5);
    expect(stderr).toContain('17× wish-separate-room');
  });
});

it.each([[['--json']], [['--csv', '--lang', 'cs', '--rules', 'sensible']]])(
  'a batch on two threads prints what one thread does: %s',
  (flags) => {
    const warned = bungalow({ family: familyWishing({ room: 'wc' }) });
    const dated = [bungalow(), ILLEGAL, warned, tableOf(bungalow({ player: 'A' }), bungalow({ player: 'B' }))];
    const kinds = [...dated.map((plan) => ({ ...plan, date: '2026-03-14' })), '{"rooms": [', { format: 'los-game/1' }];
    const cwd = folderWith(Object.fromEntries(range(3010).map((index) => [`${index}.json`, kinds[index % 6]])));
    const check = (...more) =>
      run('home', ['check', '.', '-', '5.json', ...flags, ...more], { cwd, input: JSON.stringify(kinds[0]) });
    // A period needs to see every game, so it keeps the batch on one thread.
    const [shared, alone] = [check(), check('--from', '2026')];
    expect(shared.stdout.split('\n').length).toBeGreaterThan(3010);
    expect([shared.status, shared.stdout, shared.stderr]).toEqual([alone.status, alone.stdout, alone.stderr]);
  },
);

it('los replay takes a period too', () => {
  const record = (date) => ({ date, players: ['Ann', 'Bob'], rounds: [] });
  const cwd = folderWith({ 'a.json': record('2026-03-14'), 'b.json': record('2026-04-01'), 'c.json': record() });
  const { status, json, stderr } = run('los', ['replay', '.', '--to', '2026-03', '--json'], { cwd });
  expect([status, json.map(({ file }) => file.slice(-6))]).toEqual([0, ['a.json']]);
  expect(stderr).toMatch(/c\.json +It has no date.*not in the period: 2/s);
});
