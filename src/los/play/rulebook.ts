import type { LiveGame } from '../../engine/live-game.js';
import type { Log, Logged } from '../../engine/log.js';
import { fail, ok, type Result } from '../../engine/result.js';
import type { Rulebook } from '../../engine/rulebook.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { cardCode, poseCode } from '../formats/codes.js';
import { topsAfter } from '../rules/dealing.js';
import {
  bangBeatOf,
  beatAt,
  COUNTDOWN_BEATS,
  LESSON_LENGTH,
  SLOWEST_PACE,
  type Tempo,
  tempoFrom,
  timeOf,
  trialPaceOf,
  withPace,
  withPause,
} from '../rules/narration.js';
import {
  dealOf,
  type Match,
  openMatch,
  openRound,
  openTrial,
  phaseAfterBet,
  type Setup,
  type TimedDeal,
} from './match.js';
import {
  type Action,
  cutShort,
  isOffered,
  type MatchRefusal,
  type Move,
  withCard,
  withJoined,
  withLeft,
  withPose,
} from './moves.js';
import { type MatchView, viewOf } from './view.js';

export interface LosGame {
  readonly setup: Setup;
  readonly state: Match;
  readonly move: Move;
  readonly view: MatchView;
  readonly refusal: MatchRefusal;
}

const isWithin = (number: number, max: number): boolean => Number.isInteger(number) && number >= 0 && number <= max;
const paceIn = ({ isTrial }: Match, pace: number): number => (isTrial ? trialPaceOf(pace) : pace);
const beingRead = ({ phase, narration }: Match): TimedDeal | null => (phase === 'reading' ? narration : null);

function retimed(match: Match, change: (narration: TimedDeal) => Tempo): Match {
  const narration = beingRead(match);
  return narration ? { ...match, narration: { ...narration, tempo: change(narration) } } : match;
}

/** The cards leave the deck with the first word, so that a round that is dealt afresh gets others. */
function started(match: Match, time: number): Match {
  const { drawn, stock } = dealOf(match);
  const tempo = tempoFrom(-COUNTDOWN_BEATS, time, paceIn(match, match.pace));
  return { ...match, phase: 'reading', stock, narration: { drawn, tempo } };
}

function afterScores(match: Match): Match {
  const next = openRound(match);
  const isHalfTime = next.phase !== 'over' && next.lineup.level !== match.stock.level;
  return isHalfTime ? { ...match, phase: 'half-time' } : next;
}

function dealtAfresh(match: Match): Match {
  if (match.isTrial) return openTrial(match);
  const opened = openRound({ ...match, game: { ...match.game, rounds: match.game.rounds.slice(0, match.round) } });
  return String(opened.lineup.present) === String(match.lineup.present) ? openRound(opened, match.bet) : opened;
}

function apply(match: Match, move: Action, time: number): Result<Match, MatchRefusal> {
  if (!isOffered(move.move, match)) return fail({ code: 'not-now' });
  switch (move.move) {
    case 'bet':
      if (!match.lineup.order.includes(move.player)) return fail({ code: 'not-posing' });
      return ok({ ...match, bet: move.player, phase: phaseAfterBet(match.setup) });
    case 'start':
      return ok(started(match, time));
    case 'pause':
    case 'resume':
      return ok(retimed(match, ({ tempo }) => withPause(tempo, move.move === 'pause', time)));
    case 'pace': {
      const { pace } = move;
      if (!isWithin(pace, SLOWEST_PACE)) return fail({ code: 'out-of-range' });
      return ok(retimed({ ...match, pace }, ({ tempo, drawn }) => withPace(tempo, paceIn(match, pace), drawn, time)));
    }
    case 'pose':
      return withPose(match, move);
    case 'card':
      return withCard(match, move);
    case 'next':
      return ok(afterScores(match));
    case 'level':
      // A table that stays basic has played a basic game all along, and its record says so.
      return ok(openRound(move.level === 'basic' ? { ...match, game: { ...match.game, variant: 'basic' } } : match));
    case 'redeal':
      return ok(dealtAfresh(match));
    case 'join':
      return withJoined(match, move.name);
    case 'leave':
      return withLeft(match, move.player);
    case 'end':
      return ok(cutShort(match));
    case 'lesson':
      if (!isWithin(move.page, LESSON_LENGTH - 1)) return fail({ code: 'out-of-range' });
      return ok({ ...openRound(match), phase: 'lesson', lessonPage: move.page });
    case 'trial':
      return ok(openTrial(match));
  }
}

export const LOS_RULES: Rulebook<LosGame> = {
  start: openMatch,
  actors: () => ['table'],
  apply,
  deadline: (match) => {
    const narration = beingRead(match);
    return narration ? timeOf(narration.tempo, bangBeatOf(narration.drawn)) : undefined;
  },
  timeUp: (match) => {
    const laid = (match.narration as TimedDeal).drawn.slice(0, -1);
    return { ...match, phase: 'pose', cards: topsAfter(laid, match.cards.length) };
  },
  viewFor: (match, _viewer, time) => viewOf(match, time),
  nextReveal: (match, time) => {
    const narration = beingRead(match);
    return narration ? timeOf(narration.tempo, beatAt(time, narration.drawn, narration.tempo) + 1) : undefined;
  },
  // No seat moves by itself.
  mayUndo: () => false,
};

/** These say in full what they mean. A `next` or a `bet` means something only on the page where it was tapped. */
const SELF_CONTAINED: readonly Action['move'][] = ['pose', 'card', 'pace', 'pause'];
/** After these, a round's number or a player's may stand for another. */
const UNSETTLING: readonly string[] = ['redeal', 'join', 'leave', 'trial'] satisfies Action['move'][];

/** Whether moves still mean what their sender meant, who had seen only `seen` of the table's moves. */
export function acceptsStaleMoves(log: Log<LosGame>, moves: readonly Move[], seen: number): boolean {
  const missed = log.moves.filter(({ by }) => by === 'table').slice(seen);
  return (
    moves.every(({ move }) => SELF_CONTAINED.includes(move)) && !missed.some(({ move }) => UNSETTLING.includes(move))
  );
}

/** A reading is taken back whole, with its pauses and changes of pace. */
export const isBeingNarrated = ({ phase }: MatchView): boolean => phase === 'reading';

export function undoStep(live: LiveGame<LosGame>): ReturnType<LiveGame<LosGame>['undo']> {
  return live.undo('table', isBeingNarrated);
}

/** A move as it is saved or sent, with a card or a pose as its code. Apart from its schema, which no page needs. */
export function moveJson(move: Move | Logged<LosGame>): JsonObject {
  return {
    by: move.by,
    ...(move as JsonObject),
    ...('card' in move && { card: cardCode(move.card) }),
    ...('pose' in move && { pose: poseCode(move.pose) }),
  };
}
