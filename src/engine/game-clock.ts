/** Real time: the terminal's clock in play, a fake one in tests. */
export interface Timer {
  /** Milliseconds on a clock that only goes forward. */
  readonly now: () => number;
  /** Calls back once `now` has reached the time. Returns the function that cancels it. */
  readonly at: (time: number, callback: () => void) => () => void;
}

/** A game's own time, in whole milliseconds. It stands still while the game is paused or closed. */
export class GameClock {
  /** The timer's reading when `elapsed` was last brought up to date; undefined in a pause. */
  private since: number | undefined;
  private cancelAlarm: (() => void) | undefined;

  constructor(
    private readonly timer: Timer,
    private elapsed: number,
  ) {
    this.since = Math.floor(timer.now());
  }

  get isPaused(): boolean {
    return this.since === undefined;
  }

  now(): number {
    return this.elapsed + (this.since === undefined ? 0 : Math.floor(this.timer.now()) - this.since);
  }

  setPaused(isPaused: boolean): void {
    this.elapsed = this.now();
    this.since = isPaused ? undefined : Math.floor(this.timer.now());
  }

  skipTo(time: number): void {
    this.elapsed += Math.max(0, time - this.now());
  }

  /** Replaces the one alarm. None is set for a time that never comes, or in a pause. */
  setAlarm(time: number, callback: () => void): void {
    this.cancelAlarm?.();
    this.cancelAlarm =
      this.since !== undefined && Number.isFinite(time)
        ? this.timer.at(this.since + time - this.elapsed, callback)
        : undefined;
  }
}
