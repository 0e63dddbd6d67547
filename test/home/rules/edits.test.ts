import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import {
  applyEdit,
  emptyPlan,
  layWithin,
  namedDoors,
  newPiece,
  ownsPiece,
  placeEdit,
} from '../../../src/home/rules/edits.js';
import { PRESETS } from '../../../src/home/rules/house-rules.js';
import { bungalow, planOf, room } from '../../support/plans.js';

const FULL = planOf(bungalow({ unused: 2 }));
const FIRST = planOf(
  bungalow({
    variant: 'first',
    plot: { size: '8x8', road: 'south', hall: { size: '2x2', at: 'A1' } },
    rooms: [room('wc', 'wc', '1x1', 'C1')],
    doors: [],
  }),
);
const [HALL, SAUNA] = [FULL.rooms[0], FULL.rooms.at(-1)];
const SPARE = { id: 'spare', tile: SAUNA.tile };

const edited = (plan, ...edits) => edits.reduce((before, edit) => unwrap(applyEdit(before, edit)), plan);
const place = ({ id, tile }, x, y) => ({ move: 'place', piece: { id, tile }, at: { x, y }, turn: 0 });
const doorsOf = ({ rooms, doors }) => namedDoors(rooms, doors);
const idsOf = (pieces) => pieces.map(({ id }) => id);

it('an empty plan has the literal rules unless it is given others', () => {
  const { rules, ...about } = FULL;
  expect(emptyPlan(about)).toMatchObject({ rooms: [], rules: PRESETS.literal });
  expect(emptyPlan({ ...about, rules: PRESETS.liveable }).rules).toEqual(PRESETS.liveable);
});

it('a tile with no code is named by its kind', () => {
  expect([FULL.rooms[0], SAUNA].map(({ tile }) => newPiece(tile, FULL).id)).toEqual(['hall-2', 'special']);
});

it('a room that goes back to a counted hand is counted, and loses its doors', () => {
  const { unused, rooms, doors } = unwrap(applyEdit(FULL, { move: 'keep', piece: SAUNA }));
  expect(unused).toBe(3);
  expect(namedDoors(rooms, doors)).toEqual(bungalow().doors.slice(0, -1));
});

it.each([
  ['no-such-room', FULL, { move: 'doors', doors: [['hall', 'attic']] }],
  [
    'no-such-room',
    FULL,
    {
      move: 'doors',
      doors: [
        ['hall', 'bath'],
        ['attic', 'hall'],
      ],
    },
  ],
  ['no-such-room', FULL, { move: 'doors', doors: [['hall', 'hall']] }],
  ['no-such-room', FULL, { move: 'entrance', id: 'attic' }],
  ['hall-is-printed', FIRST, { move: 'entrance', id: 'wc' }],
  ['hall-is-printed', FIRST, { move: 'remove', id: 'hall' }],
  ['hall-is-printed', FIRST, place(FIRST.rooms[0], 4, 4)],
  ['hall-is-printed', FIRST, { move: 'plot', plot: FULL.plot }],
])('an edit is refused as %s: case %#', (code, plan, edit) =>
  expect(applyEdit(plan, edit).problems).toEqual([{ code }]),
);

it.each([
  ['full', null],
  ['first', 0],
])('gives the doors back to the referee, and in the %s game the entrance is then %s', (variant, entrance) => {
  const { value } = applyEdit({ variant, doors: [], entrance: 0 }, { move: 'automatic-doors' });
  expect(value).toMatchObject({ doors: null, entrance });
});

it('an empty plan has the printed hall as its entrance in the first game only', () => {
  expect(emptyPlan(FIRST)).toMatchObject({ rooms: [{ id: 'hall' }], entrance: 0 });
  expect(emptyPlan({ ...FIRST, variant: 'full' })).toMatchObject({ rooms: [], entrance: null });
});

it('a third tile of a kind gets the next number', () => {
  expect(newPiece(HALL.tile, { ...FULL, unused: [{ ...SPARE, id: 'HALL-2' }] }).id).toBe('hall-3');
});

it('a plan owns a piece only under its own id and with its own tile', () => {
  expect([SAUNA, SPARE, { ...SAUNA, tile: HALL.tile }].map((piece) => ownsPiece(FULL, piece))).toEqual([
    true,
    false,
    false,
  ]);
});

it.each([
  [
    { x: -1, y: -2 },
    { x: 0, y: 0 },
  ],
  [
    { x: 3, y: 4 },
    { x: 3, y: 4 },
  ],
  [
    { x: 20, y: 20 },
    { x: 11, y: 8 },
  ],
])('a turned piece that is aimed at %j lies at %j', (aim, at) => {
  expect(placeEdit(layWithin(SPARE, aim, 90, FULL.plot))).toEqual({ move: 'place', piece: SPARE, at, turn: 90 });
});

