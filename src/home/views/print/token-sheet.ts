import type { Language } from '../../../engine/language.js';
import { range } from '../../../engine/lists.js';
import { PRINT_WORDS } from '../../words/print.js';
import { box, CELL, COLOURS, path, placed, stroke } from '../svg-plan/svg.js';
import { drawnPage, heading, PRINTABLE } from './page.js';

const [COLUMNS, ROWS] = [10, 6];
/** In hundredths of a cell: a little less than a wall unit. */
const SIDE = 76;

const TOKEN = [
  box(0, 0, SIDE, SIDE, { fill: '#ecd7b4', ...stroke(COLOURS.ink, 0.8) }),
  box(21, 10, 34, 56, { fill: '#a9713a', ...stroke(COLOURS.ink, 2) }),
  path('M27 17H49V33H27ZM27 45H49V60H27ZM46 39H52', stroke('#f6e8cf', 2)),
].join('');

/** The 60 door tokens, edge to edge so that a few straight cuts part them. */
export function tokenPage(cell: number, title: string, lang: Language): string {
  const tokens = range(COLUMNS * ROWS).map((at) =>
    placed((at % COLUMNS) * SIDE, Math.floor(at / COLUMNS) * SIDE, TOKEN),
  );
  const marks = [
    ...range(COLUMNS + 1).map((column) => `M${column * SIDE} -6v-14M${column * SIDE} ${ROWS * SIDE + 6}v14`),
    ...range(ROWS + 1).map((row) => `M-6 ${row * SIDE}h-14M${COLUMNS * SIDE + 6} ${row * SIDE}h14`),
  ];
  const drawing = tokens.join('') + path(marks.join(''), stroke('#000', 1.1));
  return drawnPage(
    heading(`${title} · ${PRINT_WORDS[lang].doors}`),
    placed(PRINTABLE.x + 4, PRINTABLE.y + 4, drawing, 0, cell / CELL),
  );
}
