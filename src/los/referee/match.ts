import { itemAt } from '../../engine/lists.js';
import type { Log, Rulebook } from '../../engine/moves.js';
import { fail, ok, type Result } from '../../engine/result.js';
import type { Card } from '../rules/card.js';
import { type Deal, dealRound, freshStock, type PileCount, type Stock } from '../rules/dealing.js';
import { type Game, levelOf, narratorOf, roundCount, scoringOrder, type Table } from '../rules/game.js';
import type { Level, Pose } from '../rules/pose.js';

/** A game as it is played, step by step. */
export interface Setup extends Table {
  readonly piles: PileCount;
  /** The players deal the cards of their own box, and type the tops. */
  readonly isBox: boolean;
  readonly seed: string;
  readonly deck: readonly Card[];
}

export type Move =
  | { readonly move: 'bet'; readonly player: number }
  | { readonly move: 'deal' }
  | { readonly move: 'card'; readonly card: Card }
  | { readonly move: 'pose'; readonly pose: Pose }
  | { readonly move: 'next' }
  | { readonly move: 'level'; readonly level: Level }
  | { readonly move: 'correct'; readonly round: number; readonly player: number; readonly pose: Pose };

/** What the game waits for. */
export type Phase = 'bet' | 'deal' | 'card' | 'pose' | 'scores' | 'half-time' | 'over';

export interface Match {
  readonly setup: Setup;
  /** With the rounds that are scored. */
  readonly game: Game;
  readonly stock: Stock;
  readonly phase: Phase;
  /** The round at hand, from 0, and what is known of it. */
  readonly round: number;
  readonly bet: number | null;
  readonly cards: readonly Card[];
  readonly poses: readonly Pose[];
}

export type MatchLog = Log<Setup, Match, Move>;
export type Refusal = 'out-of-turn' | 'no-such-pose' | 'bad-bet';

const afterBet = ({ isBox }: Setup): Phase => (isBox ? 'card' : 'deal');

function openRound(match: Pick<Match, 'setup' | 'game' | 'stock'>): Match {
  const { setup, game } = match;
  const round = game.rounds.length;
  const level = levelOf(game, round);
  const stock = level === match.stock.level ? match.stock : freshStock(setup.deck, level, setup.seed);
  // With two players the bet is forced.
  const bet = game.hasNarrator && game.players.length === 2 ? itemAt(scoringOrder(game, round), 0) : null;
  const phase = game.hasNarrator && bet === null ? 'bet' : afterBet(setup);
  return { setup, game, stock, phase, round, bet, cards: [], poses: [] };
}

/** The cards that this round deals, however often it is undone or resumed. */
export function dealOf({ stock, setup }: Match): Deal {
  return dealRound(stock, setup.piles);
}

/** The poses of a round so far, in scoring order. */
export function posesIn(match: Match, round: number): readonly Pose[] {
  return match.game.rounds[round]?.poses ?? (round === match.round ? match.poses : []);
}

function withPose(match: Match, pose: Pose): Match {
  const { game, bet, cards } = match;
  const poses = [...match.poses, pose];
  if (poses.length < scoringOrder(game, match.round).length) return { ...match, poses };
  return { ...match, poses, phase: 'scores', game: { ...game, rounds: [...game.rounds, { bet, cards, poses }] } };
}

function afterScores(match: Match): Match {
  const { game } = match;
  if (game.rounds.length === roundCount(game)) return { ...match, phase: 'over' };
  const isHalfTime = game.variant === 'first' && game.rounds.length === game.players.length;
  return isHalfTime ? { ...match, phase: 'half-time' } : openRound(match);
}

function corrected(match: Match, { round, player, pose }: Move & { move: 'correct' }): Result<Match, Refusal> {
  const turn = scoringOrder(match.game, round).indexOf(player);
  if (posesIn(match, round)[turn] === undefined) return fail('no-such-pose');
  const poses = posesIn(match, round).with(turn, pose);
  const rounds = match.game.rounds.map((played, index) => (index === round ? { ...played, poses } : played));
  return ok({ ...match, game: { ...match.game, rounds }, poses: round === match.round ? poses : match.poses });
}

const PHASE_OF_MOVE = { bet: 'bet', deal: 'deal', card: 'card', pose: 'pose', next: 'scores', level: 'half-time' };

function apply(match: Match, move: Move): Result<Match, Refusal> {
  if (move.move === 'correct') return corrected(match, move);
  if (PHASE_OF_MOVE[move.move] !== match.phase) return fail('out-of-turn');
  switch (move.move) {
    case 'bet':
      if (move.player === narratorOf(match.game, match.round)) return fail('bad-bet');
      return ok({ ...match, bet: move.player, phase: afterBet(match.setup) });
    case 'deal': {
      const { cards, stock } = dealOf(match);
      return ok({ ...match, cards, stock, phase: 'pose' });
    }
    case 'card': {
      const cards = [...match.cards, move.card];
      return ok({ ...match, cards, phase: cards.length < match.setup.piles ? 'card' : 'pose' });
    }
    case 'pose':
      return ok(withPose(match, move.pose));
    case 'next':
      return ok(afterScores(match));
    case 'level':
      // A table that stays basic has played a basic game all along, and its record says so.
      return ok(openRound(move.level === 'basic' ? { ...match, game: { ...match.game, variant: 'basic' } } : match));
  }
}

export const MATCH: Rulebook<Setup, Match, Move, Refusal> = {
  start: (setup) => {
    const { players, variant, turns, hasNarrator, start } = setup;
    const game = { players, variant, turns, hasNarrator, start, rounds: [] };
    return openRound({ setup, game, stock: freshStock(setup.deck, levelOf(setup, 0), setup.seed) });
  },
  apply,
};
