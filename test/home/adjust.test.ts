import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stateOf } from '../../src/engine/log.js';
import { unwrap } from '../../src/engine/result.js';
import { saveJson } from '../../src/home/play/rulebook/save.js';
import { rematchOf } from '../../src/home/play/rulebook/setup.js';
import { viewFor } from '../../src/home/play/rulebook/view.js';
import { scoringSteps } from '../../src/home/results/model.js';
import { bestHouse, checkPlan, drawPlan, scoreTable } from '../../src/index.js';
import { house, plan, table } from '../support/club.js';
import { ROOT } from '../support/run.js';
import { reread } from './play/games.js';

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

  it('that is written into a save is read out with the results, and is saved again', () => {
    const json = JSON.parse(readFileSync(join(ROOT, 'fixtures/league/bots/solo.json'), 'utf8'));
    Object.assign(json.houses[1], ruled(7));
    const save = unwrap(reread(json));
    expect(scoringSteps(viewFor(stateOf(save.log), 'table', 0), 'en').at(-1)).toMatchObject({
      title: "organiser's ruling",
      scores: [{ points: 0 }, { points: 7, found: '<late> by 7', total: 18 }, { points: 0 }],
    });
    expect(saveJson(save).houses[1].adjust).toEqual(ruled(7).adjust);
    expect(rematchOf(save.log.setup, '2').seats[1].adjustments).toBeUndefined();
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
