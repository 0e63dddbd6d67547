import type { Look, Style } from '../../common/views/look.js';
import type { Card } from '../rules/card.js';
import { isAntler, type Pattern, type Pose } from '../rules/pose.js';
import { type Layer, mirrored, type Size, type Sprite, upsideDown } from './pixels.js';

type Part =
  | ('head' | 'tongue' | 'branched' | 'compact' | 'anyAntler' | 'ST' | 'FT' | 'xT' | 'SS' | 'FS' | 'xS')
  | ('moose' | 'rabbit' | 'bush' | 'hunter' | 'flip' | 'tongueCard');

/** One size of every picture. */
export type Art = { readonly size: Size } & Readonly<Record<Part, Sprite>>;

/** A head as far as it is known. */
export interface Head {
  readonly left: Pattern | null;
  readonly right: Pattern | null;
  readonly hasTongue?: boolean;
}

/** Where only the place counts, an arrow points to it. Where only the form counts, it is shown in both places. */
function spritesOf(pattern: Pattern | null, art: Art): Sprite[] {
  if (pattern === null) return [];
  if (pattern === 'Sx') return [art.ST, art.SS];
  if (pattern === 'Fx') return [art.FT, art.FS];
  if (!isAntler(pattern)) return [art[pattern as Part]];
  const up = pattern[0] === 'B' ? art.branched : pattern[0] === 'C' ? art.compact : art.anyAntler;
  const down = upsideDown(up, art.size);
  return pattern[1] === 'U' ? [up] : pattern[1] === 'D' ? [down] : [up, down];
}

export function animalStyle(animal: 'moose' | 'rabbit' | 'bush', { paint }: Look): Style {
  return { moose: paint.yellow, rabbit: paint.cyan, bush: paint.green }[animal];
}

/** Like a mirror: the player's left hand is on the left. */
export function headLayers({ left, right, hasTongue }: Head, art: Art, look: Look): Layer[] {
  const hand = (pattern: Pattern | null, place: (left: Sprite) => Sprite): Layer[] => {
    const style = animalStyle(pattern !== null && isAntler(pattern) ? 'moose' : 'rabbit', look);
    return spritesOf(pattern, art).map((sprite) => ({ sprite: place(sprite), style }));
  };
  return [
    ...(hasTongue ? [{ sprite: art.tongue, style: look.paint.magenta }] : []),
    { sprite: art.head, style: String },
    ...hand(left, (sprite) => sprite),
    ...hand(right, (sprite) => mirrored(sprite, art.size)),
  ];
}

export function poseLayers(pose: Pose | Head, art: Art, look: Look): Layer[] {
  return pose === 'bush' ? [{ sprite: art.bush, style: animalStyle(pose, look) }] : headLayers(pose, art, look);
}

export function cardLayers(card: Card, art: Art, look: Look): Layer[] {
  if (card.kind === 'hands') return headLayers(card, art, look);
  if ('animal' in card) return [{ sprite: art[card.animal], style: animalStyle(card.animal, look) }];
  if (card.kind === 'tongue') return [{ sprite: art.tongueCard, style: look.paint.magenta }];
  return [{ sprite: art[card.kind], style: card.kind === 'flip' ? look.paint.magenta : String }];
}
