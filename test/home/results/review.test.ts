import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { reviewing } from '../../../src/home/results/review.js';
import { changeText } from '../../../src/home/results/words.js';
import { findImprovements } from '../../../src/home/solver/improvements.js';
import { finish } from '../../../src/home/solver/search.js';
import { judgeHouse, judgeTable } from '../../../src/home/solver/verdict.js';
import { afterMoves, newLog, readJson, roomOf, until } from '../play/games.js';
import { playing } from '../play/hot-seat.js';

const room = (id, kind, at, more) => ({ id, kind, size: '2x2', at, ...more });
const HALL = room('hall', 'hall', 'C7');
const DEN = room('den', 'living-room', 'C5');
const SPARE = { id: 'spare', kind: 'corridor', size: '1x1' };

function planOf(wishes, rooms, more = {}) {
  const family = [{ role: 'mother', wishes }, 'father', 'son', 'aunt'];
  const json = { plot: { size: '8x8', road: 'south' }, family, rooms, entrance: 'hall', unused: [], ...more };
  return unwrap(readJson(json)).houses[0].plan;
}

const improvementsOf = (plan) => finish(findImprovements(judgeHouse(plan).house, []));

describe('the smallest change that gains most', () => {
  const study = (more) => room('study', 'special', 'E5', { windows: ['north'], ...more });

  it.each([
    ['Turn the special room', 2, planOf([{ room: 'special', facing: 'east' }], [HALL, DEN, study()])],
    ['Move the hall', 2, planOf([{ room: 'special', nextTo: 'hall' }], [HALL, DEN, study({ at: 'C3', windows: [] })])],
    [
      'Build the special room too',
      2,
      planOf([], [HALL, DEN], { unused: [{ id: 'study', kind: 'special', size: '2x2' }] }),
    ],
    ['Leave out the corridor', 2, planOf([{ room: 'corridor', atMost: 0 }], [HALL, DEN, { ...SPARE, at: 'E5' }])],
    ['Enter by the hall', 2, planOf([], [HALL, { ...DEN, at: 'E7' }], { entrance: 'den', rules: 'sensible' })],
    [
      'Put the doors elsewhere',
      2,
      planOf([{ room: 'special', doorTo: 'hall' }], [HALL, DEN, study({ at: 'E6' })], {
        doors: [
          ['hall', 'den'],
          ['den', 'study'],
        ],
      }),
    ],
  ])('is "%s", for %i', (text, gain, plan) => {
    const found = improvementsOf(plan);
    expect(found.map((one) => [changeText(one.change, 'en'), one.gain])).toEqual([[text, gain]]);
    expect(judgeHouse(found[0].plan).sheet.total).toBe(judgeHouse(plan).sheet.total + gain);
  });

  it('is none in a house that cannot gain', () => expect(improvementsOf(planOf([], [HALL, DEN]))).toEqual([]));

  it('is followed by one that wins another line', () => {
    const plan = planOf([{ room: 'special', facing: 'east' }, { room: 'corridor' }], [HALL, DEN, study()], {
      unused: [SPARE],
    });
    expect(improvementsOf(plan).map(({ change, gain }) => [change.code, gain])).toEqual([
      ['turn', 2],
      ['add', 1],
    ]);
  });
});

describe('a review', () => {
  it('is plain JSON, and its houses score at the table what it says', () => {
    const houses = [
      planOf([], [HALL], { unused: [SPARE, { id: 'den', kind: 'living-room', size: '2x2' }] }),
      planOf([], [HALL, DEN]),
    ];
    const { total, best, improvements } = JSON.parse(JSON.stringify(finish(reviewing(houses, 0))));
    const totalOf = (plan) => judgeTable([plan, houses[1]])[0].sheet.total;
    expect([houses[0], improvements[0].plan, best.plan].map(totalOf)).toEqual([
      total,
      total + improvements[0].gain,
      best.total,
    ]);
    expect(best).toMatchObject({ isProven: true, bound: best.total });
  });

  it('is not made at a table with an illegal house', () => {
    expect(finish(reviewing([planOf([], [HALL]), planOf([], [HALL, { ...DEN, at: 'C7' }])], 0))).toBeNull();
  });

  it.each(standardSet().plots)('shows each of its houses whole at 80×24, on $code with its road', (plot) => {
    const house = (side) => [
      { move: 'place', id: 'den', tile: roomOf('living-room', side, side), at: { x: 3, y: 3 }, turn: 0 },
      { move: 'keep', id: 'hall', tile: roomOf('hall') },
      { move: 'done', doors: [], entrance: 'den' },
    ];
    const table = playing(afterMoves(until('building', newLog({ isBox: true, plot })), ...house(2), ...house(5)));
    expect(table.type('b').text()).toMatch(/Looking for the best(\n.*)? house…/);
    expect(table.review().text()).toMatch(/^What Ann could have gained\n.*› As built/);
    expect(table.type('<down>').text()).toMatch(/› +\+\d Build the hall too/);
    expect(table.type('<down>').text()).toMatch(/› +\+\d The best house.*Proven.*\+2 hall/s);
    expect(table.text()).not.toContain('PgDn');
    expect(table.type('<escape>').text()).toMatch(/What Ann could have gained\n +\+\d Build the hall too/);
  });
});
