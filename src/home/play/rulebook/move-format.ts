import * as z from 'zod';
import { type Logged, TIME_UP } from '../../../engine/log.js';
import { fail, ok } from '../../../engine/result.js';
import { fields, list, name, valueOrIssues, wholeNumber, word, yesOrNo } from '../../../shared/json/schema.js';
import { vocabulary } from '../../../shared/json/vocabulary.js';
import { convertedOnce } from '../../../shared/json/write.js';
import { gameTime } from '../../../shared/play/save.js';
import { PIECE_KEYS, type PieceFields } from '../../formats/plan-schema.js';
import { cell, plot, tileOf } from '../../formats/tile.js';
import type { NamedDoor } from '../../rules/edits.js';
import { MAX_PLAYERS, MAX_ROOMS } from '../../rules/plan.js';
import { defaultId } from '../../rules/tile.js';
import type { NamedPiece } from './building.js';
import { type Action, definitionOf, MOVE_NAMES, type Move, type MoveFields, moveJson } from './moves.js';
import type { Home } from './rulebook.js';
import { BOT_LEVELS } from './setup.js';
import { BACKS } from './state.js';

// Reads a move from a save or from a page. Tiles, cells and plots are written as in a plan.

export const LEVEL_WORDS = vocabulary(BOT_LEVELS, { easy: ['lehká', 'snadná'], strong: ['silná', 'těžká'] });

export const plotOrItsCode = z.union([plot, name]);

const door = list(name, 2, 2) as z.ZodType<readonly string[]> as z.ZodType<NamedDoor>;

const MOVE_KEYS = {
  ...PIECE_KEYS,
  at: cell.optional(),
  back: word(vocabulary(BACKS)).optional(),
  tiles: list(name).optional(),
  doors: list(door).optional(),
  entrance: name.optional(),
  count: wholeNumber(0, MAX_ROOMS).optional(),
  plot: plotOrItsCode.optional(),
  seat: wholeNumber(0, MAX_PLAYERS).optional(),
  line: name.optional(),
  holds: yesOrNo.optional(),
  bot: word(LEVEL_WORDS).optional(),
  left: list(wholeNumber(0), 0, MAX_PLAYERS).optional(),
} satisfies Record<Exclude<keyof MoveFields, 'piece'>, z.ZodType>;

function pieceIn(typed: PieceFields): NamedPiece | undefined {
  const { id, tile } = typed;
  if (tile !== undefined) return { id: id ?? tile, tile };
  if (typed.kind === undefined) return id === undefined ? undefined : { id };
  const spelled = tileOf(typed, 'spelled-out');
  return spelled.ok ? { id: id ?? defaultId(spelled.value), tile: spelled.value } : undefined;
}

/** Undefined when the move lacks one of its keys. Whether it may be made is for the rules to say. */
function actionIn(move: Action['move'], typed: MoveFields & PieceFields): Action | undefined {
  const values = definitionOf({ move }).read({ ...typed, piece: pieceIn(typed) });
  return values ? ({ move, ...values } as Action) : undefined;
}

const seat = wholeNumber(0, MAX_PLAYERS - 1);

/** A move in a save. Those of version 1 have neither `by` nor `time`. */
export const loggedFields = fields({
  move: word(vocabulary([...MOVE_NAMES, TIME_UP.move])),
  ...MOVE_KEYS,
  by: z.union([seat, word(vocabulary(['table', 'clock']))]).optional(),
  time: gameTime.optional(),
});

export type LoggedFields = z.output<typeof loggedFields>;

/** Undefined when the move lacks one of its keys. */
export function loggedIn({ by, time, move, ...keys }: LoggedFields): Logged<Home> | undefined {
  if (by === undefined || time === undefined) return undefined;
  if (by === 'clock' || move === 'time-up')
    return by === 'clock' && move === 'time-up' ? { by, time, move } : undefined;
  const action = actionIn(move, keys);
  return action && { by, time, ...action };
}

export const loggedJson: (move: Logged<Home>) => object = convertedOnce((move) => ({
  by: move.by,
  time: move.time,
  ...(move.by === 'clock' ? move : moveJson(move)),
}));

/** No page has room for a longer id, code or name. */
const LONGEST_TEXT = 100;

function hasOnlyShortTexts(json: unknown): boolean {
  if (typeof json === 'string') return json.length <= LONGEST_TEXT;
  return typeof json !== 'object' || json === null || Object.entries(json).flat().every(hasOnlyShortTexts);
}

/** A move from a page. It has the keys of a saved one but for `time`, so nothing is played that could not be resumed. */
export const sentMove: z.ZodType<Move> = fields({
  by: z.union([seat, z.literal('table')]),
  move: z.literal(MOVE_NAMES),
  ...MOVE_KEYS,
})
  .transform(({ by, move, ...keys }, context) => {
    const action = actionIn(move, keys);
    return valueOrIssues(action ? ok({ by, ...action }) : fail({ code: 'bad-move' }), context);
  })
  .refine((move) => definitionOf(move).mayPageSend(move) && hasOnlyShortTexts(moveJson(move)));
