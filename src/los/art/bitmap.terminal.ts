import { itemAt, range } from '../../engine/lists.js';
import { Canvas, type RenderContext, type Style } from '../../shared/text/render.js';
import type { Drawing, Mark } from './drawing.js';
import { type Ink, PALETTE } from './palette.js';

/** In cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Null is the terminal's own background. */
type Pixel = Ink | null;
type Cell = readonly [text: string, front: Pixel, back: Pixel];

/** By the bits of top left, top right, bottom left and bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

function quadrantOf(corners: readonly Pixel[], isFront: (ink: Pixel) => boolean): string {
  return QUADRANTS.charAt(corners.reduce((bits, ink, corner) => bits + (isFront(ink) ? 1 << corner : 0), 0));
}

/** A cell has two colours. An eye or a smile keeps its own; otherwise they are the two that it has most of. */
function colouredCell(corners: readonly Pixel[]): Cell {
  const [first = null] = corners;
  // A space on a background has no seams, whatever the font.
  if (corners.every((ink) => ink === first)) return [' ', null, first];
  const weightOf = (ink: Pixel): number =>
    ink === 'dark' || ink === 'pupil' ? 4 : corners.filter((corner) => corner === ink).length;
  const [one = null, other = null] = [...new Set(corners)].sort((ink, next) => weightOf(next) - weightOf(ink));
  const [front, back] = one === null ? [other, one] : [one, other];
  return [quadrantOf(corners, (ink) => ink === front), front, back];
}

function plainCell(corners: readonly Pixel[]): Cell {
  return [quadrantOf(corners, (ink) => ink !== null), corners.find((ink) => ink !== null) ?? null, null];
}

/** Ordinary text over the picture. A `tag` is a background of its own, which shows in 16 colours too. */
interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly ink: Ink;
  readonly tag: Ink | undefined;
}

/** A picture in block characters. A cell holds two by two pixels, so a pixel is twice as tall as it is wide. */
export class Bitmap {
  readonly box: Box;
  /** With fewer than 256 colours, a picture is a line drawing on the terminal's own background. */
  readonly hasFullColour: boolean;
  private readonly pixels: Pixel[];
  private readonly labels: Label[] = [];

  /** As large as the window. */
  constructor(
    readonly ctx: RenderContext,
    background: Pixel = null,
  ) {
    this.box = { x: 0, y: 0, width: Math.max(0, ctx.width), height: Math.max(0, ctx.height) };
    this.hasFullColour = ctx.paint.level >= 2;
    this.pixels = Array<Pixel>(4 * this.box.width * this.box.height).fill(background);
  }

  /** In pixels. What falls outside is dropped. */
  fill(x: number, y: number, width: number, height: number, ink: Ink): void {
    const across = 2 * this.box.width;
    const [from, to] = [Math.max(0, x), Math.min(across, x + width)];
    for (let row = Math.max(0, y); row < Math.min(2 * this.box.height, y + height) && from < to; row++)
      this.pixels.fill(ink, row * across + from, row * across + to);
  }

  fillBox({ x, y, width, height }: Box, ink: Ink): void {
    this.fill(2 * x, 2 * y, 2 * width, 2 * height, ink);
  }

  label(x: number, y: number, text: string, ink: Ink, tag?: Ink): void {
    this.labels.push({ x, y, text, ink, tag });
  }

  private lineDrawing(): Pixel[] {
    const across = 2 * this.box.width;
    const drawn = this.pixels.map((ink) => (ink && PALETTE[ink].basic ? ink : null));
    const isEdge = (at: number): boolean => [at - 1, at + 1, at - across, at + across].some((next) => !drawn[next]);
    return drawn.map((ink, at) => (ink && PALETTE[ink].isHollow && !isEdge(at) ? null : ink));
  }

