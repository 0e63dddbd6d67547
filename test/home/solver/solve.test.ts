import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { diceFor } from '../../../src/engine/shuffle.js';
import { layRoom } from '../../../src/home/rules/tile.js';
import { groundOf } from '../../../src/home/solver/ground.js';
import { whyNoHouse } from '../../../src/home/solver/obstacles.js';
import { randomHouse } from '../../../src/home/solver/random.js';
import { finish } from '../../../src/home/solver/search.js';
import { solve, solveWithin } from '../../../src/home/solver/solve.js';
import { Workshop } from '../../../src/home/solver/workshop.js';
import { readHands } from '../../bench/hands/read.js';
import { bestOverHouses, NO_HOUSE, totalOf } from './exhaustive.js';
import { onPlot, planOf, randomFamily, randomTile, smallHand, tileOf } from './samples.js';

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

/** Every tile lies in one heap on the plot, and some more are only counted. */
function heaped(plan, unused) {
  const heap = plan.unused.map((piece) => layRoom(piece, { x: 0, y: 0 }, 0));
  return { ...plan, rooms: [...plan.rooms, ...heap], entrance: 0, unused };
}

/** Two long tiles on a plot too wide for the search to slide it all the way. */
function longHand(dice) {
  const unused = range(2).map((id) => ({ id: `${id}`, tile: randomTile(dice, { width: 5 + dice(16), depth: 1 }) }));
  const family = randomFamily(
    dice,
    unused.map(({ tile }) => tile),
  );
  return onPlot({ ...smallHand(dice, 1), unused, family }, 15 + dice(12), 1 + dice(3));
}

const HANDS = [
  ['the full game', 45, (dice, seed) => smallHand(dice, 1 + (seed % 3))],
  ['the first game', 60, (dice, seed) => smallHand(dice, 1 + (seed % 3), 'first')],
  ['unused tiles that are only counted', 24, (dice, seed) => heaped(smallHand(dice, 1 + (seed % 3)), dice(3))],
  ['four tiles on a small plot', 8, (dice) => onPlot(smallHand(dice, 4), 4, 2)],
  ['long tiles on a wide plot', 30, longHand],
];

describe.each(HANDS)('solve against trying every house: %s', (name, count, deal) => {
  it.each(['alone', 'at a table'])('keeps total ≤ optimum ≤ bound and ends at the optimum, %s', (company) => {
    let solved = 0;
    for (const seed of range(count)) {
      const dice = diceFor(`${seed}`, `${name} ${company}`);
      const plan = deal(dice, seed);
      const rivals = company === 'alone' ? [] : rivalsFor(dice, plan.variant);
      const optimum = bestOverHouses(plan, rivals);
      expectOptimum(plan, rivals, optimum, `seed ${seed}`);
      if (optimum === NO_HOUSE) continue;
      solved++;
      // Renovation often finds the optimum first, which would hide a proving search that skips it.
      for (const order of ['roomsFirst', 'linesFirst']) {
        const search = new Workshop(groundOf(plan, rivals), '').attempt({ target: optimum, order, steps: 1e6 });
        expect(finish(search).total, `seed ${seed}, ${order}`).toBe(optimum);
      }
    }
    expect(solved).toBeGreaterThan(count / 3);
  });
});

