import { groupedBy, itemAt } from '../../engine/lists.js';
import type { PlayedGame, Season } from './season.js';
import type { Finish, LeagueRow } from './standings.js';

// What a season's page tells beyond the table.

/** The games of one date. A game with no date is an evening of its own. */
export function eveningsOf<Game extends PlayedGame>(games: readonly Game[]): Game[][] {
  return [...groupedBy(games, (game) => game.date ?? game).values()];
}

/** A player's wins so far, after each evening. */
export function winsOverTime(evenings: readonly (readonly PlayedGame[])[], player: string): number[] {
  let wins = 0;
  return evenings.map((games) => {
    for (const { finishes } of games) wins += Number(finishes.some((own) => own.player === player && own.place === 1));
    return wins;
  });
}

export interface PlayerRecord extends LeagueRow {
  /** In the order of play, each with the index of its game in the season. */
  readonly finishes: readonly (Finish & { readonly game: number })[];
  readonly mostPoints: number;
  /** The most wins in a row, of the games that the player was in. */
  readonly longestRun: number;
  /** The player met most often, and how often each of the two came before the other. */
  readonly rival: { readonly player: string; readonly ahead: number; readonly behind: number } | undefined;
}

function longestRunIn(finishes: readonly Finish[]): number {
  let run = 0;
  return finishes.reduce((longest, { place }) => {
    run = place === 1 ? run + 1 : 0;
    return Math.max(longest, run);
  }, 0);
}

function rivalOf(finishes: PlayerRecord['finishes'], games: readonly PlayedGame[]): PlayerRecord['rival'] {
  const meetings = finishes.flatMap((own) =>
    itemAt(games, own.game)
      .finishes.filter(({ player }) => player !== own.player)
      .map(({ player, place }) => ({ player, lead: place - own.place })),
  );
  const [most] = [...groupedBy(meetings, ({ player }) => player)].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  if (most === undefined) return undefined;
  const [player, met] = most;
  return {
    player,
    ahead: met.filter(({ lead }) => lead > 0).length,
    behind: met.filter(({ lead }) => lead < 0).length,
  };
}

/** In the order of the standings. */
export function recordsOf({ games, standings }: Season): PlayerRecord[] {
  const all = games.flatMap(({ finishes }, game) => finishes.map((finish) => ({ ...finish, game })));
  const byPlayer = groupedBy(all, ({ player }) => player);
  return standings.map((standing) => {
    const finishes = byPlayer.get(standing.player) ?? [];
    return {
      ...standing,
      finishes,
      mostPoints: Math.max(...finishes.map(({ points }) => points)),
      longestRun: longestRunIn(finishes),
      rival: rivalOf(finishes, games),
    };
  });
}
