import type * as z from 'zod';
import { type Logged, TIME_UP } from '../../engine/log.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { coded, fields, name, valueOrIssues, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { gameTime } from '../../shared/play/save.js';
import type { Action, ActionNamed, Move } from '../referee/moves.js';
import type { LosGame } from '../referee/rulebook.js';
import { parseCard } from './card-code.js';
import type { LosProblem } from './faults.js';
import { parsePose } from './pose-code.js';
import { LEVEL_WORDS } from './variants.js';

/** What each move says besides its name. */
const DETAILS: { readonly [Name in Action['move']]: readonly Exclude<keyof ActionNamed<Name>, 'move'>[] } = {
  bet: ['player'],
  start: [],
  pause: [],
  resume: [],
  pace: ['pace'],
  pose: ['round', 'player', 'pose'],
  card: ['round', 'pile', 'card'],
  next: [],
  level: ['level'],
  redeal: [],
  join: ['name'],
  leave: ['player'],
  end: [],
  lesson: ['page'],
  trial: [],
};

const count = wholeNumber(0).optional();

const MOVE_KEYS = {
  by: word(vocabulary(['table', TIME_UP.by])),
  move: word(vocabulary([...(Object.keys(DETAILS) as Action['move'][]), TIME_UP.move])),
  round: count,
  player: count,
  pile: count,
  page: count,
  pace: count,
  name: name.optional(),
  card: coded(parseCard).optional(),
  pose: coded(parsePose).optional(),
  level: word(LEVEL_WORDS).optional(),
};

const MOVE_FIELDS = fields(MOVE_KEYS);

function moveOf(typed: z.output<typeof MOVE_FIELDS>): Result<Move, LosProblem> {
  const { by, move } = typed;
  if (by === TIME_UP.by || move === TIME_UP.move) return fail({ code: 'bad-move' });
  const details = DETAILS[move].map((key) => [key, typed[key]]);
  if (details.some(([, value]) => value === undefined)) return fail({ code: 'bad-move' });
  return ok({ by, move, ...Object.fromEntries(details) });
}

/** A move as a phone sends it. Whether it may be made is for the rules to say. */
export const MOVE_SCHEMA: z.ZodType<Move> = MOVE_FIELDS.transform((typed, context) =>
  valueOrIssues(moveOf(typed), context),
);

/** The same move as a save holds it, or else the clock's. */
export const LOGGED_SCHEMA: z.ZodType<Logged<LosGame>> = fields({ ...MOVE_KEYS, time: gameTime }).transform(
  (typed, context) => {
    const isTimeUp = typed.by === TIME_UP.by && typed.move === TIME_UP.move;
    return { ...(isTimeUp ? TIME_UP : valueOrIssues(moveOf(typed), context)), time: typed.time };
  },
);
