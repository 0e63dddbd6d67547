import { describe, expect, it } from 'vitest';
import { applyFilter } from '../../../src/home/rules/filters.js';
import { PRESETS } from '../../../src/home/rules/house-rules.js';
import { isGroup } from '../../../src/home/rules/kinds.js';
import { adjustedPoints } from '../../../src/home/rules/plan.js';
import { LINE_IDS, longestLines, pointsIdsOf } from '../../../src/home/rules/scoring.js';
import { judgeHouse, judgeTable } from '../../../src/home/solver/verdict.js';
import { checkPlan, scoreTable } from '../../../src/index.js';
import { bungalow, familyWishing, planOf, room, tableOf, withRoom } from '../../support/plans.js';

const lineOf = (result, id) => result.lines.find((line) => line.id === id);
const pointsOf = (plan, id) => lineOf(checkPlan(plan), id).points;

/** Rooms of one cell along the north of a corridor, or behind the room before them where the kind ends in `^`. */
function rowOf(kinds, more = {}) {
  const rooms = [room('way', 'corridor', `${Math.max(1, kinds.length)}x1`, 'A4')];
  const doors = [];
  let [column, row] = [-1, 3];
  for (const [index, typed] of kinds.entries()) {
    const isBehind = typed.endsWith('^');
    [column, row] = isBehind ? [column, row - 1] : [column + 1, 3];
    doors.push([isBehind ? rooms.at(-1).id : 'way', `r${index}`]);
    rooms.push(room(`r${index}`, typed.replace('^', ''), '1x1', `${'ABCDEFGH'[column]}${row}`));
  }
  return bungalow({ rooms, doors, entrance: 'way', ...more });
}

