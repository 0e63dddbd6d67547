import { expect, it } from 'vitest';
import { LACKS_BROWSER, openBrowser } from '../support/browser.js';
import { connect } from '../support/client.js';
import { startHost } from '../support/host.js';

/** In the page: from now on time passes only by `wait`, so that a slow machine still taps quickly. */
function stopClock() {
  let time = performance.now() + 1000;
  performance.now = () => time;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => time });
  window.wait = (milliseconds) => (time += milliseconds);
  addEventListener('click', (event) => (window.wasTaken = !event.defaultPrevented));
}

it.skipIf(LACKS_BROWSER)(
  'a control takes no tap just after it has changed, unless the player expects it there',
  async () => {
    const host = await startHost('los', ['Ann', 'Bob', 'Cyd', 'Dee', 'Eva']);
    const [page, other] = [await (await openBrowser()).open(host.joinUrl), await connect(host.joinUrl)];
    const button = (name) => page.getByRole('button', { name });
    const isTaken = async (milliseconds, touch) => {
      await page.evaluate((time) => window.wait(time), milliseconds);
      await touch();
      return page.evaluate(() => window.wasTaken);
    };
    const takes = (name, after) => isTaken(after, () => button(name).tap());
    await button('Remove Eva').waitFor();
    await page.evaluate(stopClock);

    // Somebody else swaps two rows.
    await other.ask({ type: 'raise', name: 'Bob' });
    await button('Move Ann up').waitFor();
    expect([await takes('Remove Ann', 100), await takes('Move Ann up', 300), await takes('Move Ann up', 150)]).toEqual([
      false,
      false,
      true,
    ]);

    // The player's own tap has brought a new button to the same spot, and moved one elsewhere.
    await button('Move Bob up').waitFor();
    expect([await takes('Move Bob up', 150), await takes('Remove Ann', 0)]).toEqual([false, true]);

    await button('Remove Ann').waitFor({ state: 'detached' });
    await takes('QR code', 600);
    expect(await isTaken(600, () => page.touchscreen.tap(3, 3))).toBe(true);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  },
);
