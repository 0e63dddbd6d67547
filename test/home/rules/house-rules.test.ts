import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../src/engine/language.js';
import { range } from '../../../src/engine/lists.js';
import { listUnits, SIDES } from '../../../src/home/rules/grid.js';
import {
  asPreset,
  changedRules,
  changesIn,
  firstPoints,
  isSameRules,
  PRESETS,
} from '../../../src/home/rules/house-rules.js';
import { rulesLine } from '../../../src/home/rules/house-rules.words.js';
import { isKind } from '../../../src/home/rules/kinds.js';
import { mayBeEntrance } from '../../../src/home/rules/legality.js';
import { generalRule } from '../../../src/home/rules/scoring.words.js';
import { neededForMost, perimeterAward } from '../../../src/home/rules/ties.js';
import { judgeHouse } from '../../../src/home/solver/verdict.js';
import { checkPlan } from '../../../src/index.js';
import { bungalow, planOf, room, withRoom } from '../../support/plans.js';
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

describe('a ruling on legality', () => {
  const violationsOf = (json) => judgeHouse(planOf({ ...json, rules: 'liveable' })).violations ?? [];
  /** Rooms in a row along the road, each with a door to the next, entered by the first. */
  const suiteOf = (kinds) =>
    bungalow({
      rooms: kinds.map((kind, index) => room(`r${index}`, kind, '1x1', `${'ABCDE'[index]}10`)),
      doors: kinds.slice(1).map((_, index) => [`r${index}`, `r${index + 1}`]),
      entrance: 'r0',
    });

  it.each([
    [['hall', 'twin-room', 'wc', 'bathroom'], []],
    [['hall', 'twin-room', 'wc', 'special'], ['through-bedroom r3 r1']],
    [
      ['hall', 'twin-room', 'single-room', 'special'],
      ['through-bedroom r2 r1', 'through-bedroom r3 r2'],
    ],
    [
      ['twin-room', 'hall'],
      ['entrance-private r0', 'through-bedroom r1 r0'],
    ],
    [['wc', 'hall'], ['entrance-private r0']],
  ])('finds in the suite %j: %j', (kinds, found) => {
    expect(
      violationsOf(suiteOf(kinds)).map(({ code, rooms, by }) => [code, rooms[0].id, by?.id].join(' ').trim()),
    ).toEqual(found);
  });

  it('lets a bedroom have a door to a room that is also reached by a way around it', () => {
    const rooms = [
      room('hall', 'hall', '1x1', 'A10'),
      room('bed', 'twin-room', '1x1', 'A9'),
      room('way', 'corridor', '1x1', 'B10'),
      room('gym', 'special', '1x1', 'B9'),
    ];
    const doors = ['bed', 'way'].flatMap((id) => ['hall', 'gym'].map((other) => [id, other]));
    expect(violationsOf(bungalow({ rooms, doors }))).toEqual([]);
  });

  it('allows a window that looks along the boundary', () => {
    const rooms = [room('hall', 'hall', '2x2', 'A2', { windows: ['north 1'] })];
    expect(violationsOf(bungalow({ rooms, doors: [] }))).toEqual([]);
  });

  it('lets a private room be the entrance only under the literal rules', () => {
    const may = (rules) => ['hall', 'bathroom', 'twin-room'].map((kind) => mayBeEntrance(kind, rules));
    expect([may(PRESETS.literal), may(PRESETS.sensible)]).toEqual([
      [true, true, true],
      [true, false, false],
    ]);
  });

  it.each([
    ['north', 'B1', 'B2'],
    ['west', 'A2', 'B2'],
    ['south', 'B9', 'B8'],
    ['east', 'K2', 'J2'],
  ])('forbids a window to the %s at %s, but not at %s or towards the road', (side, atEdge, inside) => {
    const found = (at, road = side === 'south' ? 'north' : 'south') => {
      const rooms = [room('hall', 'hall', '2x2', at, { windows: [`${side} 2`] })];
      return violationsOf(bungalow({ plot: { size: '12x10', road }, rooms, doors: [] }));
    };
    expect(found(atEdge)).toMatchObject([
      { code: 'window-off-plot', rooms: [{ id: 'hall' }], spot: { side, units: 0b10 } },
    ]);
    expect([found(inside), found(atEdge, side)]).toEqual([[], []]);
  });
});

describe('rules', () => {
  const own = { mostTie: 'all', points: { perimeter: [4, 2] } };

  it('are told by the fewest changes', () => {
    expect(changesIn(changedRules(own))).toEqual(own);
    expect(changesIn(PRESETS.sensible)).toEqual({ hall: 'entrance', entrance: 'day-room', wcDoor: 'needs-wc' });
    expect(changesIn(PRESETS.liveable, PRESETS.sensible)).toEqual({ bedrooms: 'quiet', windows: 'on-plot' });
  });

  it('are the same when their values are', () => {
    const perimeters = [
      [3, 1],
      [3, 2],
    ];
    expect(
      perimeters.map((perimeter) => isSameRules(changedRules({ points: { perimeter } }), PRESETS.literal)),
    ).toEqual([true, false]);
  });

  it.each([
    ['literal', { hall: 'entrance' }],
    ['sensible', { bedrooms: 'quiet' }],
    ['liveable', own],
  ])('are named after the strictest preset that they hold whole: %s with %j', (preset, changes) => {
    expect(asPreset(changedRules(changes, PRESETS[preset]))).toEqual({ preset, changes });
  });

  it('value the perimeter by its first place', () => {
    expect(['perimeter', 'no-wc'].map((id) => firstPoints(PRESETS.literal, id))).toEqual([3, -3]);
  });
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
