import type { Style } from './look.js';
import { graphemesOf, graphemeWidth } from './width.js';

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
