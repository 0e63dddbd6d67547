import type { RenderContext } from '../../shared/text/render.js';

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
 * A full-screen flow. `src/terminal/screen-loop.ts` runs every one of them. Its functions are pure, except that a game's
 * screen sends its moves to the live game that it was given.
 */
export interface Screen<State, Effect = never, Reply = never> {
  readonly update: (state: State, event: ScreenEvent<Reply>) => Step<State, Effect>;
  /** Lines past the look's width and height are cut. */
  readonly view: (state: State, look: RenderContext) => readonly string[];
  /** When the state wants its next tick. A time rather than a delay, so that a schedule cannot drift. */
  readonly wakeAt?: (state: State) => number | undefined;
  /** Asks for `change` events; a live game's `subscribe` fits. */
  readonly watch?: (onChange: () => void) => () => void;
}
