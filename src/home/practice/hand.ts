import { itemAt } from '../../engine/lists.js';
import { unwrap } from '../../engine/result.js';
import { rngFor, shuffled } from '../../engine/shuffle.js';
import { drawFamily, drawPlots } from '../rules/dealing.js';
import { emptyPlan } from '../rules/edits.js';
import type { Wish } from '../rules/family.js';
import type { HouseRules } from '../rules/house-rules.js';
import { isKind, type KindOrGroup } from '../rules/kinds.js';
import type { GameSet, Plan } from '../rules/plan.js';
import { defaultId, itemCount, type Tile } from '../rules/tile.js';

// A hand comes from its seed alone and never from the solver, so that no faster search can deal another.

export const LEVELS = ['easy', 'middling', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** One tile of each of these is dealt. With nine or more, the proof of some hands takes too long to wait for. */
const HANDS: Readonly<Record<Level, readonly KindOrGroup[]>> = {
  easy: ['hall', 'any-kitchen', 'bathroom-wc', 'master-bedroom', 'twin-room'],
  middling: ['hall', 'corridor', 'any-kitchen', 'bathroom-wc', 'master-bedroom', 'any-bedroom'],
  hard: ['hall', 'corridor', 'any-kitchen', 'any-bath', 'wc', 'master-bedroom', 'any-bedroom', 'garage'],
};

function wishedItem(wish: Wish): string[] {
  const item = wish.form === 'item' ? wish.item : wish.form === 'room' ? wish.with : undefined;
  return item !== undefined && 'atLeast' in wish && wish.atLeast > 0 ? [item] : [];
}

/** There are no rivals, so no client is dealt who wishes to have more than they do. */
export function dealtHand(set: GameSet, level: Level, seed: string, rules: HouseRules, player: string): Plan {
  const own = `practice ${level} ${seed}`;
  const clients = set.clients.filter(({ wishes, dislike }) =>
    [...wishes, dislike].every((wish) => wish?.form !== 'most'),
  );
  const family = unwrap(drawFamily({ ...set, clients }, own));
  const plot = itemAt(unwrap(drawPlots(set, 'full', 1, own)), 0);
  // Tiles that hold what the family wishes for come first, so that more of its wishes can be met.
  const items = family.flatMap(({ wishes }) => wishes.flatMap(wishedItem));
  const isWished = (tile: Tile): number => Number(items.some((item) => itemCount(tile, item) > 0));
  const pile = shuffled(set.tiles, rngFor(own, 'tiles')).sort((one, other) => isWished(other) - isWished(one));
  const tiles: Tile[] = [];
  for (const wanted of HANDS[level])
    tiles.push(pile.find((tile) => isKind(tile.kind, wanted) && !tiles.includes(tile)) as Tile);
  const unused = tiles.map((tile) => ({ id: defaultId(tile), tile }));
  return emptyPlan({ player, variant: 'full', rules, plot, family, unused });
}
