// Too large to search exhaustively, so a house is planted: whatever the solver rules out must not include it.
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { rngFor, shuffled } from '../../../src/engine/shuffle.js';
import { TURNS } from '../../../src/home/rules/grid.js';
import { flawScoreOf } from '../../../src/home/solver/flaws.js';
import { around } from '../../../src/home/solver/geometry.js';
import { pointsBeforePerimeter, solutionFrom } from '../../../src/home/solver/incumbent.js';
import { domainsFor, instanceOf } from '../../../src/home/solver/instance.js';
import { Relaxation } from '../../../src/home/solver/model/relaxation.js';
import { boxesFor } from '../../../src/home/solver/packing/placements.js';
import { boxSearch, PARTS_OF_A_BOX } from '../../../src/home/solver/packing/search.js';
import { randomHouse } from '../../../src/home/solver/random.js';
import { finish, firstSolution } from '../../../src/home/solver/search.js';
import { Searches } from '../../../src/home/solver/searches.js';
import { asBuilt, solveWithin } from '../../../src/home/solver/solve.js';
import { readHands } from '../../bench/hands/read.js';
import { denseHouse, inHand, onPlot, pick, planOf, smallHand, THOROUGHNESS, tileOf, underAnyRules } from './samples.js';

const HANDS = readHands('roomy');

/** On a plot cut down to the house, or to a cell more on some sides. */
function hemmedIn(plan, rng) {
  const { x, y, width, depth } = plan.rooms.reduce(around, undefined);
  const [north, east, south, west] = range(4).map(() => (plan.rules.windows === 'on-plot' ? Math.sign(rng(4)) : 0));
  const rooms = plan.rooms.map((room) => ({ ...room, x: room.x - x + west, y: room.y - y + north }));
  return onPlot({ ...plan, rooms }, Math.min(26, west + width + east), north + depth + south);
}

function sprawling(rng, variant, width) {
  const hand = underAnyRules(onPlot(smallHand(rng, 5 + rng(5), variant), width, 4 + rng(4)), rng);
  const plan = randomHouse(hand, rng)?.house.plan;
  return plan === undefined || variant === 'first' || rng(2) ? plan : hemmedIn(plan, rng);
}

/** As tight as a short search makes it, from the tiles of our set. */
function compact(rng) {
  const plan = solveWithin(underAnyRules(pick(rng, HANDS).plan, rng), 500, { budget: 500 }).best?.house.plan;
  return plan && rng(2) ? hemmedIn(plan, rng) : plan;
}

const PLANTERS = [
  [
    'houses that fill their plot',
    'full',
    60,
    (rng) => underAnyRules(denseHouse(rng, 4 + rng(7), { isFurnished: true }), rng),
  ],
  ['sprawling houses', 'full', 30, (rng) => sprawling(rng, 'full', 4 + rng(6))],
  ['houses on wide plots', 'full', 16, (rng) => sprawling(rng, 'full', 15 + rng(12))],
  ['compact houses of real tiles', 'full', 10, compact],
  ['houses of the first game', 'first', 30, (rng) => sprawling(rng, 'first', 4 + rng(6))],
];

function planted(name, plant, count) {
  const houses = range(count).flatMap((seed) => {
    const rng = rngFor(`${seed}`, name);
    const plan = plant(rng);
    const twin = plan && asBuilt({ ...plan, doors: null }, []);
    if (!twin) return [];
    // Rivals just like it make the perimeter award and every "most" wish a close thing.
    const rivals = range(rng(4)).map(() => ({ ...twin.house, perimeter: twin.house.perimeter + 2 * (rng(3) - 1) }));
    const solution = asBuilt(twin.house.plan, rivals);
    const instance = instanceOf(solution.house.plan, rivals);
    const flawLimit = rng(2) ? { maxFlawScore: flawScoreOf(solution.house) } : {};
    const goal = {
      target: pointsBeforePerimeter(solution, instance),
      maxPerimeter: solution.house.perimeter,
      ...flawLimit,
    };
    return [{ label: `seed ${seed}`, rng, rivals, instance, goal, ...solution }];
  });
  expect(houses.length).toBeGreaterThan(count / 5);
  return houses;
}

