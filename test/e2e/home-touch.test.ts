import { describe, expect, test } from 'vitest';
import { afterMoves, newLog, roomOf, until, viewOf } from '../home/play/games.js';
import { drag, middleOf } from '../home/play/gestures.js';
import { button, inDialog, roomOn } from '../home/play/phone-player.js';
import { hostedFrom } from '../home/play/staged.js';
import { LACKS_BROWSER, smallTargets, tap } from '../support/browser.js';
import { IS_THOROUGH } from '../support/thorough.js';

const LONG = { skip: !IS_THOROUGH, timeout: 600_000 };

const AQUARIUM = { form: 'item', item: 'aquarium', atLeast: 1, atMost: null };
const FAMILY = ['mother', 'father', 'son', 'aunt'].map((role) => ({ role, wishes: role === 'son' ? [AQUARIUM] : [] }));

const placing = (id, x, y, tile = undefined) => ({ by: 0, move: 'place', id, tile, at: { x, y }, turn: 0 });
const handOf = (log, seat) => viewOf(log, seat).own.house.unused.map(({ id }) => id);
const roomOfAnn = ({ view }, id) => view.own.house.rooms.find((room) => room.id === id);

async function slide(page, id, dx, dy) {
  const from = await middleOf(roomOn(page, id));
  await drag(page, from, { x: from.x + dx, y: from.y + dy });
}

describe.skipIf(LACKS_BROWSER)('home by touch', () => {
  test('a room goes where the finger moved it, and a tile is chosen without turning', async () => {
    const start = until('building', newLog());
    const [id, other] = handOf(start, 0);
    const { ann, page } = await hostedFrom(afterMoves(start, placing(id, 3, 0)));
    const cell = (await page.locator('.plot').boundingBox()).width / ann.view.own.house.plot.width;

    await slide(page, id, cell, 0);
    await ann.until(() => roomOfAnn(ann, id).x !== 3);
    expect(roomOfAnn(ann, id)).toMatchObject({ x: 4, y: 0, turn: 0 });
    await slide(page, id, 0, 2 * cell);
    await ann.until(() => roomOfAnn(ann, id).y !== 0);
    expect(roomOfAnn(ann, id)).toMatchObject({ x: 4, y: 2, turn: 0 });
    await tap(roomOn(page, id), () => slide(page, id, 7, 7));
    await ann.until(() => roomOfAnn(ann, id).turn === 90);

    const tile = page.locator(`[data-tile="${other}"]`);
    await tap(tile);
    await tile.and(page.locator('[aria-pressed=true][data-turn="0"]')).waitFor();
    await tile.tap();
    await tile.tap();
    await tile.and(page.locator('[data-turn="180"]')).waitFor();
  });

  test('a paper tile is described with any item, kept through a stray tap, corrected and left over', async () => {
    const start = until('building', newLog({ isBox: true, family: FAMILY }));
    const small = { by: 0, move: 'plot', plot: { width: 7, depth: 6, road: 'south' } };
    const { ann, page } = await hostedFrom(afterMoves(start, placing('far', 9, 7, roomOf('wc')), small));
    const choose = async (...names) => {
      for (const name of names) await tap(inDialog(page, name));
    };

    const [far, plot] = [await middleOf(roomOn(page, 'far')), await page.locator('.plot').boundingBox()];
    await drag(page, far, { x: plot.x + 5, y: plot.y + 5 });
    await ann.until(() => roomOfAnn(ann, 'far').x === 0);

    await tap(button(page, 'Add a tile'));
    await choose('Living room', 'Describe another tile', 'Width: more', 'Width: more', 'east 1');
    const east = await inDialog(page, 'east 1').boundingBox();
    const dialog = await page.getByRole('dialog').boundingBox();
    expect(east.x + east.width).toBeLessThanOrEqual(dialog.x + dialog.width);
    await tap(page.getByRole('dialog'), () => page.touchscreen.tap(2, 2));
    await tap(button(page, 'Add a tile'));
    await choose(/^Items/, /aquarium.*more/);
    await page.getByLabel('Another item').fill('Drum');
    await choose('Add', /^Kind and code/);
    await page.getByLabel(/^Its code/).fill(' X7 ');
    expect(await smallTargets(page)).toEqual([]);
    await choose('Add it');
    await ann.until(() => roomOfAnn(ann, 'X7'));
    const items = { aquarium: 1, drum: 1 };
    expect(roomOfAnn(ann, 'X7').tile).toMatchObject({ kind: 'living-room', width: 5, windows: { east: 1 }, items });

    await tap(button(page, 'Correct a tile'));
    await choose(/X7/, 'Correct its description', 'Width: less', /^Kind and code/, 'Kitchen + dining', 'Use it');
    await ann.until(() => roomOfAnn(ann, 'X7').width === 4);
    expect(roomOfAnn(ann, 'X7').tile).toMatchObject({ kind: 'kitchen-dining', code: 'X7', items });

    await tap(button(page, 'Correct a tile'));
    await choose(/X7/, 'It is left over');
    await tap(button(page, 'Done'));
    await choose('Done');
    await ann.until(({ seats }) => seats[0].status === 'idle');
    expect(ann.view.own.house.unused).toMatchObject([{ id: 'X7' }]);
  });

  test('a TV shows all that six players have discarded, and a phone says that more lies below', LONG, async () => {
    const start = until('discards', newLog({ people: 6 }));
    const discards = [1, 2, 3, 4, 5].map((by) => ({ by, move: 'discard', tiles: handOf(start, by).slice(1) }));
    const { host, browser, page } = await hostedFrom(afterMoves(start, ...discards));
    await tap(page.locator('.tile-card').first());
    await button(page, 'Discard 1').waitFor();
    await page.reload();
    await tap(button(page, 'Discard 1'));
    await page.locator('.picking.has-more').waitFor();
    await page.locator('.turns').evaluate((last) => last.parentElement.scrollTo(0, 9999));
    await page.locator('.picking:not(.has-more)').waitFor();

    const tv = await browser.open(host.tableUrl, { device: 'tv' });
    await tv.locator('.discarded .tile-card').nth(5).waitFor();
    const hidden = () => tv.$eval('.screen-body', (body) => body.scrollHeight - body.clientHeight);
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
    ]) {
      await tv.setViewportSize({ width, height });
      await expect.poll(hidden, { timeout: 45_000 }).toBeLessThanOrEqual(1);
    }
  });

  test('a cut-off last builder stops at 0:00, and is told which room was lost', LONG, async () => {
    const start = until('building', newLog());
    const bobs = until('over', start)
      .moves.slice(start.moves.length)
      .filter(({ by }) => by === 1);
    const [id] = handOf(start, 0);
    const { ann, page, others } = await hostedFrom(afterMoves(start, ...bobs));
    expect(await others[0].play({ move: 'hourglass' })).toEqual([]);
    await page.getByRole('timer').waitFor();
    page.link.cut();
    await drag(page, await middleOf(page.locator(`[data-tile="${id}"]`)), await middleOf(page.locator('.plot')));
    await page.locator('.door-list').waitFor();
    await others[0].until(({ view }) => view.seats[0].isFrozen);
    expect(await others[0].play({ move: 'done-for', seat: 0 })).toEqual([]);
    page.link.mend();
    await ann.until(({ phase }) => phase === 'mending');
    await page.getByRole('dialog').getByText(id).waitFor();
  });
});