describe('the general lines', () => {
  it('are all there in the full game, and add up to the total', () => {
    const { lines, total, perimeter, pending } = checkPlan(bungalow());
    expect(lines.map(({ id, points }) => `${id} ${points}`).join(', ')).toBe(
      'living-room 2, hall 2, wc-and-bathroom 2, garage 2, beds 2, generations 1, couple 1, wc-door 1, special-room 2, no-wc 0, no-bathroom 0, no-kitchen 0, perimeter null, unused 0',
    );
    expect({ total, perimeter, pending }).toEqual({ total: 15, perimeter: 34, pending: ['perimeter'] });
  });

  it('are fewer in the first game, where nothing is disliked', () => {
    const plot = { size: '8x8', road: 'south', hall: { size: '2x2', at: 'A1' } };
    const family = familyWishing({ room: 'hall' }, { room: 'any' });
    const { lines } = checkPlan({ variant: 'first', plot, family, rooms: [room('k', 'kitchen-living', '2x2', 'C1')] });
    expect(lines.map(({ id, points }) => `${id} ${points}`).join(', ')).toBe(
      'client-1.wish-1 2, living-room 2, kitchen 2, wc-and-bathroom 0, beds 0, generations 0, wc-door 1',
    );
  });

  it.each([
    ['no-wc', ['bathroom'], -3],
    ['no-bathroom', ['wc'], -3],
    ['no-kitchen', ['living-room'], -3],
    ['wc-and-bathroom', ['wc', 'bathroom'], 2],
    ['wc-and-bathroom', ['bathroom', 'wc^'], 0],
    ['wc-and-bathroom', ['bathroom', 'wc^', 'bathroom-wc'], 2],
    ['beds', ['twin-room', 'single-room'], 0],
    ['beds', ['twin-room', 'single-room', 'single-room'], 2],
    ['couple', ['twin-room', 'twin-room'], 0],
    ['couple', ['master-bedroom', 'master-bedroom', 'single-room'], 0],
    ['couple', ['master-bedroom', 'single-room', 'single-room'], 1],
    ['wc-door', [], 1],
    ['wc-door', ['wc', 'kitchen-dining', 'wc^'], 0],
    ['wc-door', ['twin-room', 'wc^'], 0],
    ['wc-door', ['twin-room', 'wc^', 'wc'], 1],
    ['wc-door', ['twin-room', 'wc^', 'special^', 'wc'], 0],
    ['wc-door', ['twin-room', 'wc^', 'single-room', 'corridor^', 'wc^'], 0],
    ['wc-door', ['single-room', 'corridor^', 'wc^'], 1],
  ])('%s with %j: %i', (id, kinds, points) => expect(pointsOf(rowOf(kinds), id)).toBe(points));

  it.each([
    ['son daughter', ['twin-room', 'master-bedroom'], 1],
    ['grandmother grandfather', ['twin-room', 'twin-room'], 1],
    ['grandmother grandmother', ['twin-room', 'twin-room'], 0],
    ['son aunt', ['twin-room', 'twin-room'], 0],
    ['son aunt', ['twin-room', 'single-room', 'single-room'], 1],
    ['son son', ['single-room', 'single-room', 'single-room'], 0],
    ['aunt aunt', ['single-room', 'single-room', 'single-room', 'single-room'], 1],
  ])('generations for %s with %j: %i', (others, kinds, points) => {
    expect(pointsOf(rowOf(kinds, { family: ['mother', 'father', ...others.split(' ')] }), 'generations')).toBe(points);
  });

  it.each([
    [0, 0],
    [1, 0],
    [2, -1],
    [5, -4],
  ])('%i unused tiles: %i', (unused, points) => {
    expect(pointsOf(bungalow({ unused }), 'unused')).toBe(points);
  });

  it('are listed for each variant in the order of its sheet', () => {
    const ids = checkPlan(bungalow()).lines.map(({ id }) => id);
    expect(pointsIdsOf('full', PRESETS.literal)).toEqual(['wish-1', 'wish-2', 'dislike', ...ids]);
    expect(pointsIdsOf('first', PRESETS.literal).join(' ')).toBe(
      'wish-1 wish-2 living-room kitchen wc-and-bathroom beds generations wc-door',
    );
    expect(LINE_IDS.slice(11)).toEqual(['client-4.dislike', ...ids.toSpliced(1, 0, 'kitchen')]);
  });

  it('take the points of a house rule for each unused tile but one', () => {
    expect(pointsOf(bungalow({ unused: 4, rules: { points: { unused: -2 } } }), 'unused')).toBe(-6);
  });

  it.each([
    ['one-room', ['wc', 'bathroom'], 2, ['one-door r0', 'one-door r1']],
    ['one-room', ['wc', 'bathroom', 'special^'], 0, ['walk-through r1']],
    ['two-rooms', ['wc', 'bathroom', 'special^'], 0, ['walk-through r1']],
    ['two-rooms', ['wc', 'special^', 'bathroom-wc', 'wc'], 2, ['one-door r3', 'one-door r2']],
  ])('name the rooms that decide wc-and-bathroom: %s with %j', (wcAndBathroom, kinds, points, reasons) => {
    const line = lineOf(judgeHouse(planOf(rowOf(kinds, { rules: { wcAndBathroom } }))).sheet, 'wc-and-bathroom');
    const named = line.reason.reasons.map(({ code, rooms }) => `${code} ${rooms.map(({ room }) => room.id)}`);
    expect([line.points, named]).toEqual([points, reasons]);
  });

  it("are followed by an organiser's rulings", () => {
    const adjust = [
      { points: -2, why: 'late' },
      { points: 5, why: 'a torn tile' },
    ];
    const { lines, total } = checkPlan(bungalow({ adjust }));
    expect([total, lines.slice(-2)]).toMatchObject([
      18,
      [
        { id: 'adjust-1', points: -2, why: expect.stringContaining('late') },
        { id: 'adjust-2', points: 5 },
      ],
    ]);
    expect([bungalow({ adjust }), bungalow()].map((json) => adjustedPoints(planOf(json)))).toEqual([3, 0]);
    const plain = lines.slice(0, -2);
    expect([longestLines([plain, lines, plain]), longestLines([])]).toEqual([lines, []]);
  });

  it('counts the entrance as a door, and says so', () => {
    const plan = withRoom('garage', { gate: 'south 1-2' }, bungalow({ entrance: 'garage' }));
    expect(lineOf(checkPlan(plan), 'garage')).toMatchObject({
      points: 0,
      why: 'garage is walk-through: the entrance and a door to hall',
    });
  });

  it('names the doors of a walk-through room', () => {
    const plan = bungalow({ doors: [...bungalow().doors, ['garage', 'sauna']] });
    expect(lineOf(checkPlan(plan), 'garage').why).toBe('garage is walk-through: doors to hall and sauna');
  });

  it('says when it assumed that no tile is left', () => {
    expect(lineOf(checkPlan(bungalow()), 'unused').why).toContain('assumed');
    expect(lineOf(checkPlan(bungalow({ unused: 0 })), 'unused').why).not.toContain('assumed');
  });
});

