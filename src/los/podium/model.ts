import type { Language } from '../../engine/language.js';
import { itemAt, range, sumOf } from '../../engine/lists.js';
import { say } from '../../shared/text/grammar.js';
import { SHOW_WORDS } from '../art/words.js';
import { poseCode } from '../formats/codes.js';
import { type NamedPlayer, namedPlayer } from '../play/model.js';
import { GAME_WORDS } from '../replay/words.js';
import type { GameResult, PlayerScore } from '../rules/game.js';
import { bestScores } from '../rules/scoring.js';
import { MAX_PLAYERS } from '../rules/table.js';
import type { Standing } from '../rules/trail.js';
import { PODIUM_WORDS, PRAISES, type Praise } from './words.js';

// The end of a game: the winner, the podium, and something kind for everyone.

/** What a player might be praised for, and how much of it they have. */
interface Merit {
  readonly praise: Praise;
  readonly amount: number;
}

function leapOf(scores: readonly PlayerScore[]): PlayerScore | undefined {
  return scores.filter(({ points }) => points > 0).sort((first, second) => second.points - first.points)[0];
}

const scoresOf = ({ rounds }: GameResult, player: number): PlayerScore[] =>
  rounds.flatMap(({ scores }) => scores.filter((score) => score.player === player));

/** The same merits for everyone, the finest first. An amount of 0 or less is nothing to speak of. */
function meritsOf(result: GameResult, player: number, bests: readonly number[]): Merit[] {
  const { rounds, trail } = result;
  const scores = scoresOf(result, player);
  const pointsIn = (round: number): number | undefined =>
    rounds[round]?.scores.find((score) => score.player === player)?.points;
  const { moose, rabbit } = itemAt(trail, player);
  const hits = bests.filter((best, round) => pointsIn(round) === best).length;
  const leap = leapOf(scores)?.points ?? 0;
  const won = sumOf(rounds, ({ narrator, bet, scores: all }) =>
    narrator === player ? (all.find((score) => score.player === bet)?.points ?? 0) : 0,
  );
  return [
    { praise: { code: 'best-poses', count: hits }, amount: hits },
    { praise: { code: 'longest-leap', points: leap }, amount: leap },
    { praise: { code: 'bets', points: won }, amount: won },
    { praise: { code: 'moose' }, amount: moose },
    { praise: { code: 'rabbit' }, amount: rabbit },
    { praise: { code: 'finish' }, amount: pointsIn(rounds.length - 1) ?? 0 },
    { praise: { code: 'together' }, amount: Number(Math.abs(moose - rabbit) <= 1) },
    { praise: { code: 'tongue' }, amount: scores.filter(({ pose }) => pose !== 'bush' && pose.hasTongue).length },
    { praise: { code: 'variety' }, amount: new Set(scores.map(({ pose }) => poseCode(pose))).size - 1 },
    { praise: { code: 'hiding' }, amount: scores.filter(({ pose }) => pose === 'bush').length },
  ];
}

/** Something kind and true for each player, in their order. No two share a title, and nobody has more of its merit. */
export function praisesOf(result: GameResult): Praise[] {
  const players = range(result.trail.length);
  const isRanked = (player: number): boolean => result.ranking.some((standing) => standing.player === player);
  const bests = result.rounds.map(({ level, cards }) => itemAt(bestScores(level, cards), 0).points);
  const merits = players.map((player) => (isRanked(player) ? meritsOf(result, player, bests) : []));
  const earned = merits.map((own) =>
    own.filter(({ amount }, kind) => amount > 0 && merits.every((other) => (other[kind]?.amount ?? 0) <= amount)),
  );
  const given = new Map<number, Praise>();
  // Those with the least to choose from choose first.
  for (const player of players.toSorted(
    (first, second) => itemAt(earned, first).length - itemAt(earned, second).length,
  )) {
    const taken = [...given.values()].map(({ code }) => code);
    const title = itemAt(earned, player).find(({ praise }) => !taken.includes(praise.code))?.praise;
    const leap = leapOf(scoresOf(result, player));
    given.set(player, title ?? (leap ? { code: 'leap', points: leap.points } : { code: 'brave' }));
  }
  return players.map((player) => given.get(player) as Praise);
}

export const PODIUM_PLACES = 3;

export interface RankingRow extends Standing, NamedPlayer {
  /** "moose 12, rabbit 9" */
  readonly figures: string;
  readonly praise: string;
}

export interface PodiumModel {
  readonly headline: string;
  /** By place. */
  readonly rows: readonly RankingRow[];
  /** Those on the podium from left to right, with the best in the middle. */
  readonly steps: readonly RankingRow[];
}

export function podiumModel(result: GameResult, lang: Language): PodiumModel {
  const praises = praisesOf(result);
  const rows = result.ranking.map((standing) => ({
    ...standing,
    ...namedPlayer(result.table, standing.player),
    figures: SHOW_WORDS[lang].figures(standing.moose, standing.rabbit),
    praise: say(PRAISES[lang], itemAt(praises, standing.player)),
  }));
  const winners = rows.flatMap(({ name, place }) => (place === 1 ? name : []));
  const placed = rows.filter(({ place }) => place <= PODIUM_PLACES).slice(0, MAX_PLAYERS);
  return {
    headline: winners.length === rows.length ? PODIUM_WORDS[lang].allWin : GAME_WORDS[lang].winners(winners),
    rows,
    steps: [...placed.filter((_, rank) => rank % 2 === 1).reverse(), ...placed.filter((_, rank) => rank % 2 === 0)],
  };
}

/** Where a piece of confetti lies, from 0 to 1. Steps of irrational length scatter evenly and never line up. */
export function confettiAt(piece: number): { readonly across: number; readonly down: number } {
  return { across: (piece * 0.7549) % 1, down: (piece * 0.5698) % 1 };
}
