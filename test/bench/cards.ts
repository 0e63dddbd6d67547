import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Chalk } from 'chalk';
import { range, sumOf } from '../../src/engine/lists.js';
import { POEMS } from '../../src/los/content/poems.js';
import { dealLines } from '../../src/los/poem/terminal.js';
import { COUNTDOWN_BEATS, tempoFrom, timeOf } from '../../src/los/rules/narration.js';
import { launchChromium } from '../support/chromium.js';
import { connect } from '../support/client.js';
import { percentile } from '../support/figures.js';
import { spawnHost } from '../support/host-process.js';
import { pathOf } from '../support/programs.js';

const PACE = 600;
const ROUNDS = 6;
const PILES = 8;
const TV = { viewport: { width: 1920, height: 1080 } };

const wallClock = () => performance.timeOrigin + performance.now();

/** In the page: numbers each new card or hunter, and notes when it came, and has the browser report when its title was drawn. */
function watch() {
  Object.assign(window, { cameAt: [], shownAt: [] });
  let last = null;
  new MutationObserver(() => {
    const newest = document.querySelector('.newest, .bang');
    if (newest !== null && newest !== last) {
      newest.querySelector('b, h1').setAttribute('elementtiming', window.cameAt.length);
      window.cameAt.push(performance.timeOrigin + performance.now());
    }
    last = newest;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['class'] });
  new PerformanceObserver((list) => {
    for (const { identifier, renderTime } of list.getEntries())
      window.shownAt.push([Number(identifier), performance.timeOrigin + renderTime, window.cameAt[identifier]]);
  }).observe({ type: 'element' });
}

/** Each card's number, when it was drawn and when it came. A card that covers its twin changes nothing, and has none. */
const shownIn = (page) =>
  page.evaluate(() => {
    window.cameAt = [];
    return window.shownAt.splice(0);
  });

/** The schedule is counted from when the start was sent, so that a card is never found earlier than it was. */
async function round(phone, page) {
  const tempo = tempoFrom(-COUNTDOWN_BEATS, wallClock(), PACE);
  await phone.play({ move: 'start' });
  const { laid } = await phone.until(({ view }) => view.phase === 'pose' && view.narration);
  await sleep(2 * PACE);
  const shown = await shownIn(page);
  const delays = shown.map(([card, time]) => ({ card, ms: time - timeOf(tempo, 2 * card + 1) }));
  const arrivals = shown.map(([card, , time]) => time - timeOf(tempo, 2 * card + 1));
  await phone.play({ move: 'redeal' });
  await sleep(PACE);
  const [cards, bangs] = [false, true].map((isBang) =>
    delays.flatMap(({ card, ms }) => ((card === laid.length) === isBang ? ms : [])),
  );
  return { laid, cards, bangs, arrivals };
}

async function tableRounds(browser, scratch) {
  const args = ['Ann', 'Bob', '--seed', '7', '--piles', PILES, '--pace', PACE / 1000, '--port', 0].map(String);
  const host = await spawnHost('bin/los.js', args, { env: { ...process.env, REFEREE_HOME: scratch } });
  try {
    const [phone, page] = [await connect(host.joinUrl), await browser.newPage(TV)];
    await phone.ask({ type: 'start' });
    await page.goto(host.tableUrl);
    await page.locator('.race').waitFor();
    await page.evaluate(watch);
    const rounds = [];
    for (const _ of range(ROUNDS)) rounds.push(await round(phone, page));
    await page.close();
    return rounds;
  } finally {
    await host.kill();
  }
}

/** The least that any page has to do: swap one word on a timer of its own. */
async function bareDelays(browser, count) {
  const page = await browser.newPage(TV);
  await page.evaluate(watch);
  const dueAt = range(count).map((card) => wallClock() + 500 + card * 103);
  await page.evaluate((times) => {
    const show = () => (document.body.innerHTML = '<div class="newest"><h1>card</h1></div>');
    for (const time of times) setTimeout(show, time - performance.timeOrigin - performance.now());
  }, dueAt);
  await sleep(dueAt.at(-1) - wallClock() + 500);
  return (await shownIn(page)).map(([card, time]) => time - dueAt[card]);
}

function terminalTimes(rounds) {
  const ctx = { lang: 'en', paint: new Chalk({ level: 2 }), width: 200, height: 55 };
  return rounds.flatMap(({ laid }) =>
    laid.map((_, card) => {
      const start = performance.now();
      dealLines({ laid: laid.slice(0, card + 1), poem: POEMS.en, beat: 2 * card + 1 }, '', ctx);
      return performance.now() - start;
    }),
  );
}

export default async function cards() {
  if (pathOf('chromium') === undefined) return 'Skipped: there is no chromium on the PATH.';
  const [scratch, browser] = [mkdtempSync(join(tmpdir(), 'referee-bench-')), await launchChromium()];
  try {
    const rounds = await tableRounds(browser, scratch);
    const laid = rounds.flatMap(({ cards }) => cards);
    const bare = await bareDelays(browser, laid.length);
    const row = (what, times) =>
      `| ${what} | ${[0.5, 0.95].map((share) => `${percentile(times, share).toFixed(0)} ms`).join(' | ')} | ${Math.max(...times).toFixed(0)} ms | ${(percentile(times, 0.5) / percentile(bare, 0.5)).toFixed(1)}× |`;
    return [
      '| After its schedule (target 50 ms) | Median | 95th percentile | Worst | Median against a bare page |',
      '|---|---|---|---|---|',
      row(
        "a card or the hunter is in the table's page",
        rounds.flatMap(({ arrivals }) => arrivals),
      ),
      row('a card is drawn', laid),
      row(
        'the hunter is drawn',
        rounds.flatMap(({ bangs }) => bangs),
      ),
      row('a bare page swaps a word on its own timer', bare),
      row("a terminal's lines for 200×55 are ready", terminalTimes(rounds)),
      '',
      `${laid.length} of ${sumOf(rounds, (own) => own.laid.length)} cards were reported, in ${ROUNDS} rounds on ${PILES} piles; Chromium at 1920×1080 with no GPU, on loopback.`,
    ].join('\n');
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
