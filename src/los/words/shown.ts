import type { Language } from '../../engine/language.js';
import { cardCode } from '../formats/card-code.js';
import { poseCode } from '../formats/pose-code.js';
import type { Card } from '../rules/card.js';
import type { Pose } from '../rules/pose.js';
import { SHAPE_WORDS } from './shapes.js';

// Codes for people: the words in them follow the language, and they still read back as what they stand for.

export function shownPose(pose: Pose, lang: Language): string {
  return pose === 'bush' ? SHAPE_WORDS[lang].name.bush : poseCode(pose);
}

export function shownCard(card: Card, lang: Language): string {
  if (card.kind === 'hands') return cardCode(card);
  const name = SHAPE_WORDS[lang].name['animal' in card ? card.animal : card.kind];
  return cardCode(card).replace(/^\w+/, name.toUpperCase());
}
