import type { Language } from '../../engine/language.js';
import { capitalised } from '../../shared/text/grammar.js';
import { escapedMarkup } from '../../shared/text/markup.js';
import { FURNITURE_SHAPES, outlined } from '../art/furniture.js';
import { legendOf } from '../art/pieces.js';
import { CELL, COLOURS, element, FONT } from '../art/svg.js';
import { pointsLabel } from '../art/svg-text.js';
import { firstPoints, type HouseRules, POINTS_IDS, ruled, TIE_RULINGS } from '../rules/house-rules.js';
import { limitsIn, RULING_TERMS, rulesName } from '../rules/house-rules.words.js';
import { ITEM_NOUN, KNOWN_ITEMS } from '../rules/names.words.js';
import { type GameSet, VARIANTS } from '../rules/plan.js';
import { pointsIdsOf } from '../rules/scoring.js';
import { generalRule } from '../rules/scoring.words.js';
import { drawnPage, PAGE, PRINTABLE } from './paper.js';
import { cardPages, largestCellFor, plotPages, tilePages, tokenPage } from './pieces.js';
import { PRINT_WORDS, RULES_SUMMARY, type Section } from './words.js';

const EXAMPLE = '{ "plot": 1, "family": "MOT-1 FAT-2 SON-1 AUN-1", "rooms": ["HAL-4 D6 north", "KIT-2 C3 north"] }';

const tag = (name: string, text: string): string => element(name, {}, escapedMarkup(text));

function sections(list: readonly Section[]): string[] {
  return list.map(
    ({ title, points }) => tag('h2', title) + element('ul', {}, ...points.map((point) => tag('li', point))),
  );
}

/** The figures and terms come from the rules themselves, so the page cannot disagree with the referee. */
function pointsTable(rules: HouseRules, lang: Language): string {
  const { scoring, columns } = RULES_SUMMARY[lang];
  const rows = POINTS_IDS.map((id) => {
    const figure = pointsLabel(firstPoints(rules, id));
    const figures = VARIANTS.map((variant) => (pointsIdsOf(variant, rules).includes(id) ? figure : ''));
    return element('tr', {}, ...[capitalised(generalRule(id, rules, lang)), ...figures].map((text) => tag('td', text)));
  });
  return element('table', {}, element('tr', {}, ...[scoring, ...columns].map((text) => tag('th', text))), ...rows);
}

function withTerms(section: Section, terms: readonly string[]): Section {
  return {
    ...section,
    points: [...section.points, ...(terms.length > 0 ? [`${capitalised(terms.join('; '))}.`] : [])],
  };
}

function itemKey(lang: Language): string {
  const entries = KNOWN_ITEMS.flatMap((item) =>
    FURNITURE_SHAPES[item].slice(0, 1).map(({ length, reach, markup }) => {
      const picture = element('svg', { viewBox: `0 6 ${length * CELL} ${reach}` }, outlined(markup));
      return element('figure', {}, picture, tag('figcaption', ITEM_NOUN[lang](item).one));
    }),
  );
  return element('div', { class: 'key' }, ...entries);
}

function rulesPage(title: string, cell: number, rules: HouseRules, lang: Language): string {
  const words = RULES_SUMMARY[lang];
  const legend = legendOf(lang);
  const signs = element('svg', { class: 'signs', viewBox: `0 -6 ${legend.width} ${legend.height + 8}` }, legend.markup);
  const ties = TIE_RULINGS.map((key) => ruled(RULING_TERMS[lang], key, rules));
  const columns = [
    sections([...words.course, withTerms(words.legal, limitsIn(rules, lang))]),
    [pointsTable(rules, lang)],
    [
      ...sections([withTerms(words.notes, ties), words.referee]),
      tag('code', EXAMPLE),
      tag('h2', PRINT_WORDS[lang].pieces),
      itemKey(lang),
    ],
  ];
  return element(
    'section',
    { class: 'page rules' },
    element(
      'header',
      {},
      tag('h1', `${title} · ${words.title}`),
      tag('p', `${words.aim} ${words.playedBy(rulesName(rules, lang))}`),
    ),
    element('main', {}, ...columns.map((column) => element('div', {}, ...column))),
    signs,
    element('footer', {}, tag('p', PRINT_WORDS[lang].printing(cell)), tag('p', words.credit)),
  );
}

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
