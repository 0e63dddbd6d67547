import { range } from '../../../engine/lists.js';
import type { Side } from '../../rules/pose.js';
import type { Ink } from '../palette.js';
import { type Drawing, line, type Marks, mirrored, outlined, oval, placed, shape } from './marks.js';

/** Each is 16 wide and 28 high. */
const GLYPHS: Readonly<Record<string, string>> = {
  '+': 'M-7 0L7 0M0 -7L0 7',
  '-': 'M-7 0L7 0',
  x: 'M-6 -6L6 6M6 -6L-6 6',
  '?': 'M-8 -8C-8 -17 8 -17 8 -8C8 -2 0 -3 0 4M0 14L0 14.1',
  0: 'M0 -14C11 -14 11 14 0 14C-11 14 -11 -14 0 -14',
  1: 'M-6 -8L2 -14L2 14',
  2: 'M-7 -8C-6 -17 9 -16 7 -6C6 0 -2 6 -7 14L8 14',
  3: 'M-7 -11C2 -19 14 -5 -1 -1C15 0 6 21 -7 11',
  4: 'M4 14L4 -14L-8 6L8 6',
  5: 'M7 -14L-5 -14L-6 -2C13 -8 12 21 -7 12',
  6: 'M5 -14C-10 -11 -11 14 0 14C11 14 10 -8 -7 1',
  7: 'M-8 -14L8 -14L-2 14',
  8: 'M0 -1C-11 -4 -8 -14 0 -14C8 -14 11 -4 0 -1C-12 2 -9 14 0 14C9 14 12 2 0 -1',
  9: 'M-5 14C10 11 11 -14 0 -14C-11 -14 -10 8 7 -1',
};
const ADVANCE = 22;

export function lettering(text: string, ink: Ink): Marks {
  return [...text].flatMap((glyph, index) =>
    placed([line(ink, 6, GLYPHS[glyph] ?? '')], (index - (text.length - 1) / 2) * ADVANCE, 0),
  );
}

export function valueInk(value: string): Ink {
  return value.startsWith('x') ? 'magic' : value.startsWith('-') ? 'loss' : 'gain';
}

/** A gain is round and a loss is square, so that neither needs its colour. */
export function badge(value: string): Marks {
  const ink = valueInk(value);
  const plate = ink === 'loss' ? shape(ink, 'M-26 -20L26 -20L26 20L-26 20Z', 6) : oval(ink, 0, 0, 31, 25);
  return [...outlined(plate), ...placed(lettering(value, 'white'), 0, 0, value.length > 1 ? 1 : 2)];
}

/** "Any form here": a question mark in a ring of dots. */
export function anyForm(ink: Ink, across: number, down: number, side: Side): Marks {
  const dots = range(14).map((step) => {
    const angle = (step * Math.PI) / 7;
    return oval('outline', +(across * Math.sin(angle)).toFixed(1), +(down * Math.cos(angle)).toFixed(1), 2.8);
  });
  const question = placed(outlined(...lettering('?', ink)), 0, 0, 1.5);
  // The right hand is the left one mirrored, and this turns its question mark back.
  return [oval('shine', 0, 0, across, down), ...dots, ...(side === 'left' ? question : mirrored(question))];
}

/** Points up from the origin. */
export const ARROWHEAD: Marks = [shape('magic', 'M-13 2L0 -17L13 2Z', 2)];

export const FLIP_SIGN: Marks = [0, 180].flatMap((degrees) =>
  placed(
    [
      ...outlined(line('magic', 12, 'M-52 -44C-30 -82 26 -82 46 -54'), ...placed(ARROWHEAD, 48, -52, 1.6, 142)),
      ...placed(badge(degrees === 0 ? '+' : '-'), -52, 0, 1.15, degrees),
    ],
    0,
    0,
    1,
    degrees,
  ),
);

export const CROWN: Drawing = {
  width: 66,
  height: 48,
  marks: outlined(shape('gold', 'M-22 14L-27 -12L-12 0L0 -18L12 0L27 -12L22 14Z', 3)),
};

/** The flash behind the bang. */
export function burstDrawing(width: number, height: number, ink: Ink): Drawing {
  const points = range(36).map((step) => {
    const [angle, reach] = [(step * Math.PI) / 18, step % 2 === 1 ? 0.46 : step % 4 === 0 ? 0.62 : 0.56];
    const within = (length: number, share: number): string =>
      (length * Math.max(-0.5, Math.min(0.5, share))).toFixed(1);
    return `${within(width, reach * Math.cos(angle) * 1.02)} ${within(height, reach * Math.sin(angle) * 0.8)}`;
  });
  return { width, height, marks: [shape(ink, `M${points.join('L')}Z`)] };
}
