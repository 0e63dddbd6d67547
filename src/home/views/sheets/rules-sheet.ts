import { escapedMarkup } from '../../../common/views/markup.js';
import type { Language } from '../../../engine/language.js';
import { KNOWN_ITEMS } from '../../formats/items.js';
import { type HouseRules, LITERAL, POINTS_IDS, type PointsId } from '../../rules/house-rules.js';
import { VARIANTS, type Variant } from '../../rules/plan.js';
import { generalLineIds } from '../../rules/scoring.js';
import { ITEM_NOUN } from '../../words/nouns.js';
import { RULES_SUMMARY } from '../../words/rules-summary.js';
import { SHEET_WORDS } from '../../words/sheets.js';
import { FORMS, outlined } from '../picture/furniture.js';
import { legendOf } from '../picture/legend.js';
import { pointsFigure } from '../picture/lettering.js';
import { CELL, element } from '../picture/svg.js';

type Summary = (typeof RULES_SUMMARY)[Language];

const EXAMPLE = '{ "tile": "KIT-2", "at": "C1", "turn": 90 }';

const tag = (name: string, text: string): string => element(name, {}, escapedMarkup(text));

function sections(list: Summary['course']): string[] {
  return list.map(
    ({ title, points }) => tag('h2', title) + element('ul', {}, ...points.map((point) => tag('li', point))),
  );
}

function idsIn(variant: Variant, rules: HouseRules): PointsId[] {
  return ['wish-1', 'wish-2', ...(variant === 'full' ? (['dislike'] as const) : []), ...generalLineIds(variant, rules)];
}

/** The figures come from the rules themselves, so the page cannot disagree with the referee. */
function pointsTable({ scoring, columns, lines }: Summary, rules: HouseRules): string {
  const rows = POINTS_IDS.map((id) => {
    const figure = [rules.points[id]].flat().map(pointsFigure).join(', ');
    const figures = VARIANTS.map((variant) => (idsIn(variant, rules).includes(id) ? figure : ''));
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
    [pointsTable(words, LITERAL)],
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
