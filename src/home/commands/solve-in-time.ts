import type { Language } from '../../engine/language.js';
import { now, yieldToEvents } from '../../terminal/clock.js';
import { onInterrupt } from '../../terminal/interrupts.js';
import { showStatus } from '../../terminal/output.js';
import { renderContextOf, STDERR } from '../../terminal/surroundings.js';
import type { House } from '../rules/house.js';
import type { Plan } from '../rules/plan.js';
import { type SolverProgress, solve } from '../solver/solve.js';
import { progressLine } from '../views/solve.js';

const MS_BETWEEN_YIELDS = 50;
const MS_BEFORE_PROGRESS = 200;

export interface TimedSearch extends SolverProgress {
  readonly ending: 'finished' | 'timed-out' | 'interrupted';
}

/** Runs the solver until it ends, its time is up or Ctrl-C is pressed, and shows its progress meanwhile. */
export async function solveInTime(
  plan: Plan,
  rivals: readonly House[],
  seconds: number,
  lang: Language,
): Promise<TimedSearch> {
  const startedAt = now();
  const search = solve(plan, { rivals });
  let progress = search.next().value as SolverProgress;
  let ending: TimedSearch['ending'] | undefined;
  const stopListening = onInterrupt(() => {
    ending = 'interrupted';
  });
  for (let yieldedAt = 0; ending === undefined; ) {
    const step = search.next();
    const elapsed = now() - startedAt;
    progress = step.value ?? progress;
    if (step.done) ending = 'finished';
    else if (elapsed >= seconds * 1000) ending = 'timed-out';
    else if (elapsed - yieldedAt >= MS_BETWEEN_YIELDS) {
      yieldedAt = elapsed;
      if (elapsed >= MS_BEFORE_PROGRESS) showStatus(progressLine(progress, elapsed, renderContextOf(lang, STDERR)));
      await yieldToEvents();
    }
  }
  stopListening();
  showStatus('');
  return { ...progress, ending };
}
