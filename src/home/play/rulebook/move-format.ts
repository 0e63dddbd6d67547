import * as z from 'zod';
import { type Logged, TIME_UP } from '../../../engine/log.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { fields, list, name, valueOrIssues, wholeNumber, word, yesOrNo } from '../../../shared/json/schema.js';
import { vocabulary } from '../../../shared/json/vocabulary.js';
import { gameTime } from '../../../shared/play/save.js';
import { cellName, sizeText } from '../../formats/notation.js';
import { PIECE_KEYS } from '../../formats/plan-schema.js';
import { MAX_ROOMS } from '../../formats/problems.js';
import { cell, plot, plotJson, tileJson, tileOf } from '../../formats/tile.js';
import type { NamedDoor } from '../../rules/edits.js';
import { MAX_PLAYERS } from '../../rules/plan.js';
import { defaultId } from '../../rules/tile.js';
import type { Action, NamedPiece } from './moves.js';
import type { Home } from './rulebook.js';
import { BOT_LEVELS } from './setup.js';
import { BACKS } from './state.js';

function namedPieceJson({ id, tile }: NamedPiece): object {
  return typeof tile === 'object' ? { id, ...tileJson(tile) } : { id: id === tile ? undefined : id, tile };
}

/** A move as a save holds it and as a phone sends it, without its actor. Keys with nothing to say are undefined. */
export function actionJson(action: Action): object {
  const { move } = action;
  switch (move) {
    case 'take':
      return { move, back: action.pile.back, size: sizeText(action.pile) };
    case 'place':
      return { move, ...namedPieceJson(action), at: cellName(action.at), turn: action.turn || undefined };
    case 'keep':
      return { move, ...namedPieceJson(action) };
    case 'doors':
      return { move, doors: action.doors ?? undefined };
    case 'done':
      return { move, doors: action.doors ?? undefined, entrance: action.entrance ?? undefined };
    case 'plot':
      return { move, plot: typeof action.plot === 'string' ? action.plot : plotJson(action.plot) };
    case 'hand-over':
      return { move, seat: action.seat, bot: action.bot ?? undefined };
    default:
      return action;
  }
}

// A move as a save holds it. Tiles, cells and plots are written as in a plan.

const MOVE_NAMES = [
  'ready',
  'go-on',
  'take',
  'discard',
  'salvage',
  'pass',
  'begin',
  'place',
  'keep',
  'remove',
  'doors',
  'entrance',
  'unused',
  'plot',
  'done',
  'hourglass',
  'judge',
  'reopen',
  'hand-over',
  'stop-clocks',
] as const satisfies readonly Action['move'][];

export const LEVEL_WORDS = vocabulary(BOT_LEVELS, { easy: ['lehká', 'snadná'], strong: ['silná', 'těžká'] });

export const plotOrItsCode = z.union([plot, name]);

const ACTION_KEYS = {
  move: word(vocabulary(MOVE_NAMES)),
  ...PIECE_KEYS,
  at: cell.optional(),
  back: word(vocabulary(BACKS)).optional(),
  tiles: list(name).optional(),
  doors: list(list(name, 2, 2)).optional(),
  entrance: name.optional(),
  count: wholeNumber(0, MAX_ROOMS).optional(),
  plot: plotOrItsCode.optional(),
  seat: wholeNumber(0, MAX_PLAYERS).optional(),
  line: name.optional(),
  holds: yesOrNo.optional(),
  bot: word(LEVEL_WORDS).optional(),
  left: list(wholeNumber(0), 0, MAX_PLAYERS).optional(),
};

export type ActionFields = z.output<z.ZodObject<typeof ACTION_KEYS>>;

function pieceIn(typed: ActionFields): NamedPiece | undefined {
  const { id, tile } = typed;
  if (tile !== undefined) return { id: id ?? tile, tile };
  if (typed.kind === undefined) return id === undefined ? undefined : { id };
  const spelled = tileOf(typed, 'spelled-out');
  return spelled.ok ? { id: id ?? defaultId(spelled.value), tile: spelled.value } : undefined;
}

/** Fails when the move lacks one of its keys. */
function actionIn(typed: ActionFields): Result<Action, { readonly code: 'bad-move' }> {
  const { move, id, tile, tiles, at, turn = 0, back, size, count, plot, seat, line, holds, left } = typed;
  const { entrance = null, bot = null } = typed;
  const doors = (typed.doors as readonly NamedDoor[] | undefined) ?? null;
  const piece = pieceIn(typed);
  const actions: { readonly [Name in Action['move']]: (Action & { readonly move: Name }) | false | undefined } = {
    ready: { move: 'ready' },
    'go-on': { move: 'go-on' },
    take: back && size && { move: 'take', pile: { back, ...size } },
    discard: tiles && { move: 'discard', tiles },
    salvage: tile !== undefined && { move: 'salvage', tile },
    pass: { move: 'pass' },
    begin: { move: 'begin', ...(seat !== undefined && { seat }) },
    place: piece && at && { move: 'place', ...piece, at, turn },
    keep: piece && { move: 'keep', ...piece },
    remove: id !== undefined && { move: 'remove', id },
    doors: { move: 'doors', doors },
    entrance: id !== undefined && { move: 'entrance', id },
    unused: count !== undefined && { move: 'unused', count },
    plot: plot !== undefined && { move: 'plot', plot },
    done: { move: 'done', doors, entrance },
    hourglass: { move: 'hourglass' },
    judge: seat !== undefined && line !== undefined && holds !== undefined && { move: 'judge', seat, line, holds },
    reopen: seat !== undefined && { move: 'reopen', seat },
    'hand-over': seat !== undefined && { move: 'hand-over', seat, bot },
    'stop-clocks': { move: 'stop-clocks', ...(left && { left }) },
  };
  const found = actions[move];
  return found ? ok(found) : fail({ code: 'bad-move' });
}

/** Reads what `actionJson` writes. Whether the move may be made is for the rules to say. */
export const action: z.ZodType<Action> = fields(ACTION_KEYS).transform((typed, context) =>
  valueOrIssues(actionIn(typed), context),
);

/** A move in a save. Those of version 1 have neither `by` nor `time`. */
export const loggedFields = fields({
  ...ACTION_KEYS,
  by: z.union([wholeNumber(0, MAX_PLAYERS - 1), word(vocabulary(['table', 'clock']))]).optional(),
  time: gameTime.optional(),
  move: word(vocabulary([...MOVE_NAMES, TIME_UP.move])),
});

export type LoggedFields = z.output<typeof loggedFields>;

/** Undefined when the move lacks one of its keys. */
export function loggedIn({ by, time, move, ...rest }: LoggedFields): Logged<Home> | undefined {
  if (by === undefined || time === undefined) return undefined;
  if (by === 'clock' || move === 'time-up')
    return by === 'clock' && move === 'time-up' ? { by, time, move } : undefined;
  const action = actionIn({ ...rest, move });
  return action.ok ? { by, time, ...action.value } : undefined;
}

export function loggedJson(move: Logged<Home>): object {
  return { by: move.by, time: move.time, ...(move.by === 'clock' ? move : actionJson(move)) };
}
