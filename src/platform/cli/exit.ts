export const EXIT = { done: 0, refused: 1, badInput: 2, bug: 70, interrupted: 130 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A run ends with the highest code that any part of it asked for. */
export function exitWith(code: ExitCode): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** Ends a command with exit code 2. The message is in the user's language; a line break comes before the remedy. */
export class BadInput extends Error {}

/** Ends a command with exit code 130 and no message. */
export class Interrupted extends Error {}

/** The short name of what went wrong in a system call, such as `EACCES`. */
export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}
