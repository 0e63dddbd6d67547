import type { Language } from '../../engine/language.js';
import { clipped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { Screen, ScreenEvent } from '../../shared/text/screen.js';
import { now, TIMER } from '../cli/clock.js';
import { EXIT, exitWith } from '../cli/exit.js';
import { type KeyPress, listenToKeys } from './keys.js';
import { onInterrupt, onSuspend } from './signals.js';
import { isTerminal, renderContextOf, STDIN } from './streams.js';

const CSI = '\u001b[';
/** The alternate screen, which has no scrollback, with no cursor and no wrapping, and with pasted text marked. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}0m${CSI}?2004l${CSI}?7h${CSI}?25h${CSI}?1049l`;

interface Display {
  readonly show: (lines: readonly string[], look: RenderContext) => void;
  /** Leaves the terminal as it was. */
  readonly close: () => void;
}

/** Takes over the window. Only the lines that changed are written, in one piece, so nothing flickers. */
function openDisplay(): Display {
  let shown: readonly string[] = [];
  let size = '';
  const send = (text: string): void => void process.stdout.write(text);

  const show: Display['show'] = (lines, { width, height }) => {
    // A terminal moves text about when it is resized.
    if (size !== `${width}x${height}`) shown = [];
    size = `${width}x${height}`;
    const next = Array.from({ length: height }, (_, row) => clipped(lines[row] ?? '', width));
    const changes = next.map((line, row) => (line === shown[row] ? '' : `${CSI}${row + 1};1H${CSI}2K${line}`)).join('');
    shown = next;
    if (changes !== '') send(`${CSI}?2026h${changes}${CSI}?2026l`);
  };
  const close = (): void => {
    process.off('exit', close);
    // Some terminals copy the alternate screen into the scrollback on leaving it.
    send(shown.map((_, row) => `${CSI}${row + 1};1H${CSI}2K`).join('') + LEAVE);
  };

  process.on('exit', close);
  send(ENTER);
  return { show, close };
}

export function ringBell(): void {
  process.stdout.write('\u0007');
}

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
      for (const cleanup of cleanups) cleanup();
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
    const restoreTerminal = (): void => {
      takeTerminal();
      onResize();
    };

    takeTerminal();
    process.stdout.on('resize', onResize);
    const cleanups = [
      leaveTerminal,
      onInterrupt(interrupt),
      onSuspend(leaveTerminal, restoreTerminal),
      () => process.stdout.off('resize', onResize),
    ];
    if (screen.watch) cleanups.push(screen.watch(() => dispatch({ type: 'change', now: now() })));
    dispatch({ type: 'start', now: now() });
  });
}
