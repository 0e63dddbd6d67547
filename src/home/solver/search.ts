import type { Timer } from '../../engine/game-clock.js';

/** Work that pauses after every small step, so that its caller decides how much of it is done. */
export type Work<Outcome> = Generator<undefined, Outcome, undefined>;

/**
 * Splits a case into smaller ones that together cover it, or returns undefined for a case that is a solution.
 * A part that was seen at once to be a dead end comes as undefined, so that it too counts as a step.
 */
export type Split<Case> = (whole: Case) => Iterator<Case | undefined> | undefined;

/** From the root down, the cases that are still to be tried at each depth. */
type Path<Case> = Iterator<Case | undefined>[];

/** Tries the next case, and returns it if it is a solution. */
function advance<Case>(path: Path<Case>, split: Split<Case>): Case | undefined {
  for (let parts = path.at(-1); parts; parts = path.at(-1)) {
    const { done, value } = parts.next();
    if (done) {
      path.pop();
      continue;
    }
    const smaller = value && split(value);
    if (smaller) path.push(smaller);
    return smaller ? undefined : value;
  }
  return undefined;
}

/** Yields once a step: a solution, or undefined. When it ends there are no more solutions. */
function* depthFirst<Case>(root: Case | undefined, split: Split<Case>): Generator<Case | undefined, void> {
  for (const path: Path<Case> = [[root].values()]; path.length > 0; ) yield advance(path, split);
}

const PATHS_AT_ONCE = 32;
const STEPS_PER_PATH = 30;

/**
 * Interleaved depth-first search: it meets the same cases as `depthFirst`, but follows several paths by turns, so one
 * bad early choice does not hold it up for long.
 */
export function* interleaved<Case>(root: Case | undefined, split: Split<Case>): Generator<Case | undefined, void> {
  const paths: Path<Case>[] = [[[root].values()]];
  for (let path = paths.shift(); path; path = paths.shift()) {
    for (let steps = 0; steps < STEPS_PER_PATH && path.length > 0; steps++) yield advance(path, split);
    // The cases left at the top of a path become a path of their own.
    if (path.length > 1 && paths.length < PATHS_AT_ONCE) paths.push(path.splice(0, 1));
    if (path.length > 0) paths.push(path);
  }
}

/** A solution; `none` if there is proven to be none; `unknown` if the steps ran out. */
export type SearchResult<Case> = Case | 'none' | 'unknown';

export function* firstSolution<Case>(
  root: Case | undefined,
  split: Split<Case>,
  steps: number,
): Work<SearchResult<Case>> {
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

export const STEPS_PER_SLICE = 100;

/** Runs several pieces of work side by side, until all have ended. */
export function* roundRobin(works: readonly Work<unknown>[]): Work<void> {
  const waiting = [...works];
  for (let work = waiting.shift(); work; work = waiting.shift()) {
    let steps = 0;
    for (; steps < STEPS_PER_SLICE && !work.next().done; steps++) yield;
    if (steps === STEPS_PER_SLICE) waiting.push(work);
  }
}

export function* atMost(steps: number, work: Work<unknown>): Work<void> {
  for (let taken = 0; taken < steps && !work.next().done; taken++) yield;
}

/** Does the work until it ends or is no longer wanted. */
export function* runWhile(isWanted: () => boolean, work: Work<unknown>): Work<void> {
  while (isWanted() && !work.next().done) yield;
}

/** Between two such slices of work, keys and phones are served. */
const MILLISECONDS_AT_A_TIME = 3;

/** Goes on with the work for about this long. The last step tells whether it is done. */
export function workFor<Outcome>(
  milliseconds: number,
  work: Work<Outcome>,
  timer: Timer,
): IteratorResult<undefined, Outcome> {
  const end = timer.now() + milliseconds;
  let step = work.next();
  while (!step.done && timer.now() < end) step = work.next();
  return step;
}

/** Does the work in short slices, the first of them soon. Returns the function that stops it where it is. */
export function inBackground<Outcome>(
  work: Work<Outcome>,
  timer: Timer,
  onDone: (outcome: Outcome) => void,
): () => void {
  const slice = (): void => {
    const step = workFor(MILLISECONDS_AT_A_TIME, work, timer);
    if (step.done) onDone(step.value);
    else cancel = timer.at(timer.now(), slice);
  };
  let cancel = timer.at(timer.now(), slice);
  return () => cancel();
}
