import { range } from '../../engine/lists.js';
import type { KnownItem } from '../rules/names.words.js';
import { type Attributes, box, disc, group, path, placed, stroke } from './svg.js';

// Each piece as seen from above, with its back to a wall that runs along the top.

export type FurnitureName =
  | KnownItem
  | 'bed'
  | 'double-bed'
  | 'sofa'
  | 'table'
  | 'sink'
  | 'stove'
  | 'fridge'
  | 'counter'
  | 'toilet'
  | 'basin'
  | 'chest';

export interface FurnitureShape {
  /** Cells along the wall. */
  readonly length: number;
  /** How far it stands out from the wall, in hundredths of a cell. */
  readonly reach: number;
  readonly markup: string;
}

const WOOD = { fill: '#ecd7b4' };
const CLOTH = { fill: '#b9d3cd' };
const BLANKET = { fill: '#c5d3ec' };
const WATER = { fill: '#d5edfa' };
const STONE = { fill: '#dcdfe3' };
const DARK = { fill: '#4a515b' };
const WHITE = { fill: '#fff' };

const soft = (rx: number, more: Attributes = {}): Attributes => ({ rx, ...more });
const form = (length: number, reach: number, ...parts: readonly string[]): FurnitureShape => ({
  length,
  reach,
  markup: parts.join(''),
});
const chair = (x: number, y: number): string => box(x - 13, y - 12, 26, 24, soft(7, CLOTH));
const worktop = (...parts: readonly string[]): FurnitureShape => form(1, 62, box(0, 12, 100, 50, STONE), ...parts);

function bed(x: number, width: number, pillows: readonly number[]): string {
  return [
    box(x, 14, width, 160, soft(5)),
    ...pillows.map((middle) => box(middle - 23, 22, 46, 24, soft(8))),
    box(x, 56, width, 118, soft(5, BLANKET)),
    box(x, 56, width, 16, soft(3)),
  ].join('');
}

function seat(width: number, cushions: number): string {
  const each = (width - 26) / cushions;
  const seats = range(cushions).map((index) => box(29 + index * each, 30, each, 46, soft(5, CLOTH)));
  return box(16, 15, width, 58, soft(9, CLOTH)) + seats.join('');
}

const leaf = (turn: number, scale: number, fill: string): string =>
  placed(50, 46, path('M0 0Q13-16 0-31Q-13-16 0 0', { fill, stroke: '#3f7a46' }), turn, scale);

const SINGLE_BED = bed(16, 68, [50]);
const SAUNA = [
  box(14, 14, 172, 74, WOOD),
  path('M14 28H186M14 42H186M28 42V88M42 42V88M56 42V88'),
  box(144, 48, 36, 36, soft(4, DARK)),
  ...[155, 169].flatMap((x) => [59, 73].map((y) => disc(x, y, 6, STONE))),
].join('');

