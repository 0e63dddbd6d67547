import { describe, expect, it } from 'vitest';
import { correctedTile, quickPlot } from '../../../src/home/box/notation.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { quickItems, quickWalls } from '../../../src/home/formats/short-forms.js';
import { BARE_WALLS } from '../../../src/home/rules/tile.js';
import { selectFrom } from '../../../src/home/set/lists.command.js';

describe('at a prompt', () => {
  it('"s" is south in English and north in Czech', () => {
    expect(['en', 'cs'].map((lang) => quickWalls('s2-3', lang))).toEqual([
      [{ side: 'south', units: [2, 3] }],
      [{ side: 'north', units: [2, 3] }],
    ]);
  });

  it.each(['n3-2', 'q', 'n2 !'])('%s is no wall', (typed) => expect(quickWalls(typed, 'en')).toBeUndefined());

  it.each(['2', 'tv 1 2', '-'])('%s is no item', (typed) => expect(quickItems(typed)).toBeUndefined());

  it('a plot of the first game brings its hall', () => {
    expect(quickPlot('10x8 south 2x2 E7', standardSet(), 'first', 'en')).toMatchObject({
      width: 10,
      road: 'south',
      hall: { x: 4, y: 6, depth: 2 },
    });
  });

  it.each(['10x8 south', '10x8 south 2x2', '10x8 south big E7', '10x8 south 2x2 J8'])('%s is no such plot', (typed) => {
    expect(quickPlot(typed, standardSet(), 'first', 'en')).toBeUndefined();
  });
});

describe('a corrected tile', () => {
  const old = standardSet().tiles.find(({ code }) => code === 'KIT-1');
  const typed = { ...old, name: undefined, furniture: BARE_WALLS };

  it.each([
    ['keeps the furniture that the first game does not ask about', 'first', typed, old.furniture],
    ['loses it with another width', 'first', { ...typed, width: old.width + 1 }, BARE_WALLS],
    ['loses it with another depth', 'first', { ...typed, depth: old.depth + 1 }, BARE_WALLS],
    ['takes the furniture that the full game asks about', 'full', typed, BARE_WALLS],
  ])('%s', (_, variant, tile, furniture) => {
    expect(old.furniture).not.toEqual(BARE_WALLS);
    expect(correctedTile(tile, old, old, variant)).toEqual({ ...tile, furniture, name: old.name });
  });
});

describe('a selection from the set', () => {
  const codes = (part, ...asked) =>
    selectFrom(standardSet(), part, asked)
      .value.map(({ code }) => code)
      .join(' ');

  it.each([
    ['tiles', ['kit2', 'KIT-2'], 'KIT-2'],
    ['tiles', ['gar'], 'GAR-1 GAR-2 GAR-3 GAR-4'],
    ['tiles', ['garáž'], 'GAR-1 GAR-2 GAR-3 GAR-4'],
    ['clients', ['teta', 'Eve'], 'AUN-1 AUN-2 MOT-1'],
    ['plots', [], 'PLOT-1 PLOT-2 PLOT-3 PLOT-4 PLOT-5 PLOT-6'],
  ])('of %s by %j is %s', (part, asked, found) => expect(codes(part, ...asked)).toBe(found));

  it.each([
    ['tiles', 'garrage', 'garage'],
    ['plots', 'PLOT-7', 'PLOT-1'],
  ])('of %s by %s suggests %s', (part, typed, meant) => {
    expect(selectFrom(standardSet(), part, [typed]).problems).toEqual([{ code: 'not-in-set', part, typed, meant }]);
  });
});
