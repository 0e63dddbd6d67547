import { expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { fail, unwrap } from '../../../src/engine/result.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { drawFamily, drawPlots } from '../../../src/home/rules/dealing.js';
import { isWholeFamily } from '../../../src/home/rules/family.js';

const set = standardSet();
const codesOf = (drawn) => unwrap(drawn).map(({ code }) => code);

it.each([
  ['1', 'MOT-1 FAT-3 GMA-3 DAU-1', 'PLOT-3 PLOT-4 PLOT-2'],
  ['7', 'MOT-4 FAT-5 GMA-3 GPA-1', 'PLOT-6 PLOT-4 PLOT-1'],
  ['sobota', 'MOT-2 FAT-4 DAU-1 SON-3', 'PLOT-4 PLOT-1 PLOT-5'],
])('deals the same for seed %s in every release', (seed, family, plots) => {
  expect(codesOf(drawFamily(set, seed)).join(' ')).toBe(family);
  expect(codesOf(drawPlots(set, 'full', 3, seed)).join(' ')).toBe(plots);
});

it('draws whole families of four different cards, and every card in time', () => {
  const families = range(200).map((seed) => unwrap(drawFamily(set, String(seed))));
  expect(families.every((family) => isWholeFamily(family) && new Set(family).size === 4)).toBe(true);
  expect(new Set(families.flat()).size).toBe(25);
});

it('gives six players six plots, and a seat the same plot however many play', () => {
  const six = codesOf(drawPlots(set, 'first', 6, 'x'));
  expect(new Set(six).size).toBe(6);
  expect(codesOf(drawPlots(set, 'first', 2, 'x'))).toEqual(six.slice(0, 2));
});

it('repeats the plots of a small set, and keeps those without a hall out of the first game', () => {
  const small = { ...set, plots: [set.plots[0], { ...set.plots[1], hall: undefined }] };
  expect(codesOf(drawPlots(small, 'full', 4, 'x')).sort()).toEqual(['PLOT-1', 'PLOT-1', 'PLOT-2', 'PLOT-2']);
  expect(codesOf(drawPlots(small, 'first', 2, 'x'))).toEqual(['PLOT-1', 'PLOT-1']);
});

it('says all that a set lacks', () => {
  const clients = set.clients.filter(({ code }) => ['MOT-1', 'SON-1'].includes(code));
  expect(drawFamily({ ...set, clients }, 'x')).toEqual(fail('father', 'relatives'));
  expect(drawPlots({ ...set, plots: [] }, 'first', 2, 'x')).toEqual(fail('plots'));
  const blank = [{ ...set.plots[0], hall: undefined }];
  expect(drawPlots({ ...set, plots: blank }, 'first', 2, 'x')).toEqual(fail('plots-with-hall'));
});

it.each([
  ['mother father son aunt', true],
  ['mother father son', false],
  ['mother mother father son', false],
  ['mother aunt son son', false],
])('%s is a whole family: %s', (roles, isWhole) => {
  expect(isWholeFamily(roles.split(' ').map((role) => ({ role })))).toBe(isWhole);
});
