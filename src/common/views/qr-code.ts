import { encode } from 'uqr';
import { range } from '../../engine/lists.js';
import { memoize } from '../../engine/memory.js';
import type { RenderContext } from '../../shared/text/render.js';

/** By whether the upper and the lower half are dark. */
const HALVES = ' ▄▀█';
const [BLACK_ON_WHITE, BASIC_BLACK_ON_WHITE] = ['\u001b[38;5;16;48;5;231m', '\u001b[30;107m'];

const rowsOf: (text: string) => string[] = memoize((text) => {
  const { data, size } = encode(text, { border: 2 });
  const dark = (x: number, y: number): number => Number(data[y]?.[x] ?? false);
  return range(Math.ceil(size / 2)).map((row) =>
    range(size)
      .map((x) => HALVES[2 * dark(x, 2 * row) + dark(x, 2 * row + 1)])
      .join(''),
  );
});

/** Black on white even where colour is off: in the terminal's own colours it would be a negative on half of them. */
export function qrLines(text: string, { paint }: RenderContext): string[] {
  return rowsOf(text).map((row) => `${paint.level >= 2 ? BLACK_ON_WHITE : BASIC_BLACK_ON_WHITE}${row}\u001b[0m`);
}
