import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Language } from '../../engine/language.js';
import { clipped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { KeyName, Screen, ScreenEvent } from '../../shared/text/screen.js';
import { now, TIMER } from '../cli/clock.js';
import { EXIT, exitWith } from '../cli/exit.js';
import { onInterrupt, onSuspend } from './signals.js';
import { isTerminal, renderContextOf, STDIN } from './streams.js';

type KeyPress = { readonly type: 'key'; readonly key: KeyName } | { readonly type: 'text'; readonly text: string };

const NAMED_KEYS: readonly KeyName[] = [
  'up',
  'down',
  'left',
  'right',
  'home',
  'end',
  'pageup',
  'pagedown',
  'enter',
  'escape',
  'backspace',
  'delete',
  'tab',
];

/** How long a lone Escape waits to see whether it begins an arrow key's code. */
const ESCAPE_WAIT_MS = 30;
const ESCAPE = '\u001b';
/** Node does not name it when it follows an Escape. */
const CTRL_C = '\u0003';

/** What a Mac's terminal sends after an Escape for Option and an arrow, or Option and Delete. */
const OPTION_KEYS: Readonly<Record<string, KeyName>> = { b: 'left', f: 'right', d: 'delete', '\u007f': 'backspace' };

function pressesOf(pressed: Key): KeyPress[] {
  const { name = '', sequence = '', ctrl, shift } = pressed;
  const [first, second, ...more] = sequence;
  if (first === ESCAPE && second !== undefined && more.length === 0) {
    const key = OPTION_KEYS[second];
    // Otherwise it is Escape and a quick key after it, which arrive as one.
    return key
      ? [{ type: 'key', key }]
      : [{ type: 'key', key: 'escape' }, ...pressesOf({ ...pressed, sequence: second })];
  }
  if (name === 'tab' && shift) return [{ type: 'key', key: 'shift-tab' }];
  const key = NAMED_KEYS.find((known) => known === (name === 'return' ? 'enter' : name));
  if (key) return [{ type: 'key', key }];
  if (sequence === CTRL_C) return [{ type: 'key', key: 'ctrl-c' }];
  if (ctrl) return [{ type: 'key', key: `ctrl-${name}` }];
  return /^\P{Cc}+$/u.test(sequence) ? [{ type: 'text', text: sequence }] : [];
}

/** Of pasted text only the first line's characters count, so that nothing in it acts as Enter or as a command. */
function withoutPastedKeys(onPress: (press: KeyPress) => void): (key: Key) => void {
  let paste: 'none' | 'first-line' | 'rest' = 'none';
  return (key) => {
    if (key.name === 'paste-start') paste = 'first-line';
    else if (key.name === 'paste-end') paste = 'none';
    else if (paste === 'first-line' && (key.name === 'return' || key.name === 'enter')) paste = 'rest';
    else {
      for (const press of pressesOf(key)) {
        // Ctrl-C gets through, in case the end of a paste never comes.
        const isAllowed = press.type === 'text' ? paste !== 'rest' : paste === 'none' || press.key === 'ctrl-c';
        if (isAllowed) onPress(press);
      }
    }
  };
}

/** Reports each key as it is pressed, until the returned function is called. Ctrl-C is a key like any other. */
export function listenToKeys(onPress: (press: KeyPress) => void, onClosed: () => void): () => void {
  const { stdin } = process;
  const onKey = withoutPastedKeys(onPress);
  const onKeypress = (_text: unknown, key: Key): void => onKey(key);
  // A stream gets only one decoder of keys, and after a prompt that of standard input is inquirer's, with a long wait.
  const keys = new PassThrough();
  emitKeypressEvents(keys, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  keys.on('keypress', onKeypress);
  stdin.setRawMode(true).on('end', onClosed).on('error', onClosed).pipe(keys);
  // The error listener stays: leaving raw mode fails when the terminal is gone.
  return () => {
    keys.off('keypress', onKeypress);
    stdin.unpipe(keys).off('end', onClosed).setRawMode(false).pause();
  };
}

const CSI = '\u001b[';
/** The alternate screen, which has no scrollback, with no cursor and no wrapping, and with pasted text marked. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}0m${CSI}?2004l${CSI}?7h${CSI}?25h${CSI}?1049l`;

interface Display {
  readonly show: (lines: readonly string[], ctx: RenderContext) => void;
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
    let ctx = renderContextOf(lang);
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
        if (!isOver) display.show(screen.view(state, ctx), ctx);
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
      ctx = renderContextOf(lang);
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
