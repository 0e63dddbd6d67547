import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { tidyName } from '../../engine/spelling.js';
import type { Card } from '../rules/card.js';
import { contendersOf, type Game, type Round } from '../rules/game.js';
import {
  COUNTDOWN_BEATS,
  LESSON_LENGTH,
  SLOWEST_PACE,
  type Tempo,
  tempoFrom,
  trialPaceOf,
  withPace,
  withPause,
} from '../rules/narration.js';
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
import {
  afterEntry,
  dealOf,
  isBoxRound,
  type Match,
  openRound,
  openTrial,
  type Phase,
  phaseAfterBet,
  presentNames,
  type TimedDeal,
  withNarratorSet,
} from './match.js';

/** All that a move may carry besides its name. Rounds, players, piles and pages count from 0. */
export interface MoveFields {
  readonly round: number;
  readonly player: number;
  readonly pile: number;
  readonly page: number;
  readonly pace: number;
  readonly name: string;
  readonly card: Card;
  readonly pose: Pose;
  readonly level: Level;
}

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

type Outcome = Result<Match, MatchRefusal>;

interface MoveRule<Field extends keyof MoveFields> {
  /** What is saved and sent with the move. */
  readonly fields: readonly Field[];
  readonly isOffered: Test;
  /**
   * For moves that cross on their way from two phones. `any-view`: its fields say all that it means, so it counts even
   * if sent from an old view. `own-view`: it counts only from the current one. `renumbers`: likewise, and after it a
   * round's or a player's number may mean another, so no move from an earlier view counts.
   */
  readonly scope: 'any-view' | 'own-view' | 'renumbers';
  readonly apply: (match: Match, fields: Pick<MoveFields, NoInfer<Field>>, time: number) => Outcome;
}

const rule = <Field extends keyof MoveFields = never>(move: MoveRule<Field>): MoveRule<Field> => move;

/** A new move is a new row. Its type, its saved form and what a phone may send all follow from it. */
export const MOVES = {
  bet: rule({
    fields: ['player'],
    isOffered: during('bet'),
    scope: 'own-view',
    apply: (match, { player }) =>
      match.lineup.order.includes(player)
        ? ok({ ...match, bet: player, phase: phaseAfterBet(match.setup) })
        : fail({ code: 'not-posing' }),
  }),
  /** The countdown, and then the poem. */
  start: rule({ fields: [], isOffered: during('ready'), scope: 'own-view', apply: started }),
  pause: rule({ fields: [], isOffered: during('reading'), scope: 'any-view', apply: pausing(true) }),
  resume: rule({ fields: [], isOffered: during('reading'), scope: 'own-view', apply: pausing(false) }),
  pace: rule({ fields: ['pace'], isOffered: always, scope: 'any-view', apply: withNewPace }),
  /** A pose or a card names its place, so they come in any order and from anywhere, and a second one corrects. */
  pose: rule({ fields: ['round', 'player', 'pose'], isOffered: always, scope: 'any-view', apply: withPose }),
  card: rule({ fields: ['round', 'pile', 'card'], isOffered: always, scope: 'any-view', apply: withCard }),
  /** Leaves the scores or the lesson. */
  next: rule({
    fields: [],
    isOffered: (stage) => stage.isTrial || during('scores', 'lesson')(stage),
    scope: 'own-view',
    apply: afterScores,
  }),
  level: rule({
    fields: ['level'],
    isOffered: during('half-time'),
    scope: 'own-view',
    // A table that stays basic has played a basic game all along, and its record says so.
    apply: (match, { level }) =>
      ok(openRound(level === 'basic' ? { ...match, game: { ...match.game, variant: level } } : match)),
  }),
  redeal: rule({
    fields: [],
    isOffered: (stage) => during('reading', 'pose', 'card', 'scores')(stage) && !isBeforeRound(stage),
    scope: 'renumbers',
    apply: redealt,
  }),
  join: rule({ fields: ['name'], isOffered: isBetweenRounds, scope: 'renumbers', apply: withJoined }),
  leave: rule({ fields: ['player'], isOffered: isBetweenRounds, scope: 'renumbers', apply: withLeft }),
  end: rule({
    fields: [],
    isOffered: ({ phase, game }) => phase !== 'over' && game.rounds.length > 0,
    scope: 'own-view',
    apply: cutShort,
  }),
  lesson: rule({
    fields: ['page'],
    isOffered: (stage) => stage.phase === 'lesson' || isBeforeRound(stage),
    scope: 'own-view',
    apply: (match, { page }) =>
      isWithin(page, LESSON_LENGTH - 1)
        ? ok({ ...openRound(match), phase: 'lesson', lessonPage: page })
        : fail({ code: 'out-of-range' }),
  }),
  trial: rule({ fields: [], isOffered: during('lesson'), scope: 'renumbers', apply: (match) => ok(openTrial(match)) }),
};

