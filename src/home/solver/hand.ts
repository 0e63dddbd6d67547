import { itemAt, range } from '../../engine/lists.js';
import { type Door, type Plan, type PlanWithDoors, piecesOf } from '../rules/plan.js';
import { areaOf, type Piece, type Room } from '../rules/tile.js';
import { MAX_TILES } from './bits.js';

export function printedHallOf(plan: Plan): Room | undefined {
  return plan.rooms.find((room) => room.tile.origin === 'printed-hall');
}

/** Of too many tiles, the smallest of each kind in turn. */
function mixedSelection(pieces: readonly Piece[]): Piece[] {
  const bySize = pieces.toSorted((one, other) => areaOf(one.tile) - areaOf(other.tile));
  const ranks = bySize.map(({ tile }, at) => bySize.slice(0, at).filter((one) => one.tile.kind === tile.kind).length);
  const order = range(bySize.length).sort((one, other) => itemAt(ranks, one) - itemAt(ranks, other));
  const chosen = new Set(order.slice(0, MAX_TILES).map((at) => bySize[at]));
  return pieces.filter((piece) => chosen.has(piece));
}

/** The pieces that the search works with, the printed hall first. */
export function searchedPieces(plan: Plan): readonly Piece[] {
  const hall = printedHallOf(plan);
  const pieces = [...(hall ? [hall] : []), ...piecesOf(plan)];
  return pieces.length > MAX_TILES ? mixedSelection(pieces) : pieces;
}

/** The plan with other rooms built. Every tile that is not among them stays in hand. */
export function rebuilt(plan: Plan, rooms: readonly Room[], doors: readonly Door[], entrance: number): PlanWithDoors {
  const leftOver = piecesOf(plan).flatMap(({ id, tile }) => (rooms.some((room) => room.id === id) ? [] : { id, tile }));
  // A plan either names its unused tiles or counts them, so one that was only counted turns the rest into a count too.
  const unnamed = typeof plan.unused === 'number' ? plan.unused : 0;
  return { ...plan, rooms, doors, entrance, unused: unnamed > 0 ? unnamed + leftOver.length : leftOver };
}
