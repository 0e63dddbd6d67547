import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { fail, ok } from '../../../src/engine/result.js';
import {
  absenteesOf,
  afterJoining,
  afterLeaving,
  FIRST_ROTATION,
  isPlayable,
  levelOf,
  lineupOf,
} from '../../../src/los/rules/table.js';

const players = ['Ann', 'Bob', 'Cyd'];
const WITHOUT_ANN = { players, present: [1, 2] };

test('a known name comes back to its place, and any other is a newcomer', () => {
  expect(afterJoining(WITHOUT_ANN, 'ANN')).toEqual(ok({ players, present: [0, 1, 2] }));
  expect(afterJoining(WITHOUT_ANN, 'Dan')).toEqual(ok({ players: [...players, 'Dan'], present: [1, 2, 3] }));
  expect(afterJoining(WITHOUT_ANN, 'bob')).toEqual(fail({ code: 'already-in', name: 'bob' }));
});

test('a game has twelve names at most', () => {
  const joining = (count) => afterJoining({ players: range(count).map(String), present: [0, 1] }, 'Dan');
  expect([joining(11).ok, joining(12)]).toEqual([true, fail({ code: 'too-many-names' })]);
});

test('only whoever is there can leave', () => {
  expect(afterLeaving(WITHOUT_ANN, 1)).toEqual(ok({ players, present: [2] }));
  expect(afterLeaving(WITHOUT_ANN, 0)).toEqual(fail({ code: 'already-out', name: 'Ann' }));
  expect(absenteesOf(WITHOUT_ANN)).toEqual([0]);
});

test('two to six can play', () => {
  expect(range(9).filter((count) => isPlayable({ present: range(count) }))).toEqual([2, 3, 4, 5, 6]);
});

test('of two who are left nobody narrates, unless the game began with two and a narrator', () => {
  const narratorOf = (names) => lineupOf({ players: names, hasNarrator: true }, FIRST_ROTATION, [0, 1]).narrator;
  expect([narratorOf(players), narratorOf(['Ann', 'Bob'])]).toEqual([null, 0]);
});

test.each(['basic', 'full'])('a %s game stays so in both halves', (variant) => {
  expect([false, true].map((isSecondHalf) => levelOf({ variant }, { isSecondHalf }))).toEqual([variant, variant]);
});
