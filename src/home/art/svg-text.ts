import { sumOf } from '../../engine/lists.js';
import { signed } from '../../shared/text/grammar.js';
import { graphemesOf } from '../../shared/text/layout.js';
import { escapedMarkup } from '../../shared/text/markup.js';
import { COLOURS, element } from './svg.js';

// SVG neither wraps nor measures text, so widths are estimated, a little generously, for Helvetica and its kin.

export interface TextStyle {
  readonly size: number;
  readonly isBold?: boolean;
  readonly isItalic?: boolean;
  readonly colour?: string;
  readonly anchor?: 'middle' | 'end';
}

export const LINE_HEIGHT = 1.2;

/** After a space or a dash, but not after a word of one letter, which Czech never leaves at the end of a line. */
const PLACES_TO_BREAK = /(?<=[ \n]|\p{L}-(?=\p{L}))(?<!(?:^| )\p{L} )/u;

const WIDTHS_IN_EMS: readonly (readonly [RegExp, number])[] = [
  [/^[ijl']/, 0.25],
  [/^[ \u00a0ftI.,:;!()r-]/, 0.32],
  [/^[mwMW@%…]/, 0.95],
  [/^[A-Z&]/, 0.73],
  [/^[ -\u024f\u2010-\u2027]/, 0.56],
  [/^\p{Extended_Pictographic}/u, 1.3],
];

function emsOf(grapheme: string): number {
  const bare = grapheme.normalize('NFD');
  return WIDTHS_IN_EMS.find(([letters]) => letters.test(bare))?.[1] ?? 1;
}

export function textWidth(text: string, { size, isBold }: TextStyle): number {
  return sumOf(graphemesOf(text), emsOf) * size * (isBold ? 1.08 : 1);
}

/** Cuts text that is too long, and marks the cut. */
export function shortened(text: string, width: number, type: TextStyle): string {
  if (textWidth(text, type) <= width) return text;
  let room = width - textWidth('…', type);
  const fits = (grapheme: string): boolean => {
    room -= textWidth(grapheme, type);
    return room >= 0;
  };
  return `${graphemesOf(text).filter(fits).join('')}…`;
}

/** Breaks text at its spaces and after its dashes. A word longer than the line stays whole. */
export function brokenLines(text: string, width: number, type: TextStyle): string[] {
  const lines: string[] = [];
  for (const word of text.split(PLACES_TO_BREAK)) {
    const longer = `${lines.at(-1)}${word}`;
    if (lines.length > 0 && textWidth(longer.trimEnd(), type) <= width)
      lines[lines.length - 1] = longer.replace('\n', ' ');
    else lines.push(word.replace('\n', ' '));
  }
  return lines.map((line) => line.trimEnd()).filter(Boolean);
}

/** "+2", and "−2" with a true minus. */
export function pointsLabel(points: number): string {
  return signed(points).replace('-', '−');
}

/** One line, with `y` at its baseline. */
export function svgText(x: number, y: number, text: string, type: TextStyle): string {
  const attributes = {
    x,
    y,
    'font-size': type.size,
    'font-weight': type.isBold ? 'bold' : undefined,
    'font-style': type.isItalic ? 'italic' : undefined,
    'text-anchor': type.anchor,
    fill: type.colour ?? COLOURS.ink,
  };
  return element('text', attributes, escapedMarkup(text));
}

/** Text set from the top down in a column of a given width. */
export class Column {
  markup = '';
  height = 0;

  constructor(readonly width: number) {}

  /** Draws beside the next line, which is to be of this size. */
  beside(draw: (baseline: number) => string, size: number): void {
    this.markup += draw(this.height + size);
  }

  write(text: string, type: TextStyle, indent = 0): void {
    const room = this.width - indent;
    for (const line of brokenLines(text, room, type)) {
      this.markup += `${svgText(indent, this.height + type.size, shortened(line, room, type), type)}\n`;
      this.height += type.size * LINE_HEIGHT;
    }
  }

  skip(height: number): void {
    this.height += height;
  }
}
