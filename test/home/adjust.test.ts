import { describe, expect, it } from 'vitest';
import { bestHouse, checkPlan, drawPlan, scoreTable } from '../../src/index.js';
import { house, plan, table } from '../support/club.js';

const ruled = (...points) => ({ adjust: points.map((own) => ({ points: own, why: `<late> by ${own}` })) });

describe("an organiser's ruling", () => {
  it('is a line of the sheet with its reason, and counts in the total', () => {
    const { lines, total } = checkPlan(plan('Ria', 4, ruled(3, -1)));
    expect(lines.slice(-2)).toEqual([
      { id: 'adjust-1', points: 3, why: '<late> by 3' },
      { id: 'adjust-2', points: -1, why: '<late> by -1' },
    ]);
    expect(total).toBe(checkPlan(plan('Ria', 4)).total + 2);
  });

  it('counts in the places, and is drawn', () => {
    const file = table([house('Ria', 4), house('Tam', 1, ruled(50))]);
    expect(scoreTable(file).houses.map(({ place }) => place)).toEqual([2, 1]);
    expect(drawPlan(file, { lang: 'cs' }).svg).toContain('rozhodnutí pořadatele: &lt;late&gt; by 50');
  });

  it.each([99, -99, 0])('of %i moves the best house and its bound by as much', (points) => {
    const [plain, adjusted] = [{}, ruled(points)].map((more) => bestHouse(plan('Ria', 3, more), { steps: 3000 }));
    expect(adjusted).toMatchObject({
      total: plain.total + points,
      bound: plain.bound + points,
      builtTotal: plain.builtTotal + points,
      proven: true,
    });
    expect(checkPlan(adjusted.plan).total).toBe(adjusted.total);
  });

  it.each([
    ['out-of-range', { points: 100, why: 'x' }],
    ['missing-key', { points: 1 }],
  ])('is refused as %s', (code, ruling) => {
    expect(checkPlan(plan('Ria', 4, { adjust: [ruling] })).errors).toMatchObject([{ code }]);
  });
});
