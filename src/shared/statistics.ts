import { itemAt, sumOf } from '../engine/lists.js';

// Means and rates over independent trials, such as games, each with its interval.

/** What one trial adds to a mean. Its observations may depend on each other, as the houses at one table do. */
export interface Sample {
  readonly sum: number;
  readonly count: number;
}

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The chance that an interval misses the truth. Divide it among the comparisons of which any could be reported. */
export const USUAL_RISK = 0.05;

/** From here on Student's distribution is as good as the normal one. */
const MOST_DEGREES = 500;

export function sampleOf(observations: readonly (number | boolean)[]): Sample {
  return { sum: sumOf(observations, Number), count: observations.length };
}

/** The chance that Student's t lies within `sqrt(degrees) * tan(angle)` of zero, which is a finite series. */
function chanceWithin(angle: number, degrees: number): number {
  const cosine = Math.cos(angle);
  let series = 0;
  for (let power = degrees % 2, term = cosine ** power; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return degrees % 2 === 0 ? Math.sin(angle) * series : (2 / Math.PI) * (angle + Math.sin(angle) * series);
}

const criticalValues = new Map<string, number>();

/** How many standard errors an interval reaches to each side. */
export function criticalValue(risk: number, allDegrees = MOST_DEGREES): number {
  const degrees = Math.min(allDegrees, MOST_DEGREES);
  const key = `${risk} ${degrees}`;
  if (!criticalValues.has(key)) {
    let angle = 0;
    for (let step = Math.PI / 4; step > 1e-12; step /= 2)
      if (chanceWithin(angle + step, degrees) < 1 - risk) angle += step;
    criticalValues.set(key, Math.sqrt(degrees) * Math.tan(angle));
  }
  return criticalValues.get(key) as number;
}

interface Mean {
  readonly value: number;
  readonly count: number;
  /** Those that observed anything. */
  readonly trials: number;
  /** How far each trial moves the mean. Their squares add up to its variance. */
  readonly pulls: readonly number[];
}

function meanIn(samples: readonly Sample[]): Mean {
  const count = sumOf(samples, (sample) => sample.count);
  const value = sumOf(samples, ({ sum }) => sum) / count;
  const pulls = samples.map((sample) => (sample.sum - value * sample.count) / count);
  return { value, count, trials: samples.filter((sample) => sample.count > 0).length, pulls };
}

function varianceOf({ pulls, trials }: Pick<Mean, 'pulls' | 'trials'>): number {
  return (sumOf(pulls, (pull) => pull ** 2) * trials) / (trials - 1);
}

/** A few trials may agree by chance, so the spread is taken as if one more had been off by `usualSpread`. */
function studentInterval(mean: Omit<Mean, 'count'>, usualSpread: number, risk: number): Estimate | null {
  const { value, trials } = mean;
  if (trials < 2) return null;
  const margin = criticalValue(risk, trials - 1) * Math.sqrt(varianceOf(mean) + (usualSpread / trials) ** 2);
  return { value, low: value - margin, high: value + margin };
}

/** Null without two trials to go by. */
export function estimateMean(samples: readonly Sample[], usualSpread: number, risk = USUAL_RISK): Estimate | null {
  return studentInterval(meanIn(samples), usualSpread, risk);
}

/** Wilson's interval. Observations that go together within their trials count as fewer. Null without any. */
export function estimateRate(samples: readonly Sample[], risk = USUAL_RISK): Estimate | null {
  const mean = meanIn(samples);
  const { value, count, trials } = mean;
  if (count === 0) return null;
  const spread = value * (1 - value);
  const variance = trials > 1 ? varianceOf(mean) : 1;
  const size = Math.max(trials, variance > 0 ? Math.min(count, spread / variance) : count);
  const weight = criticalValue(risk) ** 2 / size;
  const centre = (value + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * spread + weight ** 2 / 4) / (1 + weight);
  return { value, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** How a mean or a rate moved between two runs of the same trials. The luck that both had cancels out. */
export function estimateChange(
  before: readonly Sample[],
  after: readonly Sample[],
  usualSpread: number,
  risk = USUAL_RISK,
): Estimate | null {
  const [old, now] = [meanIn(before), meanIn(after)];
  const pulls = now.pulls.map((pull, trial) => pull - itemAt(old.pulls, trial));
  const trials = Math.min(old.trials, now.trials);
  return studentInterval({ value: now.value - old.value, trials, pulls }, usualSpread, risk);
}
