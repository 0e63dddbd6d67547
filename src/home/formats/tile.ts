import * as z from 'zod';
import type { Label } from '../../engine/language.js';
import { fail, okUnless, type Result } from '../../engine/result.js';
import {
  coded,
  dictionary,
  fields,
  type JsonOf,
  name,
  oneOrMore,
  unquotedNumber,
  valueOrIssues,
  wholeNumber,
  word,
  writtenAs,
} from '../../shared/json/schema.js';
import type { Side } from '../rules/grid.js';
import { type Size, stretchOf, TURNS, type Turn, wallLength } from '../rules/grid.js';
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

export const label: z.ZodType<Label, Label> = z.union([name, fields({ en: name, cs: name })]);

const size = coded<Size, `${number}x${number}`>(parseSize).meta({
  description: 'WIDTHxDEPTH in cells, west-east first.',
  examples: ['4x3'],
});

export const cell = coded(parseCell).meta({ description: 'The north-west cell, after turning.', examples: ['C4'] });

export const turn = writtenAs<Turn>()(
  z.preprocess(
    (value) => unquotedNumber(typeof value === 'string' ? value.replace('°', '') : value),
    z
      .number()
      .meta({ description: 'Degrees clockwise.', enum: [...TURNS] })
      .transform((degrees, context) => valueOrIssues(parseTurn(degrees), context)),
  ),
);

const stretch = coded<Stretch, Side | `${Side} ${string}`>(parseStretch).meta({
  examples: ['north', 'east 2', 'south 2-3'],
});

/** What is on a tile, described unturned. */
const FACE_KEYS = {
  windows: oneOrMore(stretch).optional().describe('Walls or units with a window. Units count from the west or north.'),
  furniture: oneOrMore(stretch).optional().describe('Walls or units where a door would cover something.'),
  items: dictionary(wholeNumber(0, 1000), itemKey).optional().describe('Counts of things that wishes ask for.'),
};

/** The keys of a spelled-out tile, in a plan or in a set. */
export const TILE_KEYS = {
  code: name.optional().describe('A code for wishes to name.'),
  name: label.optional(),
  kind: word(KIND_WORDS).optional(),
  size: size.optional(),
  ...FACE_KEYS,
  gate: oneOrMore(stretch, 1).optional().describe("A garage's gate: one wall or stretch."),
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
  return Object.fromEntries([...typed].map(([item, count]) => [itemKey(item), count]));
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

export const plot = fields({
  code: name.optional(),
  name: label.optional(),
  size,
  road: word(SIDE_WORDS).describe('The side along which the road runs.'),
  hall: printedHall.optional().describe('The printed hall, which only the variant "first" uses.'),
}).transform(
  ({ code, name, size, road, hall }): Plot => ({ width: size.width, depth: size.depth, road, hall, code, name }),
);
