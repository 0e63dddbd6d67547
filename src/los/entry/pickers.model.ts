import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { poseCode, valueCode } from '../formats/codes.js';
import { type Card, type CardKind, type HandsCard, MAX_POINTS } from '../rules/card.js';
import {
  ANIMALS,
  type AnimalPose,
  allPoses,
  isAntler,
  type Level,
  PATTERNS,
  type Pattern,
  type Pose,
  SHAPES,
  type Shape,
  type Side,
} from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import type { PoseRow } from './model.js';
import { ENTRY_WORDS } from './words.js';

// The questions by which a pose or a card is picked from pictures.

/** Each answer leads to another question or to the card itself. */
export interface CardQuestion {
  readonly ask: string;
  /** The card so far, once only its value is missing. */
  readonly picture?: Card;
  readonly answers: readonly CardAnswer[];
}

export interface CardAnswer {
  readonly label: string;
  readonly picture?: Card;
  readonly isRare?: boolean;
  readonly leadsTo: () => CardQuestion | Card;
}

/** The values that nearly all cards have come first, and larger. */
const USUAL_POINTS = [1, 2, 3, -1, -2, -3];
const RARE_POINTS = range(2 * MAX_POINTS + 1)
  .map((step) => step - MAX_POINTS)
  .filter((points) => !USUAL_POINTS.includes(points));

const hands = (left: Pattern | null, right: Pattern | null): HandsCard => ({ kind: 'hands', left, right, points: 0 });

function valueQuestion(card: Extract<Card, { readonly points: number }>, lang: Language): CardQuestion {
  const answer = (whole: Card, isRare = false): CardAnswer => ({
    label: valueCode(whole),
    isRare,
    leadsTo: () => whole,
  });
  const answers = [
    ...USUAL_POINTS.map((points) => answer({ ...card, points })),
    ...(card.kind === 'animal' ? [answer({ kind: 'doubler', animal: card.animal })] : []),
    ...RARE_POINTS.map((points) => answer({ ...card, points }, true)),
  ];
  return { ask: ENTRY_WORDS[lang].askValue, picture: card, answers };
}

function sideQuestion(card: HandsCard, side: Side, hasAntlers: boolean, lang: Language): CardQuestion {
  const words = ENTRY_WORDS[lang];
  const patterns = PATTERNS.filter((pattern) => isAntler(pattern) === hasAntlers);
  const mayBeEmpty = side === 'left' || card.left !== null;
  const answers = [...patterns, ...(mayBeEmpty ? [null] : [])].map((pattern): CardAnswer => {
    const picture = { ...card, [side]: pattern };
    return {
      label: pattern ? SHAPE_WORDS[lang].caption[pattern] : words.nothing,
      ...((picture.left || picture.right) && { picture }),
      leadsTo: () =>
        side === 'left' ? sideQuestion(picture, 'right', hasAntlers, lang) : valueQuestion(picture, lang),
    };
  });
  return { ask: words.askSide[side], answers };
}

/** The first question. Any card of a real box is four answers away at most. */
export function cardQuestion(lang: Language): CardQuestion {
  const [words, { name, kind }] = [ENTRY_WORDS[lang], SHAPE_WORDS[lang]];
  const ofHands = (label: string, pattern: Pattern): CardAnswer => ({
    label,
    picture: hands(pattern, null),
    leadsTo: () => sideQuestion(hands(null, null), 'left', isAntler(pattern), lang),
  });
  const of = (label: string, card: Card): CardAnswer => ({
    label,
    picture: card,
    leadsTo: () => ('points' in card ? valueQuestion(card, lang) : card),
  });
  const answersByKind: Readonly<Record<CardKind, readonly CardAnswer[]>> = {
    hands: [ofHands(kind.antler[1], 'BU'), ofHands(kind.ear[1], 'ST')],
    tongue: [of(name.tongue, { kind: 'tongue', points: 0 })],
    animal: ANIMALS.map((animal) => of(name[animal], { kind: 'animal', animal, points: 0 })),
    // It is picked among an animal's values.
    doubler: [],
    flip: [of(name.flip, { kind: 'flip' })],
    hunter: [of(name.hunter, { kind: 'hunter' })],
  };
  return { ask: words.askKind, answers: Object.values(answersByKind).flat() };
}

// The narrator faces the player, so a pose is picked from the player's right hand, which is on the narrator's left.

export interface FirstHandQuestion {
  readonly ask: string;
  readonly hands: readonly { readonly shape: Shape; readonly label: string; readonly caption: string }[];
  /** Whole poses in one tap: a bush, and each pose that somebody else has, under the first of them. */
  readonly shortcuts: readonly {
    readonly player: number;
    readonly pose: Pose;
    readonly label: string;
    readonly caption: string;
  }[];
}

export function firstHandQuestion(rows: readonly PoseRow[], own: PoseRow, lang: Language): FirstHandQuestion {
  const [words, { hand, caption }] = [ENTRY_WORDS[lang], SHAPE_WORDS[lang]];
  const others = rows.flatMap(({ player, name, pose }) =>
    pose && pose !== 'bush' && player !== own.player
      ? { player, pose, label: words.sameAs(name), caption: `= ${name}` }
      : [],
  );
  const codes = others.map(({ pose }) => poseCode(pose));
  return {
    ask: words.askFirstHand,
    hands: SHAPES.map((shape) => ({ shape, label: hand[shape], caption: caption[shape] })),
    shortcuts: [
      { player: own.player, pose: 'bush', label: words.bush, caption: words.bush },
      ...others.filter(({ pose }, index) => codes.indexOf(poseCode(pose)) === index),
    ],
  };
}

export interface PoseQuestion {
  readonly ask: string;
  readonly poses: readonly { readonly pose: AnimalPose; readonly label: string }[];
}

/** The second question: all poses with this right hand. */
export function poseQuestion(right: Shape, level: Level, lang: Language): PoseQuestion {
  const [words, { hand }] = [ENTRY_WORDS[lang], SHAPE_WORDS[lang]];
  const poses = allPoses(level).filter((pose) => pose.right === right);
  return {
    ask: poses.some(({ hasTongue }) => hasTongue) ? `${words.askPose} ${words.mindTongue}` : words.askPose,
    poses: poses.map((pose) => ({
      pose,
      label: [hand[right], hand[pose.left], ...(pose.hasTongue ? [words.withTongue] : [])].join(', '),
    })),
  };
}
