import { expect, it } from 'vitest';
import { range } from '../../src/engine/lists.js';
import { rngFor } from '../../src/engine/shuffle.js';
import { criticalValue, estimateChange, estimateMean, estimateRate, sampleOf } from '../../src/shared/statistics.js';
import { estimateText, RATE } from '../../src/shared/text/figures.js';

const singly = (values) => values.map((value) => sampleOf([value]));

it.each([
  [0.05, 1, 12.706],
  [0.05, 2, 4.303],
  [0.05, 9, 2.262],
  [0.001, 30, 3.646],
])("has the tables' t for a risk of %f and %i degrees", (risk, degrees, t) => {
  expect(criticalValue(risk, degrees)).toBeCloseTo(t, 2);
});

it("gives Wilson's interval for independent observations", () => {
  const { low, high } = estimateRate(singly(range(100).map((trial) => trial < 20)));
  expect([low.toFixed(2), high.toFixed(2)]).toEqual(['0.13', '0.29']);
  expect(estimateRate(singly(range(10).map(() => false))).high).toBeCloseTo(0.278, 2);
});

it('learns nothing from repeating each observation', () => {
  const values = range(40).map((trial) => trial % 4 === 0);
  const tripled = values.map((value) => sampleOf([value, value, value]));
  expect(estimateRate(tripled).low).toBeCloseTo(estimateRate(singly(values)).low, 6);
});

it('has intervals that hold the truth 19 times in 20', () => {
  const rng = rngFor('1', 'dice');
  const holding = range(1000)
    .map(() => estimateMean(singly(range(20).map(() => rng(6) + 1)), 2))
    .filter(({ low, high }) => low <= 3.5 && high >= 3.5);
  expect(holding.length).toBeGreaterThan(930);
  expect(holding.length).toBeLessThan(980);
});

it('is not sure of a few trials that agree, and says nothing of none', () => {
  expect(estimateMean(singly([2, 2]), 2).low).toBeLessThan(0);
  expect([estimateMean(singly([2]), 2), estimateRate([sampleOf([])])]).toEqual([null, null]);
});

it('sees a small change through the luck that two runs share', () => {
  const before = range(30).map((trial) => (trial * 7) % 20);
  const { value, low } = estimateChange(singly(before), singly(before.map((points) => points + 1)), 2);
  expect(value).toBeCloseTo(1);
  expect(low).toBeGreaterThan(0.8);
});

it('writes figures in both languages', () => {
  const text = (...args) => estimateText(...args).replaceAll('\u00a0', ' ');
  expect(text({ value: 0.451, low: 0.38, high: 0.52 }, RATE, 'en')).toBe('45% (38–52)');
  expect(text({ value: -0.01, low: -1.25, high: 1.2 }, { isSigned: true }, 'cs')).toBe('0,0 (−1,3 až +1,2)');
});
