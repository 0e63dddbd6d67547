import { useEffect, useMemo, useState } from 'preact/hooks';
import { completed, type HouseStatus, houseStatus } from '../../referee/work-in-progress.js';
import type { Door, Plan } from '../../rules/plan.js';
import { placingDoors } from '../../solver/doors.js';

/** The search for doors gives way to the player this often. */
const SLICE_MS = 8;

/** The doors that score most, once they are found. The search runs between frames and ends with any change. */
function useBestDoors(plan: Plan, isWanted: boolean): readonly Door[] | undefined {
  const [found, setFound] = useState<{ readonly plan: Plan; readonly doors: readonly Door[] }>();
  useEffect(() => {
    if (!isWanted) return undefined;
    const search = placingDoors(completed(plan));
    const work = (): void => {
      const end = performance.now() + SLICE_MS;
      let step = search.next();
      while (!step.done && performance.now() < end) step = search.next();
      if (step.done) setFound({ plan, doors: step.value });
      else timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [plan, isWanted]);
  return found?.plan === plan ? found.doors : undefined;
}

/** The referee's word on a house, at once. Its points follow when the doors that were left open have been placed. */
export function useAppraisal(plan: Plan, isBlind: boolean, earlier: readonly Plan[]): HouseStatus {
  const best = useBestDoors(plan, !isBlind && plan.doors === null);
  return useMemo(() => {
    const doors = plan.doors ?? best ?? null;
    return houseStatus({ ...plan, doors }, isBlind || doors === null, earlier);
  }, [plan, best, isBlind, earlier]);
}
