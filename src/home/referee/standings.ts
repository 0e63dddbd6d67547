import { nameKey } from '../../engine/spelling.js';
import type { LegalVerdict } from './verdict.js';

export interface Standing {
  readonly player: string;
  readonly games: number;
  /** A shared first place is a win for each. */
  readonly wins: number;
  readonly meanPlace: number;
  readonly points: number;
}

/** Adds up players' results over many tables. */
export class League {
  private readonly sums = new Map<
    string,
    { player: string; games: number; wins: number; places: number; points: number }
  >();

  add(table: readonly LegalVerdict[]): void {
    for (const { plan, place, sheet } of table) {
      const sum = this.sums.get(nameKey(plan.player)) ?? {
        player: plan.player,
        games: 0,
        wins: 0,
        places: 0,
        points: 0,
      };
      this.sums.set(nameKey(plan.player), sum);
      sum.games++;
      sum.wins += Number(place === 1);
      sum.places += Number(place);
      sum.points += sheet.total;
    }
  }

  /** Most wins first, then the best mean place, then most points. */
  standings(): Standing[] {
    return [...this.sums.values()]
      .sort(
        (one, other) =>
          other.wins - one.wins || one.places / one.games - other.places / other.games || other.points - one.points,
      )
      .map(({ player, games, wins, places, points }) => ({
        player,
        games,
        wins,
        meanPlace: Math.round((100 * places) / games) / 100,
        points,
      }));
  }
}
