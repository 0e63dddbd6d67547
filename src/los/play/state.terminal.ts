import type { ScreenEvent } from '../../shared/text/screen.js';
import { nextSlot, type Slot } from '../entry/slots.js';
import type { Action } from './moves.js';
import type { MatchView } from './view.js';
import type { Message } from './words.js';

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

export interface PlayState {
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
  readonly remark: Message | undefined;
  readonly wantsRematch: boolean;
}

/** What a key comes to. With `actions`, `state` holds only if the rules take them. */
export interface KeyResult {
  readonly state: PlayState;
  readonly actions?: readonly Action[];
  readonly isDone?: boolean;
}

export type Handler = (state: PlayState, event: ScreenEvent<unknown>) => KeyResult;

const AT_REST = { focus: { on: 'phase' }, entry: '', isRefused: false, cursor: 0, remark: undefined } as const;

export function initialPlayState(view: MatchView, isMirrored: boolean): PlayState {
  return { ...AT_REST, view, canRedo: false, saveProblem: undefined, isMirrored, wantsRematch: false };
}

export function focused(state: PlayState, focus: Focus = AT_REST.focus): PlayState {
  return { ...state, ...AT_REST, focus };
}

export function withActions(state: PlayState, actions: readonly Action[], remark?: Message): KeyResult {
  return { state: { ...focused(state), remark }, actions };
}

/** The pose or the card that typing goes to, if any. */
export function slotOf({ focus, view }: PlayState): Slot | undefined {
  return 'slot' in focus ? focus.slot : nextSlot(view);
}
