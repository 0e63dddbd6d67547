import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { furnish } from '../../../src/home/art/furnishing.js';
import { chooseDoorSwings } from '../../../src/home/art/house.js';
import { doorOpenings } from '../../../src/home/art/openings.js';
import { interiorOf } from '../../../src/home/art/room.js';
import { WallFrame } from '../../../src/home/art/svg.js';
import { brokenLines, shortened, textWidth } from '../../../src/home/art/svg-text.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { floorPlanSvg } from '../../../src/home/print/floor-plan.js';
import { cellAtUnit, listUnits, overlaps, SIDES, stretchOf, TURNS, wallLength } from '../../../src/home/rules/grid.js';
import { KINDS } from '../../../src/home/rules/kinds.js';
import { BARE_WALLS, freeUnits, layRoom } from '../../../src/home/rules/tile.js';
import { judgeHouse } from '../../../src/home/solver/verdict.js';
import { bungalow, planOf, withRoom } from '../../support/plans.js';
import { cases } from '../../support/properties.js';
import { ROOT } from '../../support/run.js';

const { tiles } = standardSet();
const ann = judgeHouse(planOf(JSON.parse(readFileSync(join(ROOT, 'fixtures/examples/ann.json'), 'utf8'))));
const textsOf = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)</g), (found) => found[1]);

/** The floor just inside each unit where a door could go. */
const doorsteps = (room) =>
  SIDES.flatMap((side) =>
    listUnits(freeUnits(room, side)).map((unit) =>
      new WallFrame(room, side, unit).locate({ x: 0, y: 0, width: 100, depth: 15 }),
    ),
  );

describe('furnishing', () => {
  it.each(tiles)('shows the items of $code, no more and no fewer', (tile) => {
    const names = furnish(tile).map(({ name }) => name);
    const allItems = new Set(tiles.flatMap(({ items }) => Object.keys(items)));
    const held = Object.entries(tile.items).flatMap(([item, count]) => Array(count).fill(item));
    expect(names.filter((name) => allItems.has(name)).sort()).toEqual(held.sort());
    const beds = { 'twin-room': ['bed', 'bed'], 'single-room': ['bed'], 'master-bedroom': ['double-bed'] };
    expect(names.filter((name) => name.endsWith('bed'))).toEqual(beds[tile.kind] ?? []);
  });

  it('fills every blocked unit of any tile, one piece to a cell, and keeps off every unit that takes a door', () => {
    const side = fc.integer({ min: 1, max: 5 });
    const marks = fc.array(fc.nat(31), { minLength: 4, maxLength: 4 });
    const kinds = fc.constantFrom(...KINDS.filter((kind) => kind !== 'garage'));
    const property = fc.property(
      kinds,
      side,
      side,
      marks,
      fc.constantFrom(...TURNS),
      (kind, width, depth, bits, turn) => {
        const size = { x: 0, y: 0, width, depth };
        const furniture = Object.fromEntries(
          SIDES.map((wall, at) => [wall, bits[at] & stretchOf(0, wallLength(size, wall))]),
        );
        const items = { plant: 2, bathtub: 1, piano: 1 };
        const tile = { kind, width, depth, furniture, windows: BARE_WALLS, gate: BARE_WALLS, items };
        const cells = furnish(tile).flatMap((piece) => piece.cells.map(({ x, y }) => `${x},${y}`));
        expect(new Set(cells).size).toBe(cells.length);
        for (const wall of SIDES) {
          for (const { x, y } of listUnits(furniture[wall]).map((unit) => cellAtUnit(size, wall, unit))) {
            expect(cells).toContain(`${x},${y}`);
          }
        }
        const room = layRoom({ id: '', tile }, { x: 2, y: 1 }, turn);
        const steps = doorsteps(room);
        expect(interiorOf(room).obstacles.filter((piece) => steps.some((step) => overlaps(piece, step)))).toEqual([]);
      },
    );
    fc.assert(property, cases(300, 5));
  });
});

