// Hands small enough to try every house, under any rules, alone and at a table.
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { rngFor } from '../../../src/engine/shuffle.js';
import { scoreHouse } from '../../../src/home/rules/scoring.js';
import { layRoom } from '../../../src/home/rules/tile.js';
import { flawScoreOf, graveFlawsOf } from '../../../src/home/solver/flaws.js';
import { instanceOf } from '../../../src/home/solver/instance.js';
import { NO_LIMIT } from '../../../src/home/solver/model/domains.js';
import { canPack } from '../../../src/home/solver/packing/search.js';
import { randomHouse } from '../../../src/home/solver/random.js';
import { finish } from '../../../src/home/solver/search.js';
import { Searches } from '../../../src/home/solver/searches.js';
import { solve } from '../../../src/home/solver/solve.js';
import { eachHouse, NO_HOUSE, totalOf } from './exhaustive.js';
import { assisted, onPlot, randomFamily, randomTile, smallHand, THOROUGHNESS, underAnyRules } from './samples.js';

/** Up to four, and some twice, so that perimeters and "most" wishes tie. */
function rivalsFor(rng, variant) {
  const houses = range(1 + rng(3)).map(() => randomHouse(smallHand(rng, 1 + rng(3), variant), rng)?.house);
  return [...houses, ...houses.slice(0, rng(2))].filter((house) => house !== undefined);
}

function figuresOf(house, rivals) {
  const { total, lines } = scoreHouse(house, rivals);
  const points = total - (lines.find(({ id }) => id === 'perimeter')?.points ?? 0);
  return {
    total,
    grave: graveFlawsOf(house).length,
    perimeter: house.perimeter,
    flawScore: flawScoreOf(house),
    points,
  };
}

/** The figures of every house, the best first. */
function allFigures(plan, rivals) {
  const all = new Map();
  eachHouse(plan, (house) => {
    const figures = figuresOf(house, rivals);
    all.set(Object.values(figures).join(), figures);
  });
  const order = (one, other) =>
    other.total - one.total ||
    one.grave - other.grave ||
    one.perimeter - other.perimeter ||
    one.flawScore - other.flawScore;
  return [...all.values()].sort(order);
}

/** Runs the solver to its end, and holds every report on the way to the truth. */
function expectOptimum(plan, rivals, all, label, isAssisted) {
  const optimum = all[0]?.total ?? NO_HOUSE;
  const smallest = Math.min(...all.filter(({ total }) => total === optimum).map(({ perimeter }) => perimeter));
  let latest;
  for (const progress of isAssisted ? assisted(plan, rivals, 3) : solve(plan, { rivals })) {
    if (progress === latest) continue;
    latest = progress;
    const { best, bound, proven, isSmallest } = progress;
    expect(best?.total ?? NO_HOUSE, label).toBeLessThanOrEqual(optimum);
    expect(bound, label).toBeGreaterThanOrEqual(optimum);
    expect(proven, label).toBe(best?.total === bound);
    if (best) expect(totalOf(best.house.plan, rivals), label).toBe(best.total);
    if (isSmallest) expect(best.house.perimeter, label).toBe(smallest);
  }
  expect([latest.best && figuresOf(latest.best.house, rivals), latest.bound], label).toEqual([all[0], optimum]);
  expect(latest.isSmallest, label).toBe(all[0]?.perimeter === smallest);
}

/** One search often finds the optimum first, which would hide another that skips it. So each is asked by itself. */
function expectEachSearchToFind(plan, rivals, all, label) {
  const instance = instanceOf(plan, rivals);
  const isAsGood = (one, other) =>
    one.points >= other.points && one.perimeter <= other.perimeter && one.flawScore <= other.flawScore;
  for (const figures of all.filter((one) => !all.some((other) => other !== one && isAsGood(other, one)))) {
    const goal = { target: figures.points, maxPerimeter: figures.perimeter, maxFlawScore: figures.flawScore };
    const searches = new Searches(instance, { seed: '' });
    const inParts = new Searches(instance, { seed: '', role: 'first' });
    const answers = [
      ...['roomsFirst', 'linesFirst'].map((order) => searches.grow({ ...goal, order, steps: 1e6 })),
      ...(canPack(instance, goal.maxPerimeter) ? [searches.pack(goal), inParts.pack(goal)] : []),
    ].map(finish);
    for (const answer of answers) expect(answer.house && figuresOf(answer.house, rivals), label).toEqual(figures);
    if (!canPack(instance, NO_LIMIT)) continue;
    const onWholePlot = finish(searches.pack({ ...goal, maxPerimeter: NO_LIMIT }));
    expect(onWholePlot.house && figuresOf(onWholePlot.house, rivals).points, label).toBeGreaterThanOrEqual(
      figures.points,
    );
  }
}

/** Every tile lies in one heap on the plot, and some more are only counted. */
function heaped(plan, unused) {
  const heap = plan.unused.map((piece) => layRoom(piece, { x: 0, y: 0 }, 0));
  return { ...plan, rooms: [...plan.rooms, ...heap], entrance: 0, unused };
}

/** Two long tiles on a plot too wide for the search to slide it all the way. */
function longHand(rng) {
  const unused = range(2).map((id) => ({ id: `${id}`, tile: randomTile(rng, { width: 5 + rng(16), depth: 1 }) }));
  const family = randomFamily(
    rng,
    unused.map(({ tile }) => tile),
  );
  return onPlot({ ...smallHand(rng, 1), unused, family }, 15 + rng(12), 1 + rng(3));
}

const HANDS = [
  ['the full game', 18, (rng, seed) => smallHand(rng, 1 + (seed % 3))],
  ['the first game', 24, (rng, seed) => smallHand(rng, 1 + (seed % 3), 'first')],
  ['unused tiles that are only counted', 6, (rng, seed) => heaped(smallHand(rng, 1 + (seed % 3)), rng(3))],
  ['four tiles on a small plot', 4, (rng) => onPlot(smallHand(rng, 4), 4, 2)],
  ['long tiles on a wide plot', 10, longHand],
];

describe.each(HANDS)('solve against trying every house: %s', (name, count, deal) => {
  it.each(['alone', 'at a table'])('keeps total ≤ optimum ≤ bound and ends with the best house, %s', (company) => {
    let solved = 0;
    for (const seed of range(count * THOROUGHNESS)) {
      const rng = rngFor(`${seed}`, `${name} ${company}`);
      const plan = underAnyRules(deal(rng, seed), rng);
      const rivals = company === 'alone' ? [] : rivalsFor(rng, plan.variant);
      const all = allFigures(plan, rivals);
      expectOptimum(plan, rivals, all, `seed ${seed}`, seed % 2 === 1);
      expectEachSearchToFind(plan, rivals, all, `seed ${seed}`);
      if (all.length > 0) solved++;
    }
    expect(solved).toBeGreaterThan((count * THOROUGHNESS) / 4);
  });
});
