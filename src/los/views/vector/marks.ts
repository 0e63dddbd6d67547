import type { Ink } from '../palette.js';

/** As in SVG: a point goes to (ax + cy + e, bx + dy + f). */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** One stroke of the brush. */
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
