import { describe, expect, test } from 'vitest';
import { kindTitle } from '../../src/home/art/words.js';
import { standardSet } from '../../src/home/content/sets.js';
import { builtRooms } from '../../src/home/rules/plan.js';
import { fingerFor, flick, middleOf, tapOn } from '../home/play/gestures.js';
import {
  button,
  chooseEntrance,
  designFor,
  handIn,
  inDialog,
  lay,
  layoutIn,
  roomOn,
  sitDown,
  takeTile,
  takeTurns,
} from '../home/play/phone-player.js';
import { LACKS_BROWSER, openBrowser, smallTargets } from '../support/browser.js';
import { startHost } from '../support/host.js';
import { folderWith, run } from '../support/run.js';
import { inTerminal } from '../support/terminal.js';
import { IS_THOROUGH } from '../support/thorough.js';

const LONG = { skip: !IS_THOROUGH, timeout: 600_000 };

const BOX_GAME = ['Ann', 'Bob', '--box', '--family', 'MOT-1,FAT-1,SON-1,DAU-1', '--plot', 'PLOT-1'];

const seen = (page, text) => page.getByText(text).first().waitFor();

const PATIENT = { timeout: 45_000 };
const lineOn = async (page) => Number.parseInt(await page.locator('.scored-line span').textContent(), 10);

/** The ranking on a page is what `home score` makes of the save. */
async function expectResults(page, host) {
  await button(page, 'To the result').dispatchEvent('click');
  const { houses } = run('home', ['score', '--json', host.savePath]).json[0];
  const ranking = houses.toSorted((one, other) => one.place - other.place);
  await page.locator('.winner', { hasText: ranking[0].player }).waitFor();
  expect(await page.locator('.standing').allTextContents()).toEqual(
    ranking.map(({ place, player, total }) => expect.stringMatching(`^${place}\\..+${player}${total} point`)),
  );
  expect(await smallTargets(page)).toEqual([]);
}

/** Ann alone with a bot, at the start of the first game's building. */
async function annAtHerPlot(options = {}, flags = []) {
  const host = await startHost('home', ['Ann', '--bots', '1', '--variant', 'first', '--seed', 'pages', ...flags]);
  const browser = await openBrowser();
  const ann = await sitDown(browser, host.joinUrl, 'Ann', options);
  await button(ann.page, 'I am ready').tap();
  await takeTurns(ann, 'first-wave', (turn) => takeTile(ann, turn));
  return { host, browser, ann, page: ann.page };
}

