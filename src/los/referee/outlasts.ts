import type { Log } from '../../engine/log.js';
import type { Action, Move } from './moves.js';
import type { LosGame } from './rulebook.js';

/** These say in full what they mean. A `next` or a `bet` means something only on the page where it was tapped. */
const SELF_CONTAINED: readonly Action['move'][] = ['pose', 'card', 'pace', 'pause'];
/** After these, a round's number or a player's may stand for another. */
const UNSETTLING: readonly string[] = ['redeal', 'join', 'leave', 'trial'] satisfies Action['move'][];

/** Whether moves still mean what their sender meant, who had seen only `seen` of the table's moves. */
export function outlasts(log: Log<LosGame>, moves: readonly Move[], seen: number): boolean {
  const missed = log.moves.filter(({ by }) => by === 'table').slice(seen);
  return (
    moves.every(({ move }) => SELF_CONTAINED.includes(move)) && !missed.some(({ move }) => UNSETTLING.includes(move))
  );
}
