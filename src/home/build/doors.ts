import type { Timer } from '../../engine/game-clock.js';
import type { Door, Plan } from '../rules/plan.js';
import { inBackground, workFor } from '../solver/background.js';
import { placingDoors } from '../solver/doors.js';
import { completed, type HouseStatus, houseStatus } from '../solver/unfinished.js';

/** Most houses get their doors in less than a frame, and so their points never blink. */
const MILLISECONDS_AT_ONCE = 12;
const MOST_REMEMBERED = 100;

/** Appraises an editor's house at once. Where the best doors take long to find, the points follow later. */
export class DoorSearch {
  private readonly found = new Map<string, readonly Door[]>();
  /** Only the house that was asked about last is worth a search. */
  private search: { readonly key: string; readonly cancel: () => void } | undefined;
  private listener: (() => void) | undefined;

  constructor(private readonly timer: Timer) {}

  statusOf(plan: Plan, isBlind: boolean, earlier: readonly Plan[]): HouseStatus {
    if (isBlind || plan.doors) return houseStatus(plan, isBlind, earlier);
    const doors = this.bestDoors(completed(plan));
    return doors
      ? houseStatus({ ...plan, doors }, false, earlier)
      : { ...houseStatus(plan, true, earlier), isPending: true };
  }

  /** The listener is called when pending points are known. The returned function ends this, and any search. */
  watch(listener: () => void): () => void {
    this.listener = listener;
    return () => this.stop();
  }

  stop(): void {
    this.search?.cancel();
    this.search = undefined;
  }

  private bestDoors(plan: Plan): readonly Door[] | undefined {
    const key = JSON.stringify(plan);
    if (this.search?.key === key) return undefined;
    this.stop();
    if (this.found.has(key)) return this.found.get(key);
    if (this.found.size >= MOST_REMEMBERED) this.found.clear();
    const work = placingDoors(plan);
    const step = workFor(MILLISECONDS_AT_ONCE, work, this.timer);
    if (step.done) return this.found.set(key, step.value).get(key);
    const cancel = inBackground(work, this.timer, (doors) => {
      this.search = undefined;
      this.found.set(key, doors);
      this.listener?.();
    });
    this.search = { key, cancel };
    return undefined;
  }
}
