import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { seasonOf } from '../../../src/shared/league/season.js';
import { recordsOf, winsOverTime } from '../../../src/shared/league/season-page.js';
import { LACKS_BROWSER, openBrowser } from '../../support/browser.js';
import { house, record, table } from '../../support/club.js';
import { AWKWARD_NAMES } from '../../support/properties.js';
import { folderWith, run } from '../../support/run.js';

it("a player's record has the best score, the longest run of wins and the usual rival", () => {
  const game = (players, day) => ({
    files: [`${day}`],
    name: null,
    date: `2026-01-0${day + 1}`,
    rounds: [''],
    finishes: [...players].map((player, seat) => ({ player, place: seat + 1, points: day - seat, seat, plays: [''] })),
  });
  const season = seasonOf(['AB', 'BA', 'AC', 'CB', 'AB'].map(game));
  expect(recordsOf(season)[0]).toMatchObject({
    player: 'A',
    mostPoints: 4,
    longestRun: 2,
    rival: { player: 'B', ahead: 2, behind: 1 },
  });
  expect(
    winsOverTime(
      season.games.map((one) => [one]),
      'A',
    ),
  ).toEqual([1, 1, 2, 2, 3]);
});

describe.skipIf(LACKS_BROWSER)("the season's page", () => {
  const NAMES = [...AWKWARD_NAMES, 'Bartoloměj'.repeat(9)];
  const GAMES = {
    home: [
      'score',
      (players, date) =>
        table(
          players.map((name, seat) => house(name, 4 - seat)),
          { date, game: NAMES[2] },
        ),
      2,
    ],
    los: ['replay', (players, date) => record(players, { date }), 1],
  };

  it('fits a phone, loads nothing, and keeps names as text, for both games', async () => {
    const browser = await openBrowser();
    for (const [game, [command, fileOf, pictures]] of Object.entries(GAMES)) {
      const files = range(NAMES.length).map((day) => [
        `secret-${day}.json`,
        fileOf([NAMES[day], NAMES.at(day - 1)], `2026-03-1${day}`),
      ]);
      const cwd = folderWith(Object.fromEntries(files));
      expect(run(game, [command, '--standings', '.', '-o', 'season.html', '--lang', 'cs'], { cwd }).status).toBe(0);
      const html = readFileSync(join(cwd, 'season.html'), 'utf8');
      expect(html).not.toMatch(/secret-|<script|\ssrc=|href="[^#]|url\((?!#)/);

      const page = await browser.open('about:blank');
      await page.setContent(html);
      expect(await page.locator('tbody th').allTextContents()).toEqual(
        expect.arrayContaining(AWKWARD_NAMES.toSpliced(3, 1)),
      );
      expect(await page.locator('.game svg[role=img]').count()).toBe(pictures * NAMES.length);
      expect(await page.locator('header').textContent()).toContain('10. března 2026 – 18. března 2026');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const runnerUp = page.locator('.game li + li bdi', { hasText: 'Bartoloměj' }).first();
      expect((await runnerUp.boundingBox()).width).toBeGreaterThan(100);
      const isDrawn = (svg) => svg.checkVisibility({ contentVisibilityAuto: true });
      expect(await page.locator('.game svg[role=img]').last().evaluate(isDrawn)).toBe(true);
    }
  });
});
