import { expect, test } from 'vitest';
import { distinctRoomNames } from '../../../src/home/art/room-names.js';
import { isBeyondDoors } from '../../../src/home/build/model.js';
import { cueAt, LINE_MS, stepAt } from '../../../src/home/results/model.js';
import { counterOf } from '../../../src/shared/lobby/words.js';

test('the scoring moves on by the game’s clock unless it is held, and never back', () => {
  const times = [900, 1000, 999 + LINE_MS, 1000 + LINE_MS, 1000 + 5 * LINE_MS];
  expect(times.map((now) => stepAt(cueAt(2, true, 1000), now))).toEqual([2, 2, 2, 3, 7]);
  expect(times.map((now) => stepAt(cueAt(2, false, 1000), now))).toEqual([2, 2, 2, 2, 2]);
});

test('a builder who is out of time is sent on only when doors cannot help', () => {
  const [overlap, cutOff] = [{ code: 'overlap' }, { code: 'unreachable' }];
  const houses = [[], [overlap], [cutOff], [cutOff, { code: 'unreachable', via: {} }], [{ code: 'entrance-blocked' }]];
  expect(houses.map(isBeyondDoors)).toEqual([false, true, true, false, false]);
});

test('only rooms of one name are told apart by their cells', () => {
  const rooms = ['corridor', 'wc', 'corridor'].map((kind, x) => ({ tile: { kind, items: {} }, x, y: 3 }));
  expect(distinctRoomNames({ rooms }, 'en')).toEqual(['Corridor (A4)', 'WC', 'Corridor (C4)']);
});

test.each([
  ['Bot 2', '2'],
  ['(Eva)', 'E'],
  ['Z\u030Cofie', 'Z\u030C'],
  ['🦊 Táta', 'T'],
  ['🇨🇿', '🇨🇿'],
  ['🦊', '🦊'],
])('the counter of %s shows %s', (name, initial) => expect(counterOf(name)).toBe(initial));
