import { Button } from '../../src/platform/browser/controls.js';
import { startPages } from '../../src/platform/browser/shell.js';
import { EMPTY } from './rules.js';

function Board({ view: { board, turn, status }, seat, send }) {
  const mark = (cell) => send({ type: 'play', moves: [{ by: seat, move: 'mark', cell }] });
  return (
    <main class="card">
      <h1>{status}</h1>
      {board.map((sign, cell) => (
        <Button
          key={cell}
          aria-label={`cell ${cell + 1}`}
          onPress={seat === turn && sign === EMPTY && (() => mark(cell))}
        >
          {sign}
        </Button>
      ))}
    </main>
  );
}

startPages({ Phone: Board, Table: Board });