export type MoveName = keyof typeof MOVES;

type FieldsOf<Name extends MoveName> = (typeof MOVES)[Name]['fields'][number];

/** What someone does for the table. */
export type Action = { [Name in MoveName]: { readonly move: Name } & Pick<MoveFields, FieldsOf<Name>> }[MoveName];

/** The players' hands are on their heads, so whoever holds a keyboard or a phone acts for them all. */
export type Move = Action & { readonly by: 'table' };

export function isOffered(move: MoveName, stage: Stage): boolean {
  return MOVES[move].isOffered(stage);
}

export function applyMove(match: Match, action: Action, time: number): Outcome {
  const { isOffered, apply } = MOVES[action.move];
  // An action has the fields of its own row, which the compiler cannot see through the union.
  return isOffered(match) ? apply(match, action as Action & MoveFields, time) : fail({ code: 'not-now' });
}

const MENU_CHOICES = ['redeal', 'join', 'leave', 'lesson', 'next', 'end'] as const;
export type MenuChoice = (typeof MENU_CHOICES)[number];

/** What the table can do now besides playing on. `next` skips the trial round. */
export function menuChoicesOf(stage: Stage): MenuChoice[] {
  return MENU_CHOICES.filter((choice) => (choice === 'next' ? stage.isTrial : isOffered(choice, stage)));
}

// The poem and the rounds.

const isWithin = (number: number, max: number): boolean => Number.isInteger(number) && number >= 0 && number <= max;
const paceIn = ({ isTrial }: Match, pace: number): number => (isTrial ? trialPaceOf(pace) : pace);
export const beingRead = ({ phase, deal }: Match): TimedDeal | null => (phase === 'reading' ? deal : null);

function withTempo(match: Match, change: (deal: TimedDeal) => Tempo): Match {
  const deal = beingRead(match);
  return deal ? { ...match, deal: { ...deal, tempo: change(deal) } } : match;
}

/** The cards leave the deck with the first word, so that a round that is dealt again gets others. */
function started(match: Match, _: unknown, time: number): Outcome {
  const { drawn, stock } = dealOf(match);
  const tempo = tempoFrom(-COUNTDOWN_BEATS, time, paceIn(match, match.pace));
  return ok({ ...match, phase: 'reading', stock, deal: { drawn, tempo } });
}

function afterScores(match: Match): Outcome {
  const next = openRound(match);
  const isHalfTime = next.phase !== 'over' && next.lineup.level !== match.stock.level;
  return ok(isHalfTime ? { ...match, phase: 'half-time' } : next);
}

function redealt(match: Match): Outcome {
  if (match.isTrial) return ok(openTrial(match));
  const game = { ...match.game, rounds: match.game.rounds.slice(0, match.round) };
  // Whoever played only this round and left is forgotten, unless that would renumber players whom saved moves name.
  const { players, present } = withoutUnplayedNewcomers(game, game);
  const kept = String(present) === String(game.present) ? withNarratorSet(match.setup, { ...game, players }) : game;
  const opened = openRound({ ...match, game: kept });
  return ok(String(opened.lineup.present) === String(match.lineup.present) ? openRound(opened, match.bet) : opened);
}

