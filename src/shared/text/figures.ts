import type { Language } from '../../engine/language.js';
import type { Estimate } from '../statistics.js';

// Measured figures as people read them.

export interface FigureStyle {
  /** Shown in whole per cent. Anything else has one decimal place. */
  readonly isRate: boolean;
  /** A lead or a change, which has a sign either way. */
  readonly isSigned?: boolean;
}

export const RATE: FigureStyle = { isRate: true };

function digitsOf(value: number, { isRate, isSigned }: FigureStyle, lang: Language): string {
  const digits = isRate ? Math.abs(100 * value).toFixed(0) : Math.abs(value).toFixed(1);
  const sign = Number(digits) === 0 ? '' : value < 0 ? '−' : isSigned ? '+' : '';
  return sign + (lang === 'cs' ? digits.replace('.', ',') : digits);
}

/** "45%", "+1.5". */
export function figureText(value: number, style: FigureStyle, lang: Language): string {
  return digitsOf(value, style, lang) + (style.isRate ? { en: '%', cs: '\u00a0%' }[lang] : '');
}

/** "(38–52)", "(−0.2 to +3.1)". */
export function intervalText({ low, high }: Estimate, style: FigureStyle, lang: Language): string {
  const between = style.isSigned || low < 0 ? { en: '\u00a0to\u00a0', cs: '\u00a0až\u00a0' }[lang] : '–';
  return `(${digitsOf(low, style, lang)}${between}${digitsOf(high, style, lang)})`;
}

/** "45% (38–52)". */
export function estimateText(estimate: Estimate, style: FigureStyle, lang: Language): string {
  return `${figureText(estimate.value, style, lang)}\u00a0${intervalText(estimate, style, lang)}`;
}
