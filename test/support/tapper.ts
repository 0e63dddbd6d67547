import { setTimeout as sleep } from 'node:timers/promises';
import { rngFor } from '../../src/engine/shuffle.js';

/** From one tap of a double tap to the other, in milliseconds. */
const [SHORTEST_GAP, LONGEST_GAP] = [150, 450];

/** A player has looked at a control for this long before they tap it on purpose. */
const LOOK_MS = 650;

/**
 * In the page: counts the requests that the host has not answered, and lets the clock be stopped. However busy the
 * machine, the page then sees the second tap come `gap` after the first.
 */
function instrument() {
  if (window.tapper) return;
  const unanswered = new Set();
  const now = performance.now.bind(performance);
  let limit = Number.POSITIVE_INFINITY;
  performance.now = () => Math.min(now(), limit);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return Math.min(stamp.call(this), limit);
    },
  });
  const settle = ({ data }) => unanswered.delete(JSON.parse(data).answer?.id);
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const { type, id } = JSON.parse(text);
    if (type === 'request') unanswered.add(id);
    this.addEventListener('message', settle);
    send.call(this, text);
  };
  const stop = (at) => {
    limit = at;
  };
  window.tapper = {
    stopClockAfter: (gap) =>
      addEventListener('pointerdown', (event) => stop(event.timeStamp + gap), { capture: true, once: true }),
    startClock: () => stop(Number.POSITIVE_INFINITY),
    isAnswered: () => unanswered.size === 0,
    isDue: () => now() >= limit,
  };
}

/**
 * A finger on a page. With a `seed` it taps everything twice, as a child does: the second tap lands on the same spot,
 * on whatever is there after the host's answer. Without one it taps once, so that two games can be compared.
 */
export function tapperOn(page, seed = undefined) {
  const draw = rngFor(seed ?? '', 'taps');
  const until = (condition) => page.waitForFunction(condition, undefined, { polling: 20 });
  const answered = () => until(() => window.tapper.isAnswered());
  const aimAt = async (control) => {
    await page.evaluate(instrument);
    await control.waitFor();
    await sleep(LOOK_MS);
    await control.tap({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    return () => page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  const once = async (control) => {
    await (await aimAt(control))();
    await answered();
  };
  const twice = async (control) => {
    const touch = await aimAt(control);
    await page.evaluate(
      (gap) => window.tapper.stopClockAfter(gap),
      SHORTEST_GAP + draw(LONGEST_GAP - SHORTEST_GAP + 1),
    );
    await touch();
    await until(() => window.tapper.isAnswered() && window.tapper.isDue());
    await touch();
    await answered();
    await page.evaluate(() => window.tapper.startClock());
  };
  /** Both take a locator. `once` is for a control that counts every tap on purpose, such as a tile that turns. */
  return { tap: seed === undefined ? once : twice, once };
}
