import { describe, expect, it } from 'vitest';
import { checkHouse } from '../../../src/home/rules/legality.js';
import { distanceToRoad } from '../../../src/home/rules/openings.js';
import { kindSuits } from '../../../src/home/rules/plan.js';
import { judgeHouse, judgeTable } from '../../../src/home/solver/verdict.js';
import { checkPlan } from '../../../src/index.js';
import { bungalow, planOf, room, withRoom } from '../../support/plans.js';

const violationsIn = (json) => checkPlan(json).violations.map(({ code, rooms }) => [code, ...rooms].join(' '));
const messagesIn = (json) => checkPlan(json).violations.map(({ message }) => message);
const withMore = (rooms, doors = []) =>
  bungalow({ rooms: [...bungalow().rooms, ...rooms], doors: [...bungalow().doors, ...doors] });
const firstGame = (rooms, doors, more = {}) =>
  bungalow({
    variant: 'first',
    plot: { size: '10x8', road: 'south', hall: { size: '2x2', at: 'E5' } },
    rooms,
    doors,
    ...more,
  });

describe('a house of the full game', () => {
  it('is legal with a window on the edge of the plot', () => expect(violationsIn(bungalow())).toEqual([]));

  it.each([
    [
      'a room past the east edge',
      bungalow({ plot: { size: '9x10', road: 'south' } }),
      ['off-plot children', 'off-plot sauna'],
    ],
    ['a room past the south edge', bungalow({ plot: { size: '12x6', road: 'south' } }), ['off-plot garage']],
    [
      'a room beyond any plot',
      withRoom('sauna', { at: 'AB40' }),
      ['off-plot sauna', 'door-not-adjacent corridor sauna'],
    ],
    ['rooms with a cell in common', withRoom('sauna', { size: '2x2' }), ['overlap garage sauna']],
    ['a window into a room', withRoom('parents', { turn: 90 }), ['window-blocked parents']],
    ['two such windows, once', withRoom('parents', { windows: ['east', 'west'] }), ['window-blocked parents']],
    [
      'a door at a corner',
      withMore([room('wc', 'wc', '1x1', 'J8')], [['wc', 'garage']]),
      ['door-not-adjacent garage wc'],
    ],
    ['a door through furniture', withRoom('bath', { furniture: ['north'] }), ['door-blocked corridor bath']],
    ['a room with no door', withMore([room('wc', 'wc', '1x1', 'K4')]), ['unreachable wc']],
    [
      'an entrance with no free unit',
      withRoom('hall', { windows: ['south 1'], furniture: ['south 2'] }),
      ['entrance-blocked hall'],
    ],
    [
      'an entrance behind a distant room',
      withMore([room('wc', 'wc', '2x1', 'E10')]),
      ['unreachable wc', 'entrance-blocked hall'],
    ],
    ['a gate away from the road', withRoom('garage', { gate: 'east 2-3' }), ['gate-blocked garage']],
    [
      'a room in front of one unit of the gate',
      withMore([room('wc', 'wc', '1x1', 'I9')]),
      ['unreachable wc', 'gate-blocked garage'],
    ],
    ['no rooms', bungalow({ rooms: [], doors: [] }), ['nothing-built']],
  ])('is illegal with %s', (_, plan, violations) => expect(violationsIn(plan)).toEqual(violations));

  it('needs the same unit free on both sides of a door', () => {
    const staggered = (unit) =>
      withRoom('corridor', { furniture: ['south 1'] }, withRoom('bath', { furniture: [`north ${unit}`] }));
    expect(violationsIn(staggered(1))).toEqual([]);
    expect(violationsIn(staggered(2))).toEqual(['door-blocked corridor bath']);
  });

  it('needs only one unit of the entrance to reach the road', () => {
    expect(violationsIn(withMore([room('wc', 'wc', '1x1', 'F7')], [['wc', 'hall']]))).toEqual([]);
  });

  it('reports a bad door once, however often it is listed', () => {
    expect(
      violationsIn(
        withMore(
          [],
          [
            ['sauna', 'hall'],
            ['hall', 'sauna'],
          ],
        ),
      ),
    ).toEqual(['door-not-adjacent hall sauna']);
  });

  it('names the cell where rooms overlap, and the room that shuts the entrance off', () => {
    const violationsOf = (json) => judgeHouse(planOf(json)).violations;
    expect(violationsOf(withRoom('sauna', { size: '2x2' }))).toMatchObject([{ cell: { x: 8, y: 4 } }]);
    expect(violationsOf(withMore([room('wc', 'wc', '2x1', 'E10')]))[1].by).toMatchObject([{ id: 'wc' }]);
  });

  it('has no room within reach while it has no entrance', () => {
    const { problems } = checkHouse({ ...planOf(bungalow()), entrance: null });
    expect(problems).toMatchObject(Array(8).fill({ code: 'unreachable', entrance: undefined }));
  });

  it('says how to mend', () => {
    expect(messagesIn(withRoom('parents', { turn: 90 }))[0]).toContain(
      'at G2 looks east into "children" (its north wall, turned 90°)',
    );
    expect(messagesIn(withMore([room('wc', 'wc', '1x1', 'K4')]))[0]).toContain('Add a door between it and "sauna"');
  });

  it.each([0, 90, 180, 270])('names the turn that brings a gate to the road, from %i°', (turn) => {
    const garageAt = (degrees) => withRoom('garage', { gate: turn === 90 ? 'north 2' : 'east 2', turn: degrees });
    const [message] = messagesIn(garageAt(turn)).filter((text) => text.includes('gate'));
    expect(violationsIn(garageAt(Number(/turn to (\d+)/.exec(message)[1])))).toEqual([]);
  });
});

