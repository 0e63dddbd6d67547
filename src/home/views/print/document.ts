import type { Language } from '../../../engine/language.js';
import { escapedMarkup } from '../../../shared/text/markup.js';
import type { HouseRules } from '../../rules/house-rules.js';
import type { GameSet } from '../../rules/plan.js';
import { COLOURS, FONT } from '../svg-plan/svg.js';
import { cardPages } from './card-sheets.js';
import { drawnPage, PAGE, PRINTABLE } from './page.js';
import { largestCellFor, plotPages } from './plot-sheets.js';
import { rulesPage } from './rules-sheet.js';
import { tilePages } from './tile-sheets.js';
import { tokenPage } from './token-sheet.js';

const GAME = 'Home Designers';
const USUAL_CELL = 18;

const STYLE = `
@page { size: A4 landscape; margin: 0 }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { ${FONT}; color: ${COLOURS.ink} }
.page { display: block; width: ${PAGE.width}mm; height: ${PAGE.height - 0.2}mm; background: #fff; break-inside: avoid }
.page + .page { break-before: page }
.rules { display: flex; flex-direction: column; padding: 10mm; font-size: 9pt; line-height: 1.28 }
.rules main { flex: 1; display: grid; grid-template-columns: 1fr 1.1fr 1fr; gap: 7mm }
h1 { font-size: 16pt; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
h2, th { font-size: 10.5pt; padding: 3mm 0 1mm }
ul { padding-left: 4mm }
li { margin-bottom: 0.8mm }
table { width: 100%; border-collapse: collapse }
td { border-top: 0.2mm solid #ccd0d5; padding: 0.9mm 0 }
th { text-align: left }
td + td, th + th { text-align: center; white-space: nowrap; padding-left: 2mm; font-weight: bold }
code { display: block; font-size: 8pt; padding: 1mm 0 0 4mm }
.signs { height: 8mm; align-self: flex-start; margin-bottom: 3mm }
.key { display: grid; grid-template-columns: repeat(5, 1fr); gap: 1.5mm 1mm; font-size: 7.5pt; line-height: 1.1; text-align: center }
.key svg { width: 100%; height: 9mm }
footer { font-size: 7.5pt; color: ${COLOURS.faint} }
@media screen { body { background: #d9dce0 } .page { margin: 8mm auto; box-shadow: 0 1mm 3mm #0004 } }
`;

/** Tiles and plots share one grid, which shrinks only for a set with a piece that would not fit a page. */
function cellSizeFor({ tiles, plots }: GameSet): number {
  const limits = [
    ...tiles.map(({ width, depth }) => Math.min(PRINTABLE.width / width, PRINTABLE.height / depth)),
    ...plots.map(largestCellFor),
  ];
  return Math.floor(Math.min(USUAL_CELL, ...limits));
}

/** One HTML file that needs no other. Odd pages are fronts, and each is followed by its back. */
export function printedSet(
  set: GameSet,
  name: string,
  rules: HouseRules,
  lang: Language,
): { readonly html: string; readonly pages: number } {
  const cell = cellSizeFor(set);
  const title = `${GAME} · ${name}`;
  const pages = [
    rulesPage(title, cell, rules, lang),
    drawnPage(''),
    ...tilePages(set.tiles, cell, title, lang),
    ...cardPages(set.clients, title, rules, lang),
    ...plotPages(set.plots, cell, lang),
    tokenPage(cell, title, lang),
  ];
  const head = `<meta charset="utf-8"/><title>${escapedMarkup(title)}</title><style>${STYLE}</style>`;
  const html = `<!DOCTYPE html>\n<html lang="${lang}">\n<head>${head}</head>\n<body>\n${pages.join('\n')}\n</body>\n</html>\n`;
  return { html, pages: pages.length };
}
