import { inCodeOrder } from '../../../common/referee/standings.js';
import { groupedBy, itemAt } from '../../../engine/lists.js';
import type { SeparatePlan } from './candidate.js';

/** What file managers and browsers add to the name of a copy: "ann (1)", "ann - Copy", "ann – kopie (2)", "Copy of ann". */
const COPY_MARK = /^(copy of|kopie)[ _-]+|([ _-]{0,3}\(\d{1,3}\)|[ _-]{1,3}\(?(another )?(copy|kopie)( \d+)?\)?)+$/g;

/** Whose plan it is, as far as a name can tell. */
function ownerOf({ label, player }: SeparatePlan): string {
  return label.isNameless ? player.replace(COPY_MARK, '') : player;
}

function originalFirst(one: SeparatePlan, other: SeparatePlan): number {
  const lacks = ({ label }: SeparatePlan): number => Number(label.date === null) + Number(label.isNameless);
  return lacks(one) - lacks(other) || one.name.length - other.name.length || inCodeOrder(one.name, other.name);
}

/** Keeps the first of each key. */
function withoutRepeats(plans: readonly SeparatePlan[], keyOf: (plan: SeparatePlan) => string): SeparatePlan[] {
  return [...groupedBy(plans, keyOf).values()].map((alike) => {
    const original = itemAt(alike, 0);
    for (const { name, copies } of alike.slice(1)) original.copies.push(name, ...copies);
    return original;
  });
}

/**
 * The plans of one game's name without their copies. Where a player has different houses under that name, the folders
 * may be different games: a plan is then a copy of one elsewhere only if all its folder's plans are.
 */
export function withoutCopies(given: readonly SeparatePlan[]): readonly SeparatePlan[] {
  const isPlain = given.every(({ label }) => !label.isNameless) && new Set(given.map(ownerOf)).size === given.length;
  if (isPlain || given.length === 1) return given;
  const identityOf = (plan: SeparatePlan): string => plan.houseKey + ownerOf(plan);
  const files = withoutRepeats(
    given.toSorted(originalFirst),
    (plan) => plan.shelf.realPathOf(plan.name) + plan.houseKey,
  );
  const plans = withoutRepeats(files, (plan) => `${plan.label.folder}\0${identityOf(plan)}`);
  const twins = groupedBy(plans, identityOf);
  const isOneGame = twins.size === new Set(plans.map(ownerOf)).size;
  const kept = new Set(isOneGame ? withoutRepeats(plans, identityOf) : plans);
  const originalOf = (plan: SeparatePlan): SeparatePlan | undefined =>
    twins.get(identityOf(plan))?.find((twin) => twin !== plan && kept.has(twin));
  const folders = [...groupedBy(kept, ({ label }) => label.folder).values()].reverse();
  for (const folder of folders.sort((one, other) => one.length - other.length)) {
    if (!folder.every(originalOf)) continue;
    for (const plan of folder) {
      originalOf(plan)?.copies.push(plan.name, ...plan.copies);
      kept.delete(plan);
    }
  }
  return given.filter((plan) => kept.has(plan));
}