function pausing(isPaused: boolean): MoveRule<never>['apply'] {
  return (match, _, time) => ok(withTempo(match, ({ tempo }) => withPause(tempo, isPaused, time)));
}

function withNewPace(match: Match, { pace }: Pick<MoveFields, 'pace'>, time: number): Outcome {
  if (!isWithin(pace, SLOWEST_PACE)) return fail({ code: 'out-of-range' });
  return ok(withTempo({ ...match, pace }, ({ tempo, drawn }) => withPace(tempo, paceIn(match, pace), drawn, time)));
}

// Players come and go.

/** A newcomer who goes before their first round leaves no trace, so a mistyped name is easy to correct. */
function withoutUnplayedNewcomers(game: Game, { players, present }: Attendance): Attendance {
  const contenders = contendersOf({ players, present, rounds: game.rounds });
  const stays = (player: number): boolean => player < game.start.length || contenders.includes(player);
  const kept = [...players.keys()].filter(stays);
  return {
    players: players.filter((_, player) => stays(player)),
    present: present.map((player) => kept.indexOf(player)),
  };
}

/** A round that has not begun is set up anew. One that is scored stays in view. */
function withAttendance(match: Match, attendance: Attendance): Match {
  const game = withNarratorSet(match.setup, { ...match.game, ...withoutUnplayedNewcomers(match.game, attendance) });
  if (match.phase === 'scores' || match.phase === 'half-time') return { ...match, game };
  const opened = openRound({ ...match, game });
  const isSameBet =
    opened.lineup.narrator === match.lineup.narrator && game.players.length >= match.game.players.length;
  return isSameBet ? openRound(opened, match.bet) : opened;
}

function withJoined(match: Match, { name: typed }: Pick<MoveFields, 'name'>): Outcome {
  const name = tidyName(typed);
  const isTooLong = name.length > LONGEST_NAME && !match.game.players.includes(name);
  if (name === '' || isTooLong) return fail({ code: 'out-of-range' });
  if (match.setup.hasForcedBet) return fail({ code: 'forced-bet' });
  const attendance = afterJoining(match.game, name);
  if (!attendance.ok) return attendance;
  return isPlayable(attendance.value) ? ok(withAttendance(match, attendance.value)) : fail({ code: 'table-full' });
}

function withLeft(match: Match, { player }: Pick<MoveFields, 'player'>): Outcome {
  const attendance = afterLeaving(match.game, player);
  if (!attendance.ok) return attendance;
  return isPlayable(attendance.value) ? ok(withAttendance(match, attendance.value)) : fail({ code: 'too-few-left' });
}

/** The game ends with its last scored round, and with those who played it. */
function cutShort(match: Match): Outcome {
  const last = itemAt(match.game.rounds, match.game.rounds.length - 1);
  const attendance = withoutUnplayedNewcomers(match.game, { players: match.game.players, present: last.present });
  const game = withNarratorSet(match.setup, { ...match.game, ...attendance, isCutShort: true });
  return ok({ ...openRound({ ...match, game }), presentAtEnd: presentNames(match.game) });
}

// Poses and cards are entered for the round at hand, and corrected in any.

function isOpen(match: Match, round: number): boolean {
  return round === match.round && ['pose', 'card', 'scores'].includes(match.phase);
}

function withRound(match: Match, index: number, round: Round): Outcome {
  return ok({ ...match, game: { ...match.game, rounds: match.game.rounds.with(index, round) } });
}

function withPose(match: Match, { round, player, pose }: Pick<MoveFields, 'round' | 'player' | 'pose'>): Outcome {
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

function withCard(match: Match, { round, pile, card }: Pick<MoveFields, 'round' | 'pile' | 'card'>): Outcome {
  const played = match.game.rounds[round];
  if (match.cards[pile] === undefined) return fail({ code: 'out-of-range' });
  if (!isBoxRound(match)) return fail({ code: 'not-now' });
  if (isOpen(match, round)) return ok(afterEntry({ ...match, cards: match.cards.with(pile, card) }));
  if (played === undefined) return fail({ code: 'not-now' });
  return withRound(match, round, { ...played, cards: played.cards.with(pile, card) });
}
