import { EXIT } from './exit.js';
import { flush, showStatus } from './output.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const handlers: (() => void)[] = [];

function leave(): void {
  process.exitCode = EXIT.interrupted;
  showStatus('');
  flush();
  process.exit();
}

function onSignal(): void {
  (handlers.at(-1) ?? leave)();
}

/**
 * Until the returned function is called, Ctrl-C, `kill` and a closed terminal call `handler`; by default they end the
 * process with exit code 130. A signal is noticed only while the event loop turns: long work awaits `breathe`.
 */
export function onInterrupt(handler: () => void = leave): () => void {
  if (!process.listeners('SIGINT').includes(onSignal)) for (const signal of SIGNALS) process.on(signal, onSignal);
  handlers.push(handler);
  return () => void handlers.splice(handlers.lastIndexOf(handler), 1);
}
