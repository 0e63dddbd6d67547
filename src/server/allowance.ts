const MAX_KEYS = 1024;

export interface Rate {
  readonly atOnce: number;
  readonly perSecond: number;
}

/** A token bucket for each key. */
export class RateLimiter {
  /** When each bucket will be full again. */
  private readonly fullAt = new Map<string, number>();

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number,
  ) {}

  has(key = ''): boolean {
    const owed = ((this.fullAt.get(key) ?? 0) - this.now()) / 1000;
    return owed * this.rate.perSecond <= this.rate.atOnce - 1;
  }

  /** Takes one if there is one. */
  take(key = ''): boolean {
    if (!this.has(key)) return false;
    const now = this.now();
    if (this.fullAt.size >= MAX_KEYS) for (const [old, at] of this.fullAt) if (at <= now) this.fullAt.delete(old);
    this.fullAt.set(key, Math.max(now, this.fullAt.get(key) ?? 0) + 1000 / this.rate.perSecond);
    return true;
  }
}
