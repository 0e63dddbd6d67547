import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bungalow, familyWishing, tableOf, withRoom } from '../support/plans.js';
import { folderWith, ROOT, run } from '../support/run.js';

const home = (line, cwd = ROOT) => run('home', line.split(' '), { cwd });

const SENSIBLE = { hall: 'entrance', entrance: 'day-room', wcDoor: 'needs-wc' };

describe('home rules', () => {
  it('marks what is in force, and prints a file that --rules reads back', () => {
    const { stdout } = home('rules sensible,points.garage=3');
    expect(stdout).toMatch(/● hall=entrance .*\n {2}The rulebook/);
    expect(stdout).toMatch(/\+3 {2}garage .*rulebook: \+2/);
    const cwd = folderWith({
      'club.json': home('rules sensible,points.garage=3 --json').stdout,
      'ann.json': bungalow({ rules: 'liveable' }),
    });
    expect(home('check ann.json --rules club.json --json', cwd).json).toMatchObject([
      { total: 16, rules: { ...SENSIBLE, points: { garage: 3 } } },
    ]);
  });

  it('says what is wrong with the rules asked for', () => {
    expect(home('rules sensible,hal=entrance')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean "hall"?'),
    });
  });
});

it('puts the rules on sheets, drawings, cards and the printed page', () => {
  const cwd = folderWith({ 'ann.json': bungalow({ rules: 'sensible' }) });
  for (const command of ['check', 'draw'])
    expect(home(`${command} ann.json`, cwd).stdout).toContain('Sensible rules: a hall');
  expect(home('clients MOT-1 --rules points.wish-1=5').stdout).toContain('+5 a kitchen');
  const { stdout } = home('print --rules liveable,points.wish-1=5');
  expect(stdout).toMatch(/A hall with the entrance in it/);
  expect(stdout).toMatch(/windows look onto the plot or the road/);
  expect(stdout.match(/>\+5</g)).toHaveLength(2 + 25);
});

it('warns of a word with two senses when it checks a plan', () => {
  const { json } = home('check fixtures/home/czech/wish-words.json --json');
  expect(json[0].warnings).toMatchObject([
    { code: 'wish-any-room', line: 5 },
    { code: 'wish-any-room', line: 5 },
  ]);
});

describe('home what-if', () => {
  const family = familyWishing({ item: 'piano' });
  const ann = withRoom('sauna', { items: { piano: 1 } }, bungalow({ player: 'Ann', family }));
  const bob = withRoom('bath', { kind: 'bathroom' }, bungalow({ player: 'Bob', family }));
  const cyd = bungalow({ player: 'Cyd', family });

  it('gives what `score` gives before and after, and the lines between', () => {
    const cwd = folderWith({
      'club/one.json': tableOf(ann, bob, cyd),
      'club/ann.json': { ...ann, game: 'two' },
      'club/cyd.json': { ...cyd, game: 'two' },
    });
    const rules = '--rules sensible,points.wish-1=0';
    const { status, json } = home(`what-if club ${rules} --json`, cwd);
    const scored = (flags) =>
      home(`score club --json${flags}`, cwd).json.map(({ houses }) =>
        houses.map(({ total, place }) => ({ total, place })),
      );
    expect(json.map(({ houses }) => houses.map(({ before }) => before))).toMatchObject(scored(''));
    expect(json.map(({ houses }) => houses.map(({ after }) => after))).toMatchObject(scored(` ${rules}`));
    expect(status).toBe(0);
    expect(json[1]).toMatchObject({
      status: 'changed',
      rules: { before: {}, after: SENSIBLE },
      winners: { before: ['Ann'], after: ['Ann', 'Cyd'] },
      houses: [
        { lines: [{ id: 'client-1.wish-1', before: 2, after: 0 }] },
        { lines: [{ id: 'wc-door', before: 1, after: 0, why: 'there is no WC' }] },
        { changed: true, lines: [] },
      ],
    });
    expect(home(`what-if club ${rules}`, cwd).stdout).toMatch(
      /Winner: Ann → Ann, Cyd.*2 of 2 games would change.*mother: wish 1 +2 houses, -4 in all/s,
    );
  });

  it('names the violation of a house that becomes illegal, or legal, and judges a lone plan', () => {
    const cwd = folderWith({ 'ann.json': ann, 'strict.json': { ...ann, rules: 'liveable' } });
    const { status, json } = home('what-if ann.json --rules liveable --json', cwd);
    expect([status, json[0].houses[0].after.violations[0]]).toMatchObject([
      0,
      { code: 'window-off-plot', rooms: ['living'] },
    ]);
    expect(home('what-if strict.json --rules literal --lang cs', cwd).stdout).toMatch(
      /Ann: závada → 17\n +✓ Už neplatí: Okno/,
    );
    expect(home('what-if ann.json --rules sensible', cwd).stdout).toBe('Nothing changes in 1 game.\n');
  });

  it('tries a changed card on a save, and leaves the file alone', () => {
    const save = readFileSync(join(ROOT, 'fixtures/saves/home/bots-full.json'), 'utf8');
    const clients = [{ code: JSON.parse(save).family[0], role: 'mother', wishes: [{ room: 'any', atLeast: 99 }] }];
    const cwd = folderWith({
      'save.json': save,
      'new.json': { extends: 'standard-1', clients },
      'part.json': { clients },
    });
    const ids = home('what-if save.json --set new.json --json', cwd).json[0].houses.flatMap(({ lines }) =>
      lines.map(({ id }) => id.slice(0, 8)),
    );
    expect(new Set(ids)).toEqual(new Set(['client-1']));
    expect(readFileSync(join(cwd, 'save.json'), 'utf8')).toBe(save);
    expect(home('what-if save.json --set part.json', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('needs "extends"'),
    });
  });

  it('asks what would be different, and goes on past a bad file', () => {
    const cwd = folderWith({ 'a.json': '{"houses": [', 'b.json': tableOf(ann, bob) });
    expect(home('what-if b.json', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('add --rules, --set'),
    });
    const { status, json } = home('what-if a.json b.json --rules sensible --json', cwd);
    expect([status, json.map((table) => table.status)]).toEqual([2, ['unreadable', 'changed']]);
  });
});
