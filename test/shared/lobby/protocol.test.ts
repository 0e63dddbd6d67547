import { expect, it } from 'vitest';
import { actorOf, isLobbyRequest, stepOf } from '../../../src/shared/lobby/protocol.js';

it.each([
  [{ type: 'play', moves: [{ by: 2, move: 'pass' }] }, 2],
  [{ type: 'play', moves: [] }, undefined],
  [{ type: 'undo', by: 0 }, 0],
  [{ type: 'undo', by: 'table' }, 'table'],
  [{ type: 'start' }, undefined],
])('the actor of %j is %s', (request, actor) => {
  expect(actorOf(request)).toBe(actor);
});

it('tells what arranges the lobby from what plays the game', () => {
  const requests = [{ type: 'sit', name: 'Ann' }, { type: 'add-bot' }, { type: 'start' }, { type: 'rematch' }];
  expect(requests.map(isLobbyRequest)).toEqual([true, true, true, false]);
});

it.each([
  [{ type: 'raise', name: 'Bob' }, 'Ann\nBob'],
  [{ type: 'sit', name: 'Bob' }, undefined],
  [{ type: 'cue', step: 5, isRunning: true }, '3'],
  [{ type: 'undo', by: 0 }, 'paper'],
  [{ type: 'pause', isPaused: true }, undefined],
])('%j answers %j', (request, step) => {
  const lobby = { seats: [{ name: 'Ann' }, { name: 'Bob' }] };
  expect(stepOf(request, { lobby, game: { step: 'paper', cues: 3 } })).toBe(step);
  expect(stepOf(request, { lobby })).toBe(request.type === 'raise' ? step : undefined);
});
