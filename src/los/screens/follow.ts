import { entryAt, isPast, sheetAt } from '../referee/slots.js';
import type { MatchView } from '../referee/view.js';
import { moving } from './moving.js';
import { bangMsAt } from './narration.js';
import { focused, type PlayState } from './play-state.js';

const stageOf = ({ phase, round, isTrial, present }: MatchView): string => [phase, round, isTrial, present].join();

/** Typing stays until its round is left behind or a poem starts. An empty line gives way once its slot is filled. */
function keepsFocus({ focus, entry, view: before }: PlayState, view: MatchView): boolean {
  if (view.phase === 'reading' && before.phase !== 'reading') return false;
  if (focus.on === 'entry' && isPast(focus.slot, view)) return false;
  if (!('slot' in focus)) return focus.on === 'join' || stageOf(before) === stageOf(view);
  const [old, sheet] = [sheetAt(before, focus.slot.round), sheetAt(view, focus.slot.round)];
  if (old === undefined || sheet === undefined || String(old.order) !== String(sheet.order)) return false;
  if (entry !== '') return true;
  return stageOf(before) === stageOf(view) && entryAt(old, focus.slot) === entryAt(sheet, focus.slot);
}

/** The screen once the game has moved on, by a key here, a tap elsewhere, or time. */
export function followed(state: PlayState, view: MatchView, now: number): PlayState {
  const { phase, round } = state.view;
  if (keepsFocus(state, view)) return { ...state, view };
  const next = focused({ ...state, view });
  if (phase === 'reading' && view.phase === 'pose')
    return focused(next, { on: 'bang', nextAt: now + bangMsAt(view.pace) });
  const isJustScored = (phase === 'pose' || phase === 'card') && view.phase === 'scores' && round === view.round;
  return isJustScored ? moving(next, 0, now) : next;
}
