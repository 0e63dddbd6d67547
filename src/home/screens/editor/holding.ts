import { digitOf, isKey, textOf } from '../../../shared/text/screen.js';
import { parseCell } from '../../formats/notation.js';
import { layWithin, liesAlready, nearestFreeCell, nextTurn, takingAway } from '../../referee/placing.js';
import { placeEdit } from '../../rules/edits.js';
import type { Cell } from '../../rules/grid.js';
import type { Plan } from '../../rules/plan.js';
import type { Piece, Room } from '../../rules/tile.js';
import { arrowOf, clamped, type EditorStep, type Handler, inMode, type ModeOn, ON_PLOT } from './state.js';

/** The held tile as near the cursor as the plot allows. The cursor stays, so a cell may be named before turning. */
export function heldRoom({ piece, turn }: ModeOn<'holding'>, cursor: Cell, { plot }: Plan): Room {
  return layWithin(piece, cursor, turn, plot);
}

/** A built room is lifted where it lies; any other tile appears on free ground. */
export function lifting(piece: Piece, cursor: Cell, plan: Plan): { mode: ModeOn<'holding'>; cursor: Cell } {
  const room = plan.rooms.find(({ id }) => id === piece.id);
  const { x, y } = room ?? nearestFreeCell(piece.tile, cursor, plan);
  return { mode: { on: 'holding', piece, turn: room?.turn ?? 0, typedRow: 0 }, cursor: { x, y } };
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
    return inMode(ON_PLOT, corner, liesAlready(room, plan) ? undefined : placeEdit(room));
  }
  if (isKey(event, 'escape', 'ctrl-z')) return inMode(ON_PLOT, corner);
  if (isKey(event, 'delete', 'backspace'))
    return inMode(ON_PLOT, corner, takingAway(mode.piece, plan, desk.set !== undefined));
  if (isKey(event, 'tab') && desk.set) return inMode(ON_PLOT, corner, { move: 'keep', piece: mode.piece });
  if (textOf(event) === ' ') return inMode({ ...mode, turn: nextTurn(mode.turn), typedRow: 0 }, cursor);
  return event.type === 'text' ? towardsCell(mode, cursor, plan, event.text) : inMode(mode, cursor);
};
