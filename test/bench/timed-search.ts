import { sumOf } from '../../src/engine/lists.js';
import { solve } from '../../src/home/solver/solve.js';

const SHORT_MS = 1000;
export const LONG_MS = 2000;
const STEPS_BETWEEN_LOOKS = 20;

export const mean = (items, amount) => sumOf(items, amount) / items.length;
export const tableRow = (cells) => `| ${cells.join(' | ')} |`;

/** Milliseconds that this process has worked, its compiler and garbage collector included. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What the solver has at both limits. It is stopped at the proof, since polishing changes neither total nor bound. */
export function timedSearch(plan, rivals = []) {
  const start = processorTime();
  const run = { ms: 0 };
  let steps = 0;
  for (const progress of solve(plan, { rivals })) {
    if (progress.proven || ++steps % STEPS_BETWEEN_LOOKS === 0) run.ms = processorTime() - start;
    if (run.ms > LONG_MS) break;
    if (run.ms <= SHORT_MS) run.short = progress;
    run.long = progress;
    if (progress.proven) break;
  }
  return run;
}

/** The share that was proven and the mean gap, within the `short` or the `long` limit. */
export function provenWithin(runs, limit) {
  const proven = runs.filter((run) => run[limit].proven).length;
  const gap = mean(runs, (run) => run[limit].bound - run[limit].best.total);
  return `${Math.floor((100 * proven) / runs.length)}%, ${gap.toFixed(2)}`;
}

export function medianAndLongest(runs) {
  const times = runs.map((run) => run.ms).sort((one, other) => one - other);
  return `${Math.round(times[times.length >> 1])} / ${Math.round(times.at(-1))}`;
}
