import { itemAt, range } from '../../engine/lists.js';
import type { Card } from '../rules/card.js';
import { type Deal, dealRound, freshStock, type PileCount, type Stock } from '../rules/dealing.js';
import type { Game, Round } from '../rules/game.js';
import { type Tempo, TRIAL_DRAWN, TRIAL_PILES } from '../rules/narration.js';
import type { Pose } from '../rules/pose.js';
import { hasForcedBet, type Lineup, levelOf, lineupOf, roundsLeft, scheduleOf, type Table } from '../rules/table.js';
import { START } from '../rules/trail.js';

/** All that is settled before the first move. Its `players` are those who begin. */
export interface Setup extends Table {
  /** Two players narrate to each other, as games saved by the first release do. */
  readonly hasForcedBet: boolean;
  readonly piles: PileCount;
  /** The players deal the cards of their own box, and enter the tops. */
  readonly isBox: boolean;
  readonly seed: string;
  readonly deck: readonly Card[];
  /** A line for each pile. Null for our own, which follows the language. */
  readonly poem: readonly string[] | null;
  readonly pace: number;
  /** The game opens with the lesson. */
  readonly hasLesson: boolean;
}

/** What the game waits for. */
export type Phase = 'lesson' | 'bet' | 'ready' | 'reading' | 'pose' | 'card' | 'scores' | 'half-time' | 'over';

/** The cards that a round draws, and when each is due. */
export interface TimedDeal {
  readonly drawn: readonly Card[];
  readonly tempo: Tempo;
}

/** A game as it is played, step by step. */
export interface Match {
  readonly setup: Setup;
  /** With the rounds that are scored. */
  readonly game: Game;
  readonly stock: Stock;
  readonly pace: number;
  readonly phase: Phase;
  readonly lessonPage: number;
  /** The round at hand, from 0, and what is known of it. */
  readonly round: number;
  /** It is the lesson's round, which does not count. */
  readonly isTrial: boolean;
  readonly lineup: Lineup;
  readonly bet: number | null;
  readonly deal: TimedDeal | null;
  /** By pile. */
  readonly cards: readonly (Card | null)[];
  /** In scoring order. */
  readonly poses: readonly (Pose | null)[];
  /** The names of those at the table when the game was cut short. Its record has those of the last scored round. */
  readonly presentAtEnd?: readonly string[];
}

export const presentNames = ({ players, present }: Game): string[] => present.map((player) => itemAt(players, player));

const blanks = (count: number): null[] => range(count).map(() => null);

/** Whether the round's cards come from the players' own box. */
export const isBoxRound = ({ setup, isTrial }: Pick<Match, 'setup' | 'isTrial'>): boolean => setup.isBox && !isTrial;

export const phaseAfterBet = ({ isBox }: Setup): Phase => (isBox ? 'pose' : 'ready');

export function roundsToPlay(game: Game): number {
  return game.isCutShort ? 0 : roundsLeft(game, scheduleOf(game, game.rounds).rotation, game.present);
}

/** The game with these players. Two have no narrator, and their record says so until a third has come. */
export function withNarratorSet(setup: Setup, game: Game): Game {
  return { ...game, hasNarrator: setup.hasNarrator && (game.players.length > 2 || setup.hasForcedBet) };
}

/** The next round, or the end. A bet that is given stands if it still can. */
export function openRound(match: Pick<Match, 'setup' | 'game' | 'stock' | 'pace'>, given: number | null = null): Match {
  const { setup, game, pace } = match;
  const lineup = lineupOf(game, scheduleOf(game, game.rounds).rotation, game.present);
  const { level, narrator, order } = lineup;
  const stock = level === match.stock.level ? match.stock : freshStock(setup.deck, level, setup.seed);
  const standing = narrator === null ? undefined : order.find((player) => player === given || hasForcedBet(game));
  const bet = standing ?? null;
  const phase = roundsToPlay(game) === 0 ? 'over' : narrator !== null && bet === null ? 'bet' : phaseAfterBet(setup);
  const round = { round: game.rounds.length, isTrial: false, lineup, bet, deal: null };
  return {
    setup,
    game,
    stock,
    pace,
    phase,
    lessonPage: 0,
    ...round,
    cards: blanks(setup.piles),
    poses: blanks(order.length),
  };
}

export function openMatch(setup: Setup): Match {
  const { players, variant, turns, hasNarrator, start, pace } = setup;
  const present = range(players.length);
  const game = withNarratorSet(setup, {
    players,
    variant,
    turns,
    hasNarrator,
    start,
    present,
    rounds: [],
    isCutShort: false,
  });
  const stock = freshStock(setup.deck, levelOf(game, scheduleOf(game, []).rotation), setup.seed);
  const match = openRound({ setup, game, stock, pace });
  return setup.hasLesson ? { ...match, phase: 'lesson' } : match;
}

/** Everyone poses, and nobody bets. */
export function openTrial(match: Match): Match {
  const { present } = match.game;
  const lineup = { present, turn: itemAt(present, 0), narrator: null, order: present, level: 'basic' } as const;
  const round = { isTrial: true, lineup, bet: null, deal: null };
  return { ...match, phase: 'ready', ...round, cards: blanks(TRIAL_PILES), poses: blanks(present.length) };
}

/** The cards that this round deals, however often it is undone or resumed. */
export function dealOf({ stock, setup, isTrial }: Match): Pick<Deal, 'drawn' | 'stock'> {
  return isTrial ? { drawn: TRIAL_DRAWN, stock } : dealRound(stock, setup.piles);
}

const isWhole = <Item>(items: readonly (Item | null)[]): items is readonly Item[] => !items.includes(null);

/** The round at hand, once all of it is known. */
export function wholeRound(
  entries: Pick<Match, 'bet' | 'cards' | 'poses'> & Pick<Lineup, 'present'>,
): Round | undefined {
  const { present, bet, cards, poses } = entries;
  return isWhole(cards) && isWhole(poses) ? { present, bet, cards, poses } : undefined;
}

/** Goes on after an entry. The poses are asked for before the cards, since the players hold them. */
export function afterEntry(match: Match): Match {
  const { game, round, isTrial } = match;
  const whole = wholeRound({ ...match, present: match.lineup.present });
  if (whole === undefined) return { ...match, phase: isWhole(match.poses) ? 'card' : 'pose' };
  return {
    ...match,
    phase: 'scores',
    game: isTrial ? game : { ...game, rounds: [...game.rounds.slice(0, round), whole] },
  };
}

/** Those who are still there play again, with the cards and at the pace that they ended with. */
export function rematchSetup({ setup, game, pace, stock, presentAtEnd }: Match, seed: string): Setup {
  const players = presentAtEnd ?? presentNames(game);
  const variant = game.variant === 'first' && stock.level === 'full' ? 'full' : game.variant;
  return {
    ...setup,
    players,
    start: players.map(() => START),
    variant,
    pace,
    seed,
    hasForcedBet: false,
    hasLesson: false,
  };
}
