import { expect, it, vi } from 'vitest';
import { LiveGame } from '../../src/engine/live-game.js';
import { begin } from '../../src/engine/log.js';
import { fail, ok } from '../../src/engine/result.js';
import { rngFor } from '../../src/engine/shuffle.js';
import { fakeTimer } from '../support/timer.js';

/** A shared heap, from which nobody can take what is not there. */
function heapGame() {
  const apply = vi.fn((heap, { change }) => (heap + change < 0 ? fail({ code: 'empty' }) : ok(heap + change)));
  const rules = {
    start: () => 0,
    actors: () => [0, 1, 2],
    apply,
    deadline: () => undefined,
    viewFor: (heap) => heap,
    mayUndo: (heap) => heap !== 3,
  };
  return { apply, live: new LiveGame(rules, { log: begin(rules), time: 0 }, fakeTimer()) };
}

it('says that a seat can undo just when it can, whatever is played and taken back', () => {
  const { live } = heapGame();
  const draw = rngFor('1', 'moves');
  for (let turn = 0; turn < 500; turn++) {
    if (draw(4) === 0) live.undo([0, 1, 2, 'table'][draw(4)]);
    else live.play([{ by: draw(3), move: 'change', change: draw(5) - 3 }]);
    const seat = draw(3);
    expect(live.canUndo(seat)).toBe(live.wouldUndo(seat).length > 0);
  }
});

it('plays only the new moves to tell that', () => {
  const { live, apply } = heapGame();
  const add = (by) => ({ by, move: 'change', change: 2 });
  live.play([add(0), ...Array(100).fill(add(1))]);
  live.canUndo(0);
  live.play([add(1)]);
  apply.mockClear();
  expect([live.canUndo(0), apply.mock.calls.length]).toEqual([true, 1]);
});
