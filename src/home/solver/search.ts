/** Work that pauses after every small step, so that its caller decides how much of it is done. */
export type Work<Outcome> = Generator<undefined, Outcome, undefined>;

/**
 * Splits a case into smaller ones that together cover it, or returns undefined for a case that is a solution.
 * A part that was seen at once to be a dead end comes as undefined, so that it too counts as a step.
 */
export type Split<Case> = (whole: Case) => Iterator<Case | undefined> | undefined;

/** Yields once a step: a solution, or undefined. When it ends there are no more solutions. */
export function* depthFirst<Case>(root: Case | undefined, split: Split<Case>): Generator<Case | undefined, void> {
  const path: Iterator<Case | undefined>[] = [[root].values()];
  for (let parts = path.at(-1); parts; parts = path.at(-1)) {
    const { done, value } = parts.next();
    if (done) {
      path.pop();
      continue;
    }
    const smaller = value && split(value);
    if (smaller) path.push(smaller);
    yield smaller ? undefined : value;
  }
}

/** A solution; `none` if there is proven to be none; `unknown` if the steps ran out. */
export type Answer<Case> = Case | 'none' | 'unknown';

export function* firstSolution<Case>(root: Case | undefined, split: Split<Case>, steps: number): Work<Answer<Case>> {
  let taken = 0;
  for (const solution of depthFirst(root, split)) {
    yield;
    if (solution) return solution;
    if (++taken >= steps) return 'unknown';
  }
  return 'none';
}

export function finish<Outcome>(work: Work<Outcome>): Outcome {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The steps of a run that is cheap to start again. */
export const SHORT_RUN = 200;

const STEPS_A_TURN = 100;

/** Runs several pieces of work side by side, until all have ended. */
export function* byTurns(works: readonly Work<void>[]): Work<void> {
  const waiting = [...works];
  for (let work = waiting.shift(); work; work = waiting.shift()) {
    let steps = 0;
    for (; steps < STEPS_A_TURN && !work.next().done; steps++) yield;
    if (steps === STEPS_A_TURN) waiting.push(work);
  }
}

export function* atMost(steps: number, work: Work<void>): Work<void> {
  for (let taken = 0; taken < steps && !work.next().done; taken++) yield;
}

/** Does the work until it ends or is no longer wanted. */
export function* whileSo(isWanted: () => boolean, work: Work<unknown>): Work<void> {
  while (isWanted() && !work.next().done) yield;
}
