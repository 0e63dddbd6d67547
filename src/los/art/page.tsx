import './page.css';
import type { CSSProperties, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { valueCode } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import { type Pose, SIDES } from '../rules/pose.js';
import { SHAPE_WORDS, titlesOf } from '../rules/words.js';
import { cardDrawing } from './cards.js';
import { attributesOf, type Drawing, viewBoxOf } from './drawing.js';
import { PALETTE, playerInk } from './palette.js';

const LONGEST_TITLE = 22;

/** A drawing, as wide as the page's CSS makes it. With no label it is only decoration. */
export function Art({ drawing, label }: { readonly drawing: Drawing; readonly label?: string }): VNode {
  return (
    <svg class="art" viewBox={viewBoxOf(drawing)} role="img" aria-label={label} aria-hidden={label === undefined}>
      {drawing.marks.map((mark) => (
        <path {...attributesOf(mark)} />
      ))}
    </svg>
  );
}

/** Gives an element, and all within it, `--player`. */
export function playerStyle(player: number): CSSProperties {
  return { '--player': PALETTE[playerInk(player)].hex };
}

function handsText(hands: Extract<Card, { kind: 'hands' }> | Exclude<Pose, 'bush'>, lang: Language): string {
  const { hand, side } = SHAPE_WORDS[lang];
  return SIDES.flatMap((own) => {
    const shown = hands[own];
    return shown ? `${side[own]}: ${hand[shown]}` : [];
  }).join(', ');
}

/** A pose in words, for those who cannot see its picture. */
export function poseLabel(pose: Pose, lang: Language): string {
  const { name } = SHAPE_WORDS[lang];
  return pose === 'bush' ? name.bush : handsText(pose, lang) + (pose.hasTongue ? `, ${name.tongue}` : '');
}

/** A card with its title. It fills the width that it is given. */
export function CardFace({ card, lang }: { readonly card: Card; readonly lang: Language }): VNode {
  const title = titlesOf(card, lang).find((text) => text.length <= LONGEST_TITLE);
  const label = `${card.kind === 'hands' ? handsText(card, lang) : title} ${valueCode(card)}`.trim();
  // Every beat brings the table anew, and only one card of it has changed.
  const picture = useMemo(() => <Art drawing={cardDrawing(card)} label={label} />, [label]);
  return (
    <div class="card-face">
      <div>
        <b aria-hidden="true">{title}</b>
        {picture}
      </div>
    </div>
  );
}
