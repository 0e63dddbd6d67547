import type { Timer } from '../../engine/game-clock.js';

/** Milliseconds on a clock that only goes forward. */
export function now(): number {
  return process.uptime() * 1000;
}

function at(time: number, callback: () => void): () => void {
  // A timeout may fire a little early.
  const wait = (): NodeJS.Timeout =>
    setTimeout(
      () => {
        if (now() < time) timeout = wait();
        else callback();
      },
      Math.max(0, time - now()),
    );
  let timeout = wait();
  return () => clearTimeout(timeout);
}

export const TIMER: Timer = { now, at };

/** Waits without letting anything else run. */
export function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function sleepUntil(time: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, time - now())));
}

/** Lets signals and keys in during long work. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** The `id` of a new game. No seed decides it, since two tables may play one seed. */
export function newGameId(): string {
  return crypto.randomUUID().slice(-12);
}

/** Milliseconds since 1970, for what is stored. */
export function wallTime(): number {
  return Date.now();
}

/** "2026-03-14" in the user's time zone: the `date` of a new file. */
export function today(): string {
  return localTime(wallTime()).slice(0, 10);
}

/** "2026-03-14 19:05" in the user's time zone. */
export function localTime(time: number): string {
  const date = new Date(time);
  const two = (number: number): string => String(number).padStart(2, '0');
  const day = `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
  return `${day} ${two(date.getHours())}:${two(date.getMinutes())}`;
}
