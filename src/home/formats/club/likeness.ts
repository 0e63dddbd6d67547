import { fingerprintOf } from '../../../common/formats/fingerprint.js';
import { itemAt } from '../../../engine/lists.js';
import type { Family, Wish } from '../../rules/family.js';
import type { Plan } from '../../rules/plan.js';
import { wishJson } from '../client-format.js';
import type { HomeFile } from '../read-plan.js';
import type { SetInUse } from '../reading.js';
import { rulesJson } from '../rules-format.js';
import { setJson } from '../set-format.js';
import { houseJson } from '../write-plan.js';

// When two plans are of one game, and when they are one plan.

export const SHARED_KEYS = ['variant', 'rules', 'set', 'family'] as const;
type SharedKey = (typeof SHARED_KEYS)[number];

const setFingerprints = new WeakMap<SetInUse, string>();

function setFingerprint(set: SetInUse): string {
  const fingerprint = setFingerprints.get(set) ?? fingerprintOf(setJson(set.contents()));
  setFingerprints.set(set, fingerprint);
  return fingerprint;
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

/** What all the plans of a table must have in common, in a form that compares with `===`. */
export function sharedTerms({ houses, set }: HomeFile): Readonly<Record<SharedKey, string>> {
  const { variant, rules, family } = itemAt(houses, 0).plan;
  return { variant, rules: fingerprintOf(rulesJson(rules) ?? {}), set: setFingerprint(set), family: familyKey(family) };
}

export function gameFingerprint(contents: HomeFile): string {
  return fingerprintOf(sharedTerms(contents));
}

/** The same for one house however its file is spaced, encoded or named. */
export function houseFingerprint(plan: Plan, set: SetInUse): string {
  return fingerprintOf([{ ...houseJson(plan, set), player: undefined }, plan.isForfeited]);
}
