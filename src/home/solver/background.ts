import type { Timer } from '../../engine/game-clock.js';
import type { Work } from './search.js';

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