describe('a wish', () => {
  const coded = withRoom('sauna', { code: 'SPA-1' });
  const judged = (wish) => lineOf(checkPlan({ ...coded, family: familyWishing(wish) }), 'client-1.wish-1');

  it.each([
    [{ room: 'any-bedroom', atLeast: 2 }, 2, 'at least 2 bedrooms: parents and children fit'],
    [{ room: 'any-bedroom', atMost: 1 }, 0, 'at most 1 bedroom: parents and children fit'],
    [{ room: ['wc', 'single-room'] }, 0, 'a separate WC or a single room: there is no separate WC or single room'],
    [{ room: 'wc', atMost: 0 }, 2, 'no separate WC: there is no separate WC'],
    [{ room: 'any-kitchen', facing: 'west' }, 2, 'a kitchen with a window to the west: living fits'],
    [
      { room: 'any-kitchen', facing: 'east' },
      0,
      'a kitchen with a window to the east: living has no window to the east',
    ],
    [
      { room: 'any-bedroom', with: 'plant', atLeast: 2 },
      0,
      'at least 2 bedrooms with a plant: only children fits; parents has no plant',
    ],
    [
      { room: 'any-bedroom', nextTo: 'any-bedroom', atLeast: 2, atMost: 2 },
      2,
      'exactly 2 bedrooms next to a bedroom: parents and children fit',
    ],
    [{ room: 'garage', nextTo: 'garage' }, 0, 'a garage next to a garage: garage is not next to a garage'],
    [
      { room: 'garage', doorTo: 'special' },
      0,
      'a garage with a door to a special room: garage has no door to a special room',
    ],
    [{ room: 'garage', doorTo: 'hall' }, 2, 'a garage with a door to a hall: garage fits'],
    [{ room: 'garage', minArea: 9 }, 2, 'a garage of at least 9 cells: garage fits'],
    [{ room: 'garage', minArea: 10 }, 0, 'a garage of at least 10 cells: garage has only 9 cells'],
    [{ room: 'special', codes: ['spa1'] }, 2, 'a special room with the code spa1: sauna fits'],
    [
      { room: ['special', 'hall'], codes: ['GYM'] },
      0,
      'a special room or a hall with the code GYM: hall has no code, sauna has the code SPA-1',
    ],
    [{ item: 'plant', atLeast: 2, atMost: 3 }, 2, '2 to 3 plants: the house has 3, in living and children'],
    [{ item: 'gong', text: 'Bong!' }, 0, '"Bong!": the house has none'],
    [{ most: 'area' }, null, 'the largest house: this house has 55; the other houses decide'],
  ])('%j scores %s', (wish, points, why) => expect(judged(wish)).toMatchObject({ points, why }));

  it.each([
    ['rooms', 8],
    ['windows', 5],
    ['plant', 3],
  ])('for the most %s counts %i', (most, amount) =>
    expect(judged({ most }).why).toContain(`this house has ${amount};`),
  );

  it('is content with any one of its codes', () => {
    expect(judged({ room: 'special', codes: ['GYM', 'SPA-1'] }).points).toBe(2);
  });

  it('is asked only about the filters that it has', () => {
    const table = { minArea: (area) => `${area} cells` };
    expect([{ minArea: 4 }, {}].map((wish) => applyFilter(table, 'minArea', wish))).toEqual(['4 cells', undefined]);
  });

  it('names a group or a kind', () => expect(['any-wc', 'wc'].map(isGroup)).toEqual([true, false]));

  it('knows whether it is a dislike', () => {
    const { lines } = judgeHouse(planOf(bungalow({ family: familyWishing({ room: 'wc' }, { room: 'hall' }) }))).sheet;
    expect(lines.slice(0, 2).map(({ reason }) => reason.isDislike)).toEqual([false, true]);
  });

  it('sees the windows as they face after turning', () => {
    const plan = withRoom(
      'children',
      { turn: 270 },
      bungalow({ family: familyWishing({ room: 'twin-room', facing: 'north' }) }),
    );
    expect(pointsOf(plan, 'client-1.wish-1')).toBe(2);
  });

  it('costs 2 as a dislike, and waits for the players when only they can judge', () => {
    const family = familyWishing({ text: 'A view' }, { text: 'A draught' });
    expect(checkPlan(bungalow({ family })).pending).toEqual(['client-1.wish-1', 'client-1.dislike', 'perimeter']);
    const result = checkPlan(bungalow({ family, judged: { 'client-1.wish-1': false, 'client-1.dislike': true } }));
    expect(result).toMatchObject({ total: 13, pending: ['perimeter'] });
  });
});

