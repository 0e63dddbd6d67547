import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rngFor } from '../../src/engine/shuffle.js';
import { LESSON_LENGTH } from '../../src/los/rules/narration.js';
import { LACKS_BROWSER, openBrowser, tap as tapControl } from '../support/browser.js';
import { connect } from '../support/client.js';
import { startHost } from '../support/host.js';
import { narratorAt } from '../support/los-remote.js';
import { folderWith } from '../support/run.js';
import { tapperOn } from '../support/tapper.js';
import { inTerminal } from '../support/terminal.js';
import { IS_THOROUGH } from '../support/thorough.js';

const SEED = 'taps';

/** A game at a terminal, where the podium offers a rematch, and a narrator whose choices come from the seed. */
async function narratorOf(browser, flags, isDouble) {
  const savePath = join(folderWith(), 'game.json');
  const hosting = ['--phones', '--host', '127.0.0.1', '--port', '0', '--save', savePath];
  const terminal = inTerminal(
    'los',
    ['play', 'Ann', 'Bob', 'Cyd', '--piles', '4', '--seed', SEED, ...flags, ...hosting],
    {
      width: 120,
      height: 40,
      env: { REFEREE_HOME: folderWith() },
    },
  );
  const ADDRESS = /127\.0\.0\.1:\d+\/\w+/;
  const address = `http://${ADDRESS.exec(await terminal.waitFor(ADDRESS))[0]}`;
  const [page, other] = [await browser.open(address), await connect(address)];
  const finger = tapperOn(page, isDouble ? SEED : undefined);
  const draw = rngFor(SEED, 'choices');
  const { button, at } = narratorAt(page);
  const tap = async (...names) => {
    for (const name of names) await finger.tap(button(name).last());
  };
  const tapAny = async (selector) => {
    const all = page.locator(selector);
    await all.first().waitFor();
    await finger.tap(all.nth(draw(await all.count())));
  };
  const phase = () => page.locator('[data-phase]').getAttribute('data-phase');
  const enterAll = async () => {
    await at('pose');
    while ((await phase()) !== 'scores') await tapAny('.phone-tiles button, .phone-shortcuts button');
  };
  const bet = () => tapAny('.phone-list button');
  const saved = () =>
    JSON.parse(readFileSync(savePath, 'utf8'), (key, value) =>
      ['time', 'id', 'date'].includes(key) ? undefined : value,
    );
  await tap('Start the game');
  return { page, other, finger, button, tap, tapAny, bet, enterAll, saved };
}

async function firstGame({ page, other, finger, button, tap, tapAny, bet, enterAll }) {
  await tap('Next', 'Back', ...Array(LESSON_LENGTH - 1).fill('Next'), 'Try a slow round', 'Start the poem', 'Pause');
  await finger.once(button('faster'));
  await tap('Deal this round afresh', 'Start the poem', 'Pause', 'Go on');
  await other.until(({ view }) => view.pace === 8000);
  expect(await other.play({ move: 'pace', pace: 0 })).toEqual([]);
  await enterAll();
  await tap('Start the game');
  const round = async () => {
    await bet();
    await tap('Start the poem');
    await enterAll();
  };
  await round();
  await finger.tap(page.locator('summary').first());
  await tap('Correct the pose', 'Bush', 'Undo', 'Redo', 'Next round');
  await round();
  await tap('Menu', 'Deal this round afresh', 'Deal this round afresh', 'Start the poem');
  await enterAll();
  await tap('Next round');
  await round();
  await tap('Next round');
  await tapAny('.phone-list button');
  await round();
  await tap('Menu', 'End the game now, with a ranking', 'End the game now, with a ranking');
}

async function boxGame({ page, finger, button, tap, tapAny, bet, enterAll }) {
  await bet();
  await tap('Bush');
  await tapAny('.phone-tiles button');
  await tap('Undo');
  await enterAll();
  await tap(
    'Next round',
    'Menu',
    'Someone sits out or goes to bed',
    'Ann',
    'Menu',
    'Someone joins or comes back',
    'Ann',
  );
  await bet();
  await enterAll();
  await tap('Menu', 'Correct any round');
  await finger.once(button('Earlier round'));
  await tap('Pile 2', 'ears', 'Back', 'moose', '+2', 'Done', 'Next round');
  await bet();
  await enterAll();
  await tap('Who has won?');
  await page.locator('.phone-ranking').waitFor();
}