describe('a house of the first game', () => {
  const wc = room('wc', 'wc', '2x2', 'E7', { furniture: ['north'] });

  it('may have doors through furniture and no way to the road', () => {
    expect(violationsIn(firstGame([wc], [['hall', 'wc']]))).toEqual([]);
  });

  it.each([
    ['a grey tile', firstGame([{ ...wc, kind: 'corridor' }], [['hall', 'wc']]), ['grey-tile wc']],
    ['ten tiles', firstGame([wc], [['hall', 'wc']], { unused: 9 }), ['too-many-tiles']],
    ['no room at the hall', firstGame([{ ...wc, at: 'A1' }], []), ['unreachable wc', 'nothing-built']],
    [
      'a room on the hall',
      firstGame(
        [wc, room('x', 'wc', '1x1', 'E6')],
        [
          ['hall', 'wc'],
          ['x', 'wc'],
        ],
      ),
      ['overlap hall x'],
    ],
  ])('is illegal with %s', (_, plan, violations) => expect(violationsIn(plan)).toEqual(violations));

  it('does not count the printed hall among the nine tiles', () => {
    expect(violationsIn(firstGame([wc], [['hall', 'wc']], { unused: 8 }))).toEqual([]);
  });
});

describe('a tile of the set', () => {
  const set = {
    tiles: [
      { code: 'H-1', kind: 'hall', size: '2x2' },
      { code: 'W-1', kind: 'wc', size: '1x1' },
      { code: 'H-2', kind: 'hall', size: '2x2' },
    ],
  };
  const house = (player, hall, more = {}) => ({
    ...bungalow({
      player,
      set,
      rooms: [
        { tile: hall, at: 'A1' },
        { tile: 'W-1', at: 'C1' },
      ],
      ...more,
    }),
    doors: undefined,
  });

  it('cannot be built twice, or be built and unused', () => {
    const rooms = [...house('Ann', 'H-1').rooms, { tile: 'w1', at: 'C2' }];
    expect(violationsIn(house('Ann', 'H-1', { rooms }))).toEqual(['tile-reused W-1#2']);
    expect(violationsIn(house('Ann', 'H-1', { unused: ['W-1'] }))).toEqual(['tile-reused W-1#2']);
  });

  it('is reported for the later house at a table', () => {
    const plans = [planOf(house('Ann', 'H-1')), planOf(house('Bob', 'H-2'))];
    expect(judgeHouse(plans[1]).status).toBe('legal');
    expect(judgeTable(plans)).toMatchObject([
      { status: 'legal', place: null },
      { status: 'illegal', place: null, violations: [{ code: 'tile-reused', owner: 'Ann' }] },
    ]);
  });

  it('is not held against a third house when two others share it', () => {
    const plans = [
      house('Ann', 'H-1'),
      house('Bob', 'H-1'),
      { ...house('Cyd', 'H-2'), rooms: [{ tile: 'H-2', at: 'A1' }] },
    ];
    expect(judgeTable(plans.map((plan) => planOf(plan))).map(({ status }) => status)).toEqual([
      'legal',
      'illegal',
      'legal',
    ]);
  });

  it('is not reused by a spelled-out room with its code', () => {
    expect(violationsIn(withRoom('sauna', { code: 'X-1' }, withRoom('bath', { code: 'X-1' })))).toEqual([]);
  });
});

it('measures the way to a road on any side', () => {
  const area = { x: 1, y: 2, width: 3, depth: 2 };
  const distances = ['north', 'west', 'south', 'east'].map((road) =>
    distanceToRoad(area, { width: 12, depth: 10, road }),
  );
  expect(distances).toEqual([2, 1, 6, 8]);
});

it('allows grey tiles in the full game only', () => {
  expect(['first', 'full'].map((variant) => kindSuits(variant, 'garage'))).toEqual([false, true]);
});
