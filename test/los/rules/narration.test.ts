import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { cardsCode } from '../../../src/los/formats/codes.js';
import {
  beatAt,
  faster,
  narrationOn,
  slower,
  TRIAL_DRAWN,
  tempoFrom,
  timeOf,
  trialPaceOf,
  withPace,
  withPause,
} from '../../../src/los/rules/narration.js';
import { cardsOf } from '../samples.js';

const DRAWN = cardsOf('m+1 m+2 H');
/** The countdown starts at 1000, and the poem at 4000. */
const TEMPO = tempoFrom(-3, 1000, 2000);
const BEATS = range(9).map((step) => step - 3);
const TIMES = [1000, 2000, 3000, 4000, 5400, 6000, 7400, 8000, 9400];

test('three seconds are counted down, and then the last word of each line comes after 70% of it', () => {
  expect(BEATS.map((beat) => timeOf(TEMPO, beat))).toEqual(TIMES);
  expect(timeOf(tempoFrom(-3, 0, 500), 0)).toBe(1500);
});

test('a beat is due from its very millisecond, but the bang is left to the deadline', () => {
  expect(TIMES.map((time) => beatAt(time, DRAWN, TEMPO))).toEqual([-3, -2, -1, 0, 1, 2, 3, 4, 4]);
  expect(TIMES.map((time) => beatAt(time - 1, DRAWN, TEMPO))).toEqual([-3, -3, -2, -1, 0, 1, 2, 3, 4]);
});

test('a card is laid with each last word, and the hunter never', () => {
  const narrations = BEATS.map((beat) => narrationOn(beat, DRAWN, TEMPO));
  expect(narrations.map(({ laid }) => laid.length)).toEqual([0, 0, 0, 0, 1, 1, 2, 2, 2]);
  expect(narrations.slice(-2)).toMatchObject([
    { beat: 4, since: 8000, isBang: false, isPaused: false },
    { beat: 5, since: 9400, isBang: true, isPaused: false },
  ]);
});

test('a pause holds the beat, and puts the later ones off by its length', () => {
  const paused = withPause(TEMPO, true, 5500);
  expect([beatAt(9000, DRAWN, paused), timeOf(paused, 2), narrationOn(1, DRAWN, paused).isPaused]).toEqual([
    1,
    undefined,
    true,
  ]);
  expect(timeOf(withPause(paused, false, 8500), 2)).toBe(9000);
});

test('a new pace starts the beat at hand over, and ends no pause', () => {
  expect([1, 2].map((beat) => timeOf(withPace(TEMPO, 1000, DRAWN, 5500), beat))).toEqual([5500, 5800]);
  expect(withPace(withPause(TEMPO, true, 5500), 1000, DRAWN, 7000)).toEqual({
    pace: 1000,
    origin: 6300,
    pausedAt: 7000,
  });
});

test('a step of pace goes to the next one', () => expect([slower(2500), faster(2500)]).toEqual([3000, 2000]));

test('the trial round has set cards, and is read at half the speed', () => {
  expect(cardsCode(TRIAL_DRAWN)).toBe('ST/_:+2 _/CD:+3 MOOSE:+2 BD/_:-1 BU/_:+3 _/CD:+2 HUNTER');
  expect([2500, 40_000].map(trialPaceOf)).toEqual([5000, 60_000]);
});
