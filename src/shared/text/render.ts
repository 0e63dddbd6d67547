import type { ChalkInstance } from 'chalk';
import type { Language } from '../../engine/language.js';
import { printable } from './grammar.js';
import { graphemesOf, graphemeWidth, widthOf } from './layout.js';

/** All that a view knows about where its text will be shown. */
export interface RenderContext {
  readonly lang: Language;
  /** Adds no colour where there should be none. */
  readonly paint: ChalkInstance;
  readonly width: number;
  readonly height: number;
}

export type Style = (text: string) => string;

/** A key, and what it does. */
export type KeyHint = readonly [key: string, action: string];

/** One line of keys, the most needed first: those that do not fit are left out. */
export function keyLegend(hints: readonly KeyHint[], { paint, width }: RenderContext): string {
  return hints.reduce((line, [key, action]) => {
    const longer = `${line}${line && '  '}${paint.bold(key)} ${paint.dim(action)}`;
    return widthOf(longer) <= width ? longer : line;
  }, '');
}

/** Text being typed. The terminal's own cursor is hidden on a screen, so one is drawn. */
export function entryLine(label: string, text: string, { paint }: RenderContext): string {
  return `${paint.bold(label)} ${paint.bold(printable(text))}▌`;
}

/** A list to choose from, with a mark that shows without colour too. */
export function menuLines(choices: readonly string[], cursor: number, { paint }: RenderContext): string[] {
  return choices.map((choice, index) => (index === cursor ? paint.bold(`› ${choice}`) : `  ${choice}`));
}

/** `body` from the top of the window and `footer` at its bottom. Where they do not fit, the body is cut. */
export function withFooter(body: readonly string[], footer: readonly string[], { height }: RenderContext): string[] {
  return [...Array.from({ length: Math.max(0, height - footer.length) }, (_, row) => body[row] ?? ''), ...footer];
}

interface Dot {
  /** Empty for the second half of a wide character. */
  readonly text: string;
  readonly style?: Style | undefined;
}

const BLANK: Dot = { text: ' ' };

/** A grid of characters to draw on. What falls outside it is dropped. */
export class Canvas {
  private readonly rows: Dot[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = Array.from({ length: height }, () => Array<Dot>(width).fill(BLANK));
  }

  /** Writes uncoloured text from a cell rightwards. */
  put(x: number, y: number, text: string, style?: Style): void {
    const row = this.rows[y];
    if (row === undefined) return;
    let column = x;
    for (const grapheme of graphemesOf(text)) {
      const end = column + graphemeWidth(grapheme);
      if (column >= 0 && end > column && end <= this.width) {
        // Half of a wide character cannot be shown.
        if (row[column]?.text === '') row[column - 1] = BLANK;
        if (row[end]?.text === '') row[end] = BLANK;
        row.fill({ text: '', style }, column, end)[column] = { text: grapheme, style };
      }
      column = end;
    }
  }

  lines(): string[] {
    return this.rows.map((row) => {
      let line = '';
      let run = '';
      for (const [column, { text, style }] of row.entries()) {
        run += text;
        if (column + 1 < row.length && row[column + 1]?.style === style) continue;
        line += style ? style(run) : run;
        run = '';
      }
      return line.trimEnd();
    });
  }
}
