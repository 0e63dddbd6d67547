import type { Language } from '../../../engine/language.js';
import { printable } from '../../../shared/text/grammar.js';
import { escapedMarkup } from '../../../shared/text/markup.js';
import { isLegal, type Verdict } from '../../referee/verdict.js';
import { VARIANT_NAMES } from '../../words/names.js';
import { plotTitle } from '../../words/pieces.js';
import { SVG_PLAN_WORDS } from '../../words/svg-plan.js';
import { northArrow } from './grounds.js';
import { houseFigure } from './house.js';
import { legendOf } from './legend.js';
import { shortened, svgText } from './lettering.js';
import { scorePanel } from './score-panel.js';
import { box, COLOURS, element, type Figure, FONT, placed, stroke } from './svg.js';

const MARGIN = 60;
const TITLE_HEIGHT = 130;
const PIXELS_PER_UNIT = 0.55;

function titleOf({ plan, place }: Verdict, width: number, lang: Language): string {
  const facts = [
    place !== null && SVG_PLAN_WORDS[lang].place(place),
    plotTitle(plan.plot, lang),
    VARIANT_NAMES[lang][plan.variant],
  ];
  const [large, small] = [
    { size: 56, isBold: true },
    { size: 26, colour: COLOURS.faint },
  ];
  const room = width - 120;
  return [
    svgText(0, 48, shortened(printable(plan.player), room, large), large),
    svgText(0, 92, shortened(facts.filter(Boolean).join('  ·  '), room, small), small),
    placed(width - 50, 56, northArrow(lang), 0, 0.9),
  ].join('');
}

/** One house: its title, drawing and legend, with the score to their right. */
function sheetOf(verdict: Verdict, lang: Language): Figure {
  const house = houseFigure(verdict.plan, isLegal(verdict) ? [] : verdict.violations, lang);
  const [legend, panel] = [legendOf(lang), scorePanel(verdict, lang)];
  const left = Math.max(house.width, legend.width);
  const legendTop = TITLE_HEIGHT + house.height + 20;
  const markup = [
    titleOf(verdict, left, lang),
    placed((left - house.width) / 2, TITLE_HEIGHT, house.markup),
    placed(0, legendTop, legend.markup),
    placed(left + MARGIN, 0, panel.markup),
  ].join('');
  return { markup, width: left + MARGIN + panel.width, height: Math.max(legendTop + legend.height, panel.height) };
}

/** An SVG file with the houses one under another. */
export function floorPlanSvg(verdicts: readonly Verdict[], lang: Language): string {
  const sheets = verdicts.map((verdict) => sheetOf(verdict, lang));
  const width = Math.ceil(Math.max(...sheets.map((sheet) => sheet.width))) + 2 * MARGIN;
  let height = 0;
  const framed = sheets.map((sheet) => {
    const top = height;
    height += Math.ceil(sheet.height) + 2 * MARGIN;
    const border = box(20, top + 20, width - 40, height - top - 40, { fill: 'none', ...stroke(COLOURS.ink, 2.5) });
    return border + placed(MARGIN, top + MARGIN, sheet.markup);
  });
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width: Math.round(width * PIXELS_PER_UNIT),
    height: Math.round(height * PIXELS_PER_UNIT),
    style: FONT,
    lang,
    role: 'img',
  };
  const title = element(
    'title',
    {},
    escapedMarkup(SVG_PLAN_WORDS[lang].title(verdicts.map(({ plan }) => plan.player))),
  );
  return `${element('svg', attributes, title, box(0, 0, width, height, { fill: COLOURS.paper }), '\n', ...framed)}\n`;
}
