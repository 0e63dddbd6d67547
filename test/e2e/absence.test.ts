import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LACKS_BROWSER, openBrowser, smallTargets, tap } from '../support/browser.js';
import { connect, seated } from '../support/client.js';
import { playUntil } from '../support/home-phones.js';
import { startHost } from '../support/host.js';
import { tapperOn } from '../support/tapper.js';
import { IS_THOROUGH } from '../support/thorough.js';

const FIRST_GAME = ['Jan', 'Jana', '--variant', 'first', '--level', 'easy'];

const button = (page, name) => page.getByRole('button', { name });
const shows = (page, text) => page.getByText(text).first().waitFor();

async function begun(flags = FIRST_GAME) {
  const host = await startHost('home', flags);
  const phones = [await seated(host.joinUrl, 'Jan'), await seated(host.joinUrl, 'Jana')];
  await Promise.all(phones.map((phone) => phone.until(({ view }) => view)));
  return { host, phones };
}

describe('with no terminal', () => {
  it.each(['a new phone', 'a bot'])('a game is finished by %s after a phone has died for good', async (heir) => {
    const { host, phones } = await begun();
    const [dead, jana] = phones;
    await playUntil(phones, ({ turns }) => turns.length >= 4);
    dead.close();
    await jana.until(({ state }) => state.lobby.seats[0].isCutOff);
    const players = [jana];
    if (heir === 'a bot') expect(await jana.ask({ type: 'to-bot', name: 'Jan' })).toEqual([]);
    else {
      players.push(await connect(host.joinUrl));
      await players[1].ask({ type: 'claim', name: 'Jan' });
      expect(players[1].view).toBeUndefined();
      await jana.ask({ type: 'answer-claim', name: 'Jan', claim: 1, isLetIn: true });
      expect((await players[1].until(({ view }) => view)).own.house).toEqual(dead.view.own.house);
    }
    await playUntil(players, 'over');
    expect(await host.exited).toMatchObject({ status: 0, stdout: expect.stringMatching(/win/) });
  });

  it('two people who tap one button make one step', async () => {
    const { host, phones: before } = await begun(['Jan', 'Jana', '--box', '--variant', 'full']);
    await playUntil(before, 'family');
    await host.kill();
    const save = host.saved();
    writeFileSync(host.savePath, JSON.stringify({ ...save, play: { ...save.play, time: before[0].view.hourglass } }));
    await host.resume();
    const phones = await Promise.all(before.map(({ token }) => connect(host.joinUrl, { token })));
    await playUntil(phones, 'paper');
    const goOn = (by) => phones[by].ask({ type: 'play', moves: [{ by, move: 'go-on' }] }, { step: 'paper' });
    expect([await goOn(0), await goOn(1), phones[1].view.phase]).toEqual([[], ['passed'], 'last-builder']);
  });

  it('pages and standard error hear that saving fails, and the spare copy resumes at the same address', async () => {
    const { host, phones } = await begun();
    const { joinUrl } = host;
    writeFileSync(host.savePath, `${readFileSync(host.savePath, 'utf8')}\n`);
    await phones[0].play({ move: 'ready' });
    await phones[1].until(({ state }) => state.game.isUnsaved);
    const { stderr } = await host.kill('SIGINT');
    expect(stderr.match(/cannot be saved: changed by another program/g)).toHaveLength(1);
    await host.resume(['--resume', /--resume (\S+)/.exec(stderr)[1]]);
    const back = await connect(joinUrl, { token: phones[0].token });
    expect([host.joinUrl, back.state.seat, back.state.game.isUnsaved]).toEqual([joinUrl, 0, false]);
  });
});

describe.skipIf(LACKS_BROWSER)('on the pages', () => {
  it('a phone asks for a seat, the TV lets it in, and it gives the name back', async () => {
    const { host, phones } = await begun();
    const browser = await openBrowser();
    const [tv, phone] = [await browser.open(host.tableUrl, { device: 'tv' }), await browser.open(host.joinUrl)];
    await shows(phone, 'every seat is taken');
    phones[0].close();
    await shows(tv, /Missing: Jan\s127\.0\.0\.1:\d+\/\w{6}/);
    await tap(button(phone, 'Jan ask for this seat'));
    await shows(phone, 'as request 1');
    await tap(button(tv, 'Jan asks to be let in'));
    expect(await tv.locator('dialog .pawn').allTextContents()).toEqual(['Jn', 'Ja']);
    await tap(button(tv, /^Let in/));

    await tap(button(phone, 'Menu'));
    await phones[1].ask({ type: 'pause', isPaused: true });
    await phone.getByRole('dialog').waitFor({ state: 'hidden' });
    await tap(button(phone, 'Players and the code to join'));
    await phone.getByRole('img', { name: 'QR code' }).waitFor();
    expect(await smallTargets(phone)).toEqual([]);
    await tap(button(phone, 'Leave this seat'));
    await tap(button(phone, 'Leave this seat').last());
    await shows(phone, 'Who are you?');
    await host.kill('SIGINT');
    await shows(tv, 'has been closed on the computer');
  });

  it('a double tap removes one player, an error goes with its cause, and Start takes a typed name', async () => {
    const host = await startHost('los', ['Ann', 'Bob', 'Cyd', '--no-narrator']);
    const phone = await (await openBrowser()).open(host.joinUrl);
    await tapperOn(phone, 'seed').tap(button(phone, 'Remove Bob'));
    await phone.getByRole('textbox').fill('ann');
    await tap(button(phone, 'Start the game'));
    await shows(phone, 'That name is taken');
    await phone.getByRole('textbox').fill('Dee');
    await phone.getByRole('alert').waitFor({ state: 'detached' });
    await tap(button(phone, 'Start the game'));
    await button(phone, 'Menu').waitFor();
    expect(host.saved().players).toEqual(['Ann', 'Cyd', 'Dee']);
  });

  it.runIf(IS_THOROUGH)('a cut-off page counts what is unsent, and says afterwards that it was refused', async () => {
    const host = await startHost('home', FIRST_GAME);
    const phone = await (await openBrowser()).open(host.joinUrl);
    await tap(button(phone, /^Jan$/));
    const jana = await seated(host.joinUrl, 'Jana');
    await button(phone, 'I am ready').waitFor();
    phone.link.cut();
    await tap(button(phone, 'I am ready'));
    await shows(phone, 'Not sent yet: 1');
    await jana.until(({ state }) => state.lobby.seats[0].isCutOff);
    await jana.ask({ type: 'to-bot', name: 'Jan' });
    phone.link.mend();
    await shows(phone, 'Moves that did not count: 1');
    await shows(phone, 'A computer player has taken over your seat');
  });

  it.runIf(IS_THOROUGH)('a page whose socket never opens gives advice', async () => {
    const host = await startHost('los');
    const phone = await (await openBrowser()).open(host.joinUrl);
    await phone.routeWebSocket(/link/, (socket) => socket.close());
    await phone.reload();
    await shows(phone, 'Try another browser');
    expect(await phone.getByRole('link').getAttribute('href')).toMatch(/^http:\/\/[^.]+\.local:\d+\/\w{6}$/);
  });
});
