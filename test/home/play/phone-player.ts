import { expect } from 'vitest';
import { cellName } from '../../../src/home/formats/notation.js';
import { builtRooms } from '../../../src/home/rules/plan.js';
import { solveWithin } from '../../../src/home/solver/solve.js';
import { tap } from '../../support/browser.js';
import { drag, fingerFor, middleOf, tapOn } from './gestures.js';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const inDialog = (page, name) => button(page.getByRole('dialog'), name);

/** A person with a phone. They act only through the page; `view` is what the host last sent to it. */
export async function sitDown(browser, address, name, options = {}) {
  const page = await browser.open(address, options);
  const player = {
    page,
    name,
    view: undefined,
    until: (holds) =>
      expect.poll(() => player.view && holds(player.view), { timeout: 90_000, interval: 20 }).toBeTruthy(),
  };
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      player.view = JSON.parse(payload).state?.game?.view ?? player.view;
    }),
  );
  // The first socket opened before anyone listened.
  await page.reload();
  await tap(page.getByRole('button', { name }));
  return player;
}

export const isAwaited = ({ seats, own }) => seats[own.seat].status !== 'idle';

/** Takes a turn whenever it comes, for as long as the phase lasts. */
export async function takeTurns(player, phase, takeTurn) {
  await player.until((view) => view.phase === phase);
  for (let turn = 0; ; turn++) {
    await player.until((view) => view.phase !== phase || isAwaited(view));
    if (player.view.phase !== phase) return;
    const before = player.view.turns.length;
    await takeTurn(turn);
    await player.until((view) => view.turns.length !== before);
  }
}

/** One sort of room after another, as a person would. */
export async function takeTile({ page }, turn) {
  const groups = page.locator('.pile-group');
  await groups.first().waitFor();
  const group = groups.nth(turn % (await groups.count()));
  const piles = group.locator('.pile');
  await tap(piles.nth(Math.floor(turn / 3) % (await piles.count())));
}

/** A legal house from the player's hand. */
export const designFor = ({ view }, steps = 1500) => solveWithin(view.own.house, steps).best.house.plan;

export const roomOn = (page, id) => page.locator(`[data-room="${id}"]`);

export async function turnTo(tile, turn) {
  for (let now = Number(await tile.getAttribute('data-turn')); now !== turn; ) {
    if ((await tile.getAttribute('aria-pressed')) === 'false') await tap(tile);
    await tap(tile);
    now = (now + 90) % 360;
    await tile.and(tile.page().locator(`[data-turn="${now}"]`)).waitFor();
  }
}

/** Turns a tile by taps, wherever it lies, and drags it to its place. */
export async function lay({ page, view }, room, beforeLifting = undefined) {
  const tile = page.locator(`[data-tile="${room.id}"], [data-room="${room.id}"]`);
  await turnTo(tile, room.turn);
  if ((await tile.getAttribute('data-at')) === cellName(room)) return;
  const isFromHand = (await tile.getAttribute('data-tile')) !== null;
  await drag(page, await middleOf(tile), await fingerFor(page, room, view.own.house.plot, isFromHand), beforeLifting);
  await page.locator(`[data-room="${room.id}"][data-at="${cellName(room)}"]:not(.is-lifted)`).waitFor();
}

export async function handIn({ page }) {
  await tap(button(page, 'Done'));
  await tap(inDialog(page, 'Done'));
}

/** What a save or a view says of where the rooms lie. */
export const layoutIn = (plan) => builtRooms(plan).map((room) => `${room.id} ${cellName(room)} ${room.turn}`);

/** Taps the outer wall by which the design is entered. */
export async function chooseEntrance({ page }, { rooms, entrance }) {
  const spot = page.locator(`[data-doorway="${rooms[entrance].id}"]`);
  await tap(button(page, 'Doors'));
  await tapOn(spot.locator('.door-sign'));
  await spot.locator('.is-there').waitFor();
}
