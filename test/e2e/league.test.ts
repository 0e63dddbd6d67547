import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { evening, house, OVERLAPPING, plan, record, table } from '../support/club.js';
import { folderWith, ROOT, run } from '../support/run.js';

const CASES = join(ROOT, 'fixtures/league');
const rowsOf = ({ json }) =>
  json
    .filter((line) => line.player)
    .map(({ place, player, wins, games }) => `${place}. ${player} ${wins}/${games}`)
    .join(', ');
const told = ({ stderr }) => stderr.replace(/\s+/g, ' ');
const FOUR = '1. Ria 1/1, 2. Tam 0/1, 3. Uma 0/1, 4. Vik 0/1';

describe("a club's folder", () => {
  it.each([
    ['clean', 0, FOUR, /^$/],
    ['broken-plan', 2, '', /is left out of the standings\. broken-plan.ria\.json cannot be read.*No game counted/],
    ['game-typo', 0, FOUR, /"stůl 1" and "stul 1" are taken for one game/],
    ['copied', 0, '1. Ria 1/1, 2. Tam 0/1', /week1 \(1\)\.json is left out.* a copy of.*1 game counted, 1 left out/],
    ['seated-twice', 0, '', /"Ria" has two seats/],
    ['spellings', 0, "1. O'Ria 3/3, 2. Tam 0/3", /^$/],
    ['near-names', 0, '1. Zofie 1/1, 1. Žofie 1/1, 1. Žofka 1/1, 4. Tam 0/3', /--roster/],
    ['near-names --roster near-names/roster.txt', 0, '1. Žofie 3/3, 2. Tam 0/3', /^$/],
    ['level', 0, '1. Ria 1/2, 1. Tam 1/2', /^$/],
    ['two-evenings', 0, '', /is left out.* no "game"/],
    ['strays', 0, '1. Ria 1/1, 2. Tam 0/1', /2 files of another kind skipped/],
    [
      'home-house-added',
      0,
      '1. Cyd 1/1, 2. Ann 0/1, 3. Bob 0/1',
      /game\.json is left out.* a part of .*game \(1\)\.json/,
    ],
    ['home-name-fixed', 0, '', /same game with other places.*No game counted, 2 left out/],
    ['stray', 2, '', /Cyd\.json sits at no table/],
    ['roster-quotes/games --roster roster-quotes/quoted.csv', 0, '1. Žofie 3/3, 2. Tam 0/3', /^$/],
    ['roster-quotes/games --roster roster-quotes/commas.csv', 0, '1. Žofie 3/3, 2. Tam 0/3', /^$/],
    ['roster-hash/games --roster roster-hash/roster.txt', 0, '1. Eva Malá 1/1, 2. Eva Velká 0/1', /^$/],
    ['bots --club ../examples/club/club.json --from 2026-12', 0, '', /Fewer than two people/],
  ])('%s gives its right standings', (args, status, rows, remark) => {
    const result = run('home', ['score', '--standings', '--json', ...args.split(' ')], { cwd: CASES });
    expect([result.status, rowsOf(result), told(result)]).toEqual([status, rows, expect.stringMatching(remark)]);
  });

  it.each(['los-card-fixed', 'los-ended-then-continued'])('%s is one game, and both its files are named', (folder) => {
    const result = run('los', ['replay', '--standings', '--json', folder], { cwd: CASES });
    expect([result.status, rowsOf(result)]).toEqual([0, expect.stringMatching(/^1\. Bob 1\/1, 2\. \w+ 0\/1, /)]);
    expect(
      told(result)
        .match(/game( \(1\))?\.json/g)
        .sort(),
    ).toEqual(['game (1).json', 'game.json']);
  });

  it("marks its bots, which have no rows in a family's own standings", () => {
    const marked = run('home', ['score', '--standings', '--json', 'bots'], { cwd: CASES }).json;
    expect(marked.filter(({ bot }) => bot).map(({ player }) => player)).toEqual(['Bot 2', 'Bot 1']);
    const REFEREE_HOME = folderWith({ 'saves/home/a.json': readFileSync(join(CASES, 'bots/solo.json'), 'utf8') });
    expect(run('home', ['score', '--standings'], { env: { REFEREE_HOME } }).stdout).toBe(
      'No game counted, 1 left out.\n',
    );
  });

  it('has its results, roster and ranking from its club file, and a flag wins over a key', () => {
    const standings = (...args) => run('los', ['replay', '--standings', ...args], { cwd: join(CASES, '../examples') });
    expect(standings('club', 'club/los.csv', '--csv').stdout).toMatch(/^player,.*,place,place-points\nŽofie,3,1,/);
    expect(standings('club', '--from', '2026-10').stdout).toContain('Klub U Losa · 2 games counted, 1 outside');
    expect(rowsOf(standings('club/los.csv', '--json'))).toContain('Jakub 0/1');
  });

  it('is scored with the same care without --standings', () => {
    const result = run('home', ['score', '--json', 'broken-plan', 'strays'], { cwd: CASES });
    expect([result.status, result.json.map(({ status }) => status)]).toEqual([
      2,
      ['unreadable', 'unreadable', 'legal'],
    ]);
    const mixed = run('home', ['score', 'two-evenings'], { cwd: CASES });
    expect([mixed.status, mixed.stdout, told(mixed)]).toEqual([
      0,
      expect.stringContaining('Ria wins'),
      expect.stringContaining('no "game"'),
    ]);
  });

  it('counts a file once by any path or link, with or without a player', () => {
    const cwd = folderWith({ 'club/ria.json': plan(undefined, 4), 'club/tam.json': plan('Tam', 1) });
    symlinkSync('ria.json', join(cwd, 'club/winner.json'));
    expect(rowsOf(run('home', ['score', '--standings', '--json', 'club', './club/tam.json'], { cwd }))).toBe(
      '1. ria 1/1, 2. Tam 0/1',
    );
  });

  it('counts two saves of one seed as two games, and a copy of either as none', () => {
    const cwd = folderWith({});
    const play = (name) =>
      run('home', ['play', '--bots', '2', '--level', 'easy', '--seed', '1', '--save', name], { cwd });
    expect([play('a.json').status, play('b.json').status]).toEqual([0, 0]);
    cpSync(join(cwd, 'a.json'), join(cwd, 'c.json'));
    expect(run('home', ['score', '--standings', '.'], { cwd }).stdout).toContain('2 games counted, 1 left out');
  });

  it('skips what home solve wrote there', () => {
    const cwd = folderWith(evening());
    run('home', ['solve', 'uma.json', '--time', '0.2', '-o', 'best.json'], { cwd });
    expect(run('home', ['score', '--json', '.'], { cwd }).json).toMatchObject([
      { files: ['./ria.json', './tam.json', './uma.json'] },
    ]);
  });
});

