import { hostname } from 'node:os';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.js';
import { lacks } from './programs.js';
import { openRelay } from './relay.js';

export const LACKS_BROWSER = lacks('chromium');

const touch = { hasTouch: true, isMobile: true };
export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, ...touch },
  sideways: { viewport: { width: 640, height: 360 }, ...touch },
  tablet: { viewport: { width: 820, height: 1180 }, ...touch },
  tv: { viewport: { width: 1920, height: 1080 } },
};

/** A browser that lasts as long as the test, which fails if a page throws, breaks its policy or reaches elsewhere. */
export async function openBrowser() {
  const browser = await launchChromium();
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  return {
    /** Opens the address on a device of its own. The page's `link` is that device's relay, which can be cut. */
    async open(address, { device = 'phone', locale = 'en-GB', ...options } = {}) {
      const url = new URL(address);
      // Browsers give 127.0.0.1 what plain http lacks elsewhere, so pages are opened under the machine's name.
      url.hostname = hostname();
      const link = await openRelay(Number(url.port));
      onTestFinished(link.close);
      const context = await browser.newContext({ ...DEVICES[device], locale, proxy: link.proxy, ...options });
      const page = Object.assign(await context.newPage(), { link });
      page.setDefaultTimeout(45_000);
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
      page.on(
        'request',
        (sent) => /^data:/.test(sent.url()) || sent.url().startsWith(url.origin) || faults.push(sent.url()),
      );
      await page.goto(url.href);
      return page;
    },
  };
}

/**
 * Taps or clicks a control once the page is ready to take that. A page ignores a second tap on one spot, and one on a
 * control that has only just changed, so this tries again as a person would.
 */
export async function tap(control, press = undefined) {
  const page = control.page();
  for (;;) {
    const hasTouch = await page.evaluate(() => {
      window.endsOfTap = [];
      window.onclick = window.onpointerup = (event) => void window.endsOfTap.push(event);
      return navigator.maxTouchPoints > 0;
    });
    await (press ? press() : hasTouch ? control.tap() : control.click());
    // The tap may have led to another page.
    const wasIgnored = await page
      .evaluate(() => window.endsOfTap?.some((end) => end.defaultPrevented))
      .catch(() => false);
    if (!wasIgnored) return;
    await page.waitForTimeout(100);
  }
}

/** The controls in view that are too small for a finger. */
export const smallTargets = (page) =>
  page.$$eval('button, a, input, [role=button]', (controls) =>
    controls
      .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML),
  );
