import { writeSync } from 'node:fs';
import type { Language } from '../../engine/language.js';
import { type Diagnostic, unreadableJson } from '../../shared/json/diagnostics.js';
import { diagnosticLines } from '../../shared/json/terminal.js';
import { printableJson } from '../../shared/text/grammar.js';
import { wrapped } from '../../shared/text/layout.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { isTerminal, renderContextOf, STDERR, STDOUT, type Stream } from '../tty/streams.js';
import { causeOf, EXIT, exitWith } from './exit.js';

const BUFFER_SIZE = 1 << 16;
const LONG_BATCH = 20;
const WARNINGS_OF_A_KIND = 3;
const READER_IS_GONE = ['EPIPE', 'EOF', 'EIO', 'ECONNRESET'];

let waiting = '';
let isBuffering = false;
let status = '';

export class OutputFailed extends Error {}

/** Blocks while a pipe is full, so a slow reader never makes output pile up in memory. */
function writeAll(stream: Stream, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(stream, bytes, done);
    } catch (error) {
      const cause = causeOf(error);
      if (cause === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      else if (stream === STDERR) return;
      // `| head` has all it wants.
      else if (READER_IS_GONE.includes(cause)) process.exit();
      else throw new OutputFailed(cause);
    }
  }
}

function send(stream: Stream, text: string): void {
  if (text === '') return;
  if (!isTerminal(stream)) writeAll(stream, text);
  else {
    showStatus('');
    (stream === STDOUT ? process.stdout : process.stderr).write(text);
  }
}

export function flush(): void {
  const text = waiting;
  waiting = '';
  send(STDOUT, text);
}

/** Gathers results into few large writes for as long as `work` runs. */
export async function buffering(work: () => Promise<void>): Promise<void> {
  isBuffering = true;
  try {
    await work();
  } finally {
    isBuffering = false;
    flush();
  }
}

/** Results go to standard output. */
export function write(text: string): void {
  waiting += text;
  if (!isBuffering || waiting.length >= BUFFER_SIZE) flush();
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  write(`${printableJson(value)}\n`);
}

/** Warnings, errors and all else that is not a result go to standard error. */
export function warn(lines: readonly string[]): void {
  flush();
  if (lines.length > 0) send(STDERR, `${lines.join('\n')}\n`);
}

/** One line of progress, on a terminal only. The next one or any other output replaces it; '' removes it. */
export function showStatus(text: string): void {
  if (text === status || !isTerminal(STDERR)) return;
  status = text;
  process.stderr.write(`\r${text}\u001b[K`);
}

/** A remark on standard error, wrapped to the window. A command to copy is indented, and is never broken. */
export function tell(message: string, lang: Language, colour: 'yellow' | 'red' | 'dim' = 'yellow'): void {
  const { paint, width } = renderContextOf(lang, STDERR);
  const lines = message.split('\n').flatMap((line) => (line.startsWith('  ') ? line : wrapped(line, width)));
  warn(lines.map((line) => paint[colour](line)));
}

/** How often each kind of warning has come, while a long batch runs. */
let warningCounts: Map<string, number> | undefined;

/** From now on a long batch shows only the first warnings of a kind. The function that it returns counts the rest. */
export function limitWarnings(files: number, lang: Language): () => void {
  const counts = new Map<string, number>();
  if (files >= LONG_BATCH) warningCounts = counts;
  return () => {
    warningCounts = undefined;
    const hidden = [...counts].flatMap(([code, count]) =>
      count > WARNINGS_OF_A_KIND ? `${count - WARNINGS_OF_A_KIND}× ${code}` : [],
    );
    if (hidden.length > 0) tell(PROGRAM_WORDS[lang].moreWarnings(hidden), lang);
  };
}

export function isAmongFirst({ code }: { readonly code: string }): boolean {
  const count = (warningCounts?.get(code) ?? 0) + 1;
  warningCounts?.set(code, count);
  return count <= WARNINGS_OF_A_KIND;
}

export function warnAbout(file: string, warnings: readonly Diagnostic[], lang: Language): void {
  const shown = warnings.filter(isAmongFirst);
  if (shown.length === 0) return;
  const ctx = renderContextOf(lang, STDERR);
  warn(shown.flatMap((notice) => diagnosticLines(file, notice, ctx, ctx.paint.yellow)));
}

/** Says why a file cannot be read, as its line of JSON or on standard error, and asks for exit code 2. */
export function reportUnreadable(
  file: string,
  errors: readonly Diagnostic[],
  { lang, json, meta }: { readonly lang: Language; readonly json?: boolean | undefined; readonly meta?: unknown },
): void {
  exitWith(EXIT.badInput);
  if (json) printJson(unreadableJson(file, errors, meta));
  else warn(errors.flatMap((notice) => diagnosticLines(file, notice, renderContextOf(lang, STDERR))));
}
