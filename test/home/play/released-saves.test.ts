import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stateOf } from '../../../src/engine/moves.js';
import { unwrap } from '../../../src/engine/result.js';
import { judgeTable } from '../../../src/home/referee/verdict.js';
import { completed } from '../../../src/home/referee/work-in-progress.js';
import { reread } from './games.js';

const FOLDER = 'fixtures/saves/home';

describe.each(readdirSync(FOLDER))('the released save %s', (name) => {
  const json = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));

  it('resumes with the same scores', () => {
    const verdicts = judgeTable(stateOf(unwrap(reread(json)).log).houses.map(completed));
    expect(verdicts.map(({ sheet, place }) => [sheet?.total ?? null, place])).toEqual(
      json.expect.houses.map(({ total, place }) => [total, place]),
    );
  });
});
