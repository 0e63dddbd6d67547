import { escapedMarkup } from '../../../shared/text/markup.js';

/** Pictures are drawn in hundredths of a cell. */
export const CELL = 100;

/** As CSS. Text is laid out for Helvetica, so a wider stand-in is scaled until its digits are as wide as Helvetica's. */
export const FONT = "font-family: Helvetica, Arial, 'Liberation Sans', sans-serif; font-size-adjust: ch-width 0.556";

export const COLOURS = {
  ink: '#2b3038',
  faint: '#6f7780',
  paper: '#ffffff',
  good: '#2e7d43',
  bad: '#c62f2f',
  glass: '#8fd0f2',
  gate: '#e0a010',
  lawn: '#e9f2dc',
  road: '#8b9199',
  paving: '#e3ded3',
} as const;

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Markup with the room that it takes from its origin. */
export interface Figure {
  readonly markup: string;
  readonly width: number;
  readonly height: number;
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Values are escaped here; `content` is markup already. */
export function element(name: string, attributes: Attributes, ...content: readonly string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? rounded(value) : escapedMarkup(value)}"`,
  );
  return `<${name}${written.join('')}${content.length === 0 ? '/>' : `>${content.join('')}</${name}>`}`;
}

export function group(attributes: Attributes, ...content: readonly string[]): string {
  return content.every((part) => part === '') ? '' : `${element('g', attributes, ...content)}\n`;
}

/** Scales, turns clockwise and then moves. */
export function placed(x: number, y: number, content: string, turn = 0, scale = 1): string {
  const steps = [`translate(${rounded(x)} ${rounded(y)})`];
  if (turn !== 0) steps.push(`rotate(${turn})`);
  if (scale !== 1) steps.push(`scale(${rounded(scale)})`);
  return group({ transform: steps.join(' ') }, content);
}

export function box(x: number, y: number, width: number, height: number, more: Attributes = {}): string {
  return element('rect', { x, y, width, height, ...more });
}

export function disc(cx: number, cy: number, r: number, more: Attributes = {}): string {
  return element('circle', { cx, cy, r, ...more });
}

export function path(d: string, more: Attributes = {}): string {
  return d === '' ? '' : element('path', { d, fill: 'none', ...more });
}

export function stroke(colour: string, width: number, dashes?: string): Attributes {
  return { stroke: colour, 'stroke-width': width, 'stroke-dasharray': dashes };
}