it.each([
  [{ move: 'unused', count: 5 }, { unused: 5 }],
  [{ move: 'entrance', id: 'garage' }, { entrance: 6 }],
  [{ move: 'entrance', id: 'hall' }, { entrance: 0 }],
  [{ move: 'doors', doors: null }, { doors: null }],
  [
    {
      move: 'doors',
      doors: [
        ['hall', 'bath'],
        ['garage', 'hall'],
      ],
    },
    {
      doors: [
        [0, 5],
        [6, 0],
      ],
    },
  ],
  [{ move: 'plot', plot: FIRST.plot }, { plot: FIRST.plot }],
  [{ move: 'verdict', line: 'b', holds: false }, { judged: { a: true, b: false } }],
])('%j changes that and nothing else', (edit, change) => {
  const plan = { ...FULL, judged: { a: true } };
  expect(edited(plan, edit)).toEqual({ ...plan, ...change });
});

it('another plot of the first game brings its own hall, which may be named as the entrance', () => {
  const plot = { ...FIRST.plot, hall: { ...FIRST.plot.hall, x: 4 } };
  expect(edited(FIRST, { move: 'plot', plot }, { move: 'entrance', id: 'hall' })).toEqual({
    ...FIRST,
    plot,
    rooms: [plot.hall, FIRST.rooms[1]],
  });
});

describe('a hand', () => {
  it.each([[null], [0], [[]]])('of %j names the tile that goes back to it', (unused) => {
    expect(edited({ ...FULL, unused }, { move: 'keep', piece: SAUNA }).unused).toEqual([
      { id: 'sauna', tile: SAUNA.tile },
    ]);
  });

  it('loses the tile that is built or removed, and no other', () => {
    const plan = { ...FULL, unused: [SPARE, { ...SPARE, id: 'other' }] };
    const built = edited(plan, place(SPARE, 10, 3));
    expect([idsOf(built.unused), idsOf(built.rooms)]).toEqual([['other'], [...idsOf(FULL.rooms), 'spare']]);
    expect(edited(plan, { move: 'remove', id: 'other' })).toEqual({ ...FULL, unused: [SPARE] });
  });
});

describe('doors', () => {
  it('of a room that moves stay only where they still fit', () => {
    expect(doorsOf(edited(FULL, place(HALL, 4, 5)))).toEqual(bungalow().doors.slice(1));
    expect(doorsOf(edited(FULL, place(SAUNA, 0, 3)))).toEqual(bungalow().doors);
    expect(doorsOf(edited(FULL, place(SAUNA, 0, 9)))).toEqual(bungalow().doors.slice(0, -1));
  });

  it('of rooms that stay are kept even if illegal, and follow them when another room goes', () => {
    const doors = [
      ['hall', 'bath'],
      ['sauna', 'living'],
    ];
    expect(doorsOf(edited(FULL, { move: 'doors', doors }, { move: 'remove', id: 'hall' }))).toEqual([
      ['sauna', 'living'],
    ]);
  });

  it('that are left to the referee stay so', () => {
    expect(edited(FULL, { move: 'automatic-doors' }, place(SPARE, 10, 3))).toMatchObject({
      doors: null,
      entrance: null,
    });
  });
});

describe('the entrance', () => {
  const byGarage = edited(FULL, { move: 'entrance', id: 'garage' });
  const bySauna = edited(FULL, { move: 'entrance', id: 'sauna' });
  const hallless = edited(bySauna, { move: 'remove', id: 'hall' });

  it.each([
    ['goes with its room', FULL, { move: 'remove', id: 'hall' }, undefined],
    ['stays when a room is built out of its way', FULL, place(SPARE, 0, 9), 'hall'],
    ['is chosen anew when a room shuts it off', FULL, place(SPARE, 4, 9), undefined],
    ['stays when it was shut off already', byGarage, place(SPARE, 0, 9), 'garage'],
    ['is chosen anew when the first hall comes', hallless, place(HALL, 4, 4), undefined],
    ['stays when a house with no hall gets another room', hallless, place(SPARE, 0, 9), 'sauna'],
    ['stays when a second hall comes', bySauna, place({ ...HALL, id: 'second' }, 0, 8), 'sauna'],
    ['needs no way to the road in the first game', FIRST, place(SPARE, 0, 2), 'hall'],
  ])('%s', (_, plan, edit, id) => {
    const { rooms, entrance } = edited(plan, edit);
    expect(entrance === null ? undefined : rooms[entrance].id).toBe(id);
  });
});
