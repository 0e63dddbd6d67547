import { join } from 'node:path';
import { expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { unwrap } from '../../../src/engine/result.js';
import { errorDiagnostics } from '../../../src/home/check/diagnostics.js';
import { openSet } from '../../../src/home/check/open-plan.command.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { drawFamily } from '../../../src/home/rules/dealing.js';
import { checkPlan } from '../../../src/index.js';
import { bungalow, planOf, readPlanJson } from '../../support/plans.js';
import { folderWith } from '../../support/run.js';

const mother = (code, item) => ({ code, role: 'mother', wishes: [{ item }] });
const codesOf = (entries) => entries.map(({ code }) => code);
const setIn = (files, name) => openSet(join(folderWith(files), name));

it('replaces pieces in their place, adds the others at the end, and keeps the rest', () => {
  const files = {
    'club/ours.json': { extends: '../base.json', clients: [mother('MOT-7', 'cat'), mother('mot1', 'dog')] },
    'base.json': { extends: 'Standard 1', tiles: [{ code: 'KIT-2', kind: 'kitchen-dining', size: '2x2' }] },
  };
  const [set, standard] = [unwrap(setIn(files, 'club/ours.json')).contents(), standardSet()];
  expect(codesOf(set.clients)).toEqual(['mot1', ...codesOf(standard.clients).slice(1), 'MOT-7']);
  expect(set.tiles.filter((tile, index) => tile !== standard.tiles[index])).toMatchObject([
    { code: 'KIT-2', width: 2 },
  ]);
  expect(set.plots).toEqual(standard.plots);
});

it('deals the same codes from a seed while pieces are only replaced', () => {
  const set = unwrap(
    setIn({ 'a.json': { extends: 'standard-1', clients: [mother('MOT-4', 'cat')] } }, 'a.json'),
  ).contents();
  expect(codesOf(unwrap(drawFamily(set, '7')))).toEqual(codesOf(unwrap(drawFamily(standardSet(), '7'))));
});

it("can stand in place of a file's own set", () => {
  const set = unwrap(setIn({ 'a.json': { extends: 'standard-1', clients: [mother('MOT-1', 'cat')] } }, 'a.json'));
  const plan = planOf(bungalow({ set: 'lost.json', family: ['MOT-1', 'father', 'son', 'aunt'] }), { set });
  expect(plan.family[0].wishes).toMatchObject([{ item: 'cat' }]);
});

it('works spelled out in a plan, and given to the library', () => {
  const set = { extends: 'standard-1', clients: [mother('MOT-1', 'plant')] };
  const plan = bungalow({ family: ['MOT-1', 'FAT-1', 'son', 'aunt'] });
  for (const result of [checkPlan({ ...plan, set }), checkPlan({ ...plan, set: 'ours.json' }, { set })]) {
    expect(result.lines.slice(0, 2)).toMatchObject([{ id: 'client-1.wish-1', points: 2 }, { id: 'client-2.wish-1' }]);
  }
  const lost = { extends: 'nowhere.json' };
  expect(readPlanJson({ ...plan, set: lost }).problems).toMatchObject([
    { code: 'unknown-set', path: ['set', 'extends'] },
  ]);
  expect(checkPlan({ ...plan, set: 'ours.json' }, { set: lost }).errors.at(-1).code).toBe('unknown-set');
});

it.each([
  ['set-circle', 'a.json', { 'a.json': { extends: './a.json' } }],
  ['set-circle', 'b.json', { 'a.json': { extends: 'b.json' }, 'b.json': { extends: 'a.json' } }],
  ['unknown-set', 'a.json', { 'a.json': { extends: 'b.json' } }],
  ['missing-key', 'b.json', { 'a.json': { extends: 'b.json' }, 'b.json': { clients: [{ role: 'son' }] } }],
  [
    'wrong-count',
    'a.json',
    { 'a.json': { extends: 'standard-1', clients: range(990).map((n) => mother(`M${n}`, 'tv')) } },
  ],
])('reports %s in %s', (code, name, files) => {
  const [fault] = setIn(files, 'a.json').problems;
  const last = errorDiagnostics(fault.file, [fault], 'en').at(-1);
  expect(last).toMatchObject({ code, file: expect.stringContaining(name), position: { line: expect.any(Number) } });
});

it('removes pieces of the extended set, whose codes are then free again', () => {
  const json = { extends: 'standard-1', remove: ['kit 2', 'MOT-1', 'PLOT-6'], clients: [mother('MOT-1', 'cat')] };
  const [set, standard] = [unwrap(setIn({ 'a.json': json }, 'a.json')).contents(), standardSet()];
  expect(set.tiles).toEqual(standard.tiles.filter(({ code }) => code !== 'KIT-2'));
  expect(set.plots).toEqual(standard.plots.slice(0, 5));
  expect(codesOf(set.clients)).toEqual([...codesOf(standard.clients).slice(1), 'MOT-1']);
});

it.each([
  [
    { extends: 'standard-1', remove: ['KIT-1', 'KIT-22'] },
    { code: 'nothing-to-remove', meant: 'KIT-2', path: ['remove', 1] },
  ],
  [{ remove: 'KIT-2' }, { code: 'missing-key', key: 'extends' }],
])('refuses to remove what is not there: %j', (json, problem) => {
  expect(setIn({ 'a.json': json }, 'a.json').problems[0].problems).toMatchObject([problem]);
});
