import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { standardSet } from '../../../src/home/content/sets.js';
import standardJson from '../../../src/home/content/standard-1.json' with { type: 'json' };
import { parseCell } from '../../../src/home/formats/notation.js';
import { setJson } from '../../../src/home/formats/set.js';
import { liesWithin, SIDES, TURNS } from '../../../src/home/rules/grid.js';
import { KIND_FACTS, KINDS } from '../../../src/home/rules/kinds.js';
import { KNOWN_ITEMS } from '../../../src/home/rules/names.words.js';
import { distanceToRoad } from '../../../src/home/rules/openings.js';
import { freeUnits, turned } from '../../../src/home/rules/tile.js';

const { tiles, clients, plots } = standardSet();
const wishes = clients.flatMap((client) => [...client.wishes, client.dislike]);
const countBy = (entries, keyOf) =>
  entries.reduce((counts, entry) => Object.assign(counts, { [keyOf(entry)]: (counts[keyOf(entry)] ?? 0) + 1 }), {});

describe('the tiles', () => {
  it("come in the rulebook's counts", () => {
    expect(countBy(tiles, (tile) => tile.kind)).toEqual({
      bathroom: 5,
      'bathroom-wc': 5,
      wc: 5,
      'kitchen-dining': 5,
      'kitchen-living': 5,
      'living-room': 5,
      'twin-room': 7,
      'single-room': 7,
      'master-bedroom': 8,
      hall: 8,
      garage: 4,
      special: 4,
      corridor: 12,
    });
    expect(countBy(tiles, (tile) => KIND_FACTS[tile.kind].back)).toEqual({ blue: 15, purple: 15, red: 22, grey: 28 });
  });

  it('all differ, however they are turned', () => {
    const faceOf = (tile) => {
      const shapes = TURNS.map((turn) => turned(tile, turn)).map(({ width, depth, windows, furniture, gate }) =>
        JSON.stringify([width, depth, windows, furniture, gate]),
      );
      return JSON.stringify([tile.kind, shapes.sort()[0], Object.entries(tile.items).sort()]);
    };
    expect(new Set(tiles.map(faceOf)).size).toBe(80);
    expect(new Set(tiles.filter(({ kind }) => kind === 'special').map(({ name }) => name.en ?? name)).size).toBe(4);
  });

  it('each take a door somewhere, and mark no unit twice', () => {
    for (const tile of tiles) {
      expect(
        SIDES.some((side) => freeUnits(tile, side) !== 0),
        tile.code,
      ).toBe(true);
      for (const side of SIDES)
        expect(tile.furniture[side] & (tile.windows[side] | tile.gate[side]), tile.code).toBe(0);
    }
  });

  it('keep most kinds a guess when face down', () => {
    const pileOf = ({ kind, width, depth }) => [KIND_FACTS[kind].back, ...[width, depth].sort()].join();
    const unsure = tiles.filter((tile) =>
      tiles.some((other) => pileOf(other) === pileOf(tile) && other.kind !== tile.kind),
    );
    expect(unsure.length).toBeGreaterThan(60);
    expect(unsure.length).toBeLessThan(80);
    expect(new Set(unsure.map(({ kind }) => kind))).toEqual(new Set(KINDS));
  });

  it('hold just the items that we have words and pictures for', () => {
    expect(new Set(tiles.flatMap((tile) => Object.keys(tile.items)))).toEqual(new Set(KNOWN_ITEMS));
  });
});

describe('the clients', () => {
  it('are 25, each with a character in both languages, two wishes and a dislike', () => {
    const roles = { mother: 6, father: 6, son: 3, daughter: 3, grandmother: 3, grandfather: 2, aunt: 2 };
    expect(countBy(clients, (client) => client.role)).toEqual(roles);
    for (const client of clients) {
      expect(client).toMatchObject({
        name: expect.anything(),
        about: { en: expect.any(String), cs: expect.any(String) },
        wishes: [expect.anything(), expect.anything()],
        dislike: expect.anything(),
      });
    }
  });

  it('use every form but the judged one, and every filter', () => {
    expect(new Set(wishes.map((wish) => wish.form))).toEqual(new Set(['room', 'item', 'most']));
    for (const filter of ['with', 'facing', 'nextTo', 'doorTo', 'minArea', 'codes']) {
      expect(
        wishes.some((wish) => wish[filter] !== undefined),
        filter,
      ).toBe(true);
    }
    expect(tiles.map(({ code }) => code)).toEqual(expect.arrayContaining(wishes.flatMap((wish) => wish.codes ?? [])));
  });

  it('care about the layout in about half of their lines', () => {
    expect(wishes.filter((wish) => wish.facing ?? wish.nextTo ?? wish.doorTo)).toHaveLength(41);
  });
});

it('has six plots that fit the editor, with roads on every side and a hall at the road', () => {
  expect(plots).toHaveLength(6);
  expect(new Set(plots.map((plot) => plot.road))).toEqual(new Set(SIDES));
  for (const plot of plots) {
    expect(liesWithin({ ...plot, x: 0, y: 0 }, { width: 12, depth: 9 })).toBe(true);
    expect(liesWithin(plot.hall, plot)).toBe(true);
    expect(distanceToRoad(plot.hall, plot)).toBe(0);
  }
});

it('has no code that reads as a cell, even without its dash', () => {
  expect([...tiles, ...clients, ...plots].filter(({ code }) => parseCell(code.replace('-', '')).ok)).toEqual([]);
});

it('is stored just as --json spells it', () => {
  expect(JSON.parse(JSON.stringify(setJson(standardSet())))).toEqual(standardJson);
});

// Saved plans and seeds depend on this data and its order. A changed set needs a new name, such as standard-2.
it('never changes in anything that scoring or dealing depends on', () => {
  const facts = JSON.stringify(standardJson, (key, value) =>
    ['name', 'about', 'text'].includes(key) ? undefined : value,
  );
  expect(createHash('sha256').update(facts).digest('hex')).toBe(
    '45026edc403fa3161b27a2b0bd08b5193b6dbd4853af2a336d42a9797fcebfaf',
  );
});
