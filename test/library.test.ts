import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import * as library from '../src/index.js';
import { SCHEMAS } from '../src/schemas.js';
import { bungalow, withRoom } from './support/plans.js';
import { ROOT, run } from './support/run.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const bytesOf = (file) => readFileSync(join(ROOT, file));

describe('the library', () => {
  it('exports only what is promised', () => {
    expect(Object.keys(library).sort()).toEqual([
      'bestHouse',
      'checkPlan',
      'drawPlan',
      'homeStandings',
      'losStandings',
      'replayGame',
      'scorePose',
      'scoreTable',
      'standardSet',
    ]);
  });

  it.each([
    ['los', 'replay', 'fixtures/los/game-1.json', library.replayGame],
    ['los', 'replay', 'fixtures/home/rules/bare.json', library.replayGame],
    ['home', 'check', 'fixtures/home/typed/utf-16.json', library.checkPlan],
    ['home', 'check', 'fixtures/home/rules/overlap.json', library.checkPlan],
    ['home', 'score', 'fixtures/home/rules/table-tied-first.json', library.scoreTable],
  ])('gives what %s %s prints for %s', (game, command, file, judge) => {
    expect(asJson(judge(bytesOf(file), { file, lang: 'cs' }))).toEqual(
      run(game, [command, '--json', '--lang', 'cs', file]).json[0],
    );
  });

  it('scores a pose, or points at its slip', () => {
    expect(library.scorePose('bucdt', ['RABBIT:x2', 'BU/_:+3'])).toMatchObject({
      status: 'scored',
      pose: 'BU/CD+T',
      animal: 'rabbit',
      points: 6,
    });
    expect(library.scorePose('bucdt', 'RABBIT:x2 BU/_:+3', { variant: 'basic' })).toMatchObject({
      animal: 'moose',
      points: 3,
    });
    expect(library.scorePose('BX/CD', 'H')).toMatchObject({ status: 'unreadable', errors: [{ column: 2 }] });
  });

  it('takes text with a BOM, and asks for the set that a plan names', () => {
    expect(library.checkPlan(`\ufeff${JSON.stringify(bungalow())}`).total).toBe(15);
    expect(library.checkPlan(bungalow({ set: 'box.json' })).errors).toMatchObject([{ code: 'unknown-set' }]);
    expect(library.checkPlan(bungalow({ set: 'box.json' }), { set: { tiles: [] } }).total).toBe(15);
  });

  it.each([undefined, 'standard-1', {}])('warns of a set that a plan with the set %j does not use', (set) => {
    expect(library.checkPlan(bungalow({ set }), { set: { tiles: [] } }).warnings).toMatchObject([
      { code: 'set-unused' },
    ]);
  });

  it('finds a better house, which checks at its total and is marked as never built', () => {
    const { status, total, builtTotal, plan } = library.bestHouse(withRoom('parents', { turn: 90 }), { steps: 3000 });
    expect([status, builtTotal, plan.mightHaveBeen]).toEqual(['solved', null, true]);
    expect(library.checkPlan(plan)).toMatchObject({ status: 'legal', total });
    expect(library.bestHouse(bytesOf('fixtures/examples/table.json')).errors).toMatchObject([{ code: 'not-a-plan' }]);
  });

  it('has types that import no package', () => {
    const reached = new Set([join(ROOT, 'dist/types/index.d.ts')]);
    for (const file of reached) {
      for (const [, name] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()['"](.*?)['"]/g)) {
        expect(name, file).toMatch(/^\./);
        reached.add(join(file, '..', name.replace(/\.js$/, '.d.ts')));
      }
    }
    expect(reached.size).toBeGreaterThan(3);
  });

  it('draws what home draw does', () => {
    const file = 'fixtures/examples/table.json';
    expect(library.drawPlan(bytesOf(file))).toEqual({
      status: 'legal',
      svg: run('home', ['draw', file]).stdout,
      warnings: [],
    });
  });

  it('gives the built-in set as a copy that scores as the set does', () => {
    const ann = JSON.parse(bytesOf('fixtures/examples/ann.json'));
    library.standardSet().tiles.length = 0;
    expect(library.checkPlan({ ...ann, set: library.standardSet() })).toEqual(library.checkPlan(ann));
  });
});

describe('the JSON Schemas', () => {
  const ajv = new Ajv({ strictTypes: false });
  const faultsIn = (name, json) =>
    ajv.validate(SCHEMAS[`${name}.schema.json`], json) ? [] : ajv.errors.map((error) => error.keyword);
  const cleanFilesIn = (folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(bytesOf(join(folder, name))));

  it('accept our own files', () => {
    const files = ['fixtures/home/rules', 'fixtures/home/doors', 'fixtures/examples', 'src/home/content'].flatMap(
      cleanFilesIn,
    );
    const schemaFor = (json) =>
      json.rounds ? 'los-game' : json.houses ? 'home-table' : json.rooms ? 'home-plan' : 'home-set';
    expect(new Set(files.map(schemaFor)).size).toBe(4);
    expect(files.flatMap((json) => faultsIn(schemaFor(json), json))).toEqual([]);
  });

  it.each([
    ['additionalProperties', withRoom('bath', { widnows: [] })],
    ['enum', withRoom('bath', { kind: 'bathrom' })],
    ['type', withRoom('bath', { items: { plant: true } })],
    ['required', asJson(bungalow({ plot: undefined }))],
    ['additionalProperties', bungalow({ expect: { totl: 1 } })],
  ])('catch a slip by %s', (keyword, plan) => expect(faultsIn('home-plan', plan)).toContain(keyword));
});
