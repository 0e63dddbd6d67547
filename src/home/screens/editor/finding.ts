import { wordKey } from '../../../engine/spelling.js';
import { digitOf, edited, isKey, movedCursor, textOf } from '../../../shared/text/screen.js';
import { TEXT_PLAN_WORDS } from '../../art/words.js';
import { parseCell } from '../../formats/notation.js';
import { type Cell, liesWithin } from '../../rules/grid.js';
import { isGrey } from '../../rules/kinds.js';
import { builtRooms, piecesOf, unusedPieces } from '../../rules/plan.js';
import type { Piece } from '../../rules/tile.js';
import { tileName } from '../../words/names.js';
import { namedPiece } from './describing.js';
import { holding, lifting } from './holding.js';
import { type EditorContext, type Handler, inMode, ON_PLOT } from './state.js';

/** The hand, then the rooms that stand, then the rest of the set. */
function offeredPieces(desk: EditorContext): Piece[] {
  const { plan, set } = desk;
  const own = new Set(piecesOf(plan).map(({ tile }) => tile));
  const spare = (set?.tiles ?? []).filter((tile) => !own.has(tile) && (plan.variant === 'full' || !isGrey(tile.kind)));
  return [...unusedPieces(plan), ...builtRooms(plan), ...spare.map((tile) => namedPiece(tile, desk))];
}

function codesOf({ id, tile }: Piece): string[] {
  return [id, tile.code ?? id].map(wordKey);
}

/** Those whose code is what was typed, then those whose code begins so, then those with such a word in their name. */
export function matchingPieces(typed: string, desk: EditorContext): Piece[] {
  const key = wordKey(typed);
  const offered = offeredPieces(desk);
  const namesOf = ({ tile }: Piece): string[] => {
    const name = tileName(tile, desk.lang);
    return [name, ...name.split(/[\s-]/), TEXT_PLAN_WORDS[desk.lang].kinds[tile.kind]].map(wordKey);
  };
  const exact = offered.filter((piece) => codesOf(piece).includes(key));
  const begun = [codesOf, namesOf].flatMap((keysOf) =>
    offered.filter((piece) => keysOf(piece).some((own) => own.startsWith(key))),
  );
  return [...new Set([...exact, ...begun])];
}

/** A cell of the plot, when that is what was typed. */
export function typedCell(typed: string, { plan }: EditorContext): Cell | undefined {
  const cell = parseCell(typed);
  return cell.ok && liesWithin({ ...cell.value, width: 1, depth: 1 }, plan.plot) ? cell.value : undefined;
}

/** The text with one more character. On a Czech keyboard a digit needs no Shift where no name goes on that way. */
function extended(typed: string, text: string, desk: EditorContext): string {
  const digit = digitOf(text);
  const isName = /\p{L}/u.test(text) && matchingPieces(typed + text, desk).length > 0;
  const isCode = digit !== undefined && typed.length > 2 && matchingPieces(typed + digit, desk).length > 0;
  return typed + (digit !== undefined && (isCode || !isName) ? digit : text);
}

export const finding: Handler<'finding'> = (mode, cursor, desk, event) => {
  const matches = matchingPieces(mode.typed, desk);
  const piece = matches[mode.chosen];
  const text = textOf(event);
  const typed = text ? extended(mode.typed, text, desk) : edited(mode.typed, event);
  if (isKey(event, 'escape', 'ctrl-z') || typed === '') return inMode(ON_PLOT, cursor);
  if (piece) {
    const lifted = lifting(piece, cursor, desk.plan);
    const isSpeltOut = codesOf(piece).includes(wordKey(mode.typed)) && /\d$/.test(mode.typed);
    if (isKey(event, 'enter') || (text === ' ' && (isSpeltOut || mode.typed === '')))
      return inMode(lifted.mode, lifted.cursor);
    // After a whole code the cell's name or an arrow may follow at once.
    const goesOn =
      (isSpeltOut && /^[a-z]$/i.test(text) && matchingPieces(typed ?? '', desk).length === 0) ||
      (isSpeltOut && matches.length === 1 && isKey(event, 'up', 'down')) ||
      isKey(event, 'left', 'right');
    if (goesOn) return holding(lifted.mode, lifted.cursor, desk, event);
  }
  const cell = typedCell(mode.typed, desk);
  if (cell && isKey(event, 'enter')) return inMode(ON_PLOT, cell);
  if (typed !== undefined) return inMode({ on: 'finding', typed: typed.slice(0, 30), chosen: 0 }, cursor);
  const asArrow = isKey(event, 'tab', 'shift-tab') ? (isKey(event, 'tab') ? 'down' : 'up') : undefined;
  const chosen = movedCursor(
    mode.chosen,
    matches.length || 1,
    asArrow ? { ...event, type: 'key', key: asArrow } : event,
  );
  return inMode({ ...mode, chosen: chosen ?? mode.chosen }, cursor);
};
