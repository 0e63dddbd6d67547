import { describe, expect, it } from 'vitest';
import { BOTS, buildingHouse } from '../../../src/home/bots/bots.js';
import { playedOut } from '../../../src/home/bots/driver.js';
import { estimatedPoints, expectedAward } from '../../../src/home/bots/estimates.js';
import { changedRules, PRESETS } from '../../../src/home/rules/house-rules.js';
import { graveFlawsOf } from '../../../src/home/solver/flaws.js';
import { bonusAt } from '../../../src/home/solver/instance.js';
import { finish } from '../../../src/home/solver/search.js';
import { judgeTable } from '../../../src/home/solver/verdict.js';
import { readFirstReleaseTables } from '../../bench/hands/read.js';
import { housesOf, newLog } from '../play/games.js';
import { inHand, onPlot, planOf, tileOf } from '../solver/samples.js';

const plan = onPlot(planOf({}), 12, 9);
const under = (changes) => ({ ...plan, rules: changedRules(changes) });
const gainOf = (tile, hand, house) => estimatedPoints([...hand, tile], house) - estimatedPoints(hand, house);

describe("a bot's estimate of a tile", () => {
  const hall = tileOf('hall', 2, 2);

  it.each([
    ['garage', { points: { garage: 9 } }, 7],
    ['special', { points: { 'special-room': 0 } }, -2],
    ['kitchen-dining', { points: { 'no-kitchen': -8 } }, 5],
    ['wc', { wcDoor: 'needs-wc' }, 1],
  ])('follows the house rules for a %s', (kind, changes, difference) => {
    const tile = tileOf(kind, 2, 2);
    expect(gainOf(tile, [hall], under(changes)) - gainOf(tile, [hall], plan)).toBeCloseTo(difference);
  });

  it('values a second washroom only where WC and bathroom must be two rooms', () => {
    const hand = [hall, tileOf('corridor', 5, 1), tileOf('bathroom-wc', 2, 2)];
    expect(gainOf(tileOf('wc', 2, 1), hand, plan)).toBeLessThan(0);
    expect(gainOf(tileOf('wc', 2, 1), hand, under({ wcAndBathroom: 'two-rooms' }))).toBeGreaterThan(1);
  });

  it('values a corridor only once the rooms outnumber the doors', () => {
    const corridor = tileOf('corridor', 4, 1);
    const rooms = ['twin-room', 'master-bedroom', 'single-room', 'bathroom', 'wc', 'garage'].map((kind) =>
      tileOf(kind, 3, 2),
    );
    expect(gainOf(corridor, [hall, rooms[0]], plan)).toBeLessThan(0);
    expect(gainOf(corridor, [hall, ...rooms], plan)).toBeGreaterThan(1);
  });
});

describe("a bot's estimate of the perimeter award", () => {
  const plots = [plan.plot, plan.plot, plan.plot];

  it('rises as the perimeter shrinks, and with the awards', () => {
    const at = (house) => [28, 38, 60].map((perimeter) => bonusAt(perimeter, expectedAward(house, plots)));
    expect(at(plan)).toEqual([2, 1, 0]);
    expect(at(under({ points: { perimeter: [9] } }))[0]).toBe(6);
    expect(at(under({ points: { perimeter: [0] } }))).toEqual([0, 0, 0]);
    expect(at({ ...plan, variant: 'first' })).toEqual([0, 0, 0]);
  });

  it("wins it where the first release's bot did not", () => {
    const plans = readFirstReleaseTables().find((table, at) => table.length === 3 && at > 5);
    const rebuilt = finish(buildingHouse(inHand(plans[2]), [plans[0].plot, plans[1].plot], BOTS.strong.steps));
    const awardOf = (plan) =>
      judgeTable(plans.with(2, plan))[2].sheet.lines.find(({ id }) => id === 'perimeter').points;
    expect([awardOf(plans[2]), awardOf(rebuilt.house.plan)]).toEqual([0, 3]);
  });
});

it('under the sensible rules a bot keeps its kitchen out from behind a bedroom where that costs no sure point', () => {
  const plans = housesOf(
    playedOut(newLog({ rules: PRESETS.sensible, seed: '3', people: 0, bots: 3, level: 'strong' })),
  );
  const flaws = judgeTable(plans).flatMap(({ house }) => graveFlawsOf(house).map(({ code }) => code));
  expect(flaws).not.toContain('day-room-hidden');
  expect(plans.map(({ rules }) => rules.bedrooms)).toEqual(['any', 'any', 'any']);
});
