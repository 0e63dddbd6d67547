import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { tidyName } from '../../engine/spelling.js';
import type { Card } from '../rules/card.js';
import { contendersOf, type Game, type Round } from '../rules/game.js';
import { type Level, type Pose, poseAt } from '../rules/pose.js';
import {
  type Attendance,
  type AttendanceError,
  afterJoining,
  afterLeaving,
  isPlayable,
  LONGEST_NAME,
  scheduleOf,
} from '../rules/table.js';
import { afterEntry, isBoxRound, type Match, openRound, type Phase, withNarratorSet } from './match.js';

/** What someone does for the table. Rounds, players, piles and pages count from 0. */
export type Action =
  | { readonly move: 'bet'; readonly player: number }
  /** The countdown, and then the poem. */
  | { readonly move: 'start' }
  | { readonly move: 'pause' }
  | { readonly move: 'resume' }
  | { readonly move: 'pace'; readonly pace: number }
  /** A pose or a card names its place, so they come in any order and from anywhere, and a second one corrects. */
  | { readonly move: 'pose'; readonly round: number; readonly player: number; readonly pose: Pose }
  | { readonly move: 'card'; readonly round: number; readonly pile: number; readonly card: Card }
  /** Leaves the scores or the lesson. */
  | { readonly move: 'next' }
  | { readonly move: 'level'; readonly level: Level }
  | { readonly move: 'redeal' }
  | { readonly move: 'join'; readonly name: string }
  | { readonly move: 'leave'; readonly player: number }
  | { readonly move: 'end' }
  | { readonly move: 'lesson'; readonly page: number }
  | { readonly move: 'trial' };

/** The players' hands are on their heads, so whoever holds a keyboard or a phone acts for them all. */
export type Move = Action & { readonly by: 'table' };

export type ActionNamed<Name extends Action['move']> = Extract<Action, { readonly move: Name }>;

export type MatchRefusal =
  | AttendanceError
  | { readonly code: 'not-now' }
  | { readonly code: 'not-posing' }
  | { readonly code: 'out-of-range' }
  | { readonly code: 'table-full' }
  | { readonly code: 'too-few-left' }
  | { readonly code: 'forced-bet' };

/** What decides the kinds of move that can be made. A view has it too, so screens and pages ask the rules. */
type Stage = Pick<Match, 'phase' | 'isTrial' | 'cards' | 'poses' | 'game'>;
type Test = (stage: Stage) => boolean;

const during =
  (...phases: readonly Phase[]): Test =>
  ({ phase }) =>
    phases.includes(phase);

/** With a box nobody tells us when the poem starts, so a round has not begun until something is entered. */
const isBeforeRound: Test = ({ phase, cards, poses }) =>
  phase === 'bet' || phase === 'ready' || (phase === 'pose' && [...cards, ...poses].every((entry) => entry === null));

const isBetweenRounds: Test = (stage) =>
  !stage.isTrial && (isBeforeRound(stage) || during('scores', 'half-time')(stage));

const always: Test = () => true;

const OFFERED: Readonly<Record<Action['move'], Test>> = {
  bet: during('bet'),
  start: during('ready'),
  pause: during('reading'),
  resume: during('reading'),
  pace: always,
  pose: always,
  card: always,
  next: (stage) => stage.isTrial || during('scores', 'lesson')(stage),
  level: during('half-time'),
  redeal: (stage) => during('reading', 'pose', 'card', 'scores')(stage) && !isBeforeRound(stage),
  join: isBetweenRounds,
  leave: isBetweenRounds,
  end: ({ phase, game }) => phase !== 'over' && game.rounds.length > 0,
  lesson: (stage) => stage.phase === 'lesson' || isBeforeRound(stage),
  trial: during('lesson'),
};

export function isOffered(move: Action['move'], stage: Stage): boolean {
  return OFFERED[move](stage);
}

const MENU_CHOICES = ['redeal', 'join', 'leave', 'lesson', 'next', 'end'] as const;
export type MenuChoice = (typeof MENU_CHOICES)[number];

/** What the table can do now besides playing on. `next` skips the trial round. */
export function menuChoicesOf(stage: Stage): MenuChoice[] {
  return MENU_CHOICES.filter((choice) => (choice === 'next' ? stage.isTrial : isOffered(choice, stage)));
}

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
