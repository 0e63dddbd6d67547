import * as z from 'zod';
import { fields, list, name, wholeNumber, word, yesOrNo } from '../../../common/formats/schema.js';
import { vocabulary } from '../../../common/formats/vocabulary.js';
import type { NamedDoor } from '../../rules/edits.js';
import { MAX_PLAYERS, type Plot } from '../../rules/plan.js';
import type { Move } from '../../rules/play/game.js';
import { BACKS } from '../../rules/play/piles.js';
import type { Piece, Tile } from '../../rules/tile.js';
import { defaultId } from '../../rules/tile.js';
import { MAX_ROOMS } from '../faults.js';
import { cellName, sizeText } from '../notation.js';
import { PIECE_KEYS, type PieceFields } from '../plan-schema.js';
import { plot } from '../plot-format.js';
import { tileFor } from '../read-pieces.js';
import type { SetInUse } from '../reading.js';
import { findInSet } from '../set-format.js';
import { cell } from '../tile-format.js';
import { pieceJson, plotOrCode } from '../write-plan.js';

// A game's moves as JSON, and back. Tiles, rooms and plots are written as in a plan.

const MOVE_NAMES = [
  'go-on',
  'take',
  'discard',
  'salvage',
  'pass',
  'place',
  'keep',
  'remove',
  'doors',
  'entrance',
  'unused',
  'plot',
  'done',
  'judge',
  'reopen',
] as const satisfies readonly Move['move'][];

export const plotOrItsCode = z.union([plot, name]);

export const moveFields = fields({
  move: word(vocabulary(MOVE_NAMES)),
  ...PIECE_KEYS,
  at: cell.optional(),
  back: word(vocabulary(BACKS)).optional(),
  tiles: list(name).optional(),
  doors: list(list(name, 2, 2)).optional(),
  entrance: name.optional(),
  count: wholeNumber(0, MAX_ROOMS).optional(),
  plot: plotOrItsCode.optional(),
  holds: yesOrNo.optional(),
  seat: wholeNumber(1, MAX_PLAYERS).optional(),
});

export function moveJson(move: Move, set: SetInUse): object {
  switch (move.move) {
    case 'take':
      return { move: 'take', back: move.pile.back, size: sizeText(move.pile) };
    case 'discard':
      return { move: 'discard', tiles: move.tiles.map(({ code }) => code) };
    case 'salvage':
      return { move: 'salvage', tile: move.tile.code };
    case 'place':
      return { move: 'place', ...pieceJson(move.piece), at: cellName(move.at), turn: move.turn || undefined };
    case 'keep':
      return { move: 'keep', ...pieceJson(move.piece) };
    case 'doors':
      return { ...move, doors: move.doors ?? undefined };
    case 'done':
      return { ...move, doors: move.doors ?? undefined, entrance: move.entrance ?? undefined };
    case 'plot':
      return { move: 'plot', plot: plotOrCode(move.plot, set) };
    case 'reopen':
      return { move: 'reopen', seat: move.seat + 1 };
    default:
      return move;
  }
}

export function plotOf(typed: Plot | string, set: SetInUse): Plot | undefined {
  const found = typeof typed === 'string' ? findInSet(set.contents(), 'plots', typed) : undefined;
  return typeof typed !== 'string' ? typed : found?.ok ? found.value : undefined;
}

function tileOfFields(typed: PieceFields, set: SetInUse): Tile | undefined {
  const tile = tileFor(typed, set);
  return tile.ok ? tile.value : undefined;
}

function pieceOf(typed: PieceFields, set: SetInUse): Piece | undefined {
  const tile = tileOfFields(typed, set);
  return tile && { id: typed.id ?? defaultId(tile), tile };
}

/** Undefined when the move lacks one of its keys, or names what the set does not have. */
export function moveOf(typed: z.output<typeof moveFields>, set: SetInUse): Move | undefined {
  const { move, id, at, turn = 0, back, size, count, holds, seat, entrance = null } = typed;
  const doors = (typed.doors as readonly NamedDoor[] | undefined) ?? null;
  const piece = move === 'place' || move === 'keep' || move === 'salvage' ? pieceOf(typed, set) : undefined;
  const tiles = typed.tiles?.map((tile) => tileOfFields({ tile }, set));
  const chosen = typed.plot && plotOf(typed.plot, set);
  const moves: { readonly [Name in Move['move']]: Move | false | undefined } = {
    'go-on': { move: 'go-on' },
    take: back && size && { move: 'take', pile: { back, ...size } },
    discard: tiles?.every((tile) => tile !== undefined) && { move: 'discard', tiles },
    salvage: piece && { move: 'salvage', tile: piece.tile },
    pass: { move: 'pass' },
    place: piece && at && { move: 'place', piece, at, turn },
    keep: piece && { move: 'keep', piece },
    remove: id !== undefined && { move: 'remove', id },
    doors: { move: 'doors', doors },
    entrance: id !== undefined && { move: 'entrance', id },
    unused: count !== undefined && { move: 'unused', count },
    plot: typeof chosen === 'object' && { move: 'plot', plot: chosen },
    done: { move: 'done', doors, entrance },
    judge: holds !== undefined && { move: 'judge', holds },
    reopen: seat !== undefined && { move: 'reopen', seat: seat - 1 },
  };
  return moves[move] || undefined;
}