/** The forms of each piece, the better one first. */
export const FURNITURE_SHAPES: Readonly<Record<FurnitureName, readonly FurnitureShape[]>> = {
  bed: [form(1, 174, SINGLE_BED), form(2, 84, placed(0, 100, SINGLE_BED, -90))],
  'double-bed': [
    form(2, 174, bed(40, 120, [72, 128]), ...[14, 162].map((x) => box(x, 14, 24, 26, WOOD) + disc(x + 12, 27, 6))),
  ],
  sofa: [form(2, 76, seat(168, 3))],
  armchair: [form(1, 76, seat(68, 1))],
  table: [
    form(2, 98, ...[72, 128].flatMap((x) => [chair(x, 27), chair(x, 85)]), box(40, 30, 120, 52, soft(5, WOOD))),
    form(1, 82, chair(27, 52), chair(73, 52), disc(50, 52, 27, WOOD)),
  ],
  counter: [worktop()],
  sink: [worktop(box(20, 23, 36, 31, soft(6, WATER)), path('M38 16V32M64 27H84M64 34H84M64 42H84M64 50H84'))],
  stove: [worktop(box(24, 17, 52, 41, soft(3, DARK)), ...[38, 62].flatMap((x) => [disc(x, 28, 8), disc(x, 47, 8)]))],
  fridge: [worktop(box(21, 14, 58, 52, soft(4)), path('M21 58H79M50 23V49M39 29L61 43M61 29L39 43'))],
  dishwasher: [worktop(box(22, 15, 56, 47), disc(50, 38, 16, WATER), disc(50, 38, 9), path('M29 27V50M71 27V50'))],
  bathtub: [
    form(
      2,
      82,
      box(14, 14, 172, 68, soft(6)),
      box(23, 22, 154, 52, soft(24, WATER)),
      disc(44, 48, 4),
      path('M16 48H32'),
    ),
  ],
  shower: [form(1, 86, box(14, 14, 72, 72, soft(3, WATER)), path('M14 14L86 86M86 14L14 86'), disc(50, 50, 7))],
  toilet: [
    form(
      1,
      76,
      path('M34 30V52A16 24 0 0 0 66 52V30Z', WHITE),
      path('M41 44V53A9 15 0 0 0 59 53V44Q50 34 41 44', WATER),
      box(29, 14, 42, 17, soft(4)),
    ),
  ],
  basin: [
    form(
      1,
      56,
      path('M22 14V34Q22 56 50 56T78 34V14Z', WHITE),
      box(31, 25, 38, 23, soft(11, WATER)),
      path('M50 17V32'),
    ),
  ],
  'washing-machine': [
    form(1, 72, box(22, 14, 56, 58, soft(4)), path('M22 25H78'), disc(50, 48, 18, STONE), disc(50, 48, 11, WATER)),
  ],
  wardrobe: [form(1, 58, box(14, 14, 72, 44, WOOD), path('M14 36H86M26 22L30 50M42 22L40 50M56 22L60 50M73 22L71 50'))],
  bookcase: [
    form(
      1,
      44,
      box(14, 14, 72, 30, WOOD),
      ...['#d98c7a', '#8fb1d9', '#fff', '#9cc79a', '#e8c65f', '#d98c7a', '#8fb1d9'].map((fill, index) =>
        box(18.5 + index * 9, 18, 9, 22 - ((index * 2) % 3) * 3, { fill, 'stroke-width': 1 }),
      ),
    ),
  ],
  chest: [form(1, 46, box(16, 14, 68, 30, WOOD), path('M50 14V44M28 47H38M62 47H72'))],
  desk: [
    form(
      1,
      80,
      chair(50, 66),
      box(14, 14, 72, 44, WOOD),
      box(36, 27, 28, 19, soft(2)),
      path('M34 25H66', { 'stroke-width': 4 }),
    ),
  ],
  tv: [form(1, 46, box(14, 14, 72, 32, WOOD), path('M36 31L42 20H58L64 31', DARK), box(19, 30, 62, 7, soft(2, DARK)))],
  fireplace: [
    form(
      1,
      62,
      box(14, 14, 72, 48, { fill: '#d9a28c' }),
      path('M26 62L32 22H68L74 62Z', DARK),
      path('M50 58Q34 54 42 40Q45 46 47 43Q47 33 53 27Q53 37 59 43Q65 55 50 58', { fill: '#ffb53d', stroke: 'none' }),
    ),
  ],
  piano: [
    form(
      1,
      82,
      box(14, 14, 72, 44, soft(3, DARK)),
      box(18, 41, 64, 16),
      path('M26 41V51M34 41V51M50 41V51M58 41V51M66 41V51', { 'stroke-width': 4 }),
      box(33, 65, 34, 17, soft(4, DARK)),
    ),
  ],
  plant: [
    form(
      1,
      78,
      disc(50, 46, 17, { fill: '#d9a28c' }),
      ...range(7).map((index) => leaf(index * 51, 1, '#8cc084')),
      ...range(4).map((index) => leaf(25 + index * 90, 0.6, '#b7dca4')),
    ),
  ],
  bicycle: [
    form(
      1,
      60,
      disc(28, 45, 14),
      disc(72, 45, 14),
      path('M28 45L42 27L50 45ZM42 27H65L50 45M72 45L63 20H70M37 22H46', stroke('#c2503c', 3)),
    ),
  ],
  workbench: [
    form(
      1,
      58,
      box(14, 14, 72, 42, WOOD),
      path('M24 46L46 28', { 'stroke-width': 4 }),
      path('M40 21L52 35', { 'stroke-width': 7 }),
      box(62, 44, 16, 16, DARK),
    ),
  ],
  sauna: [form(2, 88, SAUNA), form(1, 51, placed(0, 7, SAUNA, 0, 0.5))],
};

/** Gives pieces the outline and fill that they all share. */
export function outlined(markup: string): string {
  return group({ ...WHITE, ...stroke('#59616b', 1.8), 'stroke-linejoin': 'round' }, markup);
}
