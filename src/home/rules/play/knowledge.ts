import type { Plan } from '../plan.js';
import type { Tile } from '../tile.js';
import { handSize, mayPass, tilesInPlay } from './draft.js';
import { type Game, handOf, houseOf, type Phase } from './game.js';
import { type Pile, pilesOf } from './piles.js';

/**
 * All that the player to move could know, and all that a bot or a player's own screen is given. It holds neither the
 * seed, nor the order of the piles, nor anyone else's hand or house.
 */
export interface Knowledge {
  readonly phase: Phase;
  /** The player's own plot and tiles, and the family that everyone saw. */
  readonly house: Plan;
  readonly hand: readonly Tile[];
  /** How many tiles the first wave gives. */
  readonly handSize: number;
  readonly piles: readonly Pile[];
  /** Face up. Everyone discards at once, so they show only in the second wave. */
  readonly discarded: readonly Tile[];
  /** The tiles of the box that the player has not seen, in the box's order: face down, or in another hand. */
  readonly unseen: readonly Tile[];
  readonly mayPass: boolean;
}

export function knowledgeOf(game: Game): Knowledge {
  const { phase, setup } = game;
  const hand = handOf(game);
  const discarded = phase === 'second-wave' ? game.discarded : [];
  const seen = new Set([...hand, ...discarded, ...game.salvaged]);
  return {
    phase,
    house: houseOf(game),
    hand,
    handSize: handSize(setup),
    piles: pilesOf(game.faceDown),
    discarded,
    unseen: tilesInPlay(setup).filter((tile) => !seen.has(tile)),
    mayPass: phase === 'second-wave' && mayPass(game),
  };
}
