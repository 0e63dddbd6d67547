import { expect, it } from 'vitest';
import { resultsModel, reviewModel, scoringSteps } from '../../../src/home/results/model.js';
import { judgeTable } from '../../../src/home/solver/verdict.js';
import { housesOf, newLog, until, viewOf } from '../play/games.js';
import { playing } from '../play/hot-seat.js';

const over = until('over', newLog());
const NO_EXTRAS = { reviews: [], takenBack: [0, 0] };

it('scores in steps that add up to the totals', () => {
  const steps = scoringSteps(viewOf(over), 'en');
  judgeTable(housesOf(over)).forEach(({ sheet }, seat) => {
    expect(steps.reduce((sum, { scores }) => sum + scores[seat].points, 0)).toBe(sheet.total);
    expect(steps.at(-1).scores[seat].total).toBe(sheet.total);
  });
});

it('names whoever put a seen tile back', () => {
  const { notes } = resultsModel(viewOf(over), { ...NO_EXTRAS, takenBack: [0, 2] }, 'en');
  expect(notes).toContain('Seen tiles put back by an undo: Bob 2×.');
});

it('is drawn whole by the terminal', () => {
  const { headline, ranking, notes } = resultsModel(viewOf(over), NO_EXTRAS, 'en');
  const text = playing(over).text().replace(/\s+/g, ' ');
  const rows = ranking.map(({ place, name, total }) => `${place} ${name} ${total}`);
  for (const line of [headline, ...rows, ...notes]) expect(text).toContain(line);
});

it('names only the illegal house at a table that cannot be scored', () => {
  const { result, ...rest } = viewOf(over);
  const empty = { ...result.houses[1], rooms: [], doors: [], entrance: null };
  const view = { ...rest, result: { ...result, houses: result.houses.with(1, empty) } };
  const { isScored, headline, ranking } = resultsModel(view, NO_EXTRAS, 'en');
  expect([isScored, headline.includes('Ann'), headline.includes('Bob')]).toEqual([false, false, true]);
  expect(ranking.map(({ place }) => place)).toEqual(['–', '–']);
  expect(scoringSteps(view, 'en')).toEqual([]);
  expect(reviewModel(view, NO_EXTRAS, 1, 0, 'en')).toMatchObject({ total: 'illegal', proof: undefined });
});
