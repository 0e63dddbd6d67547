// Too large to search exhaustively, so a house is planted: whatever the solver rules out must not include it.
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { diceFor, shuffled } from '../../../src/engine/shuffle.js';
import { groundOf } from '../../../src/home/solver/ground.js';
import { randomHouse } from '../../../src/home/solver/random.js';
import { finish } from '../../../src/home/solver/search.js';
import { asBuilt, solveWithin } from '../../../src/home/solver/solve.js';
import { Workshop } from '../../../src/home/solver/workshop.js';
import { denseHouse, inHand, onPlot, planOf, smallHand, tileOf } from './samples.js';

/** A random house with its best doors, on a plot cut down to its outline if that leaves the hall where it is. */
function sprawling(dice, variant, width) {
  const plan = randomHouse(onPlot(smallHand(dice, 5 + dice(5), variant), width, 4 + dice(4)), dice)?.house.plan;
  if (plan === undefined || variant === 'first' || dice(2)) return plan;
  const [west, north] = ['x', 'y'].map((axis) => Math.min(...plan.rooms.map((room) => room[axis])));
  const rooms = plan.rooms.map((room) => ({ ...room, x: room.x - west, y: room.y - north }));
  const [east, south] = [(room) => room.x + room.width, (room) => room.y + room.depth].map((edge) =>
    Math.max(...rooms.map(edge)),
  );
  return onPlot({ ...plan, rooms }, east, south);
}

const PLANTERS = [
  ['houses that fill their plot', (dice) => denseHouse(dice, 4 + dice(7), { isFurnished: true })],
  ['sprawling houses', (dice) => sprawling(dice, 'full', 4 + dice(6))],
  ['houses on wide plots', (dice) => sprawling(dice, 'full', 15 + dice(12))],
  ['houses of the first game', (dice) => sprawling(dice, 'first', 4 + dice(6))],
];

function planted(name, plant, count) {
  const houses = range(count).flatMap((seed) => {
    const dice = diceFor(`${seed}`, name);
    const plan = plant(dice);
    // A rival just like it makes the perimeter award and every "most" wish a close thing.
    const twin = plan && asBuilt({ ...plan, doors: null }, []);
    const rivals = twin && dice(2) ? [twin.house] : [];
    return twin ? [{ seed, dice, rivals, ...asBuilt(twin.house.plan, rivals) }] : [];
  });
  expect(houses.length).toBeGreaterThan(count / 2);
  return houses;
}

describe.each(PLANTERS)('%s', (name, plant) => {
  it('are never above the bound for their tiles', () => {
    for (const { seed, house, total, rivals } of planted(name, plant, 20)) {
      expect(solveWithin(inHand(house.plan), 1000, { rivals }).bound, `seed ${seed}`).toBeGreaterThanOrEqual(total);
    }
  });

  it('are matched in total and perimeter when some of their rooms are rebuilt', () => {
    let matched = 0;
    for (const { seed, dice, house, total, rivals } of planted(name, plant, 100)) {
      const workshop = new Workshop(groundOf(house.plan, rivals), '');
      const kept = shuffled(house.plan.rooms, dice).slice(1 + dice(4));
      const order = dice(2) ? 'roomsFirst' : 'linesFirst';
      const found = finish(
        workshop.attempt({ target: total, maxPerimeter: house.perimeter, kept, order, steps: 3000 }),
      );
      expect(found, `seed ${seed}`).not.toBe('none');
      if (found === 'unknown') continue;
      matched++;
      expect(found.total, `seed ${seed}`).toBeGreaterThanOrEqual(total);
      expect(found.house.perimeter, `seed ${seed}`).toBeLessThanOrEqual(house.perimeter);
    }
    expect(matched).toBeGreaterThan(50);
  });
});

it('finds a house that spans the widest plot, whichever room the search starts with', () => {
  const end = tileOf('twin-room', 8, 1, { windows: { north: 0, east: 0, south: 0, west: 1 } });
  const unused = [end, tileOf('hall', 10, 1), end].map((tile, id) => ({ id: `${id}`, tile }));
  const plan = onPlot(planOf({ unused }), 26, 1);
  const { total, house } = solveWithin(plan, 2000).best;
  expect(house.rooms).toHaveLength(3);
  for (const seed of range(20)) {
    const workshop = new Workshop(groundOf(plan, []), `${seed}`);
    expect(finish(workshop.attempt({ target: total, order: 'roomsFirst', steps: 3000 })).total).toBe(total);
  }
});
