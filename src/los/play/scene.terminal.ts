import type { Language } from '../../engine/language.js';
import { nameKey } from '../../engine/spelling.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped } from '../../shared/text/layout.js';
import { type KeyHint, menuLines, type RenderContext } from '../../shared/text/render.js';
import { digitOf, movedCursor, type ScreenEvent } from '../../shared/text/screen.js';
import { nextSlot, type Slot } from '../entry/model.js';
import { paceModel } from '../poem/model.js';
import type { Lineup } from '../rules/table.js';
import type { NamedPlayer } from './model.js';
import type { Action } from './moves.js';
import type { MatchView } from './view.js';
import { type Message, PLAY_WORDS } from './words.js';

// The state of the game's screen, and what the scenes in it share.

/** What is in front of the game's own phase, if anything. None of it is saved. */
export type Focus =
  | { readonly on: 'phase' }
  | { readonly on: 'bang'; readonly nextAt: number }
  | { readonly on: 'animation'; readonly frame: number; readonly nextAt: number }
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
  readonly message: Message | undefined;
  readonly wantsRematch: boolean;
}

/** The outcome of a key. With `actions`, `state` holds only if the rules take them. */
export interface KeyResult {
  readonly state: PlayState;
  readonly actions?: readonly Action[];
  readonly isDone?: boolean;
}

export type Handler = (state: PlayState, event: ScreenEvent<unknown>) => KeyResult;

/** A scene of the game in the terminal. It draws a model, and maps keys to what the model offers. */
export interface Scene {
  readonly onKey: Handler;
  /** The lines between the heading and the footer. */
  readonly draw: (state: PlayState, height: number, ctx: RenderContext) => string[];
  readonly hints: (state: PlayState, lang: Language) => KeyHint[];
  /** In place of the game's heading. */
  readonly title?: (state: PlayState, lang: Language) => string;
  /** What is wrong with the line being typed. */
  readonly error?: (state: PlayState) => Message | undefined;
  /** Shown while there is no error or message. */
  readonly advice?: (state: PlayState, lang: Language) => string;
}

/** A key needs only a model's moves, which are the same in every language. */
export const ANY_LANGUAGE: Language = 'en';

const CLEARED = { focus: { on: 'phase' }, entry: '', isRefused: false, cursor: 0, message: undefined } as const;

export function initialPlayState(view: MatchView, isMirrored: boolean): PlayState {
  return { ...CLEARED, view, canRedo: false, saveProblem: undefined, isMirrored, wantsRematch: false };
}

export function focused(state: PlayState, focus: Focus = CLEARED.focus): PlayState {
  return { ...state, ...CLEARED, focus };
}

export function withActions(state: PlayState, actions: readonly Action[], message?: Message): KeyResult {
  return { state: { ...focused(state), message }, actions };
}

/** The pose or the card that typing goes to, if any. */
export function slotOf({ focus, view }: PlayState): Slot | undefined {
  return 'slot' in focus ? focus.slot : nextSlot(view);
}

/** Keys, each with the name of one of the usual words for what it does. */
export function keyHints(
  lang: Language,
  keys: Readonly<Record<string, keyof (typeof PLAY_WORDS)[Language]['keys']>>,
): KeyHint[] {
  return Object.entries(keys).map(([key, name]) => [key, PLAY_WORDS[lang].keys[name]]);
}

/** A key with the label of the offer that it takes. */
export function offerHint(key: string, label: string): KeyHint {
  return [key, label.charAt(0).toLowerCase() + label.slice(1)];
}

export function undoHints({ canRedo }: PlayState, lang: Language): KeyHint[] {
  const { undo, redo } = PLAY_WORDS[lang].keys;
  return [['←', undo], ...(canRedo ? [['→', redo] as const] : [])];
}

/** A scene's own keys, and then those that work throughout a round. */
export function roundHints(state: PlayState, lang: Language, ...own: KeyHint[]): KeyHint[] {
  const { correct, menu, codes, quit } = PLAY_WORDS[lang].keys;
  return [...own, ...undoHints(state, lang), ['Tab', correct], ['Esc', menu], ['?', codes], ['Ctrl-C', quit]];
}

type Present = Pick<Lineup, 'present'>;

/** The key that stands for a player: their place among those present, from 1. */
export function numberOf({ present }: Present, player: number): number {
  return present.indexOf(player) + 1;
}

/** A name that is safe to print, and short enough for a column. */
export const shortName = (name: string, width = 18): string => clipped(printable(name), width);

export function playerMenuLines(
  listed: readonly NamedPlayer[],
  cursor: number,
  lineup: Present,
  ctx: RenderContext,
): string[] {
  return menuLines(
    listed.map(({ player, name }) => `${numberOf(lineup, player)} ${shortName(name)}`),
    cursor,
    ctx,
  );
}

/** A place in a list of players, by an arrow, a number or the first letter of a name; the next such after `cursor`. */
export function pickedAmong(
  listed: readonly NamedPlayer[],
  cursor: number,
  lineup: Present,
  event: ScreenEvent<unknown>,
): number | undefined {
  if (listed.length === 0) return undefined;
  if (event.type !== 'text') return movedCursor(cursor, listed.length, event);
  const named = listed.flatMap(({ name }, index) =>
    nameKey(name).startsWith(event.text.toLowerCase()) ? [index] : [],
  );
  const numbered = listed.findIndex(({ player }) => numberOf(lineup, player) === digitOf(event.text));
  return named.find((index) => index > cursor) ?? named[0] ?? (numbered < 0 ? undefined : numbered);
}

/** One step faster or slower. The focus stays where it is. */
export function changePace(state: PlayState, direction: 'faster' | 'slower'): KeyResult {
  const { action } = paceModel(state.view.pace, ANY_LANGUAGE)[direction];
  const pace = action?.pace ?? state.view.pace;
  return { state: { ...state, message: { code: 'pace', pace } }, actions: action ? [action] : [] };
}
