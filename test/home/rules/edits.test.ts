import { expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { applyEdit, emptyPlan, namedDoors, newPiece } from '../../../src/home/rules/edits.js';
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
const SAUNA = FULL.rooms.at(-1);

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
  ['no-such-room', FULL, { move: 'entrance', id: 'attic' }],
  ['hall-is-printed', FIRST, { move: 'entrance', id: 'wc' }],
  ['hall-is-printed', FIRST, { move: 'remove', id: 'hall' }],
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
