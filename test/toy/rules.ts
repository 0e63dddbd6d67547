import { fail, ok } from '../../src/engine/result.js';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const MARKS = ['X', 'O'];

export const EMPTY = '.';

export function viewOf({ names, board, turn }) {
  const winner = names.find((_, seat) => LINES.some((line) => [...line].every((cell) => board[cell] === MARKS[seat])));
  const isOver = winner !== undefined || !board.includes(EMPTY);
  const status = winner ? `${winner} wins` : isOver ? 'A draw' : `${names[turn]} to move`;
  return { board, turn, isOver, status };
}

export const RULES = {
  start: ({ names, first }) => ({ names, board: Array(9).fill(EMPTY), turn: first }),
  actors: (state) => (viewOf(state).isOver ? [] : [state.turn]),
  apply: (state, { by, cell }) =>
    state.board[cell] === EMPTY
      ? ok({ ...state, board: state.board.with(cell, MARKS[by]), turn: 1 - by })
      : fail({ code: 'taken' }),
  deadline: () => undefined,
  timeUp: (state) => state,
  viewFor: viewOf,
  mayUndo: () => false,
};
