import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import * as library from '../src/index.js';
import { SCHEMAS } from '../src/schemas.js';
import { bungalow, withRoom } from './support/plans.js';
import { folderWith, ROOT, run } from './support/run.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const bytesOf = (file) => readFileSync(join(ROOT, file));

describe('the library', () => {
  it('exports only what is promised', () => {
    expect(Object.keys(library).sort()).toEqual([
      'bestHouse',
      'checkPlan',
      'dealRound',
      'drawPlan',
      'homeStandings',
      'losStandings',
      'playBots',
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

describe('the option "rules"', () => {
  const [PLAN, TABLE] = ['fixtures/examples/ann.json', 'fixtures/examples/table.json'];
  const LINE = 'sensible,points.garage=9,points.perimeter=9/4';
  const printed = (...args) => run('home', [...args, '--rules', LINE]);

  it('does what --rules does', () => {
    const options = (file) => ({ file, rules: LINE });
    const checked = asJson(library.checkPlan(bytesOf(PLAN), options(PLAN)));
    expect(checked).toEqual(printed('check', '--json', PLAN).json[0]);
    expect(checked.rules.points).toEqual({ garage: 9, perimeter: [9, 4] });
    expect([asJson(library.scoreTable(bytesOf(TABLE), options(TABLE)))]).toEqual(
      printed('score', '--json', TABLE).json,
    );
    expect(library.drawPlan(bytesOf(TABLE), options(TABLE)).svg).toBe(printed('draw', TABLE).stdout);
    expect(library.bestHouse(bytesOf(PLAN), { rules: LINE, steps: 10 }).rules).toEqual(checked.rules);
  });

  it('counts in the standings', () => {
    const standingsBy = (rules) => library.homeStandings({ [TABLE]: bytesOf(TABLE) }, { rules }).standings;
    const rules = 'points.perimeter=9/4';
    expect(standingsBy(rules)).toEqual(run('home', ['score', '--standings', '--json', '--rules', rules, TABLE]).json);
    expect(standingsBy(rules)).not.toEqual(standingsBy(undefined));
  });

  it.each([[{ mostTie: 'all' }], ['{"mostTie": "all"}'], [Buffer.from('{"mostTie": "all"}')], ['mostTie=all']])(
    "replaces a plan's own: %j",
    (rules) => expect(library.checkPlan(bungalow({ rules: 'sensible' }), { rules }).rules).toEqual({ mostTie: 'all' }),
  );

  it.each([
    ['sensibel', 'unknown-rules'],
    ['', 'unknown-rules'],
    ['mostTie=some', 'unknown-word'],
    [{ mosTie: 'all' }, 'unknown-key'],
    [7, 'wrong-type'],
    [null, 'wrong-type'],
  ])('refuses %j everywhere', (rules, code) => {
    const judges = [library.checkPlan, library.scoreTable, library.bestHouse, library.drawPlan];
    const results = judges.map((judge) => judge(bungalow(), { rules }));
    for (const result of [...results, library.homeStandings({}, { rules }), library.playBots({ bots: 2, rules })])
      expect(result).toMatchObject({ status: 'unreadable', file: 'rules', errors: [{ code }] });
  });
});

describe('dealRound', () => {
  const deck = 'HUNTER M:+1 R:+2 FLIP TONGUE:+1 BU/_:+1 _/FS:-2';

  it.each([
    [{}, []],
    [{ variant: 'basic', piles: 4, deck }, ['--variant', 'basic', '--piles', '4', '--deck', 'deck.txt']],
  ])('gives what los deal --json prints: %j', (options, flags) => {
    const { json } = run('los', ['deal', '--json', '--seed', '7', ...flags], { cwd: folderWith({ 'deck.txt': deck }) });
    expect([library.dealRound({ seed: '7', ...options })]).toEqual(json);
  });

  it('chooses a seed that deals the same again', () => {
    const deal = library.dealRound();
    expect(library.dealRound({ seed: deal.seed, piles: undefined })).toEqual(deal);
    expect(deal.cards).toHaveLength(6);
  });

  it.each([
    [{ piles: 5 }, 'piles', 'unknown-word'],
    [{ variant: 'first' }, 'variant', 'unknown-word'],
    [{ sede: '7' }, 'sede', 'unknown-key'],
    [{ deck: 'FLIP' }, 'deck', 'no-hunter'],
    [{ deck: 'FLOP' }, 'deck', 'bad-card'],
  ])('refuses %j', (options, file, code) => {
    expect(library.dealRound(options)).toMatchObject({ status: 'unreadable', file, errors: [{ code }] });
  });
});

describe('playBots', () => {
  it('gives the table that home play --bots saves', () => {
    const set = { extends: 'standard-1', tiles: [{ code: 'OWN-1', kind: 'wc', size: '2x2' }] };
    const options = { bots: 2, seed: '7', variant: 'first', level: 'easy', rules: 'sensible' };
    const flags = Object.entries(options).flatMap(([key, value]) => [`--${key}`, String(value)]);
    const cwd = folderWith({ 'set.json': set });
    run('home', ['play', ...flags, '--set', 'set.json', '--save', 'game.json'], { cwd });
    const { id: _id, date: _date, ...saved } = JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8'));
    const table = library.playBots({ ...options, set });
    expect(table).toEqual(saved);
    expect(library.scoreTable(table).status).toBe('legal');
  });

  it.each([
    [undefined, 'missing-key'],
    [{ bots: 7 }, 'out-of-range'],
    [{ bots: 2, level: 'hard' }, 'unknown-word'],
    [{ bots: 2, set: { tiles: 3 } }, 'bad-set'],
    [{ bots: 2, set: { tiles: [] } }, 'no-plot'],
    [{ bots: 2, set: { ...library.standardSet(), tiles: [] } }, 'too-few-tiles'],
  ])('refuses bad options (%#)', (options, code) => {
    const { status, errors } = library.playBots(options);
    expect([status, errors[0].code]).toEqual(['unreadable', code]);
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
