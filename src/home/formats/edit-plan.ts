import { type ListItem, withItems, withoutKey, withValue } from '../../shared/json/write.js';
import type { Plan } from '../rules/plan.js';
import type { PlanInFile } from './read-plan.js';
import type { SetInUse } from './reading.js';
import { houseJson } from './write-plan.js';

/** A room stays the same room when it moves; a door or a code is known by its value. */
function identityOf(item: unknown): string {
  const { id, tile } = item as { readonly id?: string; readonly tile?: string };
  return JSON.stringify(id ?? tile ?? item);
}

function traced(items: readonly unknown[], earlier: unknown): ListItem[] {
  const known = Array.isArray(earlier) ? earlier.map(identityOf) : [];
  return items.map((value) => ({ value, was: known.indexOf(identityOf(value)) }));
}

/** A file's text with one of its plans changed. Only the keys that differ are touched. */
export function textWithPlan(text: string, filed: PlanInFile, plan: Plan, set: SetInUse): string {
  const [before, after] = [houseJson(filed.plan, set), houseJson(plan, set)];
  const differs = (key: string): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  // Other rooms may make another entrance the obvious one, and other ids the default ones.
  const dependent = differs('rooms') ? ['entrance', 'unused'] : [];
  return Object.entries(after)
    .filter(([key]) => differs(key) || dependent.includes(key))
    .reduce((edited, [key, value]) => {
      const path = [...filed.path, key];
      if (Array.isArray(value)) return withItems(edited, path, traced(value, before[key]));
      return value === undefined ? withoutKey(edited, path) : withValue(edited, path, value);
    }, text);
}