describe('the floor plan', () => {
  it('in the docs is current (vitest -u redraws it)', async () => {
    await expect(floorPlanSvg([ann], 'en')).toMatchFileSnapshot(join(ROOT, 'docs/ann.svg'));
  });

  it('swings each door clear of the furniture and of the others', () => {
    const { rooms } = ann.plan;
    const furniture = rooms.flatMap((room) => interiorOf(room).obstacles);
    const sweeps = chooseDoorSwings(doorOpenings(ann.plan), rooms, furniture).map(({ sweep }) => sweep);
    expect(sweeps).toHaveLength(9);
    for (const sweep of sweeps)
      expect([...furniture, ...sweeps].filter((area) => overlaps(area, sweep))).toEqual([sweep]);
  });

  it('labels every room, the road and north, and gives the total', () => {
    const codes = ann.plan.rooms.map(({ id }) => id);
    expect(textsOf(floorPlanSvg([ann], 'cs'))).toEqual(
      expect.arrayContaining([...codes, 'Garáž', 'SILNICE', 'S', 'Celkem 24']),
    );
  });

  it('numbers a violation on the house and in the list, and gives no total', () => {
    const svg = floorPlanSvg(
      [judgeHouse(planOf(withRoom('living', { windows: ['east 2'], furniture: undefined })))],
      'en',
    );
    expect(svg.match(/<circle[^>]*fill="#c62f2f"[^>]*\/><text[^>]*>1</g)).toHaveLength(2);
    expect(textsOf(svg).join(' ')).toMatch(/illegal: 1 violation.*window/);
    expect(svg).not.toContain('Total');
  });

  it("keeps users' text as text", () => {
    const svg = floorPlanSvg([judgeHouse(planOf(bungalow({ player: '<script>&"' })))], 'en');
    expect(svg).not.toContain('<script');
    expect(textsOf(svg)).toContain('&lt;script&gt;&amp;&quot;');
  });

  it('furnishes only the top of a heap of rooms, and draws the doors of one place once', () => {
    const rooms = Array.from({ length: 40 }, (_, at) => ({
      id: `r${at}`,
      kind: 'living-room',
      size: '13x26',
      at: at % 2 === 0 ? 'A1' : 'N1',
    }));
    const doors = rooms.filter(({ at }) => at === 'N1').map(({ id }) => ['r0', id]);
    const heap = { plot: { size: '26x26', road: 'west' }, rooms, entrance: 'r0' };
    const [all, one] = [doors, doors.slice(0, 1)].map((listed) =>
      floorPlanSvg([judgeHouse(planOf(bungalow({ ...heap, doors: listed })))], 'en'),
    );
    expect(textsOf(all).filter((text) => /^r\d+$/.test(text))).toEqual(['r36', 'r37', 'r38', 'r39']);
    expect(all.split('#faf8f4').length).toBe(one.split('#faf8f4').length);
  });

  it('stays small when a room lies far off the plot', () => {
    const svg = floorPlanSvg([judgeHouse(planOf(withRoom('sauna', { at: 'ZZ999' })))], 'en');
    expect(Math.max(.../viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number))).toBeLessThan(2500);
  });
});

describe('lettering', () => {
  const type = { size: 10 };

  it('leaves no word of one letter at the end of a line', () => {
    expect(brokenLines('kuchyně s oknem a s myčkou', 50, type)).toEqual(['kuchyně', 's oknem', 'a s myčkou']);
  });

  it('cuts only what does not fit', () => {
    expect(shortened('Žofie', 100, type)).toBe('Žofie');
    const cut = shortened('Žofie Nejneobhospodařovávatelnější', 100, type);
    expect(cut).toMatch(/^Žofie Nej.*…$/);
    expect(textWidth(cut, type)).toBeLessThanOrEqual(100);
  });
});
