import type * as z from 'zod';
import { fields, name, valueOrIssues, word } from '../../shared/json/schema.js';
import { type Plot, PRINTED_HALL_ID } from '../rules/plan.js';
import { layRoom, type Room } from '../rules/tile.js';
import { cellName, sizeText } from './notation.js';
import { cell, FACE_KEYS, label, size, tileJson, tileOf, turn } from './tile-format.js';
import { SIDE_WORDS } from './vocabularies.js';

const printedHall: z.ZodType<Room> = fields({ size, at: cell, turn: turn.optional(), ...FACE_KEYS }).transform(
  (typed, context) => {
    const tile = tileOf({ ...typed, kind: 'hall' }, 'printed-hall');
    if (!tile.ok) return valueOrIssues<never>(tile, context);
    return layRoom({ id: PRINTED_HALL_ID, tile: tile.value }, typed.at, typed.turn ?? 0);
  },
);

export const plot: z.ZodType<Plot> = fields({
  code: name.optional(),
  name: label.optional(),
  size,
  road: word(SIDE_WORDS).describe('The side along which the road runs.'),
  hall: printedHall.optional().describe('The printed hall, which only the variant "first" uses.'),
}).transform(({ code, name, size, road, hall }) => ({ width: size.width, depth: size.depth, road, hall, code, name }));

/** A plot spelled out, as in a set file. */
export function plotJson({ code, name, road, hall, ...size }: Plot): Record<string, unknown> {
  const printed = hall && { ...tileJson(hall.tile), kind: undefined, at: cellName(hall), turn: hall.turn || undefined };
  return { code, name, size: sizeText(size), road, hall: printed };
}