/** Packs the house's own box, entering only the cases in which every room stands as it does in the house. */
function packedAlong(house, instance, goal, part) {
  const outline = house.plan.rooms.reduce(around, undefined);
  const isPlanted = ({ placement: { orientation, x, y } }) => {
    const room = house.plan.rooms.find(({ id }) => id === orientation.room.id);
    const turn = room && instance.orientations.of(orientation.tile, TURNS.indexOf(room.turn)).sameAs;
    return turn === orientation.turn && room.x === outline.x + x && room.y === outline.y + y;
  };
  function* along(cases) {
    for (const packing of cases) if (packing?.rooms.every(isPlanted)) yield packing;
  }
  const area = house.plan.rooms.reduce((sum, room) => sum + room.width * room.depth, 0);
  return boxesFor(instance.plan, area, goal.maxPerimeter)
    .filter(({ width, depth }) => width === outline.width && depth === outline.depth)
    .map((box) => {
      const { rootOf, split } = boxSearch(instance, new Relaxation(instance.model), domainsFor(instance, goal), box);
      return finish(
        firstSolution(
          rootOf(part),
          (packing) => {
            const cases = split(packing);
            return cases && along(cases);
          },
          Number.POSITIVE_INFINITY,
        ),
      );
    })
    .find((answer) => answer !== 'none');
}

describe.each(PLANTERS)('%s', (name, variant, count, plant) => {
  const houses = planted(name, plant, count * THOROUGHNESS);

  it('are never above the bound for their tiles', () => {
    for (const { label, house, total, rivals } of houses.filter((_, at) => at % 5 === 0)) {
      expect(solveWithin(inHand(house.plan), 2000, { rivals }).bound, label).toBeGreaterThanOrEqual(total);
    }
  });

  it('are matched when some of their rooms are grown again', () => {
    let matched = 0;
    for (const { label, rng, house, total, instance, goal } of houses) {
      const kept = shuffled(house.plan.rooms, rng).slice(1 + rng(4));
      const order = rng(2) ? 'roomsFirst' : 'linesFirst';
      const found = finish(new Searches(instance, { seed: '' }).grow({ ...goal, kept, order, steps: 3000 }));
      expect(found, label).not.toBe('none');
      if (found === 'unknown') continue;
      matched++;
      expect(found.total, label).toBeGreaterThanOrEqual(total);
    }
    expect(matched).toBeGreaterThan(houses.length / 2);
  });

  // Only the full game is packed.
  if (variant !== 'full') return;
  it('are in some case at every split of their box, and in some part of it', () => {
    for (const { label, house, total, instance, goal } of houses) {
      const packing = packedAlong(house, instance, goal);
      expect(packing, label).toBeDefined();
      const inParts = range(PARTS_OF_A_BOX).filter((part) => packedAlong(house, instance, goal, part));
      expect(inParts.length, label).toBeGreaterThan(0);
      const rooms = packing.rooms.map((room) => room.placement);
      expect(solutionFrom(instance, rooms, packing.domains).total, label).toBeGreaterThanOrEqual(total);
    }
  });
});

it('needs a gap for each run of cells that is cut off from the rooms of its row or column', () => {
  // A U: two arms of 1 by 2 on a base of 3 by 1. Its perimeter of 16 is that of a 3 by 3 box with two gaps.
  const base = tileOf('hall', 3, 1, { furniture: { north: 2, south: 5, east: 1, west: 1 } });
  const arm = tileOf('twin-room', 1, 2, { furniture: { north: 1, east: 3, south: 0, west: 3 } });
  const unused = [base, arm, arm].map((tile, id) => ({ id: `${id}`, tile }));
  const plan = onPlot(planOf({ unused }), 3, 3);
  const target = solveWithin(plan, 5000).best.total;
  const packed = (maxPerimeter) =>
    finish(new Searches(instanceOf(plan, []), { seed: '' }).pack({ target, maxPerimeter }));
  expect(packed(16).house.rooms).toHaveLength(3);
  expect(packed(14)).toBe('none');
});

it('finds a house that spans the widest plot, whichever room the search starts with', () => {
  const end = tileOf('twin-room', 8, 1, { windows: { north: 0, east: 0, south: 0, west: 1 } });
  const unused = [end, tileOf('hall', 10, 1), end].map((tile, id) => ({ id: `${id}`, tile }));
  const plan = onPlot(planOf({ unused }), 26, 1);
  const { total, house } = solveWithin(plan, 2000).best;
  expect(house.rooms).toHaveLength(3);
  for (const seed of range(20)) {
    const searches = new Searches(instanceOf(plan, []), { seed: `${seed}` });
    expect(finish(searches.grow({ target: total, order: 'roomsFirst', steps: 3000 })).total).toBe(total);
  }
});
