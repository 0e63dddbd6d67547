import type { ScreenEvent } from '../../common/screens/screen.js';
import type { Action } from '../referee/moves.js';
import { nextSlot, type Slot } from '../referee/slots.js';
import type { MatchView } from '../referee/view.js';
import type { Remark } from '../words/play.js';

/** What is in front of the game's own phase, if anything. None of it is saved. */
export type Focus =
  | { readonly on: 'phase' }
  | { readonly on: 'bang'; readonly nextAt: number }
  | { readonly on: 'moving'; readonly shown: number; readonly nextAt: number }
  | { readonly on: 'reasons'; readonly turn: number }
  /** The scores as a table of codes. */
  | { readonly on: 'table' }
  /** Chosen, or being typed in, so that it stays put whatever a phone enters meanwhile. */
  | { readonly on: 'entry'; readonly slot: Slot }
  | { readonly on: 'correction'; readonly slot: Slot }
  | { readonly on: 'menu' | 'join' | 'leave' | 'codes' };

export interface Play {
  readonly view: MatchView;
  readonly canRedo: boolean;
  /** The cause, for as long as saving fails. */
  readonly saveProblem: string | undefined;
  readonly isMirrored: boolean;
  readonly focus: Focus;
  readonly entry: string;
  /** Enter was pressed on an entry that is not complete. */
  readonly isRefused: boolean;
  readonly cursor: number;
  readonly remark: Remark | undefined;
  readonly wantsRematch: boolean;
}

/** What a key comes to. With `actions`, `state` holds only if the rules take them. */
export interface KeyResult {
  readonly state: Play;
  readonly actions?: readonly Action[];
  readonly isDone?: boolean;
}

export type Handler = (state: Play, event: ScreenEvent<unknown>) => KeyResult;

const AT_REST = { focus: { on: 'phase' }, entry: '', isRefused: false, cursor: 0, remark: undefined } as const;

export function playOf(view: MatchView, isMirrored: boolean): Play {
  return { ...AT_REST, view, canRedo: false, saveProblem: undefined, isMirrored, wantsRematch: false };
}

export function focused(state: Play, focus: Focus = AT_REST.focus): Play {
  return { ...state, ...AT_REST, focus };
}

export function withActions(state: Play, actions: readonly Action[], remark?: Remark): KeyResult {
  return { state: { ...focused(state), remark }, actions };
}

/** The pose or the card that typing goes to, if any. */
export function slotOf({ focus, view }: Play): Slot | undefined {
  return 'slot' in focus ? focus.slot : nextSlot(view);
}
