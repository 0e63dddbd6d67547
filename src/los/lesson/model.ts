import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { Hands } from '../art/people.js';
import type { Race } from '../art/race.js';
import type { Offer } from '../play/model.js';
import type { MatchView } from '../play/view.js';
import { PLAY_WORDS } from '../play/words.js';
import type { Card, CardKind } from '../rules/card.js';
import { LESSON_LENGTH } from '../rules/narration.js';
import { type Pose, poseOf, type Shape } from '../rules/pose.js';
import type { Trail } from '../rules/trail.js';
import { LESSON_WORDS } from './words.js';

// What teaches the game: the lesson before it, and the advanced cards at half-time.

/** A player's hands, and the card that they answer. With no card, the picture is of the animal that they make. */
interface Example {
  readonly hands: Hands;
  readonly card?: Card;
}

const both = (shape: Shape): Example => ({ hands: { left: shape, right: shape } });

/** By page. The last page shows a race instead. */
const EXAMPLES: readonly (readonly Example[])[] = [
  [both('BU'), both('CU'), both('BD'), both('CD')],
  [both('ST'), both('FT'), both('SS'), both('FS')],
  [
    { hands: { left: 'BU', right: 'CD' } },
    { hands: { left: 'ST', right: 'FS' } },
    { hands: { left: 'BU', right: 'ST' } },
  ],
  [
    { hands: { left: 'BU', right: 'CD' }, card: { kind: 'hands', left: 'BU', right: null, points: 3 } },
    { hands: { left: 'ST', right: 'FS' }, card: { kind: 'hands', left: null, right: 'FS', points: -2 } },
    { hands: { left: 'CU', right: 'CU' }, card: { kind: 'animal', animal: 'moose', points: 2 } },
  ],
];

/** The second player leads, though the first has the foremost figure. */
const SAMPLE_TRAIL: Trail = [
  { moose: 14, rabbit: 4 },
  { moose: 8, rabbit: 11 },
];

export interface Exhibit extends Example {
  readonly pose: Pose;
  readonly caption: string;
}

export interface LessonModel {
  readonly title: string;
  readonly text: string;
  readonly exhibits: readonly Exhibit[];
  /** In place of exhibits. */
  readonly race: Race | undefined;
  /** The next page, or the trial round after the last. */
  readonly next: Offer;
  readonly back: Offer | undefined;
  readonly skip: Offer;
}

export function lessonModel({ lessonPage: page }: Pick<MatchView, 'lessonPage'>, lang: Language): LessonModel {
  const words = LESSON_WORDS[lang];
  const { title, text, captions } = itemAt(words.pages, page);
  const examples = EXAMPLES[page];
  return {
    title,
    text,
    exhibits: (examples ?? []).map((example, index) => ({
      ...example,
      pose: poseOf(example.hands.left, example.hands.right, false),
      caption: itemAt(captions, index),
    })),
    race: examples ? undefined : { players: words.sampleNames, present: [0, 1], trail: SAMPLE_TRAIL },
    next:
      page + 1 < LESSON_LENGTH
        ? { label: words.next, action: { move: 'lesson', page: page + 1 } }
        : { label: words.tryRound, action: { move: 'trial' } },
    back: page > 0 ? { label: PLAY_WORDS[lang].back, action: { move: 'lesson', page: page - 1 } } : undefined,
    skip: { label: words.skip, action: { move: 'next' } },
  };
}

type AdvancedKind = keyof (typeof LESSON_WORDS)[Language]['advanced'];

/** A sample of each kind of card that half-time brings in, and null for the other kinds. */
const ADVANCED_SAMPLES = {
  hands: { kind: 'hands', left: 'Bx', right: null, points: 1 },
  doubler: { kind: 'doubler', animal: 'moose' },
  tongue: { kind: 'tongue', points: 1 },
  animal: null,
  flip: null,
  hunter: null,
} as const satisfies Readonly<Record<CardKind, (Card & { readonly kind: AdvancedKind }) | null>>;

export interface HalfTimeModel {
  readonly cards: readonly { readonly card: Card; readonly text: string }[];
  /** The recommended one first. */
  readonly choices: readonly Offer[];
}

export function halfTimeModel(lang: Language): HalfTimeModel {
  const { advanced, levels } = LESSON_WORDS[lang];
  return {
    cards: Object.values(ADVANCED_SAMPLES).flatMap((card) => (card ? { card, text: advanced[card.kind] } : [])),
    choices: (['full', 'basic'] as const).map((level) => ({ label: levels[level], action: { move: 'level', level } })),
  };
}
