import { expect, it } from 'vitest';
import { actorOf } from '../../src/common/formats/link.js';

it.each([
  [{ type: 'play', moves: [{ by: 2, move: 'pass' }] }, 2],
  [{ type: 'play', moves: [] }, undefined],
  [{ type: 'undo', by: 0 }, 0],
  [{ type: 'undo', by: 'table' }, 'table'],
  [{ type: 'start' }, undefined],
])('the actor of %j is %s', (request, actor) => {
  expect(actorOf(request)).toBe(actor);
});
