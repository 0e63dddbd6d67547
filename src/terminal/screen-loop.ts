import type { Screen, ScreenEvent } from '../common/screens/screen.js';
import type { Language } from '../engine/language.js';
import { now, TIMER } from './clock.js';
import { type Display, openDisplay } from './display.js';
import { EXIT, exitWith } from './exit.js';
import { onInterrupt, onSuspend } from './interrupts.js';
import { type KeyPress, listenToKeys } from './keys.js';
import { isTerminal, renderContextOf, STDIN } from './surroundings.js';

export interface ScreenExit<State> {
  readonly state: State;
  /** By Ctrl-C, a signal or a closed terminal. Exit code 130 has then been asked for. */
  readonly isInterrupted: boolean;
}

/** Carries out an effect. It may call `reply` at once, later or never; a reply after the end is dropped. */
export type Perform<Effect, Reply> = (effect: Effect, reply: (reply: Reply) => void) => void;

/** Runs a screen until it is done or interrupted. Standard output must be a terminal. */
export function runScreen<State, Effect, Reply>(
  screen: Screen<State, Effect, Reply>,
  first: State,
  lang: Language,
  perform?: Perform<Effect, Reply>,
): Promise<ScreenExit<State>> {
  return new Promise((resolve, reject) => {
    let state = first;
    let look = renderContextOf(lang);
    let cancelTick: (() => void) | undefined;
    let display: Display;
    let stopListening: (() => void) | undefined;
    let isOver = false;
    let isBusy = false;
    const queue: ScreenEvent<Reply>[] = [];

    const end = (settle: () => void): void => {
      if (isOver) return;
      isOver = true;
      cancelTick?.();
      for (const undo of undoSetUp) undo();
      settle();
    };
    const interrupt = (): void =>
      end(() => {
        exitWith(EXIT.interrupted);
        resolve({ state, isInterrupted: true });
      });
    const handle = (event: ScreenEvent<Reply>): void => {
      const step = screen.update(state, event);
      state = step.state;
      for (const effect of step.effects ?? [])
        perform?.(effect, (reply) => dispatch({ type: 'reply', reply, now: now() }));
      if (step.isDone) end(() => resolve({ state, isInterrupted: false }));
    };
    const dispatch = (event: ScreenEvent<Reply>): void => {
      queue.push(event);
      if (isBusy || isOver) return;
      isBusy = true;
      try {
        for (let next = queue.shift(); next && !isOver; next = queue.shift()) handle(next);
        cancelTick?.();
        // Drawn after the effects, so that no move is seen before it is saved.
        if (!isOver) display.show(screen.view(state, look), look);
        const wakeAt = isOver ? undefined : screen.wakeAt?.(state);
        if (wakeAt !== undefined) cancelTick = TIMER.at(wakeAt, () => dispatch({ type: 'tick', now: now() }));
      } catch (error) {
        end(() => reject(error));
      }
      isBusy = false;
    };
    const onPress = (press: KeyPress): void =>
      press.type === 'key' && press.key === 'ctrl-c' ? interrupt() : dispatch({ ...press, now: now() });
    const onResize = (): void => {
      look = renderContextOf(lang);
      dispatch({ type: 'resize', now: now() });
    };

    const takeTerminal = (): void => {
      display = openDisplay();
      stopListening = isTerminal(STDIN) ? listenToKeys(onPress, interrupt) : undefined;
    };
    const leaveTerminal = (): void => {
      display.close();
      stopListening?.();
    };
    const comeBack = (): void => {
      takeTerminal();
      onResize();
    };

    takeTerminal();
    process.stdout.on('resize', onResize);
    const undoSetUp = [
      leaveTerminal,
      onInterrupt(interrupt),
      onSuspend(leaveTerminal, comeBack),
      () => process.stdout.off('resize', onResize),
    ];
    if (screen.watch) undoSetUp.push(screen.watch(() => dispatch({ type: 'change', now: now() })));
    dispatch({ type: 'start', now: now() });
  });
}
