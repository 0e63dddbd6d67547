import type { LiveGame } from '../../engine/live-game.js';
import type { Log, Logged } from '../../engine/log.js';
import type { Rulebook } from '../../engine/rulebook.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { cardCode, poseCode } from '../formats/codes.js';
import { topsAfter } from '../rules/dealing.js';
import { bangBeatOf, beatAt, timeOf } from '../rules/narration.js';
import { type Match, openMatch, type Setup, type TimedDeal } from './match.js';
import { applyMove, beingRead, type MatchRefusal, MOVES, type Move } from './moves.js';
import { type MatchView, viewOf } from './view.js';

export interface LosGame {
  readonly setup: Setup;
  readonly state: Match;
  readonly move: Move;
  readonly view: MatchView;
  readonly refusal: MatchRefusal;
}

export const LOS_RULES: Rulebook<LosGame> = {
  start: openMatch,
  actors: () => ['table'],
  apply: applyMove,
  deadline: (match) => {
    const deal = beingRead(match);
    return deal ? timeOf(deal.tempo, bangBeatOf(deal.drawn)) : undefined;
  },
  timeUp: (match) => {
    const laid = (match.deal as TimedDeal).drawn.slice(0, -1);
    return { ...match, phase: 'pose', cards: topsAfter(laid, match.cards.length) };
  },
  viewFor: (match, _viewer, time) => viewOf(match, time),
  nextReveal: (match, time) => {
    const deal = beingRead(match);
    return deal ? timeOf(deal.tempo, beatAt(time, deal.drawn, deal.tempo) + 1) : undefined;
  },
  // No seat moves by itself.
  mayUndo: () => false,
};

/** Whether moves still count if their sender had seen only the first `seen` of the table's moves. */
export function acceptsStaleMoves(log: Log<LosGame>, moves: readonly Move[], seen: number): boolean {
  const missed = log.moves.filter((move) => move.by === 'table').slice(seen);
  return (
    moves.every(({ move }) => MOVES[move].scope === 'any-view') &&
    missed.every(({ move }) => MOVES[move].scope !== 'renumbers')
  );
}

/** A narration is taken back whole, with its pauses and changes of pace. */
export const isBeingNarrated = ({ phase }: MatchView): boolean => phase === 'reading';

export function undoStep(live: LiveGame<LosGame>): ReturnType<LiveGame<LosGame>['undo']> {
  return live.undo('table', isBeingNarrated);
}

/** A move as it is saved or sent, with a card or a pose as its code. Its schema is in `save.ts`, since pages must not load zod. */
export function moveJson(move: Move | Logged<LosGame>): JsonObject {
  return {
    by: move.by,
    ...(move as JsonObject),
    ...('card' in move && { card: cardCode(move.card) }),
    ...('pose' in move && { pose: poseCode(move.pose) }),
  };
}
