import { fieldOf } from '../../common/formats/json.js';
import { type JsonFile, kindOfFile, salvagedJson } from '../../common/formats/json-file.js';
import { tidyName } from '../../engine/spelling.js';
import type { Family, Wish } from '../rules/family.js';
import { isSameRules } from '../rules/house-rules.js';
import type { Plan } from '../rules/plan.js';
import { wishJson } from './client-format.js';
import { type HomeFile, isTableJson } from './read-plan.js';
import type { SetInUse } from './reading.js';
import { setJson } from './set-format.js';

// Which plans sit at one table.

/**
 * The game that a plan was built in, or null if it names none. Undefined for a table and for what is no plan at all.
 * A plan with a slip in it still belongs to its game, which must not be scored without it.
 */
export function gameOfPlan(file: JsonFile): string | null | undefined {
  const json = salvagedJson(file);
  if (kindOfFile(json) !== 'home' || isTableJson(json)) return undefined;
  const game = fieldOf(json, 'game');
  return typeof game === 'string' || typeof game === 'number' ? tidyName(String(game)) : null;
}

/** Names, a card's wording and the order of the clients change no points. */
function familyKey(family: Family): string {
  const terms = (wish: Wish | undefined): unknown =>
    wish && wishJson(wish.form === 'judged' ? wish : { ...wish, text: undefined });
  return family
    .map(({ role, wishes, dislike }) => JSON.stringify([role, wishes.map(terms), terms(dislike)]))
    .sort()
    .join();
}

function isSameSet(one: SetInUse, other: SetInUse): boolean {
  return one === other || JSON.stringify(setJson(one.contents())) === JSON.stringify(setJson(other.contents()));
}

/** What keeps two plan files from one table, if anything. */
export function disagreement(one: HomeFile, other: HomeFile): 'variant' | 'set' | 'family' | 'rules' | undefined {
  const [first, second] = [one, other].map((file) => file.houses[0]?.plan) as [Plan, Plan];
  if (first.variant !== second.variant) return 'variant';
  if (!isSameRules(first.rules, second.rules)) return 'rules';
  if (!isSameSet(one.set, other.set)) return 'set';
  return familyKey(first.family) === familyKey(second.family) ? undefined : 'family';
}