describe.skipIf(LACKS_BROWSER)('los on a phone', () => {
  test.runIf(IS_THOROUGH).each([
    ['a first game', ['--variant', 'first', '--pace', '60'], firstGame, 4],
    ['a game with a box', ['--box', '--turns', '1'], boxGame, 3],
  ])(
    '%s ends with the same save when every control is tapped twice',
    { timeout: 900_000 },
    async (_, flags, walk, rounds) => {
      const browser = await openBrowser();
      const played = async (isDouble) => {
        const narrator = await narratorOf(browser, flags, isDouble);
        await walk(narrator);
        await narrator.tap('Rematch', 'Cancel');
        expect([narrator.other.view.phase, await narrator.page.getByRole('dialog').count()]).toEqual(['over', 0]);
        return narrator.saved();
      };
      const [single, double] = await Promise.all([false, true].map(played));
      expect(single.rounds).toHaveLength(rounds);
      expect(double).toEqual(single);
    },
  );

  test('halfway through a pose, Undo and the browser’s Back take back one answer, and Back warns before it leaves', async () => {
    const host = await startHost('los', ['Ann', 'Bob', '--box']);
    const page = await (await openBrowser()).open(host.joinUrl);
    const { tap, button } = narratorAt(page);
    await tap('Start the game', 'Bush');
    for (const takeBack of [() => tap('Undo'), () => page.evaluate(() => history.back())]) {
      await tap('branched antler up');
      await page.getByText('Which picture is it?').waitFor();
      await takeBack();
      await button('branched antler up').waitFor();
    }
    expect(host.saved().play.moves).toMatchObject([{ move: 'pose', pose: 'bush' }]);
    await tap('Bush');
    await page.evaluate(() => history.back());
    await page.getByText('Press Back again to leave').waitFor();
  });

  test('cut off, Undo takes back the unsent pose; once the host has closed, no correction is offered', async () => {
    const host = await startHost('los', ['Ann', 'Bob', '--box', '--piles', '4']);
    const [page, other] = [await (await openBrowser()).open(host.joinUrl), await connect(host.joinUrl)];
    const { tap, at, button, labelsOf } = narratorAt(page);
    await tap('Start the game');
    await at('pose');
    page.link.cut();
    await page.getByText('Cut off').waitFor();
    for (const label of [...labelsOf({ left: 'BU', right: 'BU' }), 'Undo']) await tapControl(button(label));
    page.link.mend();
    await tap('Bush');
    expect(host.saved().play.moves).toMatchObject([{ player: 1, pose: 'bush' }]);

    await other.until(({ view }) => view.poses[0]);
    const cards = [0, 1, 2, 3].map((pile) => ({ move: 'card', round: 0, pile, card: 'HUNTER' }));
    await other.play({ move: 'pose', round: 0, player: 0, pose: 'bush' }, ...cards, { move: 'end' });
    await page.getByText('has been closed').waitFor();
    await tapControl(button('Menu'));
    await button('English').waitFor();
    expect([await button('Correct any round').count(), await button('Undo').isDisabled()]).toEqual([0, true]);
  });

  test('the bang covers the phone, so that a tap meant for the poem enters no pose', async () => {
    const cwd = folderWith({ 'deck.txt': 'HUNTER\n'.repeat(9) });
    const host = await startHost('los', ['Ann', 'Bob', '--piles', '4', '--deck', 'deck.txt', '--pace', '1'], { cwd });
    const page = await (await openBrowser()).open(host.joinUrl);
    const { tap, at } = narratorAt(page);
    await tap('Start the game');
    await page.evaluate(() => {
      const look = () => {
        const bush = document.querySelector('.phone-shortcuts button')?.getBoundingClientRect();
        if (bush)
          window.overBush ??= document.elementFromPoint(bush.x + 20, bush.y + 20).closest('.bang, button').textContent;
      };
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
    await tap('Start the poem');
    await at('pose');
    expect(await page.evaluate('window.overBush')).toContain('BANG!');
  });
});
