import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { seasonOf } from '../../../src/shared/league/season.js';
import { scoresOverTime } from '../../../src/shared/league/season-chart.js';
import { recordsOf } from '../../../src/shared/league/season-page.js';
import { writeSeason } from '../../bench/season.js';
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
    byPoints: [
      { points: 4, game: 4 },
      { points: 2, game: 2 },
      { points: 0, game: 0 },
      { points: 0, game: 1 },
    ],
    longestRun: 2,
    rival: { player: 'B', ahead: 2, behind: 1 },
  });
  const evenings = season.games.map((one) => [one]);
  expect(scoresOverTime(evenings, 'A', { by: 'wins' })).toEqual([0, 1, 1, 2, 2, 3]);
  expect(scoresOverTime(evenings, 'C', { by: 'mean-place' })).toEqual([undefined, undefined, undefined, 2, 1.5, 1.5]);
  expect(scoresOverTime(evenings, 'B', { by: 'place-points', placePoints: [3, 1], best: 2 })).toEqual([
    0, 1, 4, 4, 4, 4,
  ]);
});

function pageOf(cwd) {
  expect(run('home', ['score', '--standings', 'club', '-o', 'season.html'], { cwd }).status).toBe(0);
  return readFileSync(join(cwd, 'season.html'), 'utf8');
}

const clubPage = () =>
  pageOf(
    folderWith({
      'club/club.json': {
        format: 'club/1',
        name: 'Ria & <Co>',
        ranking: { by: 'place-points', placePoints: [4, 1] },
        home: { results: ['paper.csv'] },
      },
      'club/paper.csv': 'date,game,player,points\n2026-03-01,1,Procházka,90\n2026-03-01,1,Ria,17\n',
      'club/a.json': table([house('Ria', 4), house('Procházka', 1)], { date: '2026-03-08' }),
      'club/b.json': table([house('Ria', 2, { adjust: [{ points: -2, why: '<i>late' }] }), house('Procházka', 4)], {
        date: '2026-03-15',
      }),
    }),
  );

it("a club's page has its name and ranking, dates, rulings and results without plans", () => {
  const text = clubPage().replace(/<[^>]*>/g, '');
  for (const expected of [
    'Ria &amp; &lt;Co&gt;',
    'Procházka9 place points',
    'Most place points first',
    'Game 1 1 March 2026 · result only1Procházka90 points · 4 for the place',
    "Organiser's ruling −2: &lt;i&gt;late",
  ]) {
    expect(text).toContain(expected);
  }
});

it('a page holds each drawing once, and every link and reference leads somewhere', () => {
  const cwd = folderWith({});
  writeSeason(join(cwd, 'club'), 12, true);
  const html = pageOf(cwd);
  const found = (pattern) => [...html.matchAll(pattern)].map(([, value]) => value);
  const ids = new Set(found(/ id="([^"]*)"/g));
  expect(found(/ href="#([^"]*)"/g).filter((target) => !ids.has(target))).toEqual([]);
  expect(found(/(>ROAD<)/g).length).toBeLessThanOrEqual(6);
  expect(html.length / 12).toBeLessThan(30_000);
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

  it("leads from a name to that player's best house and games, and gives every plan a phone's width", async () => {
    const page = await (await openBrowser()).open('about:blank');
    await page.setContent(clubPage());
    const follow = async (link) => page.locator(await link.getAttribute('href'));
    const card = await follow(page.locator('tbody a', { hasText: 'Procházka' }));
    expect(await card.locator('.form a').allTextContents()).toEqual(['11 Mar', '28 Mar', '115 Mar']);
    expect(await (await follow(card.locator('dd a').first())).textContent()).toContain('90 points');
    const best = await follow(card.locator('figure a'));
    expect(await best.getAttribute('id')).toBe('game-3-2');
    expect(await card.locator('svg').innerHTML()).toBe(await best.locator('svg').innerHTML());
    for (const plan of await page.locator('.game svg').all())
      expect((await plan.boundingBox()).width).toBeGreaterThan(320);
  });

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
