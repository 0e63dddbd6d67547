import type { LiveGame } from '../../engine/live-game.js';
import type { LosGame } from './rulebook.js';
import type { MatchView } from './view.js';

/** A reading is taken back whole, with its pauses and changes of pace. */
export const isAmidReading = ({ phase }: MatchView): boolean => phase === 'reading';

export function undoStep(live: LiveGame<LosGame>): ReturnType<LiveGame<LosGame>['undo']> {
  return live.undo('table', isAmidReading);
}
