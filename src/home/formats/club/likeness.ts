import { fingerprintOf } from '../../../common/formats/fingerprint.js';
import { itemAt } from '../../../engine/lists.js';
import { memoizeByObject } from '../../../engine/memory.js';
import type { Family, Wish } from '../../rules/family.js';
import { SIDES } from '../../rules/grid.js';
import { type Plan, unusedCount } from '../../rules/plan.js';
import { wishJson } from '../client-format.js';
import type { HomeFile } from '../read-plan.js';
import type { SetInUse } from '../reading.js';
import { rulesText } from '../rules-text.js';
import { setJson } from '../set-format.js';

// When two plans are of one game, and when they are one plan.

export const SHARED_KEYS = ['variant', 'rules', 'set', 'family'] as const;
type SharedKey = (typeof SHARED_KEYS)[number];

const setFingerprint = memoizeByObject((set: SetInUse) => fingerprintOf(setJson(set.contents())));

const rulesKey = memoizeByObject(rulesText);

const wishKey = memoizeByObject((wish: Wish) =>
  JSON.stringify(wishJson(wish.form === 'judged' ? wish : { ...wish, text: undefined })),
);

/** Names, a card's wording and the order of the clients change no points. */
function familyKey(family: Family): string {
  return family
    .map(({ role, wishes, dislike }) => `${role}[${wishes.map(wishKey)}]${dislike ? wishKey(dislike) : ''}`)
    .sort()
    .join();
}

/** What all the plans of a table must have in common, in a form that compares with `===`. */
export function sharedSettings({ houses, set }: HomeFile): Readonly<Record<SharedKey, string>> {
  const { variant, rules, family } = itemAt(houses, 0).plan;
  return { variant, rules: rulesKey(rules), set: setFingerprint(set), family: familyKey(family) };
}

export function gameFingerprint(contents: HomeFile): string {
  return fingerprintOf(sharedSettings(contents));
}

/** The same for one house however its file is spaced, encoded or named. */
export function houseFingerprint(plan: Plan): string {
  const { plot, rooms, doors, entrance, judged, isForfeited } = plan;
  const pieces = rooms.map(({ kind, x, y, width, depth, windows, furniture, tile }) => {
    const walls = SIDES.map((side) => `${windows[side]}/${furniture[side]}`);
    return `${kind} ${tile.code} ${x} ${y} ${width} ${depth} ${walls} ${Object.entries(tile.items).sort()}`;
  });
  const answers = Object.entries(judged).sort();
  return fingerprintOf([
    plot.width,
    plot.depth,
    plot.road,
    pieces,
    doors,
    entrance,
    unusedCount(plan),
    answers,
    isForfeited,
  ]);
}
