import { closeSync, fstatSync } from 'node:fs';
import { EXIT } from '../cli/exit.js';
import { flush, showStatus } from '../cli/output.js';
import { isTerminal, STDERR, STDIN, STDOUT } from './streams.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const handlers: (() => void)[] = [];

/** Ends the process with exit code 130. */
export function exitInterrupted(): void {
  process.exitCode = EXIT.interrupted;
  showStatus('');
  flush();
  process.exit();
}

function onSignal(): void {
  (handlers.at(-1) ?? exitInterrupted)();
}

/** On exit Node restores every terminal that it began with, and aborts if one is gone. It skips a closed stream. */
function forgetClosedTerminal(): void {
  const { isatty } = process.getBuiltinModule('node:tty');
  for (const stream of [STDIN, STDOUT, STDERR]) {
    if (fstatSync(stream).isCharacterDevice() && !isatty(stream)) closeSync(stream);
  }
}

function listenToSignals(): void {
  for (const signal of SIGNALS) process.on(signal, onSignal);
  if (!([STDIN, STDOUT, STDERR] as const).some(isTerminal)) return;
  // Writing fails once the terminal is closed, which we learn of by a signal.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  process.on('exit', forgetClosedTerminal);
}

/**
 * Until the returned function is called, Ctrl-C, `kill` and a closed terminal call `handler`; by default they end the
 * process with exit code 130. A signal is noticed only while the event loop turns: long work awaits `yieldToEvents`.
 */
export function onInterrupt(handler: () => void = exitInterrupted): () => void {
  if (!process.listeners('SIGINT').includes(onSignal)) listenToSignals();
  handlers.push(handler);
  return () => void handlers.splice(handlers.lastIndexOf(handler), 1);
}

/** Until the returned function is called, the terminal is left before the process is stopped, and taken back on `fg`. */
export function onSuspend(leaveTerminal: () => void, restoreTerminal: () => void): () => void {
  const stop = (): void => {
    leaveTerminal();
    // This call returns only once the process goes on.
    process.kill(process.pid, 'SIGSTOP');
    restoreTerminal();
  };
  // A SIGSTOP from outside gives no warning.
  const onContinue = (): void => {
    leaveTerminal();
    restoreTerminal();
  };
  process.on('SIGTSTP', stop).on('SIGCONT', onContinue);
  return () => void process.off('SIGTSTP', stop).off('SIGCONT', onContinue);
}
