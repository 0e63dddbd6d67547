import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import type { Round } from '../rules/game.js';
import { poseAt } from '../rules/pose.js';
import { scheduleOf } from '../rules/rota.js';
import { afterEntry, isBoxRound, type Match } from './match.js';
import type { ActionNamed, MatchRefusal } from './moves.js';

// Poses and cards are entered for the round at hand, and corrected in any.

type EntryOutcome = Result<Match, MatchRefusal>;

function isOpen(match: Match, round: number): boolean {
  return round === match.round && ['pose', 'card', 'scores'].includes(match.phase);
}

function withRound(match: Match, index: number, round: Round): EntryOutcome {
  return ok({ ...match, game: { ...match.game, rounds: match.game.rounds.with(index, round) } });
}

export function withPose(match: Match, { round, player, pose }: ActionNamed<'pose'>): EntryOutcome {
  const { game } = match;
  const lineup = isOpen(match, round) ? match.lineup : scheduleOf(game, game.rounds).lineups[round];
  if (lineup === undefined) return fail({ code: 'not-now' });
  const turn = lineup.order.indexOf(player);
  if (turn < 0) return fail({ code: 'not-posing' });
  const counted = poseAt(lineup.level, pose);
  if (isOpen(match, round)) return ok(afterEntry({ ...match, poses: match.poses.with(turn, counted) }));
  const played = itemAt(game.rounds, round);
  return withRound(match, round, { ...played, poses: played.poses.with(turn, counted) });
}

export function withCard(match: Match, { round, pile, card }: ActionNamed<'card'>): EntryOutcome {
  const played = match.game.rounds[round];
  if (match.cards[pile] === undefined) return fail({ code: 'out-of-range' });
  if (!isBoxRound(match)) return fail({ code: 'not-now' });
  if (isOpen(match, round)) return ok(afterEntry({ ...match, cards: match.cards.with(pile, card) }));
  if (played === undefined) return fail({ code: 'not-now' });
  return withRound(match, round, { ...played, cards: played.cards.with(pile, card) });
}
