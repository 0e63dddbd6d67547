import * as z from 'zod';
import { wordKey } from '../../engine/spelling.js';
import { dateKey } from '../../shared/json/date.js';
import {
  ANY_FILE_KEYS,
  dictionary,
  fields,
  freeObject,
  idKey,
  type JsonOf,
  list,
  name,
  oneOrMore,
  orShort,
  unquotedNumber,
  wholeNumber,
  word,
  writtenAs,
  yesOrNo,
} from '../../shared/json/schema.js';
import { ROLES } from '../rules/family.js';
import { MAX_ADJUSTMENTS, MAX_PLAYERS, MAX_ROOMS, MIN_PLAYERS } from '../rules/plan.js';
import { client } from './client.js';
import { houseRules } from './house-rules.js';
import { VARIANT_WORDS } from './notation.js';
import { formatKey, PLAN_FORMAT, STANDARD_SET, setFile, TABLE_FORMAT } from './set.js';
import { longFamily, longRoom } from './short-forms.js';
import type { TileJson } from './tile.js';
import { cell, plot, TILE_KEYS, turn } from './tile.js';

// The shape of plans and tables. What needs the set or the rest of the file is checked by `read-plan.ts`.

export const PIECE_KEYS = {
  id: name.optional().describe('The name that doors use. By default the code, or else the kind.'),
  tile: name.optional().describe('The code of a tile of the set, in place of kind, size and the rest.'),
  ...TILE_KEYS,
  turn: turn.optional(),
};

/** A tile of the set by its code, or one spelled out. */
type PieceJson = Omit<JsonOf<typeof PIECE_KEYS>, 'tile' | keyof TileJson> & ({ tile: string } | TileJson);

const room = writtenAs<PieceJson & { at: string }>()(
  orShort(fields({ ...PIECE_KEYS, at: cell }, { isFrequent: true }), longRoom),
);
const piece = writtenAs<PieceJson>()(fields(PIECE_KEYS));
const door = writtenAs<readonly [string, string]>()(list(name, 2, 2));
const unused = z.union([list(z.union([piece, name]), 0, MAX_ROOMS), wholeNumber(0, MAX_ROOMS)]);

const adjustment = fields({ points: wholeNumber(-99, 99), why: name });

const HOUSE_KEYS = {
  ...ANY_FILE_KEYS,
  format: formatKey(PLAN_FORMAT),
  player: name.optional(),
  plot: z
    .union([plot, name, writtenAs<string>()(wholeNumber(1).transform(String))])
    .describe('A plot spelled out, or the code, number or name of one in the set.'),
  rooms: list(room, 0, MAX_ROOMS),
  doors: list(door).optional().describe('Pairs of room ids. Without this key the referee places the best doors.'),
  entrance: name.optional().describe('The id of the room with the front door. By default the only hall.'),
  unused: writtenAs<z.input<typeof unused>>()(z.preprocess(unquotedNumber, unused))
    .optional()
    .describe('The tiles left in hand, or their number.'),
  judged: dictionary(yesOrNo, wordKey)
    .optional()
    .describe('The answers on wishes that only players can judge, by line id.'),
  forfeited: yesOrNo.optional().describe('true puts this house last, and the others are scored without it.'),
  adjust: oneOrMore(adjustment, 0, MAX_ADJUSTMENTS)
    .optional()
    .describe("An organiser's rulings. Each is a line of the sheet, and counts in the total."),
};

/** What all the houses of a game have in common. */
const GAME_KEYS = {
  game: name.optional().describe('Plans with the same game are scored against each other.'),
  date: dateKey,
  id: idKey,
  variant: word(VARIANT_WORDS).optional(),
  rules: houseRules.optional().describe('House rules: a preset, or the rulings and points that differ.'),
  set: z
    .union([z.string().meta({ examples: [STANDARD_SET] }), setFile])
    .optional()
    .describe('The built-in set, the path of a set file relative to this one, or a set spelled out.'),
  family: orShort(list(z.union([client, z.string().meta({ examples: [...ROLES] })]), 0, 100), longFamily).describe(
    'A mother, a father and two others: roles, codes or names of clients in the set, or clients spelled out.',
  ),
};

const house = fields(HOUSE_KEYS);

export const planFile = fields(
  {
    ...HOUSE_KEYS,
    ...GAME_KEYS,
    mightHaveBeen: yesOrNo.optional().describe('true on what `home solve` writes: a house that nobody built.'),
  },
  { isFrequent: true },
);

export const tableFile = fields({
  ...ANY_FILE_KEYS,
  format: formatKey(TABLE_FORMAT),
  ...GAME_KEYS,
  houses: list(house, MIN_PLAYERS, MAX_PLAYERS),
  play: freeObject.optional().describe('What `home play` needs to resume the game.'),
});

export type PieceFields = z.output<typeof piece>;
export type HouseFields = z.output<typeof house>;
export type PlanFields = z.output<typeof planFile>;
export type TableFields = z.output<typeof tableFile>;
