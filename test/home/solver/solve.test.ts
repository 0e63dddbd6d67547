import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { rngFor } from '../../../src/engine/shuffle.js';
import { PRESETS } from '../../../src/home/rules/house-rules.js';
import { layRoom } from '../../../src/home/rules/tile.js';
import { randomHouse } from '../../../src/home/solver/random.js';
import { solve, solveWithin, whyNoHouse } from '../../../src/home/solver/solve.js';
import { judgeTable } from '../../../src/home/solver/verdict.js';
import { readFirstReleaseTables, readHands } from '../../bench/hands/read.js';
import { NO_HOUSE, totalOf } from './exhaustive.js';
import { assisted, onPlot, planOf, smallHand, tileOf } from './samples.js';

describe('solve', () => {
  const hands = readHands('tight');
  const toTheEnd = (plan, options) => solveWithin(plan, Number.POSITIVE_INFINITY, options);

  it('proves the totals that are known for hands of real size', () => {
    for (const { plan, bestKnown } of [...readHands('roomy').slice(0, 5), ...hands.slice(0, 3)]) {
      let [steps, progress] = [0, undefined];
      for (progress of solve(plan)) if (progress.proven || ++steps > 50_000) break;
      expect(progress.proven).toBe(true);
      expect(progress.best.total).toBeGreaterThanOrEqual(bestKnown);
    }
  });

  it('never names a bound above full marks', () => {
    const unused = range(10).map((id) => ({ id: `${id}`, tile: tileOf('corridor', 2, 2) }));
    const family = ['mother', 'father', 'son', 'son'].map((role) => ({ role, wishes: [] }));
    const plan = onPlot({ ...smallHand(rngFor('bound', 'hand'), 1, 'full'), unused, family }, 9, 9);
    expect(solveWithin(plan, 0).bound).toBe(15);
  });

  it('starts from the house that it was given', () => {
    const { house, total } = solveWithin(hands[0].plan, 3000).best;
    expect(solveWithin(house.plan, 0).best.total).toBe(total);
    expect(solveWithin({ ...house.plan, doors: null }, 500).given.total).toBe(total);
  });

  it('builds the same house every time, and another for another seed', () => {
    const roomsFor = (seed) => solveWithin(hands[1].plan, 2000, { seed }).best.house.plan.rooms;
    expect(roomsFor('a')).toEqual(roomsFor('a'));
    expect(roomsFor('b')).not.toEqual(roomsFor('a'));
  });

  it('is proven sooner with a partner, and ends in the same house however fast that is', () => {
    const [house, ...rivals] = judgeTable(readFirstReleaseTables()[3]).map((verdict) => verdict.house);
    const runs = [0, 2].map((speed) => {
      let [steps, best] = [0, undefined];
      for (const progress of assisted(house.plan, rivals, speed)) {
        if (!progress.proven) steps++;
        ({ best } = progress);
      }
      return { steps, plan: best.house.plan };
    });
    expect(runs[1].steps).toBeLessThan(runs[0].steps);
    const alone = toTheEnd(house.plan, { rivals }).best.house.plan;
    expect(runs.map(({ plan }) => plan)).toEqual([alone, alone]);
    // Only after these do the two search together.
    expect(runs[1].steps).toBeGreaterThan(2000);
  });

  it('packs equal squares into a square and enters by the hall', () => {
    const kinds = [...range(8).map(() => 'special'), 'hall'];
    const unused = [...kinds, 'corridor'].map((kind, id) => ({ id: `${id}`, tile: tileOf(kind, 2, 2) }));
    const {
      best: { house },
      isSmallest,
    } = toTheEnd(onPlot(planOf({ unused }), 20, 20));
    expect([house.perimeter, isSmallest]).toEqual([24, true]);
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
    ['only-private-rooms', [tileOf('wc', 2, 2)], { rules: PRESETS.sensible }],
    ['only-grey-tiles', [tileOf('corridor', 1, 1)], first],
    ['no-room-by-hall', [tileOf('wc', 2, 2)], first],
    ['too-many-tiles', range(10).map(() => tileOf('wc', 1, 1)), first],
    ['tile-reused', [setTile, setTile], {}],
  ])('proves that there is no house, and says why: %s', (code, tiles, more) => {
    const plan = planOf({ unused: tiles.map((tile, id) => ({ id: `${id}`, tile })), ...more });
    expect(toTheEnd(plan)).toMatchObject({ best: undefined, bound: NO_HOUSE, proven: false, finished: true });
    const obstacle = whyNoHouse(plan, []);
    expect(obstacle.violation?.code ?? obstacle.code).toBe(code);
  });
});

describe('randomHouse', () => {
  it('builds legal houses of most tiles, which differ with the rng', () => {
    const [{ plan }] = readHands('roomy');
    const houses = range(20).map((seed) => randomHouse(plan, rngFor(`${seed}`, 'random')));
    for (const { house, total } of houses) expect(totalOf(house.plan)).toBe(total);
    expect(houses.filter(({ house }) => house.rooms.length > plan.unused.length / 2).length).toBeGreaterThan(10);
    expect(new Set(houses.map(({ total }) => total)).size).toBeGreaterThan(3);
  });
});
