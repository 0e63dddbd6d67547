import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { GameResult } from '../rules/game.js';
import { MAX_PLAYERS } from '../rules/table.js';
import type { Standing } from '../rules/trail.js';
import { GAME_WORDS } from '../words/game.js';
import { SHOW_WORDS } from '../words/show.js';

export const PODIUM_PLACES = 3;

export function winnersText({ ranking, table }: GameResult, lang: Language): string {
  const winners = ranking.flatMap(({ player, place }) => (place === 1 ? itemAt(table.players, player) : []));
  return winners.length === ranking.length ? SHOW_WORDS[lang].allWin : GAME_WORDS[lang].winners(winners);
}

/** Those on the podium from left to right, with the best in the middle. */
export function podiumOf({ ranking }: GameResult): Standing[] {
  const placed = ranking.filter(({ place }) => place <= PODIUM_PLACES).slice(0, MAX_PLAYERS);
  return [...placed.filter((_, rank) => rank % 2 === 1).reverse(), ...placed.filter((_, rank) => rank % 2 === 0)];
}
