import type { Language } from '../../../engine/language.js';
import { capitalised } from '../../../shared/text/grammar.js';
import { escapedMarkup } from '../../../shared/text/markup.js';
import { KNOWN_ITEMS } from '../../formats/items.js';
import { firstPoints, type HouseRules, POINTS_IDS, ruled, TIE_RULINGS } from '../../rules/house-rules.js';
import { VARIANTS } from '../../rules/plan.js';
import { pointsIdsOf } from '../../rules/scoring.js';
import { generalRule } from '../../words/general-rules.js';
import { limitsIn, RULING_TERMS, rulesName } from '../../words/house-rules.js';
import { ITEM_NOUN } from '../../words/nouns.js';
import { PRINT_WORDS } from '../../words/print.js';
import { RULES_SUMMARY, type Section } from '../../words/rules-summary.js';
import { FURNITURE_SHAPES, outlined } from '../svg-plan/furniture.js';
import { legendOf } from '../svg-plan/legend.js';
import { pointsLabel } from '../svg-plan/lettering.js';
import { CELL, element } from '../svg-plan/svg.js';

const EXAMPLE = '{ "tile": "KIT-2", "at": "C1", "turn": 90 }';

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

export function rulesPage(title: string, cell: number, rules: HouseRules, lang: Language): string {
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
