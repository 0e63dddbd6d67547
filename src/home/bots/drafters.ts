import { itemAt } from '../../engine/lists.js';
import type { Rng } from '../../engine/shuffle.js';
import type { DraftAction } from '../referee/play/moves.js';
import { belongsTo, type Pile } from '../referee/play/piles.js';
import type { Phase } from '../referee/play/state.js';
import type { Plan } from '../rules/plan.js';
import type { Tile } from '../rules/tile.js';
import type { Work } from '../solver/search.js';
import { estimatedPoints } from './worth.js';

/** What a bot drafts by: its view, and the wishes that it remembers. */
export interface DraftView {
  readonly phase: Phase;
  readonly house: Plan;
  readonly hand: readonly Tile[];
  readonly piles: readonly Pile[];
  readonly discarded: readonly Tile[];
  readonly unseen: readonly Tile[];
  readonly mayPass: boolean;
}

export type Drafter = (known: DraftView, dice: Rng) => Work<DraftAction>;

/** A tile that promises less is not worth the risk that it will not fit. */
const LEAST_GAIN = 0.25;

function take({ back, width, depth }: Pile): DraftAction {
  return { move: 'take', pile: { back, width, depth } };
}

function salvage({ code }: Tile): DraftAction {
  return { move: 'salvage', tile: String(code) };
}

function discard(tiles: readonly Tile[]): DraftAction {
  return { move: 'discard', tiles: tiles.map(({ code }) => String(code)) };
}

/** Takes any tile with the same chance, discards each with one in four, and passes with one in two. */
export const randomDrafter: Drafter = function* ({ phase, hand, piles, discarded, mayPass }, dice) {
  yield;
  if (phase === 'discards') return discard(hand.filter(() => dice(4) === 0));
  if (mayPass && dice(2) === 0) return { move: 'pass' };
  const moves = [
    ...piles.flatMap((pile) => Array<DraftAction>(pile.count).fill(take(pile))),
    ...discarded.map(salvage),
  ];
  return itemAt(moves, dice(moves.length));
};

/** The worth of each of these hands, a step for each. */
function* estimatesOf(hands: readonly (readonly Tile[])[], house: Plan): Work<number[]> {
  const worths: number[] = [];
  for (const hand of hands) {
    worths.push(estimatedPoints(hand, house));
    yield;
  }
  return worths;
}

/** Drops the most useless tile for as long as the hand is no worse without it. */
function* uselessTiles({ hand, house }: DraftView): Work<Tile[]> {
  let kept = hand;
  for (;;) {
    const lighter = kept.map((tile) => kept.filter((other) => other !== tile));
    const worths = yield* estimatesOf(lighter, house);
    const best = Math.max(...worths);
    if (best < estimatedPoints(kept, house)) return hand.filter((tile) => !kept.includes(tile));
    kept = itemAt(lighter, worths.indexOf(best));
  }
}

/** Takes what adds most to the hand on average, over every unseen tile that a pile could hold. */
export const strongDrafter: Drafter = function* (known) {
  const { phase, hand, house, unseen } = known;
  if (phase === 'discards') return discard(yield* uselessTiles(known));
  const worth = estimatedPoints(hand, house);
  // A bad tile from the first wave can be discarded or left in hand.
  const worstGain = phase === 'first-wave' ? -0.05 : -1;
  const choices = [
    ...known.discarded.map((tile) => ({ move: salvage(tile), tiles: [tile] })),
    ...known.piles.map((pile) => ({ move: take(pile), tiles: unseen.filter((tile) => belongsTo(tile, pile)) })),
  ];
  const options: { move: DraftAction; gain: number }[] = [];
  for (const { move, tiles } of choices) {
    const hands = tiles.map((tile) => [...hand, tile]);
    const gains = (yield* estimatesOf(hands, house)).map((richer) => Math.max(worstGain, richer - worth));
    options.push({ move, gain: gains.reduce((sum, gain) => sum + gain, 0) / gains.length });
  }
  if (known.mayPass) options.push({ move: { move: 'pass' }, gain: LEAST_GAIN });
  return options.reduce((best, option) => (option.gain > best.gain ? option : best)).move;
};

/** Thinks about one turn in three. */
export const easyDrafter: Drafter = (known, dice) => (dice(3) === 0 ? strongDrafter : randomDrafter)(known, dice);
