import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, run } from '../support/run.js';

const table = readFileSync('fixtures/examples/table.json', 'utf8');
const FILES = {
  'ann.json': readFileSync('fixtures/examples/ann.json', 'utf8'),
  'game.json': table,
  'game.bak': table,
  'cut.json': table.slice(0, table.indexOf('"rooms"') + 12),
  'set.json': '{ "extends": "standard-1" }',
  'los.json': '{ "players": ["Ann", "Bob"], "rounds": [] }',
  'results.csv': 'player,date,points\nAnn,2026-03-14,20\n',
  'members.txt': 'Ann\nBob\n',
};

describe('-o', () => {
  it.each([
    ...['game.json', 'cut.json', 'set.json', 'los.json', 'results.csv'].map((name) => `solve ann.json -o ${name}`),
    'draw ann.json -o game.bak',
    'print -o game.bak',
    'deal Ann Bob -o .',
    'deal Cyd Dan -o game.json',
    'check ann.json -o results.csv',
    'score game.json -o game.bak',
    'score --standings game.json -o results.csv',
    'score --standings game.json -o members.txt',
  ])('loses nothing in home %s', (line) => {
    const cwd = folderWith(FILES);
    expect(run('home', line.split(' '), { cwd })).toMatchObject({ status: 2, stdout: '' });
    for (const [name, text] of Object.entries(FILES)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
  });

  it.each([
    'solve ann.json --time 0.05 -o out.json',
    'draw ann.json -o out.svg',
    'check ann.json --csv-titles --csv-excel -o out.csv',
    'score --standings game.json --csv-titles -o out.csv',
    'score --standings game.json -o out.txt',
  ])('replaces what home %s wrote, in either language', (line) => {
    const cwd = folderWith(FILES);
    const statuses = ['cs', 'en', 'cs'].map(
      (lang) => run('home', [...line.split(' '), '--lang', lang], { cwd }).status,
    );
    expect(statuses).toEqual([0, 0, 0]);
  });
});