describe.skipIf(LACKS_BROWSER)('home on phones', () => {
  test('a first game is played to the winner by taps and drags, through a reload', async () => {
    const { host, ann, page } = await annAtHerPlot();
    const design = designFor(ann);
    const [first, ...rest] = builtRooms(design);

    await lay(ann, first, async () => {
      const tile = await page.locator('.room.is-lifted').boundingBox();
      expect((await fingerFor(page, first, design.plot)).y - (tile.y + tile.height)).toBeGreaterThan(20);
    });
    await button(page, 'Undo').tap();
    await page.locator(`[data-tile="${first.id}"]`).waitFor();
    await button(page, 'Redo').tap();
    await roomOn(page, first.id).waitFor();
    await page.reload();
    for (const room of rest) await lay(ann, room);
    await seen(page, /Legal · \d+ points/);
    await ann.until(({ own }) => String(layoutIn(own.house)) === String(layoutIn(design)));
    expect(await smallTargets(page)).toEqual([]);
    await handIn(ann);

    await button(page, 'Next line').tap();
    await button(page, 'Go on by itself').waitFor();
    const line = await lineOn(page);
    await button(page, 'Previous line').tap();
    await expect.poll(() => lineOn(page), PATIENT).toBe(line - 1);
    await expectResults(page, host);
    await seen(page, /What you could have built|scores more|No better house/);
    expect((await host.exited).status).toBe(0);
  });

  test('a full game survives a dead link and a killed host, and has its hourglass and mending', LONG, async () => {
    const host = await startHost('home', ['Ann', 'Bob', '--variant', 'full', '--seed', 'pages']);
    const browser = await openBrowser();
    const tv = await browser.open(host.tableUrl, { device: 'tv' });
    const ann = await sitDown(browser, host.joinUrl, 'Ann');
    const bob = await sitDown(browser, host.joinUrl, 'Bob', { device: 'sideways' });
    const both = (act) => Promise.all([ann, bob].map(act));

    await both(({ page }) => button(page, 'I am ready').tap());
    await tv.locator('.client').nth(3).waitFor();
    const wish = await ann.page.locator('.client li').first().textContent();
    await both((player) => takeTurns(player, 'first-wave', (turn) => takeTile(player, turn)));

    await ann.page.locator('.tile-card').first().tap();
    await button(ann.page, 'Discard 1').tap();
    await seen(ann.page, 'Waiting for Bob');
    const [{ code: discard }] = ann.view.own.discards;
    await button(bob.page, 'Keep all').tap();
    const pass = async ({ page }) => {
      await button(page, 'Pass').tap();
      await inDialog(page, 'Pass').tap();
    };
    await both((player) =>
      takeTurns(player, 'second-wave', (turn) =>
        player === bob && turn === 0 ? bob.page.locator('.discarded .tile-card').tap() : pass(player),
      ),
    );
    expect(bob.view.own.house.unused.map(({ id }) => id)).toContain(discard);

    // Ann builds on while nothing gets through, and loses nothing.
    const [anns, bobs] = [designFor(ann), designFor(bob)];
    const [first, second, third, ...rest] = builtRooms(anns);
    await lay(ann, first);
    ann.page.link.cut();
    await lay(ann, second);
    await seen(ann.page, 'Cut off from the game');
    await lay(ann, third);
    ann.page.link.mend();
    await ann.until(({ own }) => own.house.rooms.length === 3);

    const [start, ...later] = builtRooms(bobs);
    await host.kill();
    await lay(bob, start);
    await host.resume();
    await bob.until(({ own }) => own.house.rooms.length === 1);
    for (const room of rest) await lay(ann, room);
    await chooseEntrance(ann, anns);
    await seen(ann.page, /Legal · perimeter \d+/);

    await button(ann.page, 'What scores').tap();
    expect(await ann.page.getByRole('dialog').textContent()).not.toContain(wish);
    await button(ann.page, 'Close').tap();

    const rooms = await ann.page
      .locator('.door-spot:has(.is-there:not(.is-entrance))')
      .first()
      .getAttribute('data-doorway');
    const wall = ann.page.locator(`[data-doorway="${rooms}"] .door-sign`);
    await tapOn(wall);
    await ann.page.locator('.verdict.is-bad', { hasText: 'No doors lead to' }).waitFor();
    await tapOn(wall);
    await ann.page.locator('.verdict.is-good').waitFor();
    await handIn(ann);

    // Bob's time runs out with one room on top of another.
    const last = later.pop();
    for (const room of later) await lay(bob, room);
    await lay(bob, {
      ...last,
      x: Math.min(start.x, bobs.plot.width - last.width),
      y: Math.min(start.y, bobs.plot.depth - last.depth),
    });
    await bob.page.locator('.verdict.is-bad').waitFor();
    await button(ann.page, 'Turn the hourglass').tap();
    await seen(bob.page, 'The hourglass has been turned on you');
    bob.page.link.cut();
    const notice = await bob.page.locator('.link-notice.cut-off').boundingBox();
    expect(notice.x + notice.width).toBeLessThan((await bob.page.getByRole('timer').boundingBox()).x);
    bob.page.link.mend();
    await bob.until(({ seats }) => seats[1].isFrozen);
    await bob.page.locator('.door-list').waitFor();
    await seen(bob.page, 'Choose Done, and mend it afterwards.');
    expect(await button(bob.page, 'Rooms').isDisabled()).toBe(true);
    await handIn(bob);

    await seen(tv, 'Bob’s house has to be put right');
    await button(bob.page, 'Begin').tap();
    await button(bob.page, 'Done').tap();
    expect(await bob.page.locator('dialog .buttons button').allTextContents()).toEqual(['Keep building']);
    await inDialog(bob.page, 'Keep building').tap();
    await roomOn(bob.page, last.id).press('Delete');
    await lay(bob, last);
    await bob.page.locator('.tool-door .mark').waitFor();
    await chooseEntrance(bob, bobs);
    await button(bob.page, 'Place doors for me').tap();
    await handIn(bob);

    await ann.until(({ result }) => result);
    expect(ann.view.result.houses.map(layoutIn)).toEqual([anns, bobs].map(layoutIn));
    for (const page of [ann.page, bob.page, tv]) await expectResults(page, host);
    expect(await tv.locator('.contender .house-art').count()).toBe(2);
  });

  test('a house is built with the keyboard or the mouse, and the review says what it lacked', LONG, async () => {
    const { ann, page } = await annAtHerPlot({ device: 'tablet' }, ['--time', '600']);
    await button(page, 'Start the clock').press('Enter');
    await page.getByRole('timer').waitFor();
    const design = designFor(ann);
    const [first] = builtRooms(design).filter((room) =>
      design.doors.some((door) => door.includes(0) && door.includes(design.rooms.indexOf(room))),
    );
    const room = roomOn(page, first.id);

    const plot = await middleOf(page.locator('.plot'));
    const tile = await middleOf(page.locator(`[data-tile="${first.id}"]`));
    await page.mouse.move(tile.x, tile.y);
    await page.mouse.down();
    await page.mouse.move(plot.x, plot.y, { steps: 3 });
    await page.keyboard.press('r');
    await page.mouse.up();
    await ann.until(({ own }) => own.house.rooms[1]?.turn === 90);
    // A tap right after a quick drag has to count.
    await flick(page, await middleOf(room), await middleOf(page.locator('.tools')));
    await button(page, 'Menu').tap();
    await button(page, 'Close').tap();
    await ann.until(({ own }) => own.house.rooms.length === 1);

    await page.locator(`[data-tile="${first.id}"]`).press('Enter');
    const press = async (key, times) => {
      for (let pressed = 0; pressed < times; pressed++) await room.press(key);
    };
    await press('Space', ((first.turn + 270) % 360) / 90);
    await press('ArrowLeft', design.plot.width);
    await press('ArrowUp', design.plot.depth);
    await press('ArrowRight', first.x);
    await press('ArrowDown', first.y);
    await room.press('Enter');
    await ann.until(({ own }) => String(layoutIn(own.house)) === String(layoutIn({ rooms: [first] })));
    await handIn(ann);

    await button(page, 'To the result').tap();
    const total = async () => Number.parseInt(await page.locator('.review h3').textContent(), 10);
    const built = await total();
    for (const name of [/^Build the .* too/, /^The best house/]) {
      const choice = button(page, name).first();
      await choice.tap();
      const gain = Number(await choice.locator('.points').textContent());
      expect(gain).toBeGreaterThan(0);
      await expect.poll(total).toBe(built + gain);
    }
  });

  test('with a box, each enters their own paper house at the same time', LONG, async () => {
    const host = await startHost('home', [...BOX_GAME, '--variant', 'full']);
    const browser = await openBrowser();
    const tv = await browser.open(host.tableUrl, { device: 'tv' });
    const ann = await sitDown(browser, host.joinUrl, 'Ann');
    const bob = await sitDown(browser, host.joinUrl, 'Bob');
    await button(tv, 'Start without waiting').click();
    await button(ann.page, 'Turn the hourglass').tap();
    await button(bob.page, 'Enter the houses').tap();
    for (const { page } of [ann, bob]) await button(page, 'Begin').tap();

    const pieces = ['HAL-1', 'KIT-1', 'TOI-1'].map((id) => ({
      id,
      tile: standardSet().tiles.find(({ code }) => code === id),
    }));
    const design = designFor({ view: { own: { house: { ...ann.view.own.house, unused: pieces } } } });
    for (const room of design.rooms) {
      await button(ann.page, 'Add a tile').tap();
      await inDialog(ann.page, kindTitle(room.kind, 'en')).tap();
      await inDialog(ann.page, new RegExp(`${room.id},`)).tap();
      await lay(ann, room);
    }

    const { page } = bob;
    await button(page, 'Change the plot').tap();
    for (const name of ['Describe another plot', 'Width: less', 'East', 'Use it']) await inDialog(page, name).tap();
    await button(page, 'Add a tile').tap();
    for (const name of ['Living room', 'Describe another tile', 'Width: more', 'north 2'])
      await inDialog(page, name).tap();
    await page.getByText('Items that wishes ask for').tap();
    expect(await smallTargets(page)).toEqual([]);
    for (const name of ['piano: more', 'Add it']) await inDialog(page, name).tap();
    await button(page, 'Done').tap();
    for (const name of ['Tiles left in hand: more', 'Tiles left in hand: more', 'Done'])
      await inDialog(page, name).tap();
    await seen(page, 'Your house is done');
    await chooseEntrance(ann, design);
    await handIn(ann);

    await bob.until(({ result }) => result);
    const [anns, bobs] = bob.view.result.houses;
    expect(layoutIn(anns)).toEqual(layoutIn(design));
    expect(bobs).toMatchObject({
      plot: { width: 11, depth: 9, road: 'east' },
      rooms: [{ kind: 'living-room', tile: { width: 4, depth: 2, windows: { north: 0b10 }, items: { piano: 1 } } }],
      unused: 2,
    });
    await expectResults(tv, host);
  });

  test('a tile is described once, a wish is judged, a house corrected, and a rematch dealt', LONG, async () => {
    const son = { code: 'SON-1', role: 'son', wishes: [{ text: 'a view of the pond' }] };
    const cwd = folderWith({ 'set.json': { format: 'home-set/1', extends: 'standard-1', clients: [son] } });
    const flags = [
      '--variant',
      'first',
      '--rules',
      'literal',
      '--set',
      'set.json',
      '--phones',
      '--host',
      '127.0.0.1',
      '--port',
      '0',
    ];
    const terminal = inTerminal('home', ['play', ...BOX_GAME, ...flags], { cwd });
    const address = `http://${/127\.0\.0\.1:\d+\/\w{6}/.exec(await terminal.waitFor('For a TV'))}`;
    const browser = await openBrowser();
    const [ann, bob] = [await sitDown(browser, address, 'Ann'), await sitDown(browser, address, 'Bob')];
    await terminal.waitFor(/Bob +on a phone/);
    terminal.press('Enter');
    const beginEntering = async () => {
      for (const { page } of [ann, bob]) await button(page, 'I am ready').tap();
      await button(ann.page, 'Enter the houses').tap();
      for (const { page } of [ann, bob]) await button(page, 'Begin').tap();
    };
    const addKitchen = async (player, ...names) => {
      await button(player.page, 'Add a tile').tap();
      for (const name of ['Kitchen + dining', ...names]) await inDialog(player.page, name).tap();
      await player.until(({ own }) => own.house.rooms.length === 2);
      await seen(player.page, 'Drag it to where it lies on the table.');
      await lay(player, { ...player.view.own.house.rooms[1], x: 4, y: 5 });
    };

    await beginEntering();
    await addKitchen(ann, 'Describe another tile', 'Add it');
    await addKitchen(bob, /dining 3×2$/);
    await button(bob.page, 'Menu').tap();
    await button(bob.page, 'Pause the game').tap();
    await button(ann.page, 'Play on').tap();
    for (const player of [ann, bob]) await handIn(player);
    const judge = async (name, answer) => {
      await seen(bob.page, `Does this hold in ${name}’s house?`);
      await button(bob.page, answer).tap();
    };
    await judge('Ann', 'Yes');
    await judge('Bob', 'No');
    // One phone steers the scoring for all, and a reloaded one finds the line.
    await button(bob.page, 'Next line').tap();
    await button(ann.page, 'Go on by itself').waitFor();
    const line = await lineOn(ann.page);
    await button(ann.page, 'Next line').tap();
    await bob.page.reload();
    await expect.poll(() => lineOn(bob.page), PATIENT).toBe(line + 1);
    await button(bob.page, 'To the result').tap();
    await seen(bob.page, 'Ann wins');
    expect(await lineOn(ann.page)).toBe(line + 1);

    await button(bob.page, 'Correct this house').tap();
    await handIn(bob);
    await judge('Bob', 'Yes');
    await seen(bob.page, 'Ann and Bob share the win');

    await button(bob.page, 'Rematch').tap();
    await inDialog(bob.page, 'Rematch').tap();
    await beginEntering();
    await addKitchen(ann, /MY-1, 3×2$/);
    expect(ann.view.own.house.rooms[1].tile).toMatchObject({ code: 'MY-1', kind: 'kitchen-dining' });
  });
});
