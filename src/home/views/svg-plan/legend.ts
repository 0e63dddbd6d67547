import type { Language } from '../../../engine/language.js';
import { SVG_PLAN_WORDS } from '../../words/svg-plan.js';
import { TEXT_PLAN_WORDS } from '../../words/text-plan.js';
import { blockedStrip } from './interior.js';
import { svgText, textWidth } from './lettering.js';
import { COLOURS, type Figure, path, placed, stroke } from './svg.js';
import { doorSign, entranceSign, gateSign, WALL, windowSign } from './walls.js';

const SIGN_SCALE = 0.6;
const TYPE = { size: 21, colour: COLOURS.faint };

/** The signs on a wall, and what they mean. */
export function legendEntries(lang: Language): { readonly sign: Figure; readonly meaning: string }[] {
  const words = TEXT_PLAN_WORDS[lang];
  const wall = path('M0 0H100', stroke(COLOURS.ink, WALL));
  const entries = [
    [wall + windowSign(100), words.window],
    [placed(0, 24, wall + doorSign(-1, true)), words.door],
    [placed(30, 16, entranceSign()), words.entrance],
    [wall + gateSign(100), words.gate],
    [blockedStrip(100) + wall, SVG_PLAN_WORDS[lang].blocked],
  ] as const;
  return entries.map(([sign, meaning]) => ({ sign: { markup: placed(0, 40, sign), width: 100, height: 80 }, meaning }));
}

/** The same in one row. */
export function legendOf(lang: Language): Figure {
  let [markup, width] = ['', 0];
  for (const { sign, meaning } of legendEntries(lang)) {
    markup += placed(width, 0, sign.markup, 0, SIGN_SCALE) + svgText(width + 72, 31, meaning, TYPE);
    width += 72 + textWidth(meaning, TYPE) + 32;
  }
  return { markup, width, height: 44 };
}