  private styleOf(front: Pixel, back: Pixel): Style {
    const { paint } = this.ctx;
    const [{ ansi, basic = 'reset' }, behind] = [PALETTE[front ?? 'shine'], back && PALETTE[back].ansi];
    if (!this.hasFullColour) return basic === 'reset' ? String : paint[basic];
    const grounded = behind ? paint.bgAnsi256(behind) : paint;
    return ansi ? grounded.ansi256(ansi) : grounded;
  }

  private labelStyle({ ink, tag }: Label, background: Pixel): Style {
    const { paint } = this.ctx;
    if (tag && !this.hasFullColour) return (text) => paint.inverse(this.styleOf(tag, null)(text));
    return (text) => paint.bold(this.styleOf(ink, tag ?? background)(text));
  }

  lines(): string[] {
    const { width, height } = this.box;
    const [pixels, cellOf] = this.hasFullColour ? [this.pixels, colouredCell] : [this.lineDrawing(), plainCell];
    const pixelAt = (x: number, y: number): Pixel => pixels[y * 2 * width + x] ?? null;
    // The canvas joins cells of the very same style into one run.
    const styles = new Map<string, Style>();
    const canvas = new Canvas(width, height);
    for (let y = 0; y < 2 * height; y += 2) {
      // Most cells repeat the one before, and a card is due within milliseconds.
      const repeats = (x: number): boolean =>
        pixelAt(x, y) === pixelAt(x - 2, y) && pixelAt(x, y + 1) === pixelAt(x - 2, y + 1);
      for (let x = 0, end = 2; x < 2 * width; x = end, end += 2) {
        while (end < 2 * width && repeats(end) && repeats(end + 1)) end += 2;
        const [text, front, back] = cellOf([
          pixelAt(x, y),
          pixelAt(x + 1, y),
          pixelAt(x, y + 1),
          pixelAt(x + 1, y + 1),
        ]);
        const key = `${front} ${back}`;
        if (!styles.has(key)) styles.set(key, this.styleOf(front, back));
        if (front || back) canvas.put(x / 2, y / 2, text.repeat((end - x) / 2), styles.get(key));
      }
    }
    for (const label of this.labels)
      canvas.put(label.x, label.y, label.text, this.labelStyle(label, pixelAt(2 * label.x + 1, 2 * label.y)));
    return canvas.lines();
  }
}

/** The lines of a scene as large as the window. */
export function scene(ctx: RenderContext, background: Pixel, paintIn: (bitmap: Bitmap, box: Box) => void): string[] {
  const bitmap = new Bitmap(ctx, background);
  paintIn(bitmap, bitmap.box);
  return bitmap.lines();
}

/** The top so many rows of a box, and the rest. */
export function cutTop(box: Box, rows: number): [top: Box, rest: Box] {
  return [
    { ...box, height: rows },
    { ...box, y: box.y + rows, height: box.height - rows },
  ];
}

export function cutBottom(box: Box, rows: number): [rest: Box, bottom: Box] {
  return cutTop(box, box.height - rows);
}

export function cutLeft(box: Box, columns: number): [left: Box, rest: Box] {
  return [
    { ...box, width: columns },
    { ...box, x: box.x + columns, width: box.width - columns },
  ];
}

export function centredIn(box: Box, { width, height }: Size): Box {
  return { x: box.x + ((box.width - width) >> 1), y: box.y + ((box.height - height) >> 1), width, height };
}

export function columnsOf(box: Box, count: number): Box[] {
  const width = Math.floor(box.width / count);
  const { x } = centredIn(box, { ...box, width: count * width });
  return range(count).map((column) => ({ ...box, x: x + column * width, width }));
}

type Point = readonly [x: number, y: number];

const CURVE_STEPS = 8;
/** Any thinner, and a line would fall between the rows. */
const THINNEST = 1.05;

/** De Casteljau's construction, for a curve of any degree. */
function pointOn(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return itemAt(controls, 0);
  const between = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = itemAt(controls, index);
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return pointOn(between, share);
}

