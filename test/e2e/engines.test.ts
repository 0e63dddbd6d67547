import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/engine/result.js';
import { parseCell } from '../../src/home/formats/notation.js';
import { ENGINES, openIn, PATIENT } from '../support/engines.js';
import { nextActions } from '../support/home-phones.js';
import { startHost } from '../support/host.js';
import { run } from '../support/run.js';
import { IS_THOROUGH } from '../support/thorough.js';

/** Long enough for a browser to start delaying the sockets that keep failing. */
const OUTAGE_MS = 60_000;

async function tableIn(engine, game, args) {
  const host = await startHost(game, args);
  return { host, tv: await openIn(engine, host.tableUrl, 'tv'), phone: await openIn(engine, host.joinUrl) };
}

const shows = (page, selector) => expect.poll(() => page.textOf(selector), PATIENT);

/** Turns a tile, drags it onto the plot, and slides it to a place where it is legal. */
async function layOneRoom(phone) {
  const view = await phone.run(() => window.view);
  const [{ id, at, turn }] = nextActions(view);
  const [inHand, onPlot] = [`[data-tile="${id}"]`, `[data-room="${id}"]`];
  await phone.tapUntil(`${inHand}[data-turn="${turn}"]`, inHand);
  const dragged = async () => {
    const { x, y, width, height } = await phone.run(() => document.querySelector('.plot').getBoundingClientRect());
    const laid = await phone.run((room) => document.querySelector(room)?.getAttribute('data-at'), onPlot);
    const missed = (axis) =>
      ((unwrap(parseCell(at))[axis] - unwrap(parseCell(laid))[axis]) * width) / view.own.house.plot.width;
    if (laid === null) await phone.drag(inHand, () => ({ x: x + width / 2, y: y + height / 2 }));
    else if (laid !== at) await phone.drag(onPlot, (from) => ({ x: from.x + missed('x'), y: from.y + missed('y') }));
    return laid;
  };
  await expect.poll(dragged, { ...PATIENT, interval: 1000 }).toBe(at);
}

describe.runIf(IS_THOROUGH).each(Object.keys(ENGINES))('in %s', { timeout: 600_000 }, (engine) => {
  test('los is played to the winner', async () => {
    const { host, tv, phone } = await tableIn(engine, 'los', [
      'Оля',
      'Bob',
      '--turns',
      '1',
      '--pace',
      '0.2',
      '--seed',
      '1',
    ]);
    await tv.tapUntil('.los-table', 'Start the game');
    await phone.tapUntil('.phone-ranking', 'Start the poem', '.phone-tiles button', 'Next round', 'Who has won?');

    const [{ status, ranking }] = run('los', ['replay', '--json', host.savePath]).json;
    expect(status).toBe('finished');
    await shows(phone, '.phone-ranking .phone-name').toBe(ranking[0].name);
    await shows(tv, '.ranking b').toBe(ranking[0].name);
    expect([await phone.errors(), await tv.errors()]).toEqual([[], []]);
  });

  test('home is played to the winner', async () => {
    const { host, tv, phone } = await tableIn(engine, 'home', [
      'Ann',
      '--bots',
      '1',
      '--variant',
      'first',
      '--seed',
      'pages',
    ]);
    await phone.tapUntil('.builder', '.start-page .card button', 'I am ready', '.pile');
    await layOneRoom(phone);
    await phone.tapUntil('.winner', 'Done', 'To the result');

    const [{ houses }] = run('home', ['score', '--json', host.savePath]).json;
    const { player } = houses.find(({ place }) => place === 1);
    await tv.tapUntil('.winner', 'To the result');
    for (const page of [phone, tv]) await shows(page, '.winner').toContain(player);
    expect([await phone.errors(), await tv.errors()]).toEqual([[], []]);
  });

  test('a phone is back within 5 s of its network', async () => {
    const host = await startHost('los', ['Ann', 'Bob']);
    const phone = await openIn(engine, host.joinUrl);
    await phone.tapUntil('[data-phase]', 'Start the game');
    phone.link.cut();
    await shows(phone, '.link-notice').toContain('Cut off');
    await sleep(OUTAGE_MS);
    phone.link.mend();
    await expect.poll(() => phone.textOf('.link-notice'), { timeout: 5000 }).toBeNull();
    expect(await phone.errors()).toEqual([]);
  });
});
