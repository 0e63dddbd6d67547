import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { rngFor } from '../../../src/engine/shuffle.js';
import { checkHouse } from '../../../src/home/rules/legality.js';
import { layRoom } from '../../../src/home/rules/tile.js';
import { anyLegalDoors, bestDoors, placingDoors } from '../../../src/home/solver/doors.js';
import { solveWithin } from '../../../src/home/solver/solve.js';
import { planOf as readPlan } from '../../support/plans.js';
import { bestOverDoors, NO_HOUSE, totalOf } from './exhaustive.js';
import { anyWish, denseHouse, doorWish, planOf, THOROUGHNESS, tileOf, underAnyRules } from './samples.js';

const room = (kind, width, depth, x, y, more = {}) =>
  layRoom({ id: kind, tile: tileOf(kind, width, depth, more) }, { x, y }, 0);
const named = (plan, doors) => doors.map((door) => door.map((index) => plan.rooms[index].id).join(' '));

describe('bestDoors', () => {
  it.each([
    ['every form of wish', { wish: anyWish, isFurnished: true }],
    ['wishes about doors', { wish: doorWish }],
    ['the first game', { wish: doorWish, variant: 'first', isFurnished: true }],
  ])('scores what trying every set of doors scores under any rules, with %s', (name, options) => {
    let legal = 0;
    for (const seed of range(100 * THOROUGHNESS)) {
      const rng = rngFor(`${seed}`, name);
      const plan = underAnyRules(denseHouse(rng, 1 + (seed % 7), options), rng);
      const best = bestOverDoors(plan);
      expect(totalOf({ ...plan, doors: bestDoors(plan) }), `seed ${seed}`).toBe(best);
      expect(totalOf({ ...plan, doors: anyLegalDoors(plan) }) > NO_HOUSE, `seed ${seed}`).toBe(best > NO_HOUSE);
      if (best > NO_HOUSE) legal++;
    }
    expect(legal).toBeGreaterThan(25 * THOROUGHNESS);
  });

  it('leaves no door that the house could do without', () => {
    for (const seed of range(60)) {
      const plan = denseHouse(rngFor(`${seed}`, 'spare'), 10);
      const doors = bestDoors(plan);
      const total = totalOf({ ...plan, doors });
      for (const door of total === NO_HOUSE ? [] : doors) {
        expect(totalOf({ ...plan, doors: doors.filter((other) => other !== door) }), `seed ${seed}`).toBeLessThan(
          total,
        );
      }
    }
  });

  it('opens rooms onto the corridor when it makes no difference to the total', () => {
    const rooms = [room('twin-room', 2, 2, 0, 0), room('living-room', 2, 2, 2, 0), room('single-room', 2, 2, 4, 0)];
    const plan = planOf({ rooms: [...rooms, room('corridor', 6, 1, 0, 2)], entrance: 3 });
    expect(named(plan, bestDoors(plan))).toEqual([
      'twin-room corridor',
      'living-room corridor',
      'single-room corridor',
    ]);
  });

  it('reaches what it can in an illegal house, so that only the real faults are reported', () => {
    const furniture = { north: 1, east: 1, south: 1, west: 1 };
    const rooms = [room('hall', 2, 2, 0, 6), room('wc', 1, 1, 2, 6, { furniture }), room('twin-room', 2, 3, 0, 3)];
    const plan = planOf({ rooms: [...rooms, room('living-room', 9, 3, 0, 0)], entrance: 0 });
    const { problems } = checkHouse({ ...plan, doors: bestDoors(plan) });
    expect(problems.map(({ code, rooms }) => `${code} ${rooms[0].id}`)).toEqual([
      'off-plot living-room',
      'unreachable wc',
    ]);
  });

  it('settles the slowest known plan in few steps, none of which a search has to wait for', () => {
    const plan = readPlan(JSON.parse(readFileSync('test/home/build/doors-16.json', 'utf8')));
    const work = placingDoors(plan);
    let [steps, step] = [0, work.next()];
    for (; !step.done; step = work.next()) steps++;
    expect(totalOf({ ...plan, doors: step.value })).toBe(6);
    expect(steps).toBeLessThan(50_000);
    expect([0, 2000].map((taken) => solveWithin(plan, taken).given.total)).toEqual([
      totalOf({ ...plan, doors: anyLegalDoors(plan) }),
      6,
    ]);
  });

  it('gives an empty plot no doors', () => {
    expect(bestDoors(planOf({}))).toEqual([]);
  });
});
