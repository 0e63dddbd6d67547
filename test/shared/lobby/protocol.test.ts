import { expect, it } from 'vitest';
import { actorOf, isAbsent, isLobbyRequest, mayBeClaimed, stepOf } from '../../../src/shared/lobby/protocol.js';
import { counterOf } from '../../../src/shared/lobby/words.js';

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

it.each([
  [{ holder: 'phone', isCutOff: true }, [true, true, true]],
  [{ holder: 'phone', isCutOff: false }, [false, false, false]],
  [{ holder: 'open', isCutOff: false }, [true, false, false]],
  [{ holder: 'bot', isCutOff: false }, [false, false, true]],
])('whether %j is absent, and can be asked for before and in a game: %j', (seat, expected) => {
  expect([isAbsent(seat), mayBeClaimed(seat, false), mayBeClaimed(seat, true)]).toEqual(expected);
});

it.each([
  ['Jan Jana Eva', 'Jn Ja E'],
  ['Jan Josef', 'Ja Jo'],
  ['Jan Jana Janina', 'J1 J2 J3'],
])('the counters of %s are %s', (names, counters) => {
  expect(names.split(' ').map((name, _, all) => counterOf(name, all))).toEqual(counters.split(' '));
});
