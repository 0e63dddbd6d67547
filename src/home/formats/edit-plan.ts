import { withoutKey, withValue } from '../../common/formats/edit-json.js';
import type { Plan } from '../rules/plan.js';
import type { FiledPlan } from './read-plan.js';
import type { SetInUse } from './reading.js';
import { houseJson } from './write-plan.js';

/** A file's text with one of its plans changed. Only the keys that differ are touched. */
export function textWithPlan(text: string, filed: FiledPlan, plan: Plan, set: SetInUse): string {
  const [before, after] = [houseJson(filed.plan, set), houseJson(plan, set)];
  const differs = (key: string): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  // Other rooms may make another entrance the obvious one, and other ids the default ones.
  const dependent = differs('rooms') ? ['entrance', 'unused'] : [];
  return Object.entries(after)
    .filter(([key]) => differs(key) || dependent.includes(key))
    .reduce((edited, [key, value]) => {
      const path = [...filed.path, key];
      return value === undefined ? withoutKey(edited, path) : withValue(edited, path, value);
    }, text);
}
