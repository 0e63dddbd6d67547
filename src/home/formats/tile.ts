import * as z from 'zod';
import type { Label, Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { withShortcut } from '../../shared/json/read.js';
import {
  coded,
  dictionary,
  fields,
  type JsonOf,
  name,
  oneOrMore,
  orShort,
  unquotedNumber,
  valueOrIssues,
  wholeNumber,
  word,
  writtenAs,
} from '../../shared/json/schema.js';
import type { Side } from '../rules/grid.js';
import { liesWithin, SIDES, type Size, stretchOf, TURNS, type Turn, wallLength } from '../rules/grid.js';
import { type Plot, PRINTED_HALL_ID } from '../rules/plan.js';
import { BARE_WALLS, layRoom, type Tile, type Walls } from '../rules/tile.js';
import {
  itemKey,
  KIND_WORDS,
  parseCell,
  parseSize,
  parseStretch,
  parseTurn,
  SIDE_WORDS,
  type Stretch,
} from './notation.js';
import type { HomeProblem } from './problems.js';
import { longItems, longSide, longSize, longWalls, quickSide, quickSize } from './short-forms.js';

export const label: z.ZodType<Label, Label> = z.union([name, fields({ en: name, cs: name })]);

const size = orShort(coded<Size, `${number}x${number}`>(parseSize), longSize).meta({
  description: 'WIDTHxDEPTH in cells, west-east first.',
  examples: ['4x3'],
});

export const cell = coded(parseCell).meta({ description: 'The north-west cell, after turning.', examples: ['C4'] });

const degrees = writtenAs<Turn>()(
  z.preprocess(
    (value) => unquotedNumber(typeof value === 'string' ? value.replace('°', '') : value),
    z
      .number()
      .meta({ description: 'Degrees clockwise.', enum: [...TURNS] })
      .transform((degrees, context) => valueOrIssues(parseTurn(degrees), context)),
  ),
);

function turnTowards(typed: string): Result<Turn, HomeProblem> {
  const side = longSide(typed) ?? SIDES[[...'▲▶▼◀'].indexOf(typed)];
  return side ? ok(itemAt(TURNS, SIDES.indexOf(side))) : fail({ code: 'bad-turn', typed });
}

const anyTurn = z.union([
  degrees,
  coded<Turn, Side>(turnTowards).meta({ description: "The side to which the tile's ▲ points.", enum: [...SIDES] }),
]);

/** The library's type stays the released one, so that a program may go on reading a number. */
export const turn = withShortcut(
  writtenAs<Turn>()(anyTurn),
  (usual) => (value) => TURNS.find((clean) => clean === value) ?? usual(value),
);

const stretch = coded<Stretch, Side | `${Side} ${string}`>(parseStretch).meta({
  examples: ['north', 'east 2', 'south 2-3'],
});

function walls(min: number): z.ZodType<Stretch[], z.input<typeof stretch> | readonly z.input<typeof stretch>[]> {
  return orShort(
    oneOrMore(
      orShort(stretch, (typed) => onlyOne(longWalls(typed))),
      min,
    ),
    longWalls,
  );
}

function onlyOne(texts: readonly string[] | undefined): string | undefined {
  return texts?.length === 1 ? texts[0] : undefined;
}

/** What is on a tile, described unturned. */
const FACE_KEYS = {
  windows: walls(0).optional().describe('Walls or units with a window. Units count from the west or north.'),
  furniture: walls(0).optional().describe('Walls or units where a door would cover something.'),
  items: orShort(dictionary(wholeNumber(0, 1000), itemKey), longItems)
    .optional()
    .describe('Counts of things that wishes ask for.'),
};

/** The keys of a spelled-out tile, in a plan or in a set. */
export const TILE_KEYS = {
  code: name.optional().describe('The code that is printed on it, for wishes to name.'),
  name: label.optional(),
  kind: word(KIND_WORDS).optional(),
  size: size.optional(),
  ...FACE_KEYS,
  gate: walls(1).optional().describe("A garage's gate: one wall or stretch."),
};

/** `kind` and `size` are optional keys only because a plan may name a tile instead. */
export type TileJson = JsonOf<typeof TILE_KEYS> & Required<Pick<JsonOf<typeof TILE_KEYS>, 'kind' | 'size'>>;

export type TileFields = z.output<z.ZodObject<typeof TILE_KEYS>>;

const NO_ITEMS: Tile['items'] = {};

function wallsOf(stretches: readonly Stretch[] | undefined, size: Size, key: string, problems: HomeProblem[]): Walls {
  if (stretches === undefined) return BARE_WALLS;
  const walls = { north: 0, east: 0, south: 0, west: 0 };
  stretches.forEach(({ side, units }, index) => {
    const length = wallLength(size, side);
    const first = units ? units[0] : 1;
    const last = units ? units[1] : length;
    if (first >= 1 && last <= length) walls[side] |= stretchOf(first - 1, last);
    else problems.push({ code: 'no-such-unit', side, unit: first < 1 ? first : last, length, path: [key, index] });
  });
  return walls;
}

function itemsOf(typed: TileFields['items']): Tile['items'] {
  if (typed === undefined) return NO_ITEMS;
  let items: Record<string, number> = {};
  typed.forEach((count, item) => {
    const key = itemKey(item);
    // Plain assignment would lose an item of this name.
    if (key === '__proto__') items = { ...items, [key]: count };
    else items[key] = count;
  });
  return items;
}

/** The problems' paths start at the tile. */
export function tileOf(typed: TileFields, origin: Tile['origin']): Result<Tile, HomeProblem> {
  const { kind, size, gate } = typed;
  if (kind === undefined || size === undefined) {
    const missing = (['kind', 'size'] as const).filter((key) => typed[key] === undefined);
    return fail(...missing.map((key): HomeProblem => ({ code: 'missing-key', key })));
  }
  const problems: HomeProblem[] = [];
  if (kind === 'garage' && gate === undefined) problems.push({ code: 'gate-missing' });
  if (gate !== undefined && gate.length > 1) problems.push({ code: 'several-gates', path: ['gate', 1] });
  if (kind !== 'garage' && gate !== undefined) problems.push({ code: 'gate-not-garage', path: ['gate'], onKey: true });
  return okUnless(problems, {
    kind,
    width: size.width,
    depth: size.depth,
    windows: wallsOf(typed.windows, size, 'windows', problems),
    furniture: wallsOf(typed.furniture, size, 'furniture', problems),
    gate: wallsOf(gate, size, 'gate', problems),
    items: itemsOf(typed.items),
    code: typed.code,
    name: typed.name,
    origin,
  });
}

const printedHall = fields({ size, at: cell, turn: turn.optional(), ...FACE_KEYS }).transform((typed, context) => {
  const tile = tileOf({ ...typed, kind: 'hall' }, 'printed-hall');
  if (!tile.ok) return valueOrIssues<never>(tile, context);
  return layRoom({ id: PRINTED_HALL_ID, tile: tile.value }, typed.at, typed.turn ?? 0);
});

export const plot = fields(
  {
    code: name.optional(),
    name: label.optional(),
    size,
    road: orShort(word(SIDE_WORDS), longSide).describe('The side along which the road runs.'),
    hall: printedHall.optional().describe('The printed hall, which only the variant "first" uses.'),
  },
  { isFrequent: true },
).transform(
  ({ code, name, size, road, hall }): Plot => ({ width: size.width, depth: size.depth, road, hall, code, name }),
);

function quickHall(typedSize: string, typedCell: string): Plot['hall'] {
  const [size, at] = [quickSize(typedSize), parseCell(typedCell)];
  const tile = tileOf({ kind: 'hall', size }, 'printed-hall');
  return tile.ok && at.ok ? layRoom({ id: PRINTED_HALL_ID, tile: tile.value }, at.value, 0) : undefined;
}

/** "10x8 south", and with a printed hall "10x8 south 2x2 E7". */
export function spelledPlot(typed: string, lang: Language): Plot | undefined {
  const [typedSize = '', typedRoad = '', hallSize, hallCell = '', ...rest] = typed.trim().split(/[\s,]+/);
  const [size, road] = [quickSize(typedSize), quickSide(typedRoad, lang)];
  if (size === undefined || road === undefined || rest.length > 0) return undefined;
  if (hallSize === undefined) return { ...size, road };
  const hall = quickHall(hallSize, hallCell);
  return hall && liesWithin(hall, size) ? { ...size, road, hall } : undefined;
}
