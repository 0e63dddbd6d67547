import { expect, it } from 'vitest';
import { cellAtUnit, liesWithin, SIDES, unitsFacing } from '../../../src/home/rules/grid.js';

const AREA = { x: 2, y: 5, width: 3, depth: 4 };

it('finds the cell at a unit of each wall', () => {
  expect(SIDES.map((side) => cellAtUnit(AREA, side, 1))).toEqual([
    { x: 3, y: 5 },
    { x: 4, y: 6 },
    { x: 3, y: 8 },
    { x: 2, y: 6 },
  ]);
});

it.each([
  [0, 0, true],
  [7, 4, true],
  [-1, 0, false],
  [0, -1, false],
  [8, 4, false],
  [7, 5, false],
])('3x4 at %i, %i lies within 10x8: %s', (x, y, isWithin) => {
  expect(liesWithin({ ...AREA, x, y }, { width: 10, depth: 8 })).toBe(isWithin);
});

it('has nothing ahead of a wall within no cells, not even what lies across it', () => {
  const across = { x: 3, y: 4, width: 1, depth: 2 };
  expect([0, 1].map((reach) => unitsFacing(AREA, 'north', across, reach))).toEqual([0, 0b010]);
});
