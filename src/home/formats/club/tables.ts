import { gameKey } from '../../../common/referee/season.js';
import { groupedBy } from '../../../engine/lists.js';
import { nameKey } from '../../../engine/spelling.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/plan.js';
import type { SeparatePlan } from './candidate.js';
import { withoutCopies } from './copies.js';

/** The separate plans of one game. There may be too few or too many of them. */
export type PlanGroup = readonly SeparatePlan[];

export const spellingOf = ({ label }: SeparatePlan): string => nameKey(String(label.game));
export const folderOf = ({ label }: SeparatePlan): string => label.folder;

export function gameKeyOf({ game }: { readonly game: string | null }): string | null {
  return game === null ? null : gameKey(game);
}

export function dateOfTable(plans: PlanGroup): string | null {
  return plans.find(({ label }) => label.date !== null)?.label.date ?? null;
}

/** Whether these could be one table: each player once, and one family, set and rules. */
export function fitTogether(plans: PlanGroup): boolean {
  if (plans.length > MAX_PLAYERS || new Set(plans.map(({ player }) => player)).size < plans.length) return false;
  return new Set(plans.flatMap(({ fingerprints }) => fingerprints?.game ?? [])).size <= 1;
}

/** A plan with no date goes with the others in its folder, if they have only one. */
function byDate(plans: PlanGroup): PlanGroup[] {
  const datesIn = (some: PlanGroup): string[] => [...new Set(some.flatMap(({ label }) => label.date ?? []))];
  if (datesIn(plans).length <= 1) return [plans];
  const folders = new Map([...groupedBy(plans, folderOf)].map(([folder, some]) => [folder, datesIn(some)]));
  const dateOf = ({ label }: SeparatePlan): unknown => {
    const dates = folders.get(label.folder);
    return label.date ?? (dates?.length === 1 ? dates[0] : null);
  };
  return [...groupedBy(plans, dateOf).values()];
}

/** Plans of one name that do not fit together may be several games, told apart by these. */
function splitBy(plans: PlanGroup, [tell, ...others]: readonly ((plan: SeparatePlan) => unknown)[]): PlanGroup[] {
  if (tell === undefined) return [plans];
  const parts = [...groupedBy(plans, tell).values()];
  if (parts.length === 1 || parts.every(({ length }) => length < MIN_PLAYERS)) return splitBy(plans, others);
  return fitTogether(plans) ? [plans] : parts.flatMap((part) => splitBy(part, others));
}

/** Plans sit together by their `game` and `date`. Those with no `game` are told apart by nothing else. */
export function tablesOf(plans: readonly SeparatePlan[]): PlanGroup[] {
  return [...groupedBy(plans, ({ label }) => gameKeyOf(label))].flatMap(([game, named]) =>
    byDate(named).flatMap((dated) => splitBy(withoutCopies(dated), game === null ? [] : [folderOf, spellingOf])),
  );
}
