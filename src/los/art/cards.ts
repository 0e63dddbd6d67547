import { valueCode } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import { type Subject, subjectOf } from '../rules/card.js';
import { SIDES, type Side } from '../rules/pose.js';
import { BUSH, figureDrawing, type Head, headMarks } from './animals.js';
import { badge, type Drawing, FLIP_SIGN, type Marks, placed } from './drawing.js';
import { childFace, HUNTER } from './people.js';

export const CARD_FRAME = { width: 248, height: 196 };

interface Corner {
  readonly side: Side;
  readonly isAbove: boolean;
}

/** Where a card shows its value: once for each hand, in the corner that the hand leaves free. */
export function valueCorners(card: Card): Corner[] {
  if (valueCode(card) === '') return [];
  if (card.kind !== 'hands') return [{ side: 'right', isAbove: false }];
  return SIDES.flatMap((side) => {
    const hand = card[side];
    return hand ? { side, isAbove: hand[1] === 'D' || hand[1] === 'S' } : [];
  });
}

/** Moved left, to leave a corner for the value. */
const besideValue = (marks: Marks): Marks => placed(marks, -38, 0, 0.96);

const SUBJECT_MARKS: Readonly<Record<Subject, () => Marks>> = {
  moose: () => besideValue(figureDrawing('moose').marks),
  rabbit: () => besideValue(figureDrawing('rabbit').marks),
  tongue: () => besideValue(placed(childFace(true), -4, -4, 1.5)),
  flip: () => FLIP_SIGN,
  hunter: () => HUNTER.marks,
};

function marksOf(card: Card): Marks {
  return card.kind === 'hands' ? headMarks(card) : SUBJECT_MARKS[subjectOf(card)]();
}

/** A card's picture without its values. It is a mirror: the players' left hand is on the left. */
export function subjectDrawing(card: Card): Drawing {
  return { ...CARD_FRAME, marks: marksOf(card) };
}

export function cardDrawing(card: Card): Drawing {
  const values = valueCorners(card).flatMap(({ side, isAbove }) =>
    placed(badge(valueCode(card)), side === 'left' ? -84 : 84, isAbove ? -64 : 64, 1.1),
  );
  return { ...CARD_FRAME, marks: [...marksOf(card), ...values] };
}

/** A pose as an animal, the same way round as the cards. */
export function poseDrawing(pose: Head | 'bush'): Drawing {
  if (pose === 'bush') return BUSH;
  const isBare = pose.left === null && pose.right === null;
  return { ...CARD_FRAME, marks: isBare ? placed(childFace(pose.hasTongue === true), 0, 20) : headMarks(pose) };
}
