import { printable } from '../words/grammar.js';
import type { RenderContext } from './look.js';
import { widthOf } from './width.js';

/** A key, and what it does. */
export type KeyHint = readonly [key: string, action: string];

/** One line of keys, the most needed first: those that do not fit are left out. */
export function keyLegend(hints: readonly KeyHint[], { paint, width }: RenderContext): string {
  return hints.reduce((line, [key, action]) => {
    const longer = `${line}${line && '  '}${paint.bold(key)} ${paint.dim(action)}`;
    return widthOf(longer) <= width ? longer : line;
  }, '');
}

/** Text being typed. The terminal's own cursor is hidden on a screen, so one is drawn. */
export function entryLine(label: string, text: string, { paint }: RenderContext): string {
  return `${paint.bold(label)} ${paint.bold(printable(text))}▌`;
}

/** A list to choose from, with a mark that shows without colour too. */
export function menuLines(choices: readonly string[], cursor: number, { paint }: RenderContext): string[] {
  return choices.map((choice, index) => (index === cursor ? paint.bold(`› ${choice}`) : `  ${choice}`));
}

/** `body` from the top of the window and `footer` at its bottom. Where they do not fit, the body is cut. */
export function withFooter(body: readonly string[], footer: readonly string[], { height }: RenderContext): string[] {
  return [...Array.from({ length: Math.max(0, height - footer.length) }, (_, row) => body[row] ?? ''), ...footer];
}
