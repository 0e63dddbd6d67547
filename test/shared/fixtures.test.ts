import { describe, expect, it } from 'vitest';
import { runPlanFixture } from '../../src/home/check/verify.command.js';
import { HOME_FILES } from '../../src/home/formats/file-kinds.js';
import { LOS_FILES } from '../../src/los/formats/file-kinds.js';
import { runRecordFixture } from '../../src/los/replay/model.js';
import { runFixture } from '../../src/shared/fixtures/model.js';
import { inputFile } from '../../src/shared/library.js';
import { bungalow, tableOf, withRoom } from '../support/plans.js';

const HOME_FIXTURES = { files: HOME_FILES, run: runPlanFixture };
const LOS_FIXTURES = { files: LOS_FILES, run: runRecordFixture };

const BROKEN_TWICE = withRoom('sauna', { size: '2x2' }, withRoom('parents', { turn: 90 }));

const expecting = (expectation, plan = bungalow()) => ({ ...plan, expect: expectation });
const resultOf = (file, isUpdating = false, game = HOME_FIXTURES) =>
  runFixture(inputFile(file), game, isUpdating, 'en');
const updatedExpect = (file, game) => JSON.parse(resultOf(file, true, game).text).expect;

describe('a fixture', () => {
  it.each([
    [
      'passed',
      expecting(
        {
          violations: [
            ['Window-Blocked', 'PARENTS'],
            ['overlap', 'garage', 'sauna'],
          ],
        },
        BROKEN_TWICE,
      ),
    ],
    ['failed', expecting({ violations: [['window-blocked', 'parents']] }, BROKEN_TWICE)],
    [
      'failed',
      expecting(
        {
          violations: [
            ['window-blocked', 'parents'],
            ['overlap', 'sauna', 'garage'],
          ],
        },
        BROKEN_TWICE,
      ),
    ],
    ['failed', expecting({ points: { beds: 2 } }, BROKEN_TWICE)],
    ['passed', expecting({ points: { perimeter: null }, errors: [] })],
    ['failed', expecting({ points: { kitchen: null } })],
    ['passed', expecting({ status: 'unreadable', errors: ['bad-cell'] }, withRoom('bath', { at: '?' }))],
    ['failed', expecting({ violations: [] }, withRoom('bath', { at: '?' }))],
    ['passed', '{ "rooms": [] "expect": { "errors": ["bad-json"] } }'],
    ['passed', expecting({ houses: [{ place: 1, points: { perimeter: 3 } }] }, tableOf(bungalow(), bungalow()))],
    ['failed', expecting({ houses: [{}, {}, { place: 1 }] }, tableOf(bungalow(), bungalow()))],
    ['unreadable', expecting({})],
    ['unreadable', expecting({ points: {} })],
    ['unreadable', expecting({ totl: 15 })],
    ['unreadable', expecting({ points: { bed: 2 } })],
    ['unreadable', expecting({ violations: [['overlaps']] })],
    ['unreadable', { ...bungalow(), expcet: { total: 15 } }],
    ['unreadable', '{ "rooms": [ }'],
    ['skipped', bungalow()],
    ['skipped', { players: ['Ann', 'Bob'], rounds: [], expect: { places: { Ann: 1 } } }],
  ])('gives %s for case %#', (outcome, file) => {
    expect(resultOf(file).status).toBe(outcome);
  });
});

describe('an update', () => {
  it('drops the values that no longer exist, and never leaves an empty expect', () => {
    expect(updatedExpect(expecting({ total: 15, points: { beds: 2 } }, BROKEN_TWICE))).toEqual({ total: null });
    expect(updatedExpect(expecting({ points: { beds: 2, kitchen: 2 } }))).toEqual({ points: { beds: 2 } });
    expect(updatedExpect(expecting({ points: { beds: 2 } }, BROKEN_TWICE)).violations).toHaveLength(2);
  });

  it('rewrites the errors of a file that is meant to be unreadable', () => {
    expect(updatedExpect(expecting({ errors: ['bad-size'] }, withRoom('bath', { at: '?' })))).toEqual({
      errors: ['bad-cell'],
    });
  });

  it('takes players for players, whatever they are called', () => {
    const game = { players: ['errors', '__proto__'], rounds: [] };
    const full = updatedExpect(game, LOS_FIXTURES);
    expect(Object.entries(full.places)).toEqual([
      ['errors', 1],
      ['__proto__', 1],
    ]);
    expect(resultOf({ ...game, expect: full }, false, LOS_FIXTURES).status).toBe('passed');
    expect(updatedExpect({ ...game, expect: { places: { Errors: 2 } } }, LOS_FIXTURES)).toEqual({
      places: { Errors: 1 },
    });
  });
});
