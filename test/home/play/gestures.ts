import { tap } from '../../support/browser.js';

// Real touches, as Chromium's own touch screen would report them.

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves one finger across the screen. `beforeLifting` runs while it is still down. */
export async function drag(page, from, to, beforeLifting = undefined) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch('touchMove', to);
  await beforeLifting?.();
  await touch('touchEnd');
  await screen.detach();
}

/** Where a finger has to be for a tile from the hand, or a room that it took by the middle, to cover these cells. */
export async function fingerFor(page, { x, y, width, depth }, plot, isFromHand = true) {
  const box = await page.locator('.plot').boundingBox();
  const cell = box.width / plot.width;
  return {
    x: box.x + (x + width / 2) * cell,
    y: box.y + (isFromHand ? (y + depth) * cell + 30 : (y + depth / 2) * cell),
  };
}

/** A drag that is still fast as the finger lifts, however slow the machine: the touches carry their own times. */
export async function flick(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, step, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step / 100 });
  await touch('touchStart', 0, from);
  for (let step = 1; step <= 5; step++) {
    await touch('touchMove', step, {
      x: from.x + ((to.x - from.x) * step) / 5,
      y: from.y + ((to.y - from.y) * step) / 5,
    });
  }
  await touch('touchEnd', 5);
  await screen.detach();
}

/** Taps whatever lies under something that takes no touches itself. */
export async function tapOn(locator) {
  const { x, y } = await middleOf(locator);
  await tap(locator, () => locator.page().touchscreen.tap(x, y));
}