describe('solve', () => {
  const hands = readHands('tight');
  const toTheEnd = (plan, options) => solveWithin(plan, Number.POSITIVE_INFINITY, options);

  it('proves the totals that are known for hands of real size', () => {
    for (const { plan, bestKnown } of [...readHands('roomy').slice(0, 5), ...hands.slice(0, 3)]) {
      const { best, proven } = solveWithin(plan, 6000);
      expect(proven).toBe(true);
      expect(best.total).toBeGreaterThanOrEqual(bestKnown);
    }
  });

  it('never names a bound above full marks', () => {
    const unused = range(10).map((id) => ({ id: `${id}`, tile: tileOf('corridor', 2, 2) }));
    const family = ['mother', 'father', 'son', 'son'].map((role) => ({ role, wishes: [] }));
    const plan = onPlot({ ...smallHand(diceFor('bound', 'hand'), 1, 'full'), unused, family }, 9, 9);
    expect(solveWithin(plan, 0).bound).toBe(15);
  });

  it('starts from the house that it was given', () => {
    const { house, total } = solveWithin(hands[0].plan, 3000).best;
    expect(solveWithin(house.plan, 0).best.total).toBe(total);
    expect(solveWithin({ ...house.plan, doors: null }, 0).best.total).toBe(total);
  });

  it('builds the same house every time, and another for another seed', () => {
    const roomsFor = (seed) => solveWithin(hands[1].plan, 2000, { seed }).best.house.plan.rooms;
    expect(roomsFor('a')).toEqual(roomsFor('a'));
    expect(roomsFor('b')).not.toEqual(roomsFor('a'));
  });

  it('packs equal squares into a square and enters by the hall', () => {
    const kinds = [...range(8).map(() => 'special'), 'hall'];
    const unused = [...kinds, 'corridor'].map((kind, id) => ({ id: `${id}`, tile: tileOf(kind, 2, 2) }));
    const { house } = toTheEnd(onPlot(planOf({ unused }), 20, 20)).best;
    expect(house.perimeter).toBe(24);
    expect(house.rooms.find((room) => room.isEntrance).room.kind).toBe('hall');
  });

  it('claims no proof from the part of a very large hand that it searches', () => {
    const unused = range(40).map((id) => ({ id: `${id}`, tile: tileOf('corridor', 1, 1) }));
    const rooms = unused.map((piece, at) => layRoom(piece, { x: at % 8, y: 7 - Math.floor(at / 8) }, 0));
    const allBuilt = toTheEnd(planOf({ rooms, entrance: 0 })).best;
    const { best, bound, proven } = solveWithin(planOf({ unused }), 3000);
    expect(allBuilt.house.rooms).toHaveLength(40);
    expect(best.house.rooms).toHaveLength(30);
    expect(bound).toBeGreaterThanOrEqual(allBuilt.total);
    expect(proven).toBe(false);
  });

  const blocked = { north: 3, east: 3, south: 3, west: 3 };
  const hall = layRoom({ id: 'hall', tile: tileOf('hall', 2, 2, { origin: 'printed-hall' }) }, { x: 0, y: 0 }, 0);
  const first = { variant: 'first', rooms: [hall], entrance: 0, plot: { width: 3, depth: 3, road: 'south', hall } };
  const setTile = tileOf('wc', 1, 1, { origin: 'set', code: 'WC-1' });

  it.each([
    ['no-tiles', [], {}],
    ['nothing-fits', [tileOf('hall', 9, 1)], {}],
    ['no-way-in', [tileOf('hall', 2, 2, { furniture: blocked })], {}],
    ['only-grey-tiles', [tileOf('corridor', 1, 1)], first],
    ['no-room-by-hall', [tileOf('wc', 2, 2)], first],
    ['too-many-tiles', range(10).map(() => tileOf('wc', 1, 1)), first],
    ['tile-reused', [setTile, setTile], {}],
  ])('proves that there is no house, and says why: %s', (code, tiles, more) => {
    const plan = planOf({ unused: tiles.map((tile, id) => ({ id: `${id}`, tile })), ...more });
    expect(toTheEnd(plan)).toEqual({ best: undefined, bound: NO_HOUSE, proven: false });
    const obstacle = whyNoHouse(plan, []);
    expect(obstacle.violation?.code ?? obstacle.code).toBe(code);
  });
});

describe('randomHouse', () => {
  it('builds legal houses of most tiles, which differ with the dice', () => {
    const [{ plan }] = readHands('roomy');
    const houses = range(20).map((seed) => randomHouse(plan, diceFor(`${seed}`, 'random')));
    for (const { house, total } of houses) expect(totalOf(house.plan)).toBe(total);
    expect(houses.filter(({ house }) => house.rooms.length > plan.unused.length / 2).length).toBeGreaterThan(10);
    expect(new Set(houses.map(({ total }) => total)).size).toBeGreaterThan(3);
  });
});
