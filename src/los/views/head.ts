import type { Card } from '../rules/card.js';
import { type Animal, isAntler, type Pattern, SIDES, type Side } from '../rules/pose.js';

/** A head as far as it is known. */
export interface Head {
  readonly left: Pattern | null;
  readonly right: Pattern | null;
  readonly hasTongue?: boolean;
}

/** Whose face goes with these hands. The tongue changes what is scored, not what is seen. */
export function animalShown({ left, right }: Head): Animal {
  const hand = left ?? right;
  return hand === null || isAntler(hand) ? 'moose' : 'rabbit';
}

export interface Corner {
  readonly side: Side;
  readonly isAbove: boolean;
}

/** Where a card shows its value: once for each hand, in the corner that the hand leaves free. */
export function valueCorners(card: Card): Corner[] {
  if (card.kind === 'flip' || card.kind === 'hunter') return [];
  if (card.kind !== 'hands') return [{ side: 'right', isAbove: false }];
  return SIDES.flatMap((side) => {
    const hand = card[side];
    return hand ? { side, isAbove: hand[1] === 'D' || hand[1] === 'S' } : [];
  });
}
