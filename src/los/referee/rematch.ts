import { itemAt } from '../../engine/lists.js';
import { START } from '../rules/trail.js';
import type { Match, Setup } from './match.js';

/** Those who are still there play again, with the cards and at the pace that they ended with. */
export function rematchSetup({ setup, game, pace, stock }: Match, seed: string): Setup {
  const players = game.present.map((player) => itemAt(game.players, player));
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
