/** Milliseconds on a clock that only goes forward. */
export function now(): number {
  return process.uptime() * 1000;
}

export function sleepUntil(time: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, time - now())));
}

/** Lets signals and keys in during long work. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Short enough to read out and type again. */
export function newSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
