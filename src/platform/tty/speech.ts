import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import type { Language } from '../../engine/language.js';

export interface Voice {
  /** Starts at once, and hurries if the text has only `ms` to be said in. */
  readonly say: (text: string, ms: number) => void;
  readonly hush: () => void;
}

/** A program and its arguments for a speed in words a minute. It reads the text from standard input. */
type Speaker = (rate: number) => readonly [program: string, args: readonly string[]];

const USUAL_RATE = 175;
const FASTEST_RATE = 450;
/** How long six syllables take at the usual rate. */
const USUAL_LINE_MS = 1750;
const PROBE_TIMEOUT_MS = 3000;

function outputOf(program: string, args: readonly string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', input: '', timeout: PROBE_TIMEOUT_MS });
  return status === 0 ? stdout : undefined;
}

function espeak(lang: Language): Speaker | undefined {
  const voice = ['-v', lang, '-b', '1', '--stdin'];
  if (outputOf('espeak-ng', [...voice, '-q']) === undefined) return undefined;
  return (rate) => ['espeak-ng', [...voice, '-s', String(rate)]];
}

function macosSay(lang: Language): Speaker | undefined {
  if (process.platform !== 'darwin') return undefined;
  const listed = (outputOf('say', ['-v', '?']) ?? '').matchAll(new RegExp(`^(.+?)\\s+${lang}[_-]\\w+\\s+#`, 'gm'));
  const names = Array.from(listed, ([, name]) => name as string);
  // The list is alphabetical, and in English it starts with joke voices.
  const name = names.find((known) => /^(Samantha|Daniel|Zuzana)/.test(known)) ?? names[0];
  return name === undefined ? undefined : (rate) => ['say', ['-v', name, '-r', String(rate), '-f', '-']];
}

/** The text goes to the program's input and never to a shell or its arguments. `onFailure` is called once at most. */
export function findVoice(lang: Language, onFailure: () => void): Voice | undefined {
  const speaker = macosSay(lang) ?? espeak(lang);
  if (speaker === undefined) return undefined;
  const speaking = new Set<ChildProcess>();
  let hasFailed = false;
  const giveUp = (): void => {
    if (!hasFailed) onFailure();
    hasFailed = true;
  };
  const say: Voice['say'] = (text, ms) => {
    if (hasFailed || text === '') return;
    // A word may overlap the next, but a long line must not pile up.
    for (const old of [...speaking].slice(0, -1)) old.kill();
    const rate = Math.min(FASTEST_RATE, Math.round(USUAL_RATE * Math.max(1, USUAL_LINE_MS / ms)));
    const child = spawn(...speaker(rate), { stdio: ['pipe', 'ignore', 'ignore'] });
    speaking.add(child);
    child.on('error', giveUp).on('close', (code) => {
      speaking.delete(child);
      if (code && !child.killed) giveUp();
    });
    // Both programs take double brackets, and espeak-ng a control character, for commands. Punctuation makes
    // them pause, and the line would run into the next.
    child.stdin.on('error', () => undefined).end(text.replace(/[[\]\p{Cc}]|[.,;:!?](?=\s)/gu, ' '));
  };
  const hush = (): void => {
    for (const child of speaking) child.kill();
  };
  return { say, hush };
}
