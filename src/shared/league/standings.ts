import { wordKey } from '../../engine/spelling.js';

/** How one player did in one game. */
export interface Finish {
  readonly player: string;
  readonly place: number;
  readonly points: number;
}

export interface LeagueRow {
  readonly player: string;
  readonly games: number;
  /** A shared first place is a win for each. */
  readonly wins: number;
  readonly meanPlace: number;
  readonly points: number;
  /** Shared by players who are tied in wins, mean place and points. */
  readonly place: number;
}

interface Sums {
  games: number;
  wins: number;
  places: number;
  points: number;
}

export function inCodeOrder(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

/** The same on every machine and in both languages: Č stands with C, and "week 2" before "week 10". */
export function sortKeyOf(name: string): string {
  return `${wordKey(name.replace(/\d+/g, (digits) => digits.padStart(12, '0')))}\0${name}`;
}

function ranking(one: Sums, other: Sums): number {
  return other.wins - one.wins || one.places * other.games - other.places * one.games || other.points - one.points;
}

/** Most wins first, then the best mean place, then most points, then by name. Each player has one spelling. */
export function standingsOf(finishes: Iterable<Finish>): LeagueRow[] {
  const sums = new Map<string, Sums>();
  for (const { player, place, points } of finishes) {
    const sum = sums.get(player) ?? { games: 0, wins: 0, places: 0, points: 0 };
    sums.set(player, sum);
    sum.games++;
    sum.wins += Number(place === 1);
    sum.places += place;
    sum.points += points;
  }
  const rows = [...sums]
    .map(([player, sum]) => ({ player, sum, key: sortKeyOf(player) }))
    .sort((one, other) => ranking(one.sum, other.sum) || inCodeOrder(one.key, other.key));
  let place = 1;
  return rows.map(({ player, sum }, index) => {
    const above = rows[index - 1];
    if (above && ranking(above.sum, sum) < 0) place = index + 1;
    const { games, wins, places, points } = sum;
    return { player, games, wins, meanPlace: Math.round((100 * places) / games) / 100, points, place };
  });
}
