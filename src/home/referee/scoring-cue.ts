/** How long the pages show each line of the scoring. */
export const LINE_MS = 4000;

/** Where the scoring stands. Pages work out the line from the game's clock, so all show the same one. */
export interface Cue {
  readonly step: number;
  /** When that step began; null while it is held. */
  readonly since: number | null;
}

export function cueAt(step: number, isRunning: boolean, now: number): Cue {
  return { step, since: isRunning ? now : null };
}

/** Milliseconds for which the cue has run. A page's clock may be a little behind the host's. */
export function timeRun({ since }: Cue, now: number): number {
  return since === null ? 0 : Math.max(0, now - since);
}

export function stepAt(cue: Cue, now: number): number {
  return cue.step + Math.floor(timeRun(cue, now) / LINE_MS);
}
