import { range } from '../../engine/lists.js';
import type { Side } from '../rules/pose.js';
import { type Ink, PALETTE } from './palette.js';

/** As in SVG: a point goes to (ax + cy + e, bx + dy + f). */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** One path, with its fill and its line. */
export interface Mark {
  /** SVG path data in absolute M, L, Q, C and Z, which is all that the terminal's rasteriser reads. */
  readonly path: string;
  readonly ink: Ink;
  readonly isFilled: boolean;
  /** Of the line along the path, with round ends and corners. */
  readonly width: number;
  readonly matrix: Matrix;
}

/** Later marks cover earlier ones. */
export type Marks = readonly Mark[];

/** Marks around the origin, which is the middle of the frame. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly marks: Marks;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const OUTLINE = 3;
/** How far a cubic's handles reach to make a quarter of a circle. */
const KAPPA = 0.5523;

export function shape(ink: Ink, path: string, width = 0): Mark {
  return { path, ink, isFilled: true, width, matrix: IDENTITY };
}

export function line(ink: Ink, width: number, path: string): Mark {
  return { path, ink, isFilled: false, width, matrix: IDENTITY };
}

export function oval(ink: Ink, x: number, y: number, across: number, down = across): Mark {
  const [left, right, top, bottom] = [x - across, x + across, y - down, y + down];
  const [dx, dy] = [across * KAPPA, down * KAPPA];
  const quarters = [
    [right, y + dy, x + dx, bottom, x, bottom],
    [x - dx, bottom, left, y + dy, left, y],
    [left, y - dy, x - dx, top, x, top],
    [x + dx, top, right, y - dy, right, y],
  ];
  return shape(
    ink,
    `M${right} ${y}${quarters.map((curve) => `C${curve.map((n) => +n.toFixed(1)).join(' ')}`).join('')}Z`,
  );
}

function transformed(marks: Marks, [a, b, c, d, e, f]: Matrix): Marks {
  return marks.map((mark) => {
    const [g, h, i, j, k, l] = mark.matrix;
    return {
      ...mark,
      matrix: [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f],
    };
  });
}

/** Scaled, turned clockwise by degrees, and then moved. */
export function placed(marks: Marks, x: number, y: number, scale = 1, degrees = 0): Marks {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return transformed(marks, [cos, sin, -sin, cos, x, y]);
}

export function mirrored(marks: Marks): Marks {
  return transformed(marks, [-1, 0, 0, 1, 0, 0]);
}

export function upsideDown(marks: Marks): Marks {
  return transformed(marks, [1, 0, 0, -1, 0, 0]);
}

export function pair(...marks: Marks): Marks {
  return [...marks, ...mirrored(marks)];
}

/** One dark line around all the marks together. */
export function outlined(...marks: Marks): Marks {
  return [...marks.map((mark): Mark => ({ ...mark, ink: 'outline', width: mark.width + 2 * OUTLINE })), ...marks];
}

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