describe('the standings', () => {
  const files = {
    'club/1.json': table([house('=Ria', 4), house('Tam', 1)], { date: '2026-05-01' }),
    'club/2.json': table([house('=Ria', 1, { ...OVERLAPPING, forfeited: true }), house('Tam', 2), house('Uma', 1)], {
      date: '2026-06-01',
    }),
    'club/3.json': table([house('Uma', 4, OVERLAPPING), house('Tam', 1)], { date: '2026-07-01' }),
  };

  it('are written as CSV, with exit 1 for an illegal house of the period', () => {
    const cwd = folderWith(files);
    expect(run('home', ['score', '--standings', 'club', '-o', 'all.csv'], { cwd }).status).toBe(1);
    expect(readFileSync(join(cwd, 'all.csv'), 'utf8')).toMatch(
      /^player,games,wins,mean-place,points,place\nTam,2,1,1\.5,-?\d+,1\n'=Ria,2,1,2,/,
    );
    const czech = run(
      'home',
      ['score', '--standings', 'club', '--to', '2026-06', '--csv-excel', '--csv-titles', '--lang', 'cs'],
      { cwd },
    );
    expect([czech.status, czech.stdout]).toEqual([
      0,
      expect.stringMatching(/^\ufeffhráč;hry;výhry;průměrné pořadí;body;místo\nTam;2;1;1,5;/),
    ]);
  });

  it('never take the place of a game', () => {
    const cwd = folderWith(files);
    const before = readFileSync(join(cwd, 'club/1.json'));
    expect(run('home', ['score', '--standings', 'club', '--json', '-o', 'club/1.json'], { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, 'club/1.json'))).toEqual(before);
  });

  it('are JSON in a file so named, which replaces earlier standings and nothing else', () => {
    const cwd = folderWith({ ...evening('club/'), 'rules.json': { hall: 'entrance' }, 'empty.json': '' });
    const writeTo = (name) => run('home', ['score', '--standings', 'club', '-o', name], { cwd }).status;
    expect(['empty.json', 'empty.json', 'rules.json'].map(writeTo)).toEqual([0, 0, 2]);
    expect(readFileSync(join(cwd, 'empty.json'), 'utf8')).toMatch(/^\{"player":"Ria"/);
    expect(JSON.parse(readFileSync(join(cwd, 'rules.json'), 'utf8'))).toEqual({ hall: 'entrance' });
  });

  it('name a plan that Notepad saved as .json.txt', () => {
    const cwd = folderWith({ ...evening('club/'), 'club/vik.json.txt': plan('Vik', 2) });
    expect(run('home', ['score', '--standings', 'club'], { cwd }).stderr).toMatch(/club.vik\.json\.txt is not read/);
  });

  it('come from the automatic saves when no file is named, dated by their names if need be', () => {
    const REFEREE_HOME = folderWith({
      'saves/los/2026-03-14-19-05-a.json': record(['Ria', 'Tam']),
      'saves/los/2025-03-14-19-05-b.json': record(['Tam', 'Ria']),
    });
    cpSync(join(ROOT, 'fixtures/saves/los/full-at-bet.json'), join(REFEREE_HOME, 'saves/los/2026-04-01-19-05-c.json'));
    const { stdout } = run('los', ['replay', '--standings', '--from', '2026'], { env: { REFEREE_HOME } });
    expect(stdout).toMatch(/\nRia +1 +1 .*\n1 game counted, 1 left out, 1 outside the period\.\n$/s);
    expect(run('home', ['score', '--standings'], { env: { REFEREE_HOME } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no automatic saves'),
    });
  });
});

describe('one game', () => {
  it('of separate plans is drawn with its winner first, and two games are refused', () => {
    const cwd = folderWith({
      ...evening('may/'),
      'may/ann.json': plan('Ann', 2),
      ...evening('june/', { game: 'June' }),
    });
    expect(/<title>(.*?)</.exec(run('home', ['draw', 'may'], { cwd }).stdout)[1]).toContain('Ria, Tam, Ann and Uma');
    expect([run('home', ['draw', '.', '-o', 'a.svg'], { cwd }).status, existsSync(join(cwd, 'a.svg'))]).toEqual([
      2,
      false,
    ]);
  });

  it('names its forfeit beside its winner', () => {
    const cwd = folderWith({ ...evening(), 'ria.json': plan('Ria', 4, { ...OVERLAPPING, forfeited: true }) });
    const { status, stdout } = run('home', ['score', '.'], { cwd });
    expect([status, stdout.split('\n').slice(-3).join()]).toEqual([
      0,
      expect.stringMatching(/^Ria forfeited, and comes last\.,Tam wins/),
    ]);
  });

  it('of los with no rounds has no first place', () => {
    const cwd = folderWith({
      'a.json': record(['Ria', 'Tam'], { rounds: [] }),
      'b.json': record(['Uma', 'Tam']),
      'c.json': plan('Ann', 1),
    });
    const { status, stdout } = run('los', ['replay', '.'], { cwd });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/unfinished +0\/2\n.* Uma\n/)]);
  });
});
