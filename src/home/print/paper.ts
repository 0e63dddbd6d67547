import { COLOURS, element, path, stroke } from '../art/svg.js';
import { shortened, svgText } from '../art/svg-text.js';

// A page is A4 on its side, measured in millimetres.

export const PAGE = { width: 297, height: 210 };
/** What any printer can reach, less the page's heading. It is centred, so that backs meet their fronts. */
export const PRINTABLE = { x: 10, y: 16, width: 277, height: 184 };

/** Between pieces; half of it is room for a back that prints a little off. */
const GAP = 5;
export const BLEED = 1.2;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Laid<Piece> extends Area {
  readonly piece: Piece;
}

/** Rows of pieces on as few pages as first fit finds, the tallest first. */
export function layOut<Piece>(
  pieces: readonly Piece[],
  sizeOf: (piece: Piece) => readonly [width: number, height: number],
): Laid<Piece>[][] {
  const pages: { laid: Laid<Piece>[]; bottom: number }[] = [];
  const rows: { page: Laid<Piece>[]; y: number; right: number }[] = [];
  for (const piece of pieces.toSorted((one, other) => sizeOf(other)[1] - sizeOf(one)[1])) {
    const [width, height] = sizeOf(piece);
    let row = rows.find(({ right }) => right + width <= PRINTABLE.width);
    if (row === undefined) {
      const page = pages.find(({ bottom }) => bottom + height <= PRINTABLE.height) ?? { laid: [], bottom: 0 };
      if (page.bottom === 0) pages.push(page);
      row = { page: page.laid, y: page.bottom, right: 0 };
      rows.push(row);
      page.bottom += height + GAP;
    }
    row.page.push({ piece, x: PRINTABLE.x + row.right, y: PRINTABLE.y + row.y, width, height });
    row.right += width + GAP;
  }
  return pages.map(({ laid }) => laid);
}

/** Where a piece lies on the other side of its sheet. */
export function onBackOfSheet<Piece>(laid: Laid<Piece>): Laid<Piece> {
  return { ...laid, x: PAGE.width - laid.x - laid.width };
}

/** Short lines outside the corners, in line with the edges. */
export function cutMarks({ x, y, width, height }: Area): string {
  const [from, length] = [BLEED + 0.2, GAP / 2 - BLEED + 0.2];
  const corners = [-1, 1].flatMap((across) =>
    [-1, 1].map((down) => {
      const [cornerX, cornerY] = [across < 0 ? x : x + width, down < 0 ? y : y + height];
      return `M${cornerX} ${cornerY}m${across * from} 0h${across * length}M${cornerX} ${cornerY}m0 ${down * from}v${down * length}`;
    }),
  );
  return path(corners.join(''), stroke('#000', 0.2));
}

export function heading(text: string): string {
  const type = { size: 3.2, colour: COLOURS.faint };
  return svgText(PRINTABLE.x, 11, shortened(text, 200, type), type);
}

/** A line to check the printer's scale against. */
export function ruler(label: string): string {
  const right = PRINTABLE.x + PRINTABLE.width;
  const type = { size: 2.8, colour: COLOURS.faint, anchor: 'end' } as const;
  return path(`M${right - 50} 9v2h50v-2`, stroke(COLOURS.faint, 0.25)) + svgText(right - 52, 11, label, type);
}

export function drawnPage(...content: readonly string[]): string {
  const attributes = { class: 'page', viewBox: `0 0 ${PAGE.width} ${PAGE.height}` };
  return element('svg', attributes, ...content);
}
