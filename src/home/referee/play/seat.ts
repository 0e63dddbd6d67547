import { itemAt } from '../../../engine/lists.js';
import { type Edit, namedDoors } from '../../rules/edits.js';
import { type Plan, piecesOf } from '../../rules/plan.js';
import { withAnyDoors } from '../../solver/unfinished.js';
import type { BuildAction, EditAction, Move } from './moves.js';
import { type HomeGame, isPlayersChoice } from './rulebook.js';
import { seatsFrom } from './setup.js';
import type { View } from './view.js';

// What every front end works out from a view, be it a terminal, a phone or a bot.

/** The move that makes an edit to this house. */
export function actionOf(edit: Edit, house: Plan): EditAction {
  if (edit.move !== 'place' && edit.move !== 'keep') return edit;
  const { piece, ...rest } = edit;
  const { id, tile } = piece;
  if (piecesOf(house).some((own) => own.id === id && own.tile === tile)) return { ...rest, id };
  return { ...rest, id, tile: tile.origin === 'set' ? String(tile.code) : tile };
}

/** The move that finishes a house. In the full game the doors in view become the builder's own. */
export function doneAction(house: Plan): BuildAction {
  const { rooms, doors, entrance } = withAnyDoors(house);
  return {
    move: 'done',
    doors: house.variant === 'full' || house.doors ? namedDoors(rooms, doors) : null,
    entrance: entrance === null ? null : itemAt(rooms, entrance).id,
  };
}

/** The seats that the game waits for, in the order in which they would take their turns at one laptop. */
export function seatsInTurn({ phase, isBox, firstSeat, seats }: View): number[] {
  const order = seatsFrom(isBox || phase === 'mending' ? 0 : firstSeat, seats.length);
  return order.filter((seat) => itemAt(seats, seat).status !== 'idle');
}

function goesOn(view: View, undone: Move): boolean {
  return !isPlayersChoice(undone, view.seats);
}

/** What `undoForAll` would take back: a person's move and then the bots' later ones, or nothing. */
export function movesToUndo(game: HomeGame): readonly Move[] {
  return game.wouldUndo('table', goesOn);
}

/** Goes back for everyone, to before the last move of a person. The table should first be told the view's `seen`. */
export function undoForAll(game: HomeGame): boolean {
  return game.undo('table', goesOn).ok;
}
