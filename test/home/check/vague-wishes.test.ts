import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { vagueWishWarnings } from '../../../src/home/check/vague-wishes.js';
import { anyLegalDoors } from '../../../src/home/solver/doors.js';
import { judgeHouse } from '../../../src/home/solver/verdict.js';
import { readJson } from '../play/games.js';

const searched = vi.hoisted(() => ({ steps: 0, wholeSearches: 0 }));

vi.mock('../../../src/home/solver/doors.js', async (importOriginal) => {
  const doors = await importOriginal();
  return {
    ...doors,
    bestDoors(plan) {
      searched.wholeSearches++;
      return doors.bestDoors(plan);
    },
    *placingDoors(...args) {
      for (const step of doors.placingDoors(...args)) {
        searched.steps++;
        yield step;
      }
    },
  };
});

it('a warning about a vague word does not repeat a long search for doors', () => {
  const [{ plan }] = unwrap(readJson(JSON.parse(readFileSync('test/home/build/doors-16.json', 'utf8')))).houses;
  const verdict = { ...judgeHouse({ ...plan, doors: anyLegalDoors(plan) }), hasPlacedDoors: true };
  vagueWishWarnings(plan, [verdict]);
  expect(searched).toEqual({ steps: 2000, wholeSearches: 0 });
});
