const READINGS_KEPT = 5;

export interface HostClock {
  readonly now: () => number;
  readonly hear: (time: number, isStill: boolean) => void;
  readonly reset: () => void;
}

/** Follows the host's clock. Every reading arrives late, so the one that is furthest ahead is the truest. */
export function hostClock(): HostClock {
  let offsets: number[] = [];
  let last = 0;
  return {
    now: () => (offsets.length === 0 ? last : performance.now() + Math.max(...offsets)),
    hear: (time, isStill) => {
      offsets = isStill ? [] : [...(time < last ? [] : offsets.slice(1 - READINGS_KEPT)), time - performance.now()];
      last = time;
    },
    reset: () => {
      offsets = [];
    },
  };
}