/** A path as straight pieces, a list of points for each subpath. */
function flattened({ path, matrix: [a, b, c, d, e, f] }: Mark, place: (point: Point) => Point): Point[][] {
  const runs: Point[][] = [];
  for (const [, command, numbers = ''] of path.matchAll(/([MLQCZ])([^MLQCZ]*)/g)) {
    const points = [...numbers.matchAll(/(\S+) (\S+)/g)].map(([, x, y]) =>
      place([a * Number(x) + c * Number(y) + e, b * Number(x) + d * Number(y) + f]),
    );
    if (command === 'M') runs.push([]);
    const run = itemAt(runs, runs.length - 1);
    const controls = [...run.slice(-1), ...points];
    if (command === 'Z') run.push(itemAt(run, 0));
    else if (points.length === 1) run.push(...points);
    else run.push(...range(CURVE_STEPS).map((step) => pointOn(controls, (step + 1) / CURVE_STEPS)));
  }
  return runs;
}

// Below, x counts pixels and y half pixels, so that distances are true.

function fillPolygon(points: readonly Point[], span: (row: number, from: number, to: number) => void): void {
  const heights = points.map(([, y]) => y);
  for (let row = Math.floor(Math.min(...heights) / 2); 2 * row < Math.max(...heights); row++) {
    const middle = 2 * row + 1;
    const crossings: number[] = [];
    for (const [index, [x, y]] of points.entries()) {
      const [nextX, nextY] = itemAt(points, (index + 1) % points.length);
      if (y <= middle !== nextY <= middle) crossings.push(x + ((middle - y) / (nextY - y)) * (nextX - x));
    }
    crossings.sort((one, other) => one - other);
    for (let index = 1; index < crossings.length; index += 2)
      span(row, itemAt(crossings, index - 1), itemAt(crossings, index));
  }
}

/** Draws a line as a row of discs. */
function stroke(points: readonly Point[], radius: number, span: (row: number, from: number, to: number) => void): void {
  for (const [index, to] of points.entries()) {
    const from = points[index - 1] ?? to;
    const dabs = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 2) + 1;
    for (let dab = 1; dab <= dabs; dab++) {
      const [x, y] = [from[0] + ((to[0] - from[0]) * dab) / dabs, from[1] + ((to[1] - from[1]) * dab) / dabs];
      for (let row = Math.ceil((y - radius - 1) / 2); 2 * row + 1 <= y + radius; row++) {
        const reach = Math.sqrt(Math.max(0, radius ** 2 - (2 * row + 1 - y) ** 2));
        span(row, x - reach, x + reach);
      }
    }
  }
}

/** Paints a drawing as large as fits the box, in its middle. */
export function paintDrawing(bitmap: Bitmap, drawing: Drawing, cells: Box): void {
  const box = { x: 2 * cells.x, y: 2 * cells.y, width: 2 * cells.width, height: 2 * cells.height };
  const scale = Math.min(box.width / drawing.width, (2 * box.height) / drawing.height);
  const middle = box.x + box.width / 2;
  // Rounded away from the middle, so that a drawing's mirror image is its pixels' too.
  const edgeOf = (x: number): number => middle + Math.sign(x) * Math.round(Math.abs(x));
  for (const mark of drawing.marks.filter(({ ink }) => PALETTE[ink].ansi !== undefined)) {
    const span = (row: number, from: number, to: number): void =>
      bitmap.fill(Math.floor(edgeOf(from)), row, edgeOf(to) - edgeOf(from), 1, mark.ink);
    const radius = (mark.width * scale * Math.hypot(mark.matrix[0], mark.matrix[1])) / 2;
    for (const points of flattened(mark, ([x, y]) => [x * scale, y * scale + 2 * box.y + box.height])) {
      if (mark.isFilled) fillPolygon(points, span);
      if (mark.width > 0) stroke(points, mark.isFilled ? radius : Math.max(THINNEST, radius), span);
    }
  }
}
