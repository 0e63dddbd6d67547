import { graphemesOf } from './layout.js';
import type { RenderContext } from './render.js';

/** Keys that have no character. */
export type KeyName =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'pageup'
  | 'pagedown'
  | 'enter'
  | 'escape'
  | 'backspace'
  | 'delete'
  | 'tab'
  | 'shift-tab'
  | `ctrl-${string}`;

/** `now` is in milliseconds on a clock that only goes forward; `Reply` is what an effect may answer. */
export type ScreenEvent<Reply = never> = { readonly now: number } & (
  | { readonly type: 'start' }
  | { readonly type: 'tick' }
  | { readonly type: 'resize' }
  /** The game that the screen watches has changed, by anyone's move or by time. */
  | { readonly type: 'change' }
  | { readonly type: 'key'; readonly key: KeyName }
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'reply'; readonly reply: Reply }
);

export interface Step<State, Effect = never> {
  readonly state: State;
  /** What the command should do outside the screen: save, ring the bell, speak. */
  readonly effects?: readonly Effect[];
  readonly isDone?: boolean;
}

/**
 * A full-screen flow. `platform/tty/screen-loop.ts` runs every one of them. Its functions are pure, except that a game's
 * screen sends its moves to the live game that it was given.
 */
export interface Screen<State, Effect = never, Reply = never> {
  readonly update: (state: State, event: ScreenEvent<Reply>) => Step<State, Effect>;
  /** Lines past the window's width and height are cut. */
  readonly view: (state: State, ctx: RenderContext) => readonly string[];
  /** When the state wants its next tick. A time rather than a delay, so that a schedule cannot drift. */
  readonly wakeAt?: (state: State) => number | undefined;
  /** Asks for `change` events; a live game's `subscribe` fits. */
  readonly watch?: (onChange: () => void) => () => void;
}

/** A line of text after a key that edits it; undefined for any other event. */
export function edited(text: string, event: ScreenEvent<unknown>, longest = 60): string | undefined {
  if (event.type === 'text') return text.length < longest ? text + event.text : text;
  if (event.type !== 'key') return undefined;
  if (event.key === 'backspace') return graphemesOf(text).slice(0, -1).join('');
  return event.key === 'ctrl-u' ? '' : undefined;
}

/** The top row of a Czech keyboard gives these without Shift. */
const CZECH_DIGITS = 'é+ěščřžýáí';

/** The digit that a key stands for. */
export function digitOf(text: string): number | undefined {
  if (/^\d$/.test(text)) return Number(text);
  return text.length === 1 && CZECH_DIGITS.includes(text) ? CZECH_DIGITS.indexOf(text) : undefined;
}

/** A cursor in a list after ↑ or ↓, which wrap around; undefined for any other event. */
export function movedCursor(cursor: number, length: number, event: ScreenEvent<unknown>): number | undefined {
  if (event.type !== 'key' || (event.key !== 'up' && event.key !== 'down')) return undefined;
  return (cursor + length + (event.key === 'up' ? -1 : 1)) % length;
}

export function isKey(event: ScreenEvent<unknown>, ...keys: readonly KeyName[]): boolean {
  return event.type === 'key' && keys.includes(event.key);
}

/** The character that was typed; empty for any other event. */
export function textOf(event: ScreenEvent<unknown>): string {
  return event.type === 'text' ? event.text : '';
}

export function isContinueKey(event: ScreenEvent<unknown>): boolean {
  return isKey(event, 'enter') || textOf(event) === ' ';
}
