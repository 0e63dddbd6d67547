import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { diceFor } from '../../../src/engine/shuffle.js';
import { randomHouse } from '../../../src/home/solver/random.js';
import { solve } from '../../../src/home/solver/solve.js';
import { bestOverHouses, NO_HOUSE, totalOf } from './exhaustive.js';
import { smallHand } from './samples.js';

function rivalsFor(dice, variant) {
  const houses = range(1 + dice(3)).map(() => randomHouse(smallHand(dice, 1 + dice(3), variant), dice)?.house);
  return houses.filter((house) => house !== undefined);
}

/** Runs the solver to its end, and holds every report on the way to the optimum. */
function expectOptimum(plan, rivals, optimum, label) {
  let latest;
  for (const progress of solve(plan, { rivals })) {
    if (progress === latest) continue;
    latest = progress;
    const { best, bound, proven } = progress;
    expect(best?.total ?? NO_HOUSE, label).toBeLessThanOrEqual(optimum);
    expect(bound, label).toBeGreaterThanOrEqual(optimum);
    expect(proven, label).toBe(best?.total === bound);
    if (best) expect(totalOf(best.house.plan, rivals), label).toBe(best.total);
  }
  expect([latest.best?.total ?? NO_HOUSE, latest.bound], label).toEqual([optimum, optimum]);
}

describe('solve, against trying every house', () => {
  it.each([
    ['full', 'alone'],
    ['full', 'at a table'],
    ['first', 'alone'],
    ['first', 'at a table'],
  ])('keeps total ≤ optimum ≤ bound and ends at the optimum: %s, %s', (variant, company) => {
    let solved = 0;
    for (const seed of range(60)) {
      const dice = diceFor(`${seed}`, `${variant} ${company}`);
      const plan = smallHand(dice, 1 + (seed % 3), variant);
      const rivals = company === 'alone' ? [] : rivalsFor(dice, variant);
      const optimum = bestOverHouses(plan, rivals);
      expectOptimum(plan, rivals, optimum, `seed ${seed}`);
      if (optimum > NO_HOUSE) solved++;
    }
    expect(solved).toBeGreaterThan(30);
  });
});
