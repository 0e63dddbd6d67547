import { valueCode } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import { BUSH, figureDrawing, type Head, headMarks, valueCorners } from './animals.js';
import { badge, type Drawing, FLIP_SIGN, type Marks, placed } from './drawing.js';
import { childFace, HUNTER } from './people.js';

export const CARD_FRAME = { width: 248, height: 196 };

function subjectOf(card: Card): Marks {
  if (card.kind === 'flip') return FLIP_SIGN;
  if (card.kind === 'hunter') return HUNTER.marks;
  if (card.kind === 'hands') return headMarks(card);
  const marks = card.kind === 'tongue' ? placed(childFace(true), -4, -4, 1.5) : figureDrawing(card.animal).marks;
  return placed(marks, -38, 0, 0.96);
}

/** A card's picture without its values. It is a mirror: the players' left hand is on the left. */
export function subjectDrawing(card: Card): Drawing {
  return { ...CARD_FRAME, marks: subjectOf(card) };
}

export function cardDrawing(card: Card): Drawing {
  const values = valueCorners(card).flatMap(({ side, isAbove }) =>
    placed(badge(valueCode(card)), side === 'left' ? -84 : 84, isAbove ? -64 : 64, 1.1),
  );
  return { ...CARD_FRAME, marks: [...subjectOf(card), ...values] };
}

/** A pose as an animal, the same way round as the cards. */
export function poseDrawing(pose: Head | 'bush'): Drawing {
  if (pose === 'bush') return BUSH;
  const isBare = pose.left === null && pose.right === null;
  return { ...CARD_FRAME, marks: isBare ? placed(childFace(pose.hasTongue === true), 0, 20) : headMarks(pose) };
}
