import { PALETTE } from '../palette.js';
import type { Drawing, Mark, Marks } from './marks.js';

/** Of an SVG path. Its ends and corners are round, which the element around it says. */
export function attributesOf({ path, ink, isFilled, width, matrix }: Mark): Readonly<Record<string, string>> {
  const { hex } = PALETTE[ink];
  return {
    d: path,
    fill: isFilled ? hex : 'none',
    ...(width > 0 && { stroke: hex, 'stroke-width': String(width) }),
    transform: `matrix(${matrix.map((entry) => +entry.toFixed(3)).join(' ')})`,
  };
}

export function viewBoxOf({ width, height }: Drawing): string {
  return `${-width / 2} ${-height / 2} ${width} ${height}`;
}

/** The marks as markup. They hold no text, so nothing needs escaping. */
export function pathsOf(marks: Marks): string {
  const pairsOf = (mark: Mark): string[] =>
    Object.entries(attributesOf(mark)).map(([name, value]) => `${name}="${value}"`);
  return marks.map((mark) => `<path ${pairsOf(mark).join(' ')}/>`).join('');
}
