import type * as z from 'zod';
import { begin, type Log, play, stateOf, TIME_UP } from '../../engine/log.js';
import { fail, ok, type Result, unwrap } from '../../engine/result.js';
import { coded, fields, name, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import type { Match, Setup } from '../referee/match.js';
import type { Action } from '../referee/moves.js';
import { LOS_RULES, type LosGame } from '../referee/rulebook.js';
import { parseCard } from './card-code.js';
import { findPlayer } from './players.js';
import { parsePose } from './pose-code.js';
import { LEVEL_WORDS } from './variants.js';

// Saves of version 1. Their moves have no actor and no time, and a pose or a card goes to the next free place.

export const V1_MOVE_SCHEMA = fields({
  move: word(vocabulary(['bet', 'deal', 'card', 'pose', 'next', 'level', 'correct'])),
  round: wholeNumber(1).optional(),
  player: name.optional(),
  card: coded(parseCard).optional(),
  pose: coded(parsePose).optional(),
  level: word(LEVEL_WORDS).optional(),
});

type V1Move = z.output<typeof V1_MOVE_SCHEMA>;

function actionOf({ move, card, pose, level, ...typed }: V1Move, match: Match): Action | undefined {
  const { round, lineup, poses, cards, game } = match;
  if (move === 'deal') return { move: 'start' };
  if (move === 'next') return { move };
  if (move === 'level') return level && { move, level };
  if (move === 'card') return card && { move, round, pile: cards.indexOf(null), card };
  if (move === 'pose') return pose && { move, round, player: lineup.order[poses.indexOf(null)] ?? -1, pose };
  const found = findPlayer(game.players, typed.player ?? '');
  if (!found.ok) return undefined;
  if (move === 'bet') return { move, player: found.value };
  return typed.round && pose ? { move: 'pose', round: typed.round - 1, player: found.value, pose } : undefined;
}

/** The same game in today's moves, or the index of the first move that cannot be made. */
export function migrateV1(setup: Setup, moves: readonly V1Move[]): Result<Log<LosGame>, { readonly index: number }> {
  let [log, time] = [begin(LOS_RULES, setup), 0];
  for (const [index, typed] of moves.entries()) {
    const action = actionOf(typed, stateOf(log));
    const next = action && play(LOS_RULES, log, [{ ...action, by: 'table', time }]);
    if (!next?.ok) return fail({ index });
    log = next.value;
    // A deal was saved only once it had been read to its bang.
    const bang = LOS_RULES.deadline(stateOf(log));
    if (bang !== undefined) [log, time] = [unwrap(play(LOS_RULES, log, [{ ...TIME_UP, time: bang }])), bang];
  }
  return ok(log);
}
