import type { Action, NamedPiece } from '../../referee/play/moves.js';
import { cellName, sizeText } from '../notation.js';
import { plotJson } from '../plot-format.js';
import { tileJson } from '../tile-format.js';

function namedPieceJson({ id, tile }: NamedPiece): object {
  return typeof tile === 'object' ? { id, ...tileJson(tile) } : { id: id === tile ? undefined : id, tile };
}

/** A move as a save holds it and as a phone sends it, without its actor. Keys with nothing to say are undefined. */
export function actionJson(action: Action): object {
  const { move } = action;
  switch (move) {
    case 'take':
      return { move, back: action.pile.back, size: sizeText(action.pile) };
    case 'place':
      return { move, ...namedPieceJson(action), at: cellName(action.at), turn: action.turn || undefined };
    case 'keep':
      return { move, ...namedPieceJson(action) };
    case 'doors':
      return { move, doors: action.doors ?? undefined };
    case 'done':
      return { move, doors: action.doors ?? undefined, entrance: action.entrance ?? undefined };
    case 'plot':
      return { move, plot: typeof action.plot === 'string' ? action.plot : plotJson(action.plot) };
    case 'hand-over':
      return { move, seat: action.seat, bot: action.bot ?? undefined };
    default:
      return action;
  }
}
