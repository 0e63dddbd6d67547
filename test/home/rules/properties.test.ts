import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { rngFor, shuffled } from '../../../src/engine/shuffle.js';
import { listUnits, SIDES } from '../../../src/home/rules/grid.js';
import { layRoom, turned } from '../../../src/home/rules/tile.js';
import { judgeHouse } from '../../../src/home/solver/verdict.js';
import { checkPlan } from '../../../src/index.js';
import { planOf } from '../../support/plans.js';
import { holds } from '../../support/properties.js';
import { anyPlan, randomPlan } from '../../support/random-plans.js';

const brokenRules = ({ violations = [] }) =>
  violations.map(({ code, rooms }) => [code, ...rooms.map((room) => room.id ?? room).sort()].join()).sort();

function withPlotTurned(plan) {
  const { width, depth, road } = plan.plot;
  const rooms = plan.rooms.map((room) =>
    layRoom(room, { x: depth - room.y - room.depth, y: room.x }, (room.turn + 90) % 360),
  );
  return { ...plan, rooms, plot: { width: depth, depth: width, road: SIDES[(SIDES.indexOf(road) + 1) % 4] } };
}

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** The rules of walls, worked out cell by cell and with none of the referee's arithmetic. */
function cellByCell({ rooms, plot }) {
  const roomsAt = (x, y) =>
    rooms.filter((room) => x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.depth);
  const units = rooms.flatMap((room) =>
    SIDES.flatMap((side) => {
      const [dx, dy] = STEPS[side];
      return range(dx === 0 ? room.width : room.depth).map((unit) => {
        const x = room.x + (dx === 0 ? unit : Math.max(0, dx) * (room.width - 1));
        const y = room.y + (dy === 0 ? unit : Math.max(0, dy) * (room.depth - 1));
        const [window, furniture, gate] = [room.windows, room.furniture, room.gate].map((walls) =>
          listUnits(walls[side]).includes(unit),
        );
        const ahead = range(30).map((step) => [x + (step + 1) * dx, y + (step + 1) * dy]);
        const reachesRoad = side === plot.road && ahead.every((cell) => roomsAt(...cell).length === 0);
        return {
          room,
          window,
          gate,
          reachesRoad,
          isFree: !window && !furniture && !gate,
          isOutside: roomsAt(x + dx, y + dy).length === 0,
          line: `${2 * x + dx},${2 * y + dy}`,
        };
      });
    }),
  );
  const of = (room) => units.filter((unit) => unit.room === room);
  return {
    perimeter: units.filter((unit) => unit.isOutside).length,
    blind: rooms.filter((room) => of(room).some((unit) => unit.window && !unit.isOutside)),
    gated: rooms.filter((room) => of(room).some((unit) => unit.gate && !unit.reachesRoad)),
    canEnter: (room) => of(room).some((unit) => unit.isFree && unit.reachesRoad),
    doorFits: (one, other) =>
      of(one).some((unit) => unit.isFree && of(other).some((twin) => twin.isFree && twin.line === unit.line)),
  };
}

describe('any plan', () => {
  it('is drawn from plans of which many are legal and many are not', () => {
    const results = range(400).map((seed) => checkPlan(randomPlan(seed)));
    expect(results.filter(({ status }) => status === 'legal').length).toBeGreaterThan(80);
    expect(
      new Set(results.flatMap(({ violations }) => violations.map(({ code }) => code))).size,
    ).toBeGreaterThanOrEqual(9);
  });

  it('keeps its legality and perimeter when the whole plot is turned', () => {
    holds(
      fc.property(anyPlan, (json) => {
        const plan = planOf(json);
        const [before, after] = [judgeHouse(plan), judgeHouse(withPlotTurned(plan))];
        expect(brokenRules(after)).toEqual(brokenRules(before));
        expect(after.house?.perimeter).toBe(before.house?.perimeter);
      }),
    );
  });

  it('scores the same in any order of rooms and doors', () => {
    const summary = (result) => [
      brokenRules(result),
      result.perimeter,
      result.lines.map(({ id, points }) => [id, points]),
    ];
    holds(
      fc.property(anyPlan, fc.string(), (plan, seed) => {
        const dice = rngFor(seed, 'order');
        const doors = shuffled([...plan.doors, ...plan.doors.slice(0, 1)], dice).map((door) => shuffled(door, dice));
        expect(summary(checkPlan({ ...plan, rooms: shuffled(plan.rooms, dice), doors }))).toEqual(
          summary(checkPlan(plan)),
        );
      }),
    );
  });

  it('agrees with a count made cell by cell', () => {
    holds(
      fc.property(anyPlan, (json) => {
        const plan = planOf({ ...json, variant: 'full', doors: [], entrance: json.rooms[0]?.id });
        const doors = plan.rooms.flatMap((_, one) => range(one).map((other) => [other, one]));
        const { violations = [], house } = judgeHouse({ ...plan, doors });
        const breaking = (...codes) => violations.filter(({ code }) => codes.includes(code)).map(({ rooms }) => rooms);
        fc.pre(plan.rooms.length > 0 && breaking('overlap', 'off-plot').length === 0);
        const counted = cellByCell(plan);
        expect(breaking('window-blocked').flat()).toEqual(counted.blind);
        expect(breaking('gate-blocked').flat()).toEqual(counted.gated);
        expect(breaking('entrance-blocked').length === 0).toBe(counted.canEnter(plan.rooms[0]));
        const pairs = doors.map((door) => door.map((index) => plan.rooms[index]));
        expect(breaking('door-blocked', 'door-not-adjacent')).toEqual(
          pairs.filter((pair) => !counted.doorFits(...pair)),
        );
        const legal = house ?? judgeHouse({ ...plan, doors: null }).house;
        if (legal) expect(legal.perimeter).toBe(counted.perimeter);
      }),
    );
  });

  it('has every sentence in both languages', () => {
    const sentences = (result) => [
      ...result.lines.map(({ why }) => why),
      ...result.violations.map(({ message }) => message),
    ];
    holds(
      fc.property(anyPlan, (plan) => {
        const [english, czech] = ['en', 'cs'].map((lang) => sentences(checkPlan(plan, { lang })));
        for (const [index, sentence] of czech.entries()) expect(sentence).not.toBe(english[index]);
        expect([...english, ...czech].join('\n')).not.toMatch(/undefined|NaN|Infinity|\[object| {2}|^$/m);
      }),
    );
  });
});

describe('a tile', () => {
  const { tile } = planOf({
    ...randomPlan(1),
    variant: 'full',
    doors: [],
    rooms: [{ id: 'hall', kind: 'hall', size: '3x2', at: 'A1', windows: ['north 1', 'east 1'] }],
  }).rooms[0];

  it('turns clockwise', () => {
    expect(turned(tile, 90)).toMatchObject({
      width: 2,
      depth: 3,
      windows: { north: 0, east: 0b001, south: 0b10, west: 0 },
    });
    expect(turned(tile, 180).windows).toEqual({ north: 0, east: 0, south: 0b100, west: 0b10 });
  });

  it('is itself again after a full circle', () => expect(tile).toMatchObject(turned(turned(tile, 270), 90)));
});
