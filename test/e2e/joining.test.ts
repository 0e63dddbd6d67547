import { describe, expect, it } from 'vitest';
import { LACKS_BROWSER, openBrowser, smallTargets, tap } from '../support/browser.js';
import { seated } from '../support/client.js';
import { playUntil } from '../support/home-phones.js';
import { startHost } from '../support/host.js';
import { IS_THOROUGH } from '../support/thorough.js';

const MARKUP = '<img src=x>&amp;';

const button = (page, name) => page.getByRole('button', { name });
const shows = (page, text) => page.getByText(text).first().waitFor();

describe.skipIf(LACKS_BROWSER)('what both games’ pages share', () => {
  it('lets phones join by a typed code, each in its own language, and the table’s page start', async () => {
    const host = await startHost('home', ['--variant', 'first']);
    const browser = await openBrowser();
    const { origin, pathname } = new URL(host.joinUrl);
    const phone = await browser.open(`${origin}/000000`, { locale: 'cs-CZ' });
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await shows(phone, 'S tímto kódem se žádná hra nehraje');
    await phone.getByLabel('Kód hry').fill(pathname.slice(1).toLowerCase());
    await tap(button(phone, 'Připojit se'));
    await phone.getByLabel('Vaše jméno').fill(MARKUP);
    expect(await smallTargets(phone)).toEqual([]);
    await tap(button(phone, 'Připojit se'));
    await shows(phone, `${MARKUP}, máte místo`);
    await tap(button(phone, 'English'));
    await phone.reload();
    await shows(phone, `Welcome, ${MARKUP}!`);

    const table = await browser.open(host.tableUrl, { device: 'tv' });
    await shows(table, MARKUP);
    await tap(button(table, 'Start the game'));
    await shows(table, 'More players are needed');
    await tap(button(table, 'Add a computer player'));
    await tap(button(table, 'Start the game'));
    await button(phone, 'I am ready').waitFor();
    expect(host.saved().play.seats.map(({ name }) => name)).toEqual([MARKUP, 'Bot 1']);
  });

  it.runIf(IS_THOROUGH).each([
    ['a silently dead link', ({ phone }) => phone.link.cut(), ({ phone }) => phone.link.mend()],
    ['a killed host', ({ host }) => host.kill(), ({ host }) => host.resume()],
    ['a killed host and a reload', ({ host }) => host.kill(), reloadOnResume],
  ])('says that it is cut off by %s, and then makes the move that was tapped, once', async (_, breakOff, mend) => {
    const host = await startHost('home', ['Ann', 'Bob', '--variant', 'first']);
    const phone = await (await openBrowser()).open(host.joinUrl);
    await tap(button(phone, 'Ann'));
    const bob = await seated(host.joinUrl, 'Bob');
    await tap(button(phone, 'I am ready'));
    await playUntil([bob], ({ phase, seats }) => phase === 'first-wave' && seats[0].status === 'called');
    await shows(phone, 'Your turn');

    await breakOff({ phone, host });
    await tap(phone.locator('.pile').first());
    await shows(phone, 'Cut off from the game');
    await mend({ phone, host });
    await shows(phone, 'Bob is choosing');
    await phone.getByText('Cut off from the game').waitFor({ state: 'detached' });
    expect(host.saved().play.moves.filter(({ by, move }) => by === 0 && move === 'take')).toHaveLength(1);
  });
});

/** The page is gone before the host is back, so only what the browser stored can make the move. */
async function reloadOnResume({ phone, host }) {
  const address = phone.url();
  await phone.goto('about:blank');
  await host.resume();
  await phone.goto(address);
}
