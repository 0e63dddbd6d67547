import type { Path } from '../../engine/result.js';
import { nameKey, nearest } from '../../engine/spelling.js';
import type { Wish } from '../rules/family.js';
import { type Plan, unusedPieces } from '../rules/plan.js';
import type { HomeWarning } from './faults.js';
import { isKnownItem, KNOWN_ITEMS, undeclined } from './items.js';
import type { SetInUse } from './reading.js';
import { STANDARD_SET } from './set-format.js';
import { MEASURE_WORDS } from './vocabularies.js';

/** A plan and where it stands in its file. */
type PlacedPlan = { readonly plan: Plan; readonly path: Path };

/** The item that a wish counts, and the key that names it. */
function itemOf(wish: Wish | undefined): readonly [item: string, key: string] | undefined {
  if (wish?.form === 'item') return [wish.item, 'item'];
  if (wish?.form === 'most') return MEASURE_WORDS.find(wish.most) ? undefined : [wish.most, 'most'];
  return wish?.form === 'room' && wish.with !== undefined ? [wish.with, 'with'] : undefined;
}

/** The items on the tiles that we have no word for. */
function ownItemsIn(houses: readonly PlacedPlan[]): Set<string> {
  const items = new Set<string>();
  for (const { plan } of houses) {
    for (const pieces of [plan.rooms, unusedPieces(plan)]) {
      for (const { tile } of pieces)
        for (const item of Object.keys(tile.items)) if (!isKnownItem(item)) items.add(item);
    }
  }
  return items;
}

/** A misspelt item counts as none, whether the slip is in the wish or on a tile. */
function itemWarnings(houses: readonly PlacedPlan[], set: SetInUse): HomeWarning[] {
  const warnings: HomeWarning[] = [];
  let ownItems: Set<string> | undefined;
  const examine = (wish: Wish | undefined, ...path: Path): void => {
    const [typed, key] = itemOf(wish) ?? [];
    if (typed === undefined || key === undefined) return;
    ownItems ??= ownItemsIn(houses);
    const others = [...ownItems].filter((item) => item !== typed);
    const isOnNoTile = !isKnownItem(typed) && !ownItems.has(typed);
    if (isOnNoTile) {
      const inSet = set.name === STANDARD_SET ? [] : set.contents().tiles.flatMap((tile) => Object.keys(tile.items));
      if (inSet.includes(typed)) return;
      others.push(...inSet, ...KNOWN_ITEMS, ...(key === 'most' ? MEASURE_WORDS.words : []));
    }
    const meant = (isOnNoTile && undeclined(typed)) || (others.length > 0 && nearest(typed, others));
    if (meant) warnings.push({ code: 'item-near-miss', typed, meant, path: ['family', ...path, key] });
  };
  houses[0]?.plan.family.forEach(({ wishes, dislike }, client) => {
    wishes.forEach((wish, index) => void examine(wish, client, 'wishes', index));
    examine(dislike, client, 'dislike');
  });
  return warnings;
}

export function isRepeatedPlayer({ player }: Plan, earlier: readonly { readonly plan: Plan }[]): boolean {
  return earlier.some(({ plan }) => nameKey(plan.player) === nameKey(player));
}

export function warningsAbout(houses: readonly PlacedPlan[], set: SetInUse): HomeWarning[] {
  const warnings = itemWarnings(houses, set);
  houses.forEach(({ plan, path }, index) => {
    if (index === 0 || !isRepeatedPlayer(plan, houses.slice(0, index))) return;
    warnings.push({ code: 'repeated-player', player: plan.player, path: [...path, 'player'] });
  });
  return warnings;
}
