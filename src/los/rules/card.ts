import {
  type Animal,
  type AnimalPose,
  animalOf,
  fits,
  type Level,
  type Pattern,
  type Shape,
  SIDES,
  type Side,
} from './pose.js';

export const MAX_POINTS = 9;

/** Cards work like a mirror, so `left` is the players' left hand. Null asks nothing of that hand. */
export interface HandsCard {
  readonly kind: 'hands';
  readonly left: Pattern | null;
  readonly right: Pattern | null;
  readonly points: number;
}

/** Add a new kind here. The compiler then lists every place that it needs. */
export type Card =
  | HandsCard
  | { readonly kind: 'animal'; readonly animal: Animal; readonly points: number }
  | { readonly kind: 'doubler'; readonly animal: Animal }
  | { readonly kind: 'tongue'; readonly points: number }
  | { readonly kind: 'flip' }
  | { readonly kind: 'hunter' };

export type CardKind = Card['kind'];
export type CardOf<Kind extends CardKind> = Extract<Card, { readonly kind: Kind }>;

/** What names and pictures a card without hands: its animal, or else its kind. */
export type Subject = Animal | Exclude<Card, HandsCard | { readonly animal: Animal }>['kind'];

export function subjectOf(card: Exclude<Card, HandsCard>): Subject {
  return 'animal' in card ? card.animal : card.kind;
}

export interface HandFinding {
  readonly side: Side;
  readonly wanted: Pattern;
  readonly shown: Shape;
  readonly isMet: boolean;
}

export interface AnimalFinding {
  readonly wanted: Animal;
  readonly shown: Animal;
  readonly hasTongue: boolean;
}

/** Why a card scores what it does. */
export type Reason =
  | { readonly code: 'hands'; readonly hands: readonly HandFinding[] }
  | ({ readonly code: 'animal' } & AnimalFinding)
  | ({ readonly code: 'doubler' } & AnimalFinding)
  | { readonly code: 'tongue'; readonly hasTongue: boolean }
  | { readonly code: 'flip' }
  | { readonly code: 'hunter' }
  | { readonly code: 'bush' };

/** One card's part in a score: points to add, and a factor for the whole sum. */
export interface Effect {
  readonly points: number;
  readonly factor: number;
  readonly reason: Reason;
}

interface CardRules<Kind extends CardKind> {
  /** Advanced cards are left out of the basic game. */
  readonly isAdvanced: (card: CardOf<Kind>) => boolean;
  readonly effect: (card: CardOf<Kind>, pose: AnimalPose) => Effect & { readonly reason: { readonly code: Kind } };
}

function animalFinding(wanted: Animal, pose: AnimalPose): AnimalFinding {
  return { wanted, shown: animalOf(pose), hasTongue: pose.hasTongue };
}

const CARD_KINDS: { readonly [Kind in CardKind]: CardRules<Kind> } = {
  hands: {
    isAdvanced: ({ left, right }) => left?.[1] === 'x' || right?.[1] === 'x',
    effect: (card, pose) => {
      const hands: HandFinding[] = [];
      let points = 0;
      for (const side of SIDES) {
        const wanted = card[side];
        if (wanted === null) continue;
        const isMet = fits(pose[side], wanted);
        hands.push({ side, wanted, shown: pose[side], isMet });
        if (isMet) points += card.points;
      }
      return { points, factor: 1, reason: { code: 'hands', hands } };
    },
  },
  animal: {
    isAdvanced: () => false,
    effect: ({ animal, points }, pose) => {
      const found = animalFinding(animal, pose);
      return { points: found.shown === animal ? points : 0, factor: 1, reason: { code: 'animal', ...found } };
    },
  },
  doubler: {
    isAdvanced: () => true,
    effect: ({ animal }, pose) => {
      const found = animalFinding(animal, pose);
      return { points: 0, factor: found.shown === animal ? 2 : 1, reason: { code: 'doubler', ...found } };
    },
  },
  tongue: {
    isAdvanced: () => true,
    effect: ({ points }, { hasTongue }) => ({
      points: hasTongue ? points : 0,
      factor: 1,
      reason: { code: 'tongue', hasTongue },
    }),
  },
  flip: {
    isAdvanced: () => false,
    effect: () => ({ points: 0, factor: -1, reason: { code: 'flip' } }),
  },
  hunter: {
    isAdvanced: () => false,
    effect: () => ({ points: 0, factor: 1, reason: { code: 'hunter' } }),
  },
};

const rulesOf = <Kind extends CardKind>(kind: Kind): CardRules<Kind> => CARD_KINDS[kind];

export function isAdvanced(card: Card): boolean {
  return rulesOf(card.kind).isAdvanced(card);
}

export function effectOn(pose: AnimalPose, card: Card): Effect {
  return rulesOf(card.kind).effect(card, pose);
}

export function cardsAt(level: Level, deck: readonly Card[]): readonly Card[] {
  return level === 'full' ? deck : deck.filter((card) => !isAdvanced(card));
}

export function mirroredCard(card: Card): Card {
  return 'left' in card ? { ...card, left: card.right, right: card.left } : card;
}