describe('a table', () => {
  const ofLength = (length, more) => rowOf([], { rooms: [room('way', 'corridor', `${length}x1`, 'A1')], ...more });
  const column = (plans, id) => scoreTable(tableOf(...plans)).houses.map((house) => lineOf(house, id).points);

  it.each([
    [
      [1, 2, 3],
      [3, 1, 0],
    ],
    [
      [1, 1, 2],
      [3, 3, 0],
    ],
    [
      [2, 1, 2, 3],
      [1, 3, 1, 0],
    ],
  ])('gives houses of lengths %j the perimeter awards %j', (lengths, awards) => {
    expect(
      column(
        lengths.map((length) => ofLength(length)),
        'perimeter',
      ),
    ).toEqual(awards);
  });

  it.each(['area', 'rooms', 'windows', 'plant'])('gives the most %s to one house, and in a tie to none', (most) => {
    const family = familyWishing({ most });
    expect(column([ofLength(1, { family }), bungalow(), ofLength(1)], 'client-1.wish-1')).toEqual([0, 2, 0]);
    expect(column([bungalow({ family }), bungalow(), ofLength(1)], 'client-1.wish-1')).toEqual([0, 0, 0]);
  });

  it.each([
    ['nobody', 4, 2, false],
    ['nobody', 3, 0, false],
    ['all', 3, 2, true],
    ['all', 2, 0, false],
  ])('with ties for %s, gives an area of %i against 1, 3 and 2 the points %i', (mostTie, length, points, isShared) => {
    const more = { family: familyWishing({ most: 'area' }), rules: { mostTie } };
    const [{ sheet }] = judgeTable([length, 1, 3, 2].map((own) => planOf(ofLength(own, more))));
    expect(sheet.lines[0]).toMatchObject({ points, reason: { finding: { isShared, rival: { amount: 3 } } } });
  });

  it('tells a house its place by perimeter, and the smallest', () => {
    const [{ sheet }] = judgeTable([2, 1, 3].map((length) => planOf(ofLength(length))));
    expect(lineOf(sheet, 'perimeter').reason).toEqual({ code: 'perimeter', perimeter: 6, place: 2, smallest: 4 });
  });

  it('shares places, and numbers houses with no player', () => {
    const { houses } = scoreTable(tableOf(ofLength(1), bungalow(), bungalow()));
    expect(houses.map(({ player, place }) => [player, place])).toEqual([
      ['1', 3],
      ['2', 1],
      ['3', 1],
    ]);
  });
});
