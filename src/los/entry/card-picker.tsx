import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { Icon } from '../../platform/browser/controls.js';
import { subjectDrawing } from '../art/cards.js';
import { Art } from '../art/page.js';
import { valueCode } from '../formats/codes.js';
import { Button } from '../play/controls.js';
import { type Card, type HandsCard, MAX_POINTS } from '../rules/card.js';
import { ANIMALS, isAntler, PATTERNS, type Pattern, type Side } from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { REMOTE_WORDS } from './words.js';

/** A question about a card. Each answer leads to another question or to the card itself. */
interface Question {
  readonly ask: string;
  readonly picture?: Card;
  readonly answers: readonly Answer[];
}

interface Answer {
  readonly label: string;
  readonly picture?: Card;
  readonly isRare?: boolean;
  readonly leadsTo: () => Question | Card;
}

/** The values that nearly all cards have come first, and larger. */
const USUAL_POINTS = [1, 2, 3, -1, -2, -3];
const RARE_POINTS = range(2 * MAX_POINTS + 1)
  .map((step) => step - MAX_POINTS)
  .filter((points) => !USUAL_POINTS.includes(points));

const hands = (left: Pattern | null, right: Pattern | null): HandsCard => ({ kind: 'hands', left, right, points: 0 });

function valueQuestion(card: Extract<Card, { readonly points: number }>, lang: Language): Question {
  const answer = (whole: Card, isRare = false): Answer => ({ label: valueCode(whole), isRare, leadsTo: () => whole });
  const answers = [
    ...USUAL_POINTS.map((points) => answer({ ...card, points })),
    ...(card.kind === 'animal' ? [answer({ kind: 'doubler', animal: card.animal })] : []),
    ...RARE_POINTS.map((points) => answer({ ...card, points }, true)),
  ];
  return { ask: REMOTE_WORDS[lang].askValue, picture: card, answers };
}

function sideQuestion(card: HandsCard, side: Side, hasAntlers: boolean, lang: Language): Question {
  const words = REMOTE_WORDS[lang];
  const patterns = PATTERNS.filter((pattern) => isAntler(pattern) === hasAntlers);
  const mayBeEmpty = side === 'left' || card.left !== null;
  const answers = [...patterns, ...(mayBeEmpty ? [null] : [])].map((pattern): Answer => {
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

function kindQuestion(lang: Language): Question {
  const [words, { name }] = [REMOTE_WORDS[lang], SHAPE_WORDS[lang]];
  const ofHands = (label: string, pattern: Pattern): Answer => ({
    label: label.toLowerCase(),
    picture: hands(pattern, null),
    leadsTo: () => sideQuestion(hands(null, null), 'left', isAntler(pattern), lang),
  });
  const of = (label: string, card: Card): Answer => ({
    label,
    picture: card,
    leadsTo: () => ('points' in card ? valueQuestion(card, lang) : card),
  });
  const answers = [
    ofHands(words.antlers, 'BU'),
    ofHands(words.ears, 'ST'),
    of(name.tongue, { kind: 'tongue', points: 0 }),
    ...ANIMALS.map((animal) => of(name[animal], { kind: 'animal', animal, points: 0 })),
    of(name.flip, { kind: 'flip' }),
    of(name.hunter, { kind: 'hunter' }),
  ];
  return { ask: words.askKind, answers };
}

interface PickerProps {
  readonly lang: Language;
  readonly onBegin: () => void;
  readonly onPick: (card: Card) => void;
}

/** Any card of a real box, in four taps at most. */
export function CardPicker({ lang, onBegin, onPick }: PickerProps): VNode {
  const [asked, setAsked] = useState<readonly Question[]>([]);
  const { ask, picture, answers } = asked.at(-1) ?? kindQuestion(lang);
  const choose = ({ leadsTo }: Answer): void => {
    const next = leadsTo();
    onBegin();
    if ('kind' in next) onPick(next);
    else setAsked([...asked, next]);
  };
  const buttons = (isRare: boolean): VNode[] =>
    answers
      .filter((answer) => Boolean(answer.isRare) === isRare)
      .map((answer) => (
        <Button key={answer.label} label={answer.label} onTap={() => choose(answer)}>
          {answer.picture && <Art drawing={subjectDrawing(answer.picture)} />}
          {picture ? <big>{answer.label.replace('x', '×')}</big> : <small>{answer.label}</small>}
        </Button>
      ));
  return (
    <>
      <p class="remote-ask">
        {picture && <Art drawing={subjectDrawing(picture)} />}
        {ask}
      </p>
      <div class={`remote-tiles remote-thirds ${picture ? 'remote-values' : ''}`}>{buttons(false)}</div>
      {picture && <div class="remote-rare">{buttons(true)}</div>}
      {asked.length > 0 && (
        <Button onTap={() => setAsked(asked.slice(0, -1))}>
          <Icon name="back" />
          {REMOTE_WORDS[lang].back}
        </Button>
      )}
    </>
  );
}
