import type { Look } from '../../common/views/look.js';
import type { Reading } from '../rules/reading.js';
import { narrationLines } from '../views/narration.js';

/** Long enough for the bang to be seen and heard before the screen changes. */
const BANG_MS = 1500;

export const bangMsAt = (pace: number): number => Math.min(pace, BANG_MS);

export function readingLines(
  { laid, beat, isPaused }: Reading,
  poem: readonly string[],
  footer: string,
  look: Look,
): string[] {
  return narrationLines(
    { drawn: [...laid, { kind: 'hunter' }], poem, beat, pausedAt: isPaused ? 0 : null },
    footer,
    look,
  );
}
