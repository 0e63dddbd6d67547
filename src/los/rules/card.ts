import type { Animal, Level, Pattern } from './pose.js';

export const MAX_POINTS = 9;

/** Cards work like a mirror, so `left` is the players' left hand. Null asks nothing of that hand. */
export interface HandsCard {
  readonly kind: 'hands';
  readonly left: Pattern | null;
  readonly right: Pattern | null;
  readonly points: number;
}

export type Card =
  | HandsCard
  | { readonly kind: 'animal'; readonly animal: Animal; readonly points: number }
  | { readonly kind: 'doubler'; readonly animal: Animal }
  | { readonly kind: 'tongue'; readonly points: number }
  | { readonly kind: 'flip' }
  | { readonly kind: 'hunter' };

export function isAdvanced(card: Card): boolean {
  if (card.kind === 'hands') return card.left?.[1] === 'x' || card.right?.[1] === 'x';
  return card.kind === 'doubler' || card.kind === 'tongue';
}

export function cardsAt(level: Level, deck: readonly Card[]): readonly Card[] {
  return level === 'full' ? deck : deck.filter((card) => !isAdvanced(card));
}

export function mirroredCard(card: Card): Card {
  return card.kind === 'hands' ? { ...card, left: card.right, right: card.left } : card;
}
