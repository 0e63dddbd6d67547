import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../src/engine/language.js';
import { range } from '../../../src/engine/lists.js';
import { listUnits, SIDES } from '../../../src/home/rules/grid.js';
import { changedRules, PRESETS } from '../../../src/home/rules/house-rules.js';
import { rulesLine } from '../../../src/home/rules/house-rules.words.js';
import { isKind } from '../../../src/home/rules/kinds.js';
import { mayBeEntrance } from '../../../src/home/rules/legality.js';
import { generalRule } from '../../../src/home/rules/scoring.words.js';
import { neededForMost, perimeterAward } from '../../../src/home/rules/ties.js';
import { judgeHouse } from '../../../src/home/solver/verdict.js';
import { checkPlan } from '../../../src/index.js';
import { bungalow, planOf, withRoom } from '../../support/plans.js';
import { holds } from '../../support/properties.js';
import { anyPlan, randomPlan } from '../../support/random-plans.js';
import { anyRules } from '../../support/random-rules.js';

const isBedroom = ({ kind }) => isKind(kind, 'any-bedroom');
const isWet = ({ kind }) => isKind(kind, 'any-bath') || isKind(kind, 'any-wc');

/** Every route from the entrance that enters no room twice. */
function routesIn({ doors, entrance }, route = [entrance]) {
  const next = doors.flatMap(([one, other]) => (one === route.at(-1) ? [other] : other === route.at(-1) ? [one] : []));
  return [
    route,
    ...next.filter((room) => !route.includes(room)).flatMap((room) => routesIn({ doors }, [...route, room])),
  ];
}

function looksOffPlot({ x, y, width, depth, windows }, plot) {
  const outside = (side, unit) =>
    ({ north: [x + unit, y - 1], south: [x + unit, y + depth], west: [x - 1, y + unit], east: [x + width, y + unit] })[
      side
    ];
  return SIDES.filter((side) => side !== plot.road)
    .flatMap((side) => listUnits(windows[side]).map((unit) => outside(side, unit)))
    .some(([column, row]) => column < 0 || row < 0 || column >= plot.width || row >= plot.depth);
}

/** The three violations, straight from their definitions. */
function byDefinition(plan) {
  const { rooms, entrance, plot } = plan;
  const routes = routesIn(plan);
  const isBehindBedroom = (index) => {
    const own = routes.filter((route) => route.at(-1) === index);
    return own.length > 0 && own.every((route) => route.slice(0, -1).some((passed) => isBedroom(rooms[passed])));
  };
  return rooms.flatMap((room, index) => [
    ...(index === entrance && (isBedroom(room) || isWet(room)) ? [`entrance-private ${room.id}`] : []),
    ...(!isWet(room) && isBehindBedroom(index) ? [`through-bedroom ${room.id}`] : []),
    ...(looksOffPlot(room, plot) ? [`window-off-plot ${room.id}`] : []),
  ]);
}

const brokenBy = (plan) => (judgeHouse(plan).violations ?? []).map(({ code, rooms }) => `${code} ${rooms[0]?.id}`);

it('adds to the violations just those that the definitions give', () => {
  const seen = new Set();
  for (const seed of range(300)) {
    const drawn = planOf(randomPlan(seed));
    const entrance = drawn.variant === 'first' ? 0 : seed % drawn.rooms.length;
    const plan = { ...drawn, entrance, plot: { ...drawn.plot, width: 13 - (seed % 5), depth: 12 - (seed % 4) } };
    const added = byDefinition(plan);
    expect(brokenBy({ ...plan, rules: PRESETS.liveable }).sort()).toEqual([...brokenBy(plan), ...added].sort());
    expect(mayBeEntrance(plan.rooms[entrance].kind, PRESETS.liveable)).toBe(!added.join().includes('entrance-private'));
    for (const violation of added) seen.add(violation.split(' ')[0]);
  }
  expect(seen.size).toBe(3);
});

