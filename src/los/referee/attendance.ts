import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { tidyName } from '../../engine/spelling.js';
import { contendersOf, type Game } from '../rules/game.js';
import { type Attendance, afterJoining, afterLeaving, isPlayable, LONGEST_NAME } from '../rules/table.js';
import { type Match, openRound, withNarratorSet } from './match.js';
import type { MatchRefusal } from './moves.js';

type Outcome = Result<Match, MatchRefusal>;

/** A newcomer who goes before their first round leaves no trace, so a mistyped name is soon mended. */
function withoutPassersBy(game: Game, { players, present }: Attendance): Attendance {
  const contenders = contendersOf({ players, present, rounds: game.rounds });
  const stays = (player: number): boolean => player < game.start.length || contenders.includes(player);
  const kept = [...players.keys()].filter(stays);
  return {
    players: players.filter((_, player) => stays(player)),
    present: present.map((player) => kept.indexOf(player)),
  };
}

/** A round that has not begun is set up anew. One that is scored stays in view. */
function withCompany(match: Match, company: Attendance): Match {
  const game = withNarratorSet(match.setup, { ...match.game, ...withoutPassersBy(match.game, company) });
  if (match.phase === 'scores' || match.phase === 'half-time') return { ...match, game };
  const opened = openRound({ ...match, game });
  const isSameBet =
    opened.lineup.narrator === match.lineup.narrator && game.players.length >= match.game.players.length;
  return isSameBet ? openRound(opened, match.bet) : opened;
}

export function withJoined(match: Match, typed: string): Outcome {
  const name = tidyName(typed);
  const isTooLong = name.length > LONGEST_NAME && !match.game.players.includes(name);
  if (name === '' || isTooLong) return fail({ code: 'out-of-range' });
  if (match.setup.hasForcedBet) return fail({ code: 'forced-bet' });
  const company = afterJoining(match.game, name);
  if (!company.ok) return company;
  return isPlayable(company.value) ? ok(withCompany(match, company.value)) : fail({ code: 'table-full' });
}

export function withLeft(match: Match, player: number): Outcome {
  const company = afterLeaving(match.game, player);
  if (!company.ok) return company;
  return isPlayable(company.value) ? ok(withCompany(match, company.value)) : fail({ code: 'too-few-left' });
}

/** The game ends with its last scored round, and with those who played it. */
export function cutShort(match: Match): Match {
  const last = itemAt(match.game.rounds, match.game.rounds.length - 1);
  const company = withoutPassersBy(match.game, { players: match.game.players, present: last.present });
  return openRound({ ...match, game: withNarratorSet(match.setup, { ...match.game, ...company, isCutShort: true }) });
}
