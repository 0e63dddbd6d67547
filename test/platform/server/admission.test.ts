import { once } from 'node:events';
import { request } from 'node:http';
import { connect as connectSocket } from 'node:net';
import { hostname } from 'node:os';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { LIMITS } from '../../../src/shared/lobby/protocol.js';
import { connect, seated } from '../../support/client.js';
import { onLoopback, tableWith } from './tables.js';

const [POLICY_VIOLATION, TOO_BIG] = [1008, 1009];

// The limits' clock stands still, so a slow machine earns no further allowance.
let seconds;
beforeEach(() => {
  seconds = 1;
  vi.spyOn(process, 'uptime').mockImplementation(() => seconds);
});
afterEach(() => vi.restoreAllMocks());

async function get({ port }, path, options = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const withWrongCode = ({ joinUrl, code }) => joinUrl.replace(code, code === 'AAAAAA' ? 'BBBBBB' : 'AAAAAA');

describe('the site', () => {
  it('is one page whatever the code, and its two files, under a policy that allows nothing else', async () => {
    const host = await onLoopback(tableWith());
    const pages = await Promise.all(['/', `/${host.code}`, '/WRONG/tv'].map((path) => get(host, path)));
    expect(new Set(pages.map(({ status, body }) => status + body)).size).toBe(1);
    expect(pages[0].headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect((await get(host, '/page.js?again')).body).toBe('script');
    for (const path of ['/private.txt', '/../page.js', '/%2e%2e/private.txt', '/a/b/c'])
      expect((await get(host, path)).status).toBe(404);
    expect((await get(host, '/', { method: 'POST' })).status).toBe(405);
  });

  it('answers only under the machine’s own names, and links only with its own pages', async () => {
    const host = await onLoopback(tableWith());
    const statusAs = async (name) => (await get(host, '/', { headers: { host: `${name}:${host.port}` } })).status;
    expect([await statusAs(hostname()), await statusAs('elsewhere.example')]).toEqual([200, 403]);
    for (const origin of ['http://elsewhere.example', 'null', 'http://127.0.0.1', `https://127.0.0.1:${host.port}`])
      await expect(connect(host.joinUrl, { origin })).rejects.toThrow('403');
    const headers = { host: `elsewhere.example:${host.port}` };
    await expect(connect(host.joinUrl, { headers })).rejects.toThrow('403');
    expect((await connect(host.joinUrl, { origin: `http://127.0.0.1:${host.port}` })).state).toBeDefined();
  });

  it('says which port is taken, and goes back to a resumed game’s own', async () => {
    const first = await onLoopback(tableWith());
    await expect(onLoopback(tableWith(), { port: first.port })).rejects.toThrow(`Port ${first.port} is taken`);
    first.close();
    expect((await onLoopback(tableWith(), {}, first.endpoint())).joinUrl).toBe(first.joinUrl);
  });
});

describe('the code', () => {
  it('is needed before anything is said', async () => {
    const host = await onLoopback(tableWith(['Ann']));
    const guesser = await connect(withWrongCode(host));
    await guesser.closed();
    expect(guesser.received).toEqual(['{"type":"close","reason":"wrong-code"}']);
  });

  it('cannot be guessed quickly, and guessing keeps no seated phone out', async () => {
    const host = await onLoopback(tableWith());
    const { token } = await seated(host.joinUrl, 'Ann');
    const guess = async (address = withWrongCode(host)) => (await connect(address)).closeReason;
    for (const _ of range(LIMITS.wrongCodes.atOnce)) expect(await guess()).toBe('wrong-code');
    expect([await guess(), await guess(host.joinUrl)]).toEqual(['slow-down', 'slow-down']);
    expect((await connect(host.joinUrl, { token })).state.seat).toBe(0);
    seconds += 1 / LIMITS.wrongCodes.perSecond;
    expect([await guess(host.joinUrl), await guess(), await guess()]).toEqual([undefined, 'wrong-code', 'slow-down']);
  });
});

describe('the limits', () => {
  it.each([
    ['text that is no JSON', '{', POLICY_VIOLATION],
    ['an unknown message', '{"type":"win"}', POLICY_VIOLATION],
    ['a second hello', '{"type":"hello","code":"AAAAAA"}', POLICY_VIOLATION],
    ['bytes', Buffer.from('{"type":"beat"}'), POLICY_VIOLATION],
    ['an oversized message', `{"type":"beat"}${' '.repeat(LIMITS.messageBytes)}`, TOO_BIG],
  ])('end only the link that sends %s', async (_, message, closeCode) => {
    const { joinUrl } = await onLoopback(tableWith());
    const [sender, other] = [await connect(joinUrl), await connect(joinUrl)];
    sender.socket.send(message);
    expect(await sender.closed()).toBe(closeCode);
    expect(await other.ask({ type: 'sit', name: 'Ann' })).toEqual([]);
  });

  it('end a link that sends too fast', async () => {
    const phone = await connect((await onLoopback(tableWith())).joinUrl);
    for (const _ of range(LIMITS.messages.atOnce)) phone.socket.send('{"type":"beat"}');
    expect(await phone.closed()).toBe(POLICY_VIOLATION);
  });

  it('refuse an address that asks too fast', async () => {
    const host = await onLoopback(tableWith());
    for (const _ of range(LIMITS.messages.atOnce)) expect((await get(host, '/')).status).toBe(200);
    expect((await get(host, '/')).status).toBe(429);
  });

  it('refuse one page too many, but never a seated phone', async () => {
    const { joinUrl } = await onLoopback(tableWith());
    const { token } = await seated(joinUrl, 'Ann');
    for (const _ of range(LIMITS.pagesPerAddress - 1)) expect((await connect(joinUrl)).closeReason).toBeUndefined();
    expect((await connect(joinUrl)).closeReason).toBe('crowded');
    expect((await connect(joinUrl, { token })).state.seat).toBe(0);
  });

  it('close one connection too many', async () => {
    const host = await onLoopback(tableWith());
    const idle = range(LIMITS.connectionsPerAddress).map(() => connectSocket(host.port, '127.0.0.1'));
    await Promise.all(idle.map((socket) => once(socket, 'connect')));
    await expect(get(host, '/')).rejects.toThrow();
    for (const socket of idle) socket.destroy();
    await vi.waitFor(async () => expect((await get(host, '/')).status).toBe(200), { timeout: 45_000, interval: 250 });
  });
});
