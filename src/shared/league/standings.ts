import type { Language } from '../../engine/language.js';
import { sumOf } from '../../engine/lists.js';
import { wordKey } from '../../engine/spelling.js';

/** How one player did in one game. */
export interface Finish {
  readonly player: string;
  readonly place: number;
  /** Null in a result that gives only places. */
  readonly points: number | null;
  readonly isBot?: boolean;
}

export const RANKED_BY = ['wins', 'mean-place', 'place-points'] as const;

/** How a club orders its players. Wins, mean place and points break ties, in that order. */
export interface Ranking {
  readonly by: (typeof RANKED_BY)[number];
  /** By place, and 0 after the list. */
  readonly placePoints?: readonly number[] | undefined;
  /** Only each player's best so many games give place points. */
  readonly best?: number | undefined;
  /** Players with fewer games are listed last, and have no place. */
  readonly minGames?: number | undefined;
}

export const BY_WINS: Ranking = { by: 'wins' };

export interface LeagueRow<Place extends number | null = number | null> {
  readonly player: string;
  readonly games: number;
  /** A shared first place is a win for each. */
  readonly wins: number;
  readonly meanPlace: number;
  readonly points: number;
  /** Shared by players who are tied in everything. Null for one who has played fewer games than the club asks. */
  readonly place: Place;
  /** Only if the club gives points for places. */
  readonly placePoints?: number;
  readonly bot?: true;
}

interface Sums {
  games: number;
  wins: number;
  places: number;
  points: number;
  /** Of each game. */
  readonly awards: number[];
  isBot: boolean;
}

export function inCodeOrder(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

/** The same on every machine: Č stands with C, and "week 2" before "week 10". */
export function sortKeyOf(name: string): string {
  return `${wordKey(name.replace(/\d+/g, (digits) => digits.padStart(12, '0')))}\0${name}`;
}

/** Compares names by a language's alphabet. In Czech, Č follows C and Ch follows H. */
export function alphabetOf(lang: Language): (one: string, other: string) => number {
  if (lang === 'en') return (one, other) => inCodeOrder(sortKeyOf(one), sortKeyOf(other));
  const { compare } = new Intl.Collator(lang, { numeric: true });
  return (one, other) => compare(one, other) || inCodeOrder(one, other);
}

/** What a place earns in a game. Players who share it share the mean of the places that they cover. */
export function placePointsOf(place: number, finishes: readonly Finish[], placePoints: readonly number[]): number {
  const sharing = finishes.filter((finish) => finish.place === place).length;
  return sumOf(placePoints.slice(place - 1, place - 1 + sharing), (points) => points) / sharing;
}

const rounded = (number: number, parts: number): number => Math.round(number * parts) / parts;

function sumsByPlayer(games: readonly { readonly finishes: readonly Finish[] }[], ranking: Ranking): Map<string, Sums> {
  const sums = new Map<string, Sums>();
  for (const { finishes } of games) {
    for (const { player, place, points, isBot = false } of finishes) {
      const sum = sums.get(player) ?? { games: 0, wins: 0, places: 0, points: 0, awards: [], isBot };
      sums.set(player, sum);
      sum.games++;
      sum.wins += Number(place === 1);
      sum.places += place;
      sum.points += points ?? 0;
      sum.isBot &&= isBot;
      if (ranking.placePoints) sum.awards.push(placePointsOf(place, finishes, ranking.placePoints));
    }
  }
  return sums;
}

/** The players in the order of the ranking, and then by name. Each player has one spelling. */
export function standingsOf(
  played: readonly { readonly finishes: readonly Finish[] }[],
  ranking = BY_WINS,
  lang: Language = 'en',
): LeagueRow[] {
  const { by, best, minGames = 0 } = ranking;
  const rows = [...sumsByPlayer(played, ranking)].map(([player, sum]) => {
    const counted = sum.awards.sort((one, other) => other - one).slice(0, best);
    // Rounded, so that three thirds tie with one.
    return {
      player,
      ...sum,
      awarded: rounded(
        sumOf(counted, (award) => award),
        1e6,
      ),
      isPlaced: sum.games >= minGames,
    };
  });
  type Row = (typeof rows)[number];
  const byMeanPlace = (one: Row, other: Row): number => one.places * other.games - other.places * one.games;
  const order = (one: Row, other: Row): number =>
    Number(other.isPlaced) - Number(one.isPlaced) ||
    (by === 'place-points' && other.awarded - one.awarded) ||
    (by === 'mean-place' && byMeanPlace(one, other)) ||
    other.wins - one.wins ||
    byMeanPlace(one, other) ||
    other.points - one.points;
  const byName = alphabetOf(lang);
  rows.sort((one, other) => order(one, other) || byName(one.player, other.player));
  let place = 1;
  return rows.map((row, index) => {
    const above = rows[index - 1];
    if (above && order(above, row) < 0) place = index + 1;
    const { player, games, wins, places, points } = row;
    return {
      player,
      games,
      wins,
      meanPlace: Math.round((100 * places) / games) / 100,
      points,
      place: row.isPlaced ? place : null,
      ...(ranking.placePoints && { placePoints: rounded(row.awarded, 100) }),
      ...(row.isBot && { bot: true }),
    };
  });
}
