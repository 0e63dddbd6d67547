import { afterEach, describe, expect, it, vi } from 'vitest';
import { hostControlsOf } from '../../../src/platform/server/host.js';
import { hostedScreen, initialHostedState, lobbyScreen } from '../../../src/shared/lobby/terminal.js';
import { widthOf } from '../../../src/shared/text/layout.js';
import { tableWith } from '../../platform/server/tables.js';
import { renderContextWith } from '../../support/look.js';
import { driven } from '../../support/screen.js';

vi.mock('../../../src/platform/cli/output.js');

const PHONE = { token: 'a'.repeat(32) };

/** A host that only pretends to have these addresses. */
function controlsAt(hosted, addresses = ['192.168.100.200'], lang = 'en') {
  let index = -1;
  const address = () => addresses[index % addresses.length];
  const nextAddress = () => {
    index++;
    hosted.address = `http://${address()}:4646/ABC234`;
  };
  nextAddress();
  const endpoint = () => ({ address: address(), port: 4646 });
  return hostControlsOf(hosted, { addresses: () => addresses, nextAddress, endpoint }, lang);
}

const lobbyOf = (controls, ctx) => driven(lobbyScreen(controls), { cursor: 0 }, ctx);
const seatsOf = (hosted) => hosted.seats.map(({ name, holder }) => `${name}: ${holder}`);

afterEach(() => vi.useRealTimers());

describe('the terminal’s lobby', () => {
  it('seats people without phones and bots, reorders and removes them, and starts', () => {
    const hosted = tableWith(['Ann']);
    const lobby = lobbyOf(controlsAt(hosted)).type('nBabička<enter>bb<enter>');
    expect([lobby.isDone, lobby.text()]).toEqual([false, expect.stringContaining('Somebody is still missing')]);
    lobby.type('t<down>u<down><down><delete><enter>');
    expect([lobby.isDone, seatsOf(hosted)]).toEqual([true, ['Babička: terminal', 'Ann: terminal', 'Bot 2: bot']]);
  });

  it('cycles through the computer’s addresses', () => {
    const lobby = lobbyOf(controlsAt(tableWith(), ['192.168.1.2', '10.8.0.2']));
    const shown = ['', '<tab>', '<tab>'].map((keys) => /(\S+):4646/.exec(lobby.type(keys).text())[1]);
    expect(shown).toEqual(['192.168.1.2', '10.8.0.2', '192.168.1.2']);
  });

  it('explains firewalls and guest Wi-Fi after a silence, until a phone gets through', () => {
    vi.useFakeTimers();
    const hosted = tableWith();
    const lobby = lobbyOf(controlsAt(hosted));
    expect(lobby.text()).not.toMatch(/firewall/);
    vi.advanceTimersByTime(30_000);
    expect(lobby.text()).toMatch(/guest.*4646.*firewall/s);
    hosted.enter(PHONE);
    expect(lobby.text()).not.toMatch(/firewall/);
  });

  it.each(['en', 'cs'])('fits the whole QR code, the advice and every key into 80 by 24 in %s', (lang) => {
    vi.useFakeTimers();
    const hosted = tableWith(['Ann', 'Bob', 'Cyril', 'Dana', 'Eva', 'Filip'], { most: 6 });
    const lobby = lobbyOf(controlsAt(hosted, ['192.168.100.200', '10.8.0.2'], lang), renderContextWith({ lang }));
    const qrRows = () => lobby.lines().filter((line) => line.startsWith('\u001b[30;107m')).length;
    const whole = qrRows();
    vi.advanceTimersByTime(30_000);
    expect([whole, qrRows(), lobby.lines().length]).toEqual([17, 17, 24]);
    expect(Math.max(...lobby.lines().map(widthOf))).toBeLessThanOrEqual(80);
    expect(lobby.text()).toMatch(/Filip.*Del.*\^C/s);
    expect(lobby.lines(renderContextWith({ lang, width: 50, height: 16 })).join('\n')).toContain(
      '192.168.100.200:4646/ABC234',
    );
  });

  it('opens during a game on the seat that is cut off, and hands it over', () => {
    const hosted = tableWith();
    hosted.arrange({ type: 'sit', name: 'Ann' }, 'terminal');
    hosted.arrange({ type: 'sit', name: 'Bob' }, PHONE);
    hosted.arrange({ type: 'start' }, 'terminal');
    const game = { update: (typed, { text = '' }) => ({ state: typed + text }), view: (typed) => [`Game ${typed}`] };
    const screen = driven(hostedScreen(game, controlsAt(hosted)), initialHostedState('', false));
    expect(screen.type('x<ctrl-t>').text()).toMatch(/› Bob +! cut off/);
    expect(screen.type('p<escape>y').text()).toMatch(/^Game xy +\^T/);
    expect(seatsOf(hosted)).toEqual(['Ann: terminal', 'Bob: open']);
    screen.type('<ctrl-t>a');
    expect(seatsOf(hosted)).toEqual(['Ann: terminal', 'Bob: terminal']);
  });
});
