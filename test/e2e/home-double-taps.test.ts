import { describe, expect, test } from 'vitest';
import { builtRooms } from '../../src/home/rules/plan.js';

import { button, designFor, inDialog, lay, sitDown, takeTurns } from '../home/play/phone-player.js';
import { LACKS_BROWSER, openBrowser } from '../support/browser.js';
import { startHost } from '../support/host.js';
import { folderWith } from '../support/run.js';
import { tapperOn } from '../support/tapper.js';
import { IS_THOROUGH } from '../support/thorough.js';

// Whole games in which every control is tapped twice. Only those that count each tap on purpose are tapped once.

const SEED = 'double taps';
const LONG = { skip: LACKS_BROWSER || !IS_THOROUGH, timeout: 900_000 };

/** A player whose `press` and `choose` tap buttons by name, on the page and in its dialog. */
async function playerAt(browser, host, name, seed) {
  const player = await sitDown(browser, host.joinUrl, name);
  const { tap, once } = tapperOn(player.page, seed && `${seed} ${name}`);
  const tapsIn =
    (find) =>
    async (...names) => {
      for (const each of names) await tap(find(player.page, each).first());
    };
  return Object.assign(player, { tap, once, press: tapsIn(button), choose: tapsIn(inDialog) });
}

/** A save without what two plays of one game differ in: its id, the times, and who of several was quicker. */
function comparable({ houses, family, play }) {
  const moves = play.moves.map(({ time, ...move }) => move);
  return {
    houses,
    family,
    isFinished: play.finished,
    moves: moves.toSorted((a, b) => `${a.by}`.localeCompare(`${b.by}`)),
  };
}

async function expectOneSave(walk) {
  const browser = await openBrowser();
  const [single, double] = await Promise.all([undefined, SEED].map((seed) => walk(browser, seed)));
  expect(comparable(single).isFinished).toBe(true);
  expect(comparable(double)).toEqual(comparable(single));
}

async function seeResult({ page, press }) {
  await press('To the result');
  expect([await page.locator('.winner').count(), await page.getByRole('dialog').count()]).toEqual([1, 0]);
}

/** For a sign that lets touches through to the plot. */
const spotOf = (sign) => ({
  waitFor: () => sign.waitFor(),
  boundingBox: () => sign.boundingBox(),
  tap: () => undefined,
});

const takeFromPile = ({ page, tap }, turn) => tap(page.locator('.pile').nth(turn % 5));

/** The first room is laid by a tap on the tile and one on the plot, and the rest are dragged. */
async function build(player) {
  const { page, tap, once, press, choose } = player;
  const design = designFor(player);
  const [first] = builtRooms(design);
  await once(page.locator(`[data-tile="${first.id}"]`));
  await tap(page.locator('.plot'));
  await player.until(({ own }) => builtRooms(own.house).length === 1);
  for (const room of builtRooms(design)) await lay(player, room);
  await once(button(page, 'Undo'));
  await once(button(page, 'Redo'));
  await tap(page.locator('.verdict'));
  await choose('Close');
  await press('Doors');
  const doors = page.locator('.door-choice[aria-pressed=true]:not(:has(.is-entrance))');
  await tap(spotOf(page.locator('.door-spot .is-there:not(.is-entrance)').first()));
  await press('Place doors for me');
  await tap(doors.first());
  await press('Place doors for me');
  await press('Rooms', 'Done');
  await choose('Keep building');
  await press('Done');
  await choose('Done');
}

describe('double taps end in the save that single taps give', () => {
  test.each(['first', 'full'])('in a %s game against a bot', LONG, (variant) =>
    expectOneSave(async (browser, seed) => {
      const host = await startHost('home', [
        'Ann',
        '--bots',
        '1',
        '--level',
        'easy',
        '--variant',
        variant,
        '--seed',
        'taps',
      ]);
      const ann = await playerAt(browser, host, 'Ann', seed);
      const { page, tap, press, choose } = ann;
      await press('What scores');
      await choose('Close');
      await press('I am ready');
      if (variant === 'full') await press('Hide the wishes');
      await takeTurns(ann, 'first-wave', (turn) => takeFromPile(ann, turn));
      if (variant === 'full') {
        for (const index of [0, 1]) await tap(page.locator('.tile-card').nth(index));
        await press('Discard 2');
        await takeTurns(ann, 'second-wave', async (turn) => {
          if (turn === 0) return tap(page.locator('.discarded .tile-card').first());
          if (turn === 1) return takeFromPile(ann, turn);
          await press('Pass');
          await choose('Pass');
        });
      }
      await ann.until(({ phase, seats }) => phase === 'building' && seats[1].status === 'idle');
      await build(ann);
      await seeResult(ann);
      return host.saved();
    }),
  );

  test('in a game with paper tiles and a judged wish', LONG, () =>
    expectOneSave(async (browser, seed) => {
      const son = { code: 'SON-1', role: 'son', wishes: [{ text: 'a view of the pond' }] };
      const set = `${folderWith({ 'set.json': { format: 'home-set/1', extends: 'standard-1', clients: [son] } })}/set.json`;
      const game = ['--box', '--family', 'MOT-1,FAT-1,SON-1,DAU-1', '--plot', 'PLOT-1', '--seed', 'taps', '--set', set];
      const host = await startHost('home', ['Ann', 'Bob', '--variant', 'full', '--rules', 'literal', ...game]);
      const [ann, bob] = [await playerAt(browser, host, 'Ann', seed), await playerAt(browser, host, 'Bob', seed)];
      await ann.press('I am ready', 'Not yet', 'I am ready');
      await bob.press('I am ready', 'Hide the wishes', 'Turn the hourglass');
      expect(bob.view.phase).toBe('last-builder');
      await ann.until(({ hourglass }) => hourglass === null);
      await ann.press('Enter the houses', 'Begin', 'Change the plot');
      await ann.choose('Describe another plot', 'East', 'Use it');
      await ann.press('Add a tile');
      await ann.choose('Living room', 'Describe another tile', 'north 2', /^Items/);
      await ann.once(inDialog(ann.page, 'piano: more'));
      await ann.choose('Add it');
      await ann.press('Correct a tile');
      await ann.choose(/^Living room/, 'Correct its description', 'west 1', 'Use it');
      await ann.press('Done');
      await ann.choose('Done');
      await ann.press('Keep building', 'Done');
      await ann.choose('Done');

      await bob.press('Begin', 'Add a tile');
      await bob.choose('Hall', /HAL-1,/);
      await bob.press('Done');
      await bob.choose('Done');
      await bob.press('Yes', 'No');
      await seeResult(bob);
      return host.saved();
    }),
  );
});
