import { clipped, padded, sideBySide } from '../../common/views/layout.js';
import type { Look, Style } from '../../common/views/look.js';
import { widthOf } from '../../common/views/width.js';
import { range } from '../../engine/lists.js';
import { cardCode, valueCode } from '../formats/card-code.js';
import type { Card } from '../rules/card.js';
import { SHAPE_WORDS } from '../words/shapes.js';
import { cardLayers } from './art.js';
import { LARGE_ART } from './large-art.js';
import { numeral } from './numerals.js';
import { cellsOf, drawn, type Size } from './pixels.js';
import { SMALL_ART } from './small-art.js';

/** How much the large pictures are enlarged. */
export type Scale = number | 'small';
export type Emphasis = 'plain' | 'newest' | 'alarm';

const SCALES = [4, 3, 2, 1.5, 1];
const CODE_CELL = '[RABBIT:x2]'.length;
const FRAMES = { plain: '╭╮╰╯─│', newest: '▛▜▙▟▀▌▄▐', alarm: '╔╗╚╝═║', empty: '╭╮╰╯┄┆' };

function valueStyle(card: Card, { paint }: Pick<Look, 'paint'>): Style {
  return 'points' in card ? (card.points < 0 ? paint.red : paint.green) : paint.magenta;
}

function captionOf(card: Card, { lang }: Look): string {
  const { caption, name } = SHAPE_WORDS[lang];
  if (card.kind !== 'hands') return name['animal' in card ? card.animal : card.kind];
  const [first, second = first] = [card.left, card.right].filter((pattern) => pattern !== null);
  return first !== undefined && first === second ? caption[first] : '';
}

export function pictureOf(card: Card, scale: Scale, look: Look): string[] {
  if (scale === 'small') return drawn(cardLayers(card, SMALL_ART, look), SMALL_ART.size);
  const value = { sprite: numeral(valueCode(card)), style: valueStyle(card, look) };
  return drawn([...cardLayers(card, LARGE_ART, look), value], LARGE_ART.size, scale);
}

/** With the frame, in cells. */
export function cardSize(scale: Scale): Size {
  const { width, height } = scale === 'small' ? cellsOf(SMALL_ART.size, 1) : cellsOf(LARGE_ART.size, scale);
  return { width: width + 2, height: height + (scale === 'small' ? 3 : 2) };
}

export interface CardForm {
  readonly scale: Scale;
  /** With the frame; at least that of `cardSize`. */
  readonly width: number;
}

/** A card with its name above and its code beneath, or the place for one. */
export function cardLines(
  card: Card | undefined,
  { scale, width }: CardForm,
  emphasis: Emphasis,
  look: Look,
): string[] {
  const { paint } = look;
  const inside = width - 2;
  const style = { plain: paint.gray, newest: paint.bold, alarm: paint.red }[emphasis];
  const [topLeft, topRight, bottomLeft, bottomRight, top = '', left = '', bottom = top, right = left] =
    FRAMES[card === undefined && emphasis === 'plain' ? 'empty' : emphasis];
  const edge = (start = '', fill = '', text = '', end = ''): string => {
    const label = widthOf(text) > 0 && widthOf(text) + 2 <= inside ? ` ${text} ` : clipped(text, inside);
    const spare = inside - widthOf(label);
    return style(start + fill.repeat(spare >> 1)) + label + style(fill.repeat(spare - (spare >> 1)) + end);
  };
  const isSmall = scale === 'small';
  const code = card ? cardCode(card) : '';
  const value = card ? paint.bold(valueStyle(card, look)(valueCode(card))) : '';
  const picture = card ? pictureOf(card, scale, look) : range(cardSize(scale).height - (isSmall ? 3 : 2)).map(() => '');
  return [
    edge(topLeft, top, card && !isSmall ? captionOf(card, look) : '', topRight),
    ...picture.map((line) => style(left) + padded(line, inside, 'centre') + style(right)),
    edge(bottomLeft, bottom, isSmall ? value : code, bottomRight),
    ...(isSmall ? [padded(code, width, 'centre')] : []),
  ];
}

/** The largest cards with which all piles fit the room, in one row or else two, if any do. */
function arrangementOf(piles: number, room: Size): (CardForm & { readonly columns: number }) | undefined {
  const options = [...SCALES, 'small' as const].flatMap((scale) =>
    [piles, Math.ceil(piles / 2)].map((columns) => ({ scale, columns })),
  );
  const fitting = options.find(({ scale, columns }) => {
    const { width, height } = cardSize(scale);
    return columns * width <= room.width && Math.ceil(piles / columns) * height <= room.height;
  });
  if (fitting === undefined) return undefined;
  const { scale, columns } = fitting;
  const least = cardSize(scale).width;
  // Some air around the picture, where there is room for it.
  const margin = Math.max(0, Math.min(scale === 'small' ? 1 : 2, (Math.floor(room.width / columns) - least) >> 1));
  return { scale, columns, width: least + 2 * margin };
}

export interface Piles {
  /** Undefined for a pile that has no card yet. */
  readonly tops: readonly (Card | undefined)[];
  readonly emphasisOf?: (pile: number) => Emphasis;
}

export function picturesFit(piles: number, room: Size): boolean {
  return arrangementOf(piles, room) !== undefined;
}

/** The piles as bare codes, the newest in brackets. */
function codeLines({ tops, emphasisOf }: Piles, { width, paint }: Look): string[] {
  const cells = tops.map((card, pile) => {
    const code = card ? valueStyle(card, { paint })(cardCode(card)) : paint.dim('·');
    return padded(emphasisOf?.(pile) === 'newest' ? paint.bold(`[${code}]`) : code, CODE_CELL, 'centre');
  });
  const rows = Math.ceil(tops.length / Math.max(1, Math.floor(width / CODE_CELL)));
  const columns = Math.ceil(tops.length / rows);
  return range(rows).map((row) =>
    padded(cells.slice(row * columns, (row + 1) * columns).join(''), width, 'centre').trimEnd(),
  );
}

/** The piles, centred in the look's width. Where pictures would be cut, and a card lost, codes stand for them. */
export function pilesLines(piles: Piles, height: number, look: Look): string[] {
  const { tops, emphasisOf } = piles;
  const arrangement = arrangementOf(tops.length, { width: look.width, height });
  if (arrangement === undefined) return codeLines(piles, look);
  const { columns, ...form } = arrangement;
  const cards = tops.map((card, pile) => cardLines(card, form, emphasisOf?.(pile) ?? 'plain', look));
  const gap = Math.max(0, Math.min(2, Math.floor((look.width - columns * form.width) / Math.max(1, columns - 1))));
  const indent = ' '.repeat(Math.max(0, (look.width - columns * (form.width + gap) + gap) >> 1));
  return range(Math.ceil(tops.length / columns))
    .flatMap((row) => sideBySide(cards.slice(row * columns, (row + 1) * columns), gap))
    .map((line) => (indent + line).trimEnd());
}
