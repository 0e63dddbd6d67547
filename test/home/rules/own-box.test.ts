import { describe, expect, it } from 'vitest';
import { areAlike, availablePieces, EMPTY_SET, hasCode, typedIn, withEntry } from '../../../src/home/rules/own-box.js';
import { BARE_WALLS, turned } from '../../../src/home/rules/tile.js';

const tileOf = (width, more = {}) => ({
  kind: 'wc',
  origin: 'spelled-out',
  width,
  depth: 1,
  windows: { ...BARE_WALLS, north: 1 },
  furniture: BARE_WALLS,
  gate: BARE_WALLS,
  items: { tv: 1, plant: 2, sofa: 1 },
  ...more,
});
const PLOT = { width: 9, depth: 7, road: 'west', hall: { x: 1, y: 2, width: 2, depth: 2 } };
const CLIENT = { role: 'son', wishes: [{ form: 'most', most: 'area' }] };
const houseOf = (tiles, plot = PLOT) => ({ plot, rooms: [], unused: tiles.map((tile) => ({ tile })) });
const codesOf = (entries) => entries.map(({ code }) => code);

it.each([
  ['tiles', turned(tileOf(2), 90), true],
  ['tiles', { items: { sofa: 1, tv: 1, plant: 2 }, code: 'X' }, true],
  ['tiles', { items: { tv: 1 } }, false],
  ['tiles', { kind: 'hall' }, false],
  ['tiles', { windows: { ...BARE_WALLS, north: 2 } }, false],
  ['plots', { code: 'X', hall: { ...PLOT.hall, id: 'hall' } }, true],
  ['plots', { road: 'east' }, false],
  ['plots', { hall: { ...PLOT.hall, x: 3 } }, false],
  ['clients', { name: 'Jan', wishes: [{ most: 'area', form: 'most' }] }, true],
  ['clients', { wishes: [{ form: 'most', most: 'rooms' }] }, false],
])('one of the %s is alike after the change %j: %s', (part, change, isAlike) => {
  const entry = { tiles: tileOf(2), plots: PLOT, clients: CLIENT }[part];
  expect(areAlike(part, entry, { ...entry, ...change })).toBe(isAlike);
});

it('matches a code however it is typed, and never a missing one', () => {
  expect(['my1', 'MY-2', undefined].map((typed) => hasCode({ code: 'MY-1' }, typed))).toEqual([true, false, false]);
  expect(['my1', undefined].map((typed) => hasCode({}, typed))).toEqual([false, false]);
});

describe('an entry', () => {
  const box = { ...EMPTY_SET, tiles: [tileOf(1, { code: 'K 17' }), tileOf(2, { code: 'MY-4' })] };

  it('without a code gets the one above the highest, unless the box has its like', () => {
    expect(withEntry(box, 'tiles', tileOf(3))).toEqual({
      tiles: [...box.tiles, tileOf(3, { code: 'MY-5' })],
      plots: [],
      clients: [],
    });
    expect(codesOf(withEntry(box, 'plots', PLOT).plots)).toEqual(['MYP-1']);
    expect(withEntry(box, 'tiles', tileOf(2))).toBe(box);
  });

  it('with a code corrects its namesake or is added, unless it was forgotten', () => {
    const [mended, printed] = ['K 17', 'K 18'].map((code) => tileOf(2, { code }));
    expect(withEntry(box, 'tiles', mended).tiles).toEqual([mended, box.tiles[1]]);
    expect(withEntry(box, 'tiles', printed).tiles).toEqual([...box.tiles, printed]);
    for (const code of ['MY-0', 'my3']) expect(withEntry(box, 'tiles', tileOf(3, { code }))).toBe(box);
  });
});

describe('the pieces on offer', () => {
  const set = { tiles: [1, 2].map((width) => tileOf(width, { code: `S-${width}`, origin: 'set' })), plots: [] };

  it("are the set's if there are no others", () => {
    expect(availablePieces(set)).toEqual(set);
    expect(typedIn([houseOf(set.tiles, { ...PLOT, code: 'P-1' })])).toEqual({ tiles: [], plots: [] });
  });

  it("begin with the user's own, but for those that the set has under the same code", () => {
    const tiles = [tileOf(1, { code: 'S-1' }), tileOf(3, { code: 'S-2' }), tileOf(1, { code: 'MY-1' })];
    expect(availablePieces(set, { tiles, plots: [] }).tiles).toEqual([...tiles.slice(1), ...set.tiles]);
  });

  it('go on with what was typed at the table, each once', () => {
    const kept = { tiles: [tileOf(3, { code: 'MY-1' })], plots: [] };
    const fresh = [tileOf(4), tileOf(3, { code: 'K 17' })];
    const houses = [houseOf([tileOf(3), tileOf(5, { code: 'MY-1' }), ...fresh]), houseOf([tileOf(4)])];
    expect(availablePieces(set, kept, houses)).toEqual({
      tiles: [...kept.tiles, ...fresh, ...set.tiles],
      plots: [PLOT],
    });
  });
});
