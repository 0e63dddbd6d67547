import * as z from 'zod';
import { MAX_SIDE, SIDES, stretchOf, TURNS } from '../../rules/grid.js';
import { KINDS } from '../../rules/kinds.js';
import { MAX_PLAYERS } from '../../rules/plan.js';
import { action, actionJson } from './move-format.js';
import type { Action, Move, TableAction } from './moves.js';
import { BACKS } from './state.js';

// A move as a page sends it: the rules' own plain value, so that no page has to carry a parser or a writer.

/** No page has room for a longer id, code or name. */
const LONGEST_TEXT = 100;

const text = z.string().max(LONGEST_TEXT);
const seat = z.int().min(0).lt(MAX_PLAYERS);
const side = z.int().min(1).max(MAX_SIDE);
const size = { width: side, depth: side };
const cell = { x: z.int().min(0), y: z.int().min(0) };
const turn = z.literal(TURNS);
const walls = z.record(z.enum(SIDES), z.int().min(0).max(stretchOf(0, MAX_SIDE)));
const naming = { code: text.optional(), name: z.union([text, z.object({ en: text, cs: text })]).optional() };
const face = { windows: walls, furniture: walls, gate: walls };
const tile = z.object({ kind: z.enum(KINDS), ...size, ...face, items: z.record(text, z.int()), ...naming });
const plot = z.object({ ...size, road: z.enum(SIDES), hall: z.object({ tile, ...cell, turn }).optional(), ...naming });
const piece = { id: text, tile: z.union([text, tile]).optional() };
const doors = z.array(z.tuple([text, text])).nullable();

/** Any player can open the table's page, so what concerns another's seat or clock is left to the terminal. */
const SHAPES: Readonly<Record<Exclude<Action, TableAction>['move'], z.ZodRawShape>> = {
  ready: {},
  'go-on': {},
  take: { pile: z.object({ back: z.enum(BACKS), ...size }) },
  discard: { tiles: z.array(text) },
  salvage: { tile: text },
  pass: {},
  begin: {},
  place: { ...piece, at: z.object(cell), turn },
  keep: piece,
  remove: { id: text },
  doors: { doors },
  entrance: { id: text },
  unused: { count: z.int() },
  plot: { plot: z.union([text, plot]) },
  done: { doors, entrance: text.nullable() },
  hourglass: {},
  judge: { seat, line: text, holds: z.boolean() },
  reopen: { seat },
};

const by = z.union([seat, z.literal('table')]);
const shaped = z.union(Object.entries(SHAPES).map(([move, keys]) => z.object({ by, move: z.literal(move), ...keys })));

/** Each move is written as in a save and read back, so nothing is played that `--resume` would refuse. */
export const sentMove: z.ZodType<Move> = shaped
  .transform(({ by, ...sent }) => ({ by, action: JSON.parse(JSON.stringify(actionJson(sent as Action))) }))
  .pipe(z.object({ by, action }))
  .transform(({ by, action }) => ({ by, ...action }));
