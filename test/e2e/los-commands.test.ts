import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, ROOT, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const los = (args, options) => run('los', args, options);
const CARDS = ['--cards', 'RABBIT:x2 MOOSE:-2 BU/_:+3 _/xD:+2 ST/_:+1 HUNTER'];
const GAME = readFileSync(join(ROOT, 'fixtures/los/game-1.json'), 'utf8');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const WINDOWS_1250 = { Č: '\xc8', ě: '\xec', í: '\xed', ř: '\xf8' };
const windows1250 = (text) =>
  Buffer.from(
    text.replace(/[Čěíř]/g, (letter) => WINDOWS_1250[letter]),
    'latin1',
  );

describe('score', () => {
  test('says why, names the best pose and ends with the calls', () => {
    const { stdout, stderr, status } = los(['score', ...CARDS, 'Ann=BU/CD+T', 'Bob=bust']);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toContain('RABBIT:x2   ×2  the tongue makes it a rabbit, so the sum doubles');
    expect(stdout).toMatch(
      /Best possible: rabbit \+10 with BU\/BD\+T or BU\/CD\+T\n\nAnn: rabbit \+10\nBob: bush -1\n$/,
    );
  });

  test('gives JSON, from a pipe too, mirrored and in the basic game', () => {
    const args = ['score', '--json', '--mirror', '--variant', 'basic', '--cards', '/bu+3,mx2,flip,h'];
    const [{ cards, players }] = los(args, { input: 'Ann Marie=cdbut\r\nkřoví\r\n' }).json;
    expect(cards).toEqual(['BU/_:+3', 'MOOSE:x2', 'FLIP', 'HUNTER']);
    expect(players).toMatchObject([
      {
        name: 'Ann Marie',
        pose: 'BU/CD',
        animal: 'moose',
        points: -6,
        lines: [{ points: 3, factor: 1 }, { factor: 2 }, { factor: -1 }, { factor: 1 }],
      },
      { name: null, pose: 'bush', animal: 'bush', points: -1 },
    ]);
  });

  test('warns of an odd number of cards', () => {
    expect(los(['score', '--cards', 'h h h', 'bucd'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('4, 6 or 8'),
    });
  });

  test.each([
    [[...CARDS, 'Ann=BQ/CD'], '  Ann=BQ/CD\n       ^\n'],
    [['--cards', 'BU/_:+2', 'MOOSE:-1', 'bucd'], 'in quotes, or join them with commas'],
    [['--cards', 'mose+1', 'bucd'], 'Did you mean "MOOSE"?'],
    [[...CARDS, 'Ann=bucd', 'ann=stst'], 'Two players'],
    [CARDS, '<pose> is missing'],
    [['bucd'], 'no deal is remembered'],
    [['--lang', 'cs', ...CARDS, 'bu'], 'chybí ruka'],
  ])('refuses %j', (args, message) => {
    expect(los(['score', ...args])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

test('best lists all poses, the best first', () => {
  const { poses } = los(['best', '--json', ...CARDS]).json[0];
  expect([poses.length, poses[0].points]).toEqual([64, 10]);
  expect(poses).toEqual(poses.toSorted((first, second) => second.points - first.points));
  expect(los(['best', '--json', '--variant', 'basic', ...CARDS]).json[0].poses).toHaveLength(32);
  expect(los(['best', ...CARDS]).stdout.match(/\[\+10\]/g)).toHaveLength(2);
});

describe('deal', () => {
  test('prints plain lines into a pipe, and only a deal that was shown is remembered', () => {
    const env = { REFEREE_HOME: folderWith() };
    const args = ['deal', '--seed', '7', '--variant', 'basic'];
    const [{ drawn, cards }] = los([...args, '--json'], { env }).json;
    expect(los(['score', 'bucd'], { env }).status).toBe(2);
    const lines = los([...args, '--pace', '0,01'], { env }).stdout.split('\n');
    expect(lines.slice(0, drawn.length - 1).map((line) => line.split(' ').at(-1))).toEqual(drawn.slice(0, -1));
    expect(lines[drawn.length - 1]).toMatch(/ … BANG!$/);
    const scored = los(['score', '--json', 'bucdt'], { env });
    expect(scored.json).toMatchObject([{ cards, players: [{ pose: 'BU/CD' }] }]);
    expect(scored.stderr).toMatch(/last deal: \d{4}-.*seed 7,\sbasic\sgame/s);
  });

  test('the listed deck deals as ours does', () => {
    const cwd = folderWith({ 'deck.txt': los(['deck']).stdout });
    expect(los(['deal', '--json', '--seed', 'x', '--deck', 'deck.txt'], { cwd }).stdout).toBe(
      los(['deal', '--json', '--seed', 'x']).stdout,
    );
  });

  test.each([utf16, windows1250])('reads a deck and a poem as Windows saves them (%#)', (encode) => {
    const cwd = folderWith({
      deck: encode(`${'zajíc+1\r\n'.repeat(4)}lovec\r\n`),
      poem: encode('Čeněk v křoví\r\n'.repeat(4)),
    });
    const { stdout } = los(['deal', '--pace', '0', '--piles', '4', '--deck', 'deck', '--poem', 'poem'], { cwd });
    expect(stdout).toMatch(/Čeněk v křoví {2}\d: RABBIT:\+1/);
  });

  test('says where a deck is wrong', () => {
    const cwd = folderWith({ 'd.txt': 'H\nBU/_:+22\n' });
    expect(los(['deck', 'd.txt'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('d.txt:2:7') });
  });

  test.skipIf(process.platform !== 'linux')("a poem's text reaches the voice only on its input", () => {
    const voice = '#!/bin/sh\necho "$*" >> args; echo "$(cat)" >> said\n';
    const cwd = folderWith({
      'espeak-ng': voice,
      poem: '-w x $(touch y) [[z]] --end\n'.repeat(4),
      deck: 'H\n'.repeat(5),
    });
    chmodSync(join(cwd, 'espeak-ng'), 0o755);
    const args = [
      'deal',
      '--speak',
      '--lang',
      'cs',
      '--pace',
      '0.3',
      '--piles',
      '4',
      '--poem',
      'poem',
      '--deck',
      'deck',
    ];
    expect(los(args, { cwd, env: { PATH: `${cwd}:${process.env.PATH}` } }).status).toBe(0);
    expect(readFileSync(join(cwd, 'args'), 'utf8')).toMatch(/^(-v cs -b 1 --stdin (-q|-s \d+)\n)+$/);
    expect(readFileSync(join(cwd, 'said'), 'utf8')).toMatch(/-w x \$\(touch y\) +z.*Prásk!/s);
    expect(readdirSync(cwd)).not.toContain('y');
  });

  test('with no voice it says so once and goes on', () => {
    const { status, stdout, stderr } = los(['deal', '--speak', '--pace', '0'], { env: { PATH: folderWith() } });
    expect([status, stderr.match(/No voice/g).length, stdout.includes('BANG!')]).toEqual([0, 1, true]);
  });
});

describe('replay', () => {
  test('a record saved in any way gives the same result', () => {
    const cwd = folderWith({
      'a b/clean.json': GAME,
      'a b/utf-16.json': utf16(GAME.replaceAll('\n', '\r\n')),
      'a b/windows.json': windows1250(GAME),
      'a b/loose.json': `\ufeff// Friday\n${GAME.replace('"players"', '"Players"')
        .replace(/\s*}\s*$/, ',}')
        .normalize('NFD')}`,
    });
    const results = los(['replay', '--json', 'a b'], { cwd }).json.map(({ file: _, ...result }) => result);
    expect(results).toEqual(Array(4).fill(results[0]));
    expect(results[0].ranking[1]).toEqual({ name: 'Ann', place: 2, moose: -1, rabbit: 7 });
  });

  test('a batch goes on past a bad file, which is placed at its offending letter', () => {
    const bad =
      '{"meta": {"id": 1}, "players": ["A", "B"],\n"rounds": [{"bet": "B", "cards": "H bq/+1", "poses": {"B": "bush"}}]}';
    const cwd = folderWith({ 'a.json': bad, 'b.json': GAME });
    expect(los(['replay', '--json', '*.json'], { cwd })).toMatchObject({ status: 2 });
    expect(los(['replay', '--json', '.'], { cwd }).json).toMatchObject([
      { status: 'unreadable', meta: { id: 1 }, errors: [{ code: 'bad-card', line: 2, column: 38 }] },
      { status: 'unfinished' },
    ]);
    expect(los(['replay', '.'], { cwd }).stdout).toContain('2 files: 0 finished, 1 unfinished, 1 unreadable');
  });

  test('draws the trail of a game from standard input', () => {
    expect(los(['replay', '-'], { input: GAME }).stdout).toMatch(/\nBob( +·){3} +M( +·){4} +R( +·){6}\n/);
  });
});

describe('replay --csv', () => {
  const record = { ...JSON.parse(readFileSync(join(ROOT, 'fixtures/examples/game.json'))), date: '14/03/2026' };
  const files = { 'g/a.json': record, 'g/bad.json': '{"rounds":', 'g/round.json': { cards: 'H', pose: 'bush' } };

  test('has a row for each player of each game, and skips round files', () => {
    const { stdout, stderr, status } = los(['replay', '--csv', 'g'], { cwd: folderWith(files) });
    expect(stdout.trimEnd().split('\n')).toEqual([
      'file,date,status,player,place,moose,rabbit',
      'g/a.json,2026-03-14,finished,Bob,1,16,13',
      'g/a.json,2026-03-14,finished,Cyd,2,15,10',
      'g/a.json,2026-03-14,finished,Ann,3,9,12',
      'g/bad.json,,unreadable,,,,',
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('1 file of another kind')]);
  });

  test('goes to a file, in words for a Czech spreadsheet', () => {
    const cwd = folderWith(files);
    los(['replay', 'g/a.json', '--lang', 'cs', '--csv-excel', '--csv-titles', '-o', 'hry.csv'], { cwd });
    expect(readFileSync(join(cwd, 'hry.csv'), 'utf8')).toContain(
      '\ufeffSoubor;Datum;Stav;Hráč;Pořadí;Los;Zajíc\ng/a.json;2026-03-14;dohráno;Bob;1;16;13\n',
    );
  });
});

test('in Czech a pipe gets canonical codes from deal and deck, and no word of los play', () => {
  const commands = [['deal', '--pace', '0', '--seed', '7'], ['deck'], ['score', ...CARDS, 'Anna', 'rdkn']];
  const [deal, deck, score] = commands.map((args) => los([...args, '--lang', 'cs']));
  for (const { stdout } of [deal, deck]) {
    expect(stdout).toContain('MOOSE');
    expect(stdout).not.toMatch(/\b([RK][ND]|[RO][VB]|LOS|ZAJÍC|LOVEC)\b/);
  }
  expect(score.stdout).toContain('Anna  RD/KN');
  for (const { stdout, stderr } of [deal, score]) expect(stdout + stderr).not.toContain('los play');
});

describe.skipIf(LACKS_TERMINAL)('a Czech terminal', () => {
  test.each([
    [['deal', '--pace', '0', '--seed', '7'], /Anna=RN\/KD.*los play/],
    [['score', ...CARDS, 'bucdt'], /RN\/KD\+J: zajíc \+10\s+.*los play/],
    [['deck'], /LOVEC|[RK][ND]\/|ZAJÍC/],
  ])('after %j shows %s', async (args, shown) => {
    const terminal = inTerminal('los', [...args, '--lang', 'cs']);
    expect(await terminal.exitCode()).toBe(0);
    expect(terminal.screen()).toMatch(shown);
  });
});

describe('verify', () => {
  test('reports a round file in JUnit too', () => {
    const input = JSON.stringify({ cards: 'BU/_:+3', pose: 'bucd', expect: { points: 4 } });
    const { status, stdout } = los(['verify', '--reporter', 'junit', '-'], { input });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/<failure .*points: expected 4, got 3/)]);
  });

  const verify = (expected) =>
    los(['verify', '-'], { input: JSON.stringify({ ...JSON.parse(GAME), expect: expected }) }).status;

  test("passes the project's fixtures", () => {
    const { status, json } = los(['verify', '--json', 'fixtures/los', 'fixtures/examples/game.json']);
    expect(json.filter((result) => result.status !== 'passed')).toEqual([]);
    expect([status, json.length > 18]).toEqual([0, true]);
  });

  test.each([
    [0, { places: { bob: 1 } }],
    [1, { places: { Bob: 2 } }],
    [1, { trail: { Ann: { moose: 0 } } }],
    [1, { points: [{ Ann: 0 }] }],
    [1, { points: [{}, {}, {}, {}, { Bob: 0 }] }],
    [1, { status: 'unreadable' }],
    [2, { places: { Zed: 1 } }],
    [2, { place: { Bob: 1 } }],
    [2, {}],
  ])('exits %i on %j', (status, expected) => expect(verify(expected)).toBe(status));
});

test.each([
  [[], '<name> is missing'],
  [['Ann', 'Bob'], 'needs a terminal'],
  [['Ann', 'ann'], 'Two players'],
  [[...'ABCDEFG'], '2 to 6 players'],
  [['--resume'], 'no saved game'],
  [['--resume', 'old.json'], 'not saved by los play'],
  [['--resume', '--no-narrator'], 'cannot be used together'],
  [['Ann', 'Bob', '--save', 'old.json'], 'never overwrites'],
])('play refuses %j', (args, message) => {
  const cwd = folderWith({ 'old.json': GAME });
  expect(los(['play', ...args], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
