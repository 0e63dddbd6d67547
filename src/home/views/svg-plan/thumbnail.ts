import type { Language } from '../../../engine/language.js';
import { escapedMarkup } from '../../../shared/text/markup.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import { SVG_PLAN_WORDS } from '../../words/svg-plan.js';
import { houseFigure } from './house.js';
import { element, FONT } from './svg.js';

const SMALL = { magnification: 1.8, hasTrees: true };

/** The house alone, for a page that says the rest. */
export function thumbnailSvg(plan: PlanWithDoors, player: string, lang: Language): string {
  const { markup, width, height } = houseFigure(plan, [], lang, SMALL);
  const title = element('title', {}, escapedMarkup(SVG_PLAN_WORDS[lang].title([player])));
  return element('svg', { viewBox: `0 0 ${width} ${height}`, style: FONT, role: 'img' }, title, markup);
}
