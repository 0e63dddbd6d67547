import { itemAt, sumOf } from '../../engine/lists.js';
import type { Dice } from '../../engine/shuffle.js';
import type { DraftMove } from '../rules/play/game.js';
import type { Knowledge } from '../rules/play/knowledge.js';
import { belongsTo, type Pile } from '../rules/play/piles.js';
import type { Tile } from '../rules/tile.js';
import { worthOf } from './worth.js';

export type Drafter = (known: Knowledge, dice: Dice) => DraftMove;

/** A tile that promises less is not worth the risk that it will not fit. */
const LEAST_GAIN = 0.25;

function take({ back, width, depth }: Pile): DraftMove {
  return { move: 'take', pile: { back, width, depth } };
}

/** Takes any tile with the same chance, discards each with one in four, and passes with one in two. */
export const randomDrafter: Drafter = ({ phase, hand, piles, discarded, mayPass }, dice) => {
  if (phase === 'discards') return { move: 'discard', tiles: hand.filter(() => dice(4) === 0) };
  if (mayPass && dice(2) === 0) return { move: 'pass' };
  const moves = [
    ...piles.flatMap((pile) => Array<DraftMove>(pile.count).fill(take(pile))),
    ...discarded.map((tile): DraftMove => ({ move: 'salvage', tile })),
  ];
  return itemAt(moves, dice(moves.length));
};

/** Drops the most useless tile for as long as the hand is no worse without it. */
function deadWeight({ hand, house }: Knowledge): Tile[] {
  let kept = hand;
  for (;;) {
    const lighter = kept.map((tile) => kept.filter((other) => other !== tile));
    const [best] = lighter.sort((one, other) => worthOf(other, house) - worthOf(one, house));
    if (!best || worthOf(best, house) < worthOf(kept, house)) return hand.filter((tile) => !kept.includes(tile));
    kept = best;
  }
}

/** Takes what adds most to the hand on average, over every unseen tile that a pile could hold. */
export const strongDrafter: Drafter = (known) => {
  const { phase, hand, house, unseen } = known;
  if (phase === 'discards') return { move: 'discard', tiles: deadWeight(known) };
  const worth = worthOf(hand, house);
  // A bad tile from the first wave can be discarded or left in hand.
  const worstGain = phase === 'first-wave' ? -0.05 : -1;
  const gainOf = (tile: Tile): number => Math.max(worstGain, worthOf([...hand, tile], house) - worth);
  const options: { move: DraftMove; gain: number }[] = [
    ...known.discarded.map((tile) => ({ move: { move: 'salvage', tile } as const, gain: gainOf(tile) })),
    ...known.piles.map((pile) => {
      const candidates = unseen.filter((tile) => belongsTo(tile, pile));
      return { move: take(pile), gain: sumOf(candidates, gainOf) / candidates.length };
    }),
  ];
  if (known.mayPass) options.push({ move: { move: 'pass' }, gain: LEAST_GAIN });
  return options.reduce((best, option) => (option.gain > best.gain ? option : best)).move;
};

/** Thinks about one turn in three. */
export const easyDrafter: Drafter = (known, dice) => (dice(3) === 0 ? strongDrafter : randomDrafter)(known, dice);
