import { escapedMarkup } from '../../../common/views/markup.js';
import type { Language } from '../../../engine/language.js';
import { KNOWN_ITEMS } from '../../formats/items.js';
import { VARIANTS, type Variant } from '../../rules/plan.js';
import { REQUIREMENTS } from '../../rules/requirements.js';
import { PERIMETER_AWARDS, unusedPenalty } from '../../rules/scoring.js';
import { WISH_POINTS } from '../../rules/wishes.js';
import { ITEM_NOUN } from '../../words/nouns.js';
import { RULES_SUMMARY } from '../../words/rules-summary.js';
import { SHEET_WORDS } from '../../words/sheets.js';
import { FORMS, outlined } from '../picture/furniture.js';
import { legendOf } from '../picture/legend.js';
import { pointsFigure } from '../picture/lettering.js';
import { CELL, element } from '../picture/svg.js';

type Summary = (typeof RULES_SUMMARY)[Language];
type Row = readonly [keyof Summary['lines'], Readonly<Partial<Record<Variant, number | readonly number[]>>>];

/** The figures come from the rules themselves, so the page cannot disagree with the referee. */
const ROWS: readonly Row[] = [
  ...(['wish-1', 'wish-2'] as const).map((slot): Row => [slot, { first: WISH_POINTS[slot], full: WISH_POINTS[slot] }]),
  ['dislike', { full: WISH_POINTS.dislike }],
  ...REQUIREMENTS.map(({ id, points }): Row => [id, points]),
  ['perimeter', { full: PERIMETER_AWARDS }],
  ['unused', { full: unusedPenalty(2) }],
];

const EXAMPLE = '{ "tile": "KIT-2", "at": "C1", "turn": 90 }';

const tag = (name: string, text: string): string => element(name, {}, escapedMarkup(text));

function sections(list: Summary['course']): string[] {
  return list.map(
    ({ title, points }) => tag('h2', title) + element('ul', {}, ...points.map((point) => tag('li', point))),
  );
}

function pointsTable({ scoring, columns, lines }: Summary): string {
  const rows = ROWS.map(([id, points]) => {
    const figures = VARIANTS.map((variant) => [points[variant] ?? []].flat().map(pointsFigure).join(', '));
    return element('tr', {}, ...[lines[id], ...figures].map((text) => tag('td', text)));
  });
  return element('table', {}, element('tr', {}, ...[scoring, ...columns].map((text) => tag('th', text))), ...rows);
}

function itemKey(lang: Language): string {
  const entries = KNOWN_ITEMS.flatMap((item) =>
    FORMS[item].slice(0, 1).map(({ length, reach, markup }) => {
      const picture = element('svg', { viewBox: `0 6 ${length * CELL} ${reach}` }, outlined(markup));
      return element('figure', {}, picture, tag('figcaption', ITEM_NOUN[lang](item).one));
    }),
  );
  return element('div', { class: 'key' }, ...entries);
}

export function rulesPage(title: string, cell: number, lang: Language): string {
  const words = RULES_SUMMARY[lang];
  const legend = legendOf(lang);
  const signs = element('svg', { class: 'signs', viewBox: `0 -6 ${legend.width} ${legend.height + 8}` }, legend.markup);
  const columns = [
    sections(words.course),
    [pointsTable(words)],
    [...sections(words.notes), tag('code', EXAMPLE), tag('h2', SHEET_WORDS[lang].pieces), itemKey(lang)],
  ];
  return element(
    'section',
    { class: 'page rules' },
    element('header', {}, tag('h1', `${title} · ${words.title}`), tag('p', words.aim)),
    element('main', {}, ...columns.map((column) => element('div', {}, ...column))),
    signs,
    element('footer', {}, tag('p', SHEET_WORDS[lang].printing(cell)), tag('p', words.credit)),
  );
}
