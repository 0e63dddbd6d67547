import { fstatSync, statSync } from 'node:fs';
import { Chalk, type ColorSupportLevel } from 'chalk';
import type { Language } from '../../engine/language.js';
import type { RenderContext } from '../../shared/text/render.js';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;
export type Stream = typeof STDIN | typeof STDOUT | typeof STDERR;

const STREAM_NAMES = ['stdin', 'stdout', 'stderr'] as const;
/** Into a file or a pipe, lines are as long as a wide window's. */
const WIDTH_WITHOUT_TERMINAL = 100;

const terminals: boolean[] = [];

/** Setting up one of Node's streams takes milliseconds, so pipes, files and the null device are ruled out without it. */
function mayBeTty(stream: Stream): boolean {
  const stats = fstatSync(stream);
  return stats.isCharacterDevice() && stats.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

function isTty(stream: Stream): boolean {
  terminals[stream] ??= mayBeTty(stream) && process[STREAM_NAMES[stream]].isTTY === true;
  return terminals[stream];
}

/** A dumb terminal cannot move its cursor, so it is written to as a file is. */
export function isTerminal(stream: Stream): boolean {
  return isTty(stream) && (stream === STDIN || process.env.TERM !== 'dumb');
}

/** Whether a full screen can be shown and keys can be read. */
export function isInteractive(): boolean {
  return isTerminal(STDIN) && isTerminal(STDOUT);
}

export function localeLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const fromSystem = (): string =>
    process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '';
  return /^cs(?![a-z])/i.test(LC_ALL || LC_MESSAGES || LANG || fromSystem()) ? 'cs' : 'en';
}

/** `depth` gives the bits of colour that Node finds in the terminal, and is undefined where there is no terminal. */
export function colourLevel(env: NodeJS.ProcessEnv, depth: (() => number) | undefined): ColorSupportLevel {
  const { FORCE_COLOR, NO_COLOR, TERM = '', COLORTERM } = env;
  if (FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 0;
  if (!FORCE_COLOR && (NO_COLOR || !depth)) return 0;
  // Windows sets no TERM, but Node knows its consoles. Node in turn misses names such as screen-256color.
  const bits = FORCE_COLOR ? undefined : depth?.();
  if (FORCE_COLOR === '3' || COLORTERM === 'truecolor' || bits === 24) return 3;
  return FORCE_COLOR === '2' || TERM.includes('256') || bits === 8 ? 2 : 1;
}

/** How text should look on standard output, or on standard error, as things are now. */
export function renderContextOf(lang: Language, stream: typeof STDOUT | typeof STDERR = STDOUT): RenderContext {
  const window = isTty(stream) ? process[STREAM_NAMES[stream]] : undefined;
  const depth = window && isTerminal(stream) ? (): number => window.getColorDepth() : undefined;
  return {
    lang,
    paint: new Chalk({ level: colourLevel(process.env, depth) }),
    width: window ? window.columns || 80 : WIDTH_WITHOUT_TERMINAL,
    height: window?.rows || 24,
  };
}
