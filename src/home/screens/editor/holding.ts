import { digitOf, isKey, textOf } from '../../../common/screens/entry.js';
import { range } from '../../../engine/lists.js';
import { parseCell } from '../../formats/notation.js';
import { type Edit, ownsPiece, placing } from '../../rules/edits.js';
import { type Cell, overlaps, type Turn } from '../../rules/grid.js';
import type { Plan } from '../../rules/plan.js';
import { layRoom, type Piece, type Room, turned } from '../../rules/tile.js';
import { arrowOf, clamped, type Desk, type EditorStep, type Handler, inMode, type ModeOn, ON_PLOT } from './state.js';

/** The held tile as near the cursor as the plot allows. The cursor stays, so a cell may be named before turning. */
export function heldRoom({ piece, turn }: ModeOn<'holding'>, cursor: Cell, { plot }: Plan): Room {
  const { width, depth } = turned(piece.tile, turn);
  return layRoom(piece, { x: clamped(cursor.x, plot.width - width), y: clamped(cursor.y, plot.depth - depth) }, turn);
}

function nearestFreeCell({ tile }: Piece, cursor: Cell, { plot, rooms }: Plan): Cell {
  const distance = ({ x, y }: Cell): number => Math.abs(x - cursor.x) + Math.abs(y - cursor.y);
  const [nearest = cursor] = range(plot.depth - tile.depth + 1)
    .flatMap((y) => range(plot.width - tile.width + 1).map((x) => ({ x, y })))
    .filter((cell) => !rooms.some((room) => overlaps(room, { ...cell, width: tile.width, depth: tile.depth })))
    .sort((one, other) => distance(one) - distance(other));
  return nearest;
}

/** A built room is lifted where it lies; any other tile appears on free ground. */
export function lifting(piece: Piece, cursor: Cell, plan: Plan): { mode: ModeOn<'holding'>; cursor: Cell } {
  const room = plan.rooms.find(({ id }) => id === piece.id);
  const { x, y } = room ?? nearestFreeCell(piece, cursor, plan);
  return { mode: { on: 'holding', piece, turn: room?.turn ?? 0, typedRow: 0 }, cursor: { x, y } };
}

/** Takes a tile off the plot: for good where tiles are to be had, else back to the hand. */
export function takingAway({ id, tile }: Piece, { plan, set }: Desk): Edit | undefined {
  if (set) return ownsPiece(plan, { id, tile }) ? { move: 'remove', id } : undefined;
  return plan.rooms.some((room) => room.id === id) ? { move: 'keep', piece: { id, tile } } : undefined;
}

/** A letter names the column and digits the row, so the tile follows a cell's name as it is typed. */
function towardsCell(mode: ModeOn<'holding'>, cursor: Cell, { plot }: Plan, text: string): EditorStep {
  const digit = digitOf(text);
  if (digit === undefined) {
    const column = parseCell(`${text}1`);
    return inMode(
      { ...mode, typedRow: 0 },
      column.ok ? { ...cursor, x: clamped(column.value.x, plot.width - 1) } : cursor,
    );
  }
  const longer = 10 * mode.typedRow + digit;
  const row = longer <= plot.depth ? longer : digit;
  return inMode({ ...mode, typedRow: row }, { ...cursor, y: clamped(row - 1, plot.depth - 1) });
}

export const holding: Handler<'holding'> = (mode, cursor, desk, event) => {
  const { plan } = desk;
  const room = heldRoom(mode, cursor, plan);
  const corner = { x: room.x, y: room.y };
  const arrow = arrowOf(event);
  if (arrow) {
    const { x, y } = heldRoom(mode, { x: room.x + arrow.x, y: room.y + arrow.y }, plan);
    return inMode({ ...mode, typedRow: 0 }, { x, y });
  }
  if (isKey(event, 'enter')) {
    const hasStayed = plan.rooms.some(
      ({ id, x, y, turn }) => id === room.id && x === room.x && y === room.y && turn === room.turn,
    );
    return inMode(ON_PLOT, corner, hasStayed ? undefined : placing(room));
  }
  if (isKey(event, 'escape', 'ctrl-z')) return inMode(ON_PLOT, corner);
  if (isKey(event, 'delete', 'backspace')) return inMode(ON_PLOT, corner, takingAway(mode.piece, desk));
  if (isKey(event, 'tab') && desk.set) return inMode(ON_PLOT, corner, { move: 'keep', piece: mode.piece });
  if (textOf(event) === ' ') return inMode({ ...mode, turn: ((mode.turn + 90) % 360) as Turn, typedRow: 0 }, cursor);
  return event.type === 'text' ? towardsCell(mode, cursor, plan, event.text) : inMode(mode, cursor);
};
