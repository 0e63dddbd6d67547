import * as z from 'zod';
import { type Logged, TIME_UP } from '../../../engine/log.js';
import { fields, wholeNumber, word } from '../../../shared/json/schema.js';
import { vocabulary } from '../../../shared/json/vocabulary.js';
import { gameTime } from '../../../shared/play/save.js';
import type { Home } from '../../referee/play/rulebook.js';
import { MAX_PLAYERS } from '../../rules/plan.js';
import { ACTION_KEYS, actionIn, MOVE_NAMES } from './action.js';
import { actionJson } from './write-action.js';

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
