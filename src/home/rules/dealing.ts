import { itemAt, range } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { rngFor, shuffled } from '../../engine/shuffle.js';
import { type Client, FAMILY_SIZE, type Family, isParent } from './family.js';
import { type GameSet, type Plot, plotSuits, type Variant } from './plan.js';

/** What a user's own set has too few of. */
export type Shortage = 'mother' | 'father' | 'relatives' | 'plots' | 'plots-with-hall';

/** A mother, a father and two others, in that order. */
export function drawFamily({ clients }: GameSet, seed: string): Result<Family, Shortage> {
  const piles: [Shortage, count: number, Client[]][] = [
    ['mother', 1, clients.filter(({ role }) => role === 'mother')],
    ['father', 1, clients.filter(({ role }) => role === 'father')],
    ['relatives', FAMILY_SIZE - 2, clients.filter(({ role }) => !isParent(role))],
  ];
  const short = piles.filter(([, count, pile]) => pile.length < count).map(([name]) => name);
  if (short.length > 0) return fail(...short);
  return ok(piles.flatMap(([name, count, pile]) => shuffled(pile, rngFor(seed, name)).slice(0, count)));
}

/** A plot for each player. Players share a design only when the set has fewer plots than there are players. */
export function drawPlots(set: GameSet, variant: Variant, players: number, seed: string): Result<Plot[], Shortage> {
  const usable = set.plots.filter((plot) => plotSuits(variant, plot));
  if (usable.length === 0) return fail(set.plots.length === 0 ? 'plots' : 'plots-with-hall');
  const pile = shuffled(usable, rngFor(seed, 'plots'));
  return ok(range(players).map((player) => itemAt(pile, player % pile.length)));
}