it('scores each line 0 or what the rules give it, and says why in both languages', () => {
  holds(
    fc.property(anyPlan, anyRules, fc.constantFrom(...LANGUAGES), (json, rules, lang) => {
      const { lines, violations } = checkPlan({ ...json, rules }, { lang });
      for (const { id, points } of lines) {
        const worth = rules.points[id.replace(/.*\./, '')];
        expect([null, 0, id === 'unused' ? (json.unused - 1) * worth : worth]).toContain(points);
      }
      const sentences = [
        ...lines.map(({ why }) => why),
        ...violations.map(({ message }) => message),
        rulesLine(rules, lang),
      ];
      expect(sentences.join()).not.toMatch(/undefined|\[object/);
    }),
    150,
  );
});

describe('a ruling on a line', () => {
  const lineIn = (json, rules, id) => checkPlan({ ...json, rules }).lines.find((line) => line.id === id);

  it('gives the hall its points only as the entrance', () => {
    const rules = { hall: 'entrance' };
    expect(lineIn(bungalow(), rules, 'hall')).toMatchObject({ points: 2, why: 'hall is the entrance' });
    expect(lineIn(bungalow({ entrance: 'sauna' }), rules, 'hall')).toMatchObject({
      points: 0,
      why: 'the entrance is in sauna, not in hall',
    });
    const hallless = withRoom('hall', { kind: 'corridor' }, bungalow({ entrance: 'hall' }));
    expect(lineIn(hallless, rules, 'hall')).toMatchObject({ points: 0, why: 'there is no hall' });
  });

  it('asks for two rooms, which may both be bathrooms with WC', () => {
    const pointsFor = (json) => lineIn(json, { wcAndBathroom: 'two-rooms' }, 'wc-and-bathroom').points;
    const withSecond = (kind) => withRoom('sauna', { kind });
    expect(
      [bungalow(), ...['wc', 'bathroom', 'bathroom-wc'].map(withSecond), withRoom('bath', { kind: 'wc' })].map(
        pointsFor,
      ),
    ).toEqual([0, 2, 2, 2, 0]);
  });

  it('asks for a WC', () => {
    const pointsFor = (json) => ['always', 'needs-wc'].map((wcDoor) => lineIn(json, { wcDoor }, 'wc-door').points);
    expect([bungalow(), withRoom('bath', { kind: 'bathroom' })].map(pointsFor)).toEqual([
      [1, 1],
      [1, 0],
    ]);
  });

  it('is in the words for that line', () => {
    const rules = changedRules({ hall: 'entrance', points: { perimeter: [5, 3, 1] } });
    expect(generalRule('hall', rules, 'en')).toBe('a hall with the entrance in it');
    expect(generalRule('perimeter', rules, 'en')).toMatch(/; \+3 and \+1 for the next places$/);
    expect(generalRule('perimeter', changedRules({ points: { perimeter: [2] } }), 'cs')).toBe('nejmenší obvod u stolu');
  });
});

it.each([
  ['en', 'furniture blocks the wall that it shares with "corridor" and "parents"'],
  ['cs', 'na stěně společné s místnostmi „corridor“ a „parents“ překáží vybavení'],
])('says in %s what keeps a door from a room that none leads to', (lang, cause) => {
  const { doors: _, ...plan } = withRoom('living', { furniture: ['east', 'south'] });
  expect(checkPlan(plan, { lang }).violations).toMatchObject([
    { code: 'unreachable', message: expect.stringContaining(cause) },
  ]);
});

it('finds the example house as good to live in as the strictest preset asks', () => {
  const json = JSON.parse(readFileSync('fixtures/examples/ann.json', 'utf8'));
  expect(checkPlan({ ...json, rules: 'liveable' })).toMatchObject(json.expect);
});

it('settles ties either way', () => {
  const awards = (changes) => {
    const perimeters = [30, 30, 32, 34];
    return perimeters.map((own, seat) => perimeterAward(own, perimeters.toSpliced(seat, 1), changedRules(changes)));
  };
  expect(awards({})).toEqual([3, 3, 0, 0]);
  expect(awards({ perimeterTie: 'dense' })).toEqual([3, 3, 1, 0]);
  expect(awards({ points: { perimeter: [5, 4, 2] } })).toEqual([5, 5, 2, 0]);
  const needed = (mostTie) => [0, 1, 3].map((best) => neededForMost(best, changedRules({ mostTie })));
  expect([needed('nobody'), needed('all')]).toEqual([
    [1, 2, 4],
    [1, 1, 3],
  ]);
});
