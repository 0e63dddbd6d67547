import type { LiveGame } from '../../engine/live-game.js';
import type { MatchView } from '../play/view.js';
import type { LosGame } from './rulebook.js';

/** A reading is taken back whole, with its pauses and changes of pace. */
export const isBeingNarrated = ({ phase }: MatchView): boolean => phase === 'reading';

export function undoStep(live: LiveGame<LosGame>): ReturnType<LiveGame<LosGame>['undo']> {
  return live.undo('table', isBeingNarrated);
}
