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
import { LACKS_BROWSER, openBrowser, smallTargets, tap } from '../support/browser.js';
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
  await tap(button(page, 'To the result'));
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
  await tap(button(ann.page, 'I am ready'));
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
    await tap(button(page, 'Undo'));
    await page.locator(`[data-tile="${first.id}"]`).waitFor();
    await tap(button(page, 'Redo'));
    await roomOn(page, first.id).waitFor();
    await page.reload();
    for (const room of rest) await lay(ann, room);
    await seen(page, /Legal · \d+ points/);
    await ann.until(({ own }) => String(layoutIn(own.house)) === String(layoutIn(design)));
    expect(await smallTargets(page)).toEqual([]);
    await handIn(ann);

    await tap(button(page, 'Next line'));
    await button(page, 'Go on by itself').waitFor();
    const line = await lineOn(page);
    await tap(button(page, 'Previous line'));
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

    await both(({ page }) => tap(button(page, 'I am ready')));
    await tv.locator('.client').nth(3).waitFor();
    const wish = await ann.page.locator('.client li').first().textContent();
    await tap(button(bob.page, 'Hide the wishes'));
    await both((player) => takeTurns(player, 'first-wave', (turn) => takeTile(player, turn)));

    await tap(ann.page.locator('.tile-card').first());
    await tap(button(ann.page, 'Discard 1'));
    await seen(ann.page, 'Waiting for Bob');
    const [{ code: discard }] = ann.view.own.discards;
    await tap(button(bob.page, 'Keep all'));
    const pass = async ({ page }) => {
      await tap(button(page, 'Pass'));
      await tap(inDialog(page, 'Pass'));
    };
    await both((player) =>
      takeTurns(player, 'second-wave', (turn) =>
        player === bob && turn === 0 ? tap(bob.page.locator('.discarded .tile-card')) : pass(player),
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

    await tap(button(ann.page, 'What scores'));
    expect(await ann.page.getByRole('dialog').textContent()).not.toContain(wish);
    await tap(button(ann.page, 'Close'));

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
    await tap(button(ann.page, 'Turn the hourglass'));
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
    await tap(button(bob.page, 'Begin'));
    await tap(button(bob.page, 'Done'));
    expect(await bob.page.locator('dialog .buttons button').allTextContents()).toEqual(['Keep building']);
    await tap(inDialog(bob.page, 'Keep building'));
    await roomOn(bob.page, last.id).press('Delete');
    await lay(bob, last);
    await bob.page.locator('.tool-door .mark').waitFor();
    await chooseEntrance(bob, bobs);
    await tap(button(bob.page, 'Place doors for me'));
    await handIn(bob);

    await ann.until(({ result }) => result);
    expect(ann.view.result.houses.map(layoutIn)).toEqual([anns, bobs].map(layoutIn));
    for (const page of [ann.page, bob.page, tv]) await expectResults(page, host);
    expect(await tv.locator('.contender .house-art').count()).toBe(2);
  });

  test('a house is built with the keyboard or the mouse, and the review says what it lacked', LONG, async () => {
    const { ann, page } = await annAtHerPlot({ device: 'tablet' }, ['--time', '600']);
    const start = button(page, 'Start the clock');
    await tap(start, () => start.press('Enter'));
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
    await tap(button(page, 'Menu'));
    await tap(button(page, 'Close'));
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

    await tap(button(page, 'To the result'));
    const total = async () => Number.parseInt(await page.locator('.review h3').textContent(), 10);
    const built = await total();
    for (const name of [/^Build the .* too/, /^The best house/]) {
      const choice = button(page, name).first();
      await tap(choice);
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
    await tap(button(tv, 'Start without waiting'));
    await tap(button(tv, 'Hide the wishes'));
    await tap(button(ann.page, 'Turn the hourglass'));
    await tap(button(bob.page, 'Enter the houses'));
    await tap(inDialog(bob.page, 'Enter the houses'));
    for (const { page } of [ann, bob]) await tap(button(page, 'Begin'));

    const pieces = ['HAL-1', 'KIT-1', 'TOI-1'].map((id) => ({
      id,
      tile: standardSet().tiles.find(({ code }) => code === id),
    }));
    const design = designFor({ view: { own: { house: { ...ann.view.own.house, unused: pieces } } } });
    for (const room of design.rooms) {
      await tap(button(ann.page, 'Add a tile'));
      await tap(inDialog(ann.page, kindTitle(room.kind, 'en')));
      await tap(inDialog(ann.page, new RegExp(`${room.id},`)));
      await lay(ann, room);
    }

    const { page } = bob;
    await tap(button(page, 'Change the plot'));
    for (const name of ['Describe another plot', 'Width: less', 'East', 'Use it']) await tap(inDialog(page, name));
    await tap(button(page, 'Add a tile'));
    for (const name of ['Living room', 'Describe another tile', 'Width: more', 'north 2'])
      await tap(inDialog(page, name));
    await tap(page.getByText('Items that wishes ask for'));
    expect(await smallTargets(page)).toEqual([]);
    for (const name of ['piano: more', 'Add it']) await tap(inDialog(page, name));
    await tap(button(page, 'Done'));
    for (const name of ['Tiles left in hand: more', 'Tiles left in hand: more', 'Done'])
      await tap(inDialog(page, name));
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
      for (const { page } of [ann, bob]) await tap(button(page, 'I am ready'));
      await tap(button(ann.page, 'Enter the houses'));
      for (const { page } of [ann, bob]) await tap(button(page, 'Begin'));
    };
    const addKitchen = async (player, ...names) => {
      await tap(button(player.page, 'Add a tile'));
      for (const name of ['Kitchen + dining', ...names]) await tap(inDialog(player.page, name));
      await player.until(({ own }) => own.house.rooms.length === 2);
      await seen(player.page, 'Drag it to where it lies on the table.');
      await lay(player, { ...player.view.own.house.rooms[1], x: 4, y: 5 });
    };

    await beginEntering();
    await addKitchen(ann, 'Describe another tile', 'Add it');
    await addKitchen(bob, /dining 3×2$/);
    await tap(button(bob.page, 'Menu'));
    await tap(button(bob.page, 'Pause the game'));
    await tap(button(ann.page, 'Play on'));
    for (const player of [ann, bob]) await handIn(player);
    const judge = async (name, answer) => {
      await seen(bob.page, `Does this hold in ${name}’s house?`);
      await tap(button(bob.page, answer));
    };
    await judge('Ann', 'Yes');
    await judge('Bob', 'No');
    // One phone steers the scoring for all, and a reloaded one finds the line.
    await tap(button(bob.page, 'Next line'));
    await button(ann.page, 'Go on by itself').waitFor();
    const line = await lineOn(ann.page);
    await tap(button(ann.page, 'Next line'));
    await bob.page.reload();
    await expect.poll(() => lineOn(bob.page), PATIENT).toBe(line + 1);
    await tap(button(bob.page, 'To the result'));
    await seen(bob.page, 'Ann wins');
    expect(await lineOn(ann.page)).toBe(line + 1);

    await tap(button(bob.page, 'Correct this house'));
    await tap(inDialog(bob.page, 'Correct this house'));
    await handIn(bob);
    await judge('Bob', 'Yes');
    await seen(bob.page, 'Ann and Bob share the win');

    await tap(button(bob.page, 'Rematch'));
    await tap(inDialog(bob.page, 'Rematch'));
    await terminal.waitFor(/Family.*Enter/);
    terminal.press('MOT-2 FAT-2 SON-1 DAU-1', 'Enter');
    await ann.until(({ family }) => family?.[0].code === 'MOT-2');
    await beginEntering();
    await addKitchen(ann, /MY-1, 3×2$/);
    expect(ann.view.own.house.rooms[1].tile).toMatchObject({ code: 'MY-1', kind: 'kitchen-dining' });
  });
});
