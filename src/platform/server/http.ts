import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Language } from '../../engine/language.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { CODE_LENGTH, LIMITS, TABLE_PAGE } from '../../shared/lobby/protocol.js';
import { escapedMarkup } from '../../shared/text/markup.js';
import { now } from '../cli/clock.js';
import { causeOf } from '../cli/exit.js';
import { isOwnAuthority, localNameOf } from './addresses.js';

const MAX_KEYS = 1024;

export interface Rate {
  readonly atOnce: number;
  readonly perSecond: number;
}

/** A token bucket for each key. */
export class RateLimiter {
  /** When each bucket will be full again. */
  private readonly fullAt = new Map<string, number>();

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number,
  ) {}

  has(key = ''): boolean {
    const owed = ((this.fullAt.get(key) ?? 0) - this.now()) / 1000;
    return owed * this.rate.perSecond <= this.rate.atOnce - 1;
  }

  /** Takes one if there is one. */
  take(key = ''): boolean {
    if (!this.has(key)) return false;
    const now = this.now();
    if (this.fullAt.size >= MAX_KEYS) for (const [old, at] of this.fullAt) if (at <= now) this.fullAt.delete(old);
    this.fullAt.set(key, Math.max(now, this.fullAt.get(key) ?? 0) + 1000 / this.rate.perSecond);
    return true;
  }
}

/** `/`, `/CODE`, `/tv` and `/CODE/tv` are one page, so asking for it tells nothing about a code. */
const PAGE_PATH = new RegExp(`^(/[a-z\\d]{1,16})?(/${TABLE_PAGE})?/?$`, 'i');

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'%3E%3Crect width='8' height='8' rx='2' fill='%231f4d45'/%3E%3Cpath d='M2 2h0M4 4h0M6 6h0' stroke='%23f5b83d' stroke-width='1.7' stroke-linecap='round'/%3E%3C/svg%3E";

const pageIn = (lang: Language): string => `<!doctype html>
<html lang="${lang}" translate="no" data-local-name="${escapedMarkup(localNameOf(hostname()))}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#143630">
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="/page.css">
<script src="/page.js" defer></script>
<body></body>
</html>
`;

/** The pages run our one script, and talk only to the host that sent them. */
const policyFor = (authority: string): string =>
  `default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self' ws://${authority}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

interface Asset {
  readonly type: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer;
}

const assetOf = (type: string, plain: Buffer): Asset => ({ type, plain, gzipped: gzipSync(plain) });

/** Answers a request whose `Host` has been checked. */
type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void;

/** Three files, read once. No request ever reaches the disk. */
export function siteOf(folder: string, lang: Language, onPage: (address: string) => void): RequestHandler {
  const page = assetOf('text/html', Buffer.from(pageIn(lang)));
  const bundles = new Map([
    ['/page.js', assetOf('text/javascript', readFileSync(join(folder, 'page.js')))],
    ['/page.css', assetOf('text/css', readFileSync(join(folder, 'page.css')))],
  ]);
  return ({ method, url = '', headers, socket }, response) => {
    const path = url.replace(/\?.*/s, '');
    const asset = PAGE_PATH.test(path) ? page : bundles.get(path);
    if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    if (asset === undefined) return void response.writeHead(404).end();
    // Without a code, a page asks for one before it connects.
    if (asset === page && method === 'GET' && path.length > CODE_LENGTH) onPage(socket.remoteAddress ?? '');
    const takesGzip = /\bgzip\b/.test(String(headers['accept-encoding']));
    const body = takesGzip ? asset.gzipped : asset.plain;
    response
      .writeHead(200, {
        'content-type': `${asset.type}; charset=utf-8`,
        'content-length': body.length,
        ...(takesGzip && { 'content-encoding': 'gzip' }),
        'content-security-policy': policyFor(headers.host ?? ''),
        // A connection that was kept through an outage would swallow the page's next request.
        connection: 'close',
        'cache-control': 'no-store',
        'cross-origin-resource-policy': 'same-origin',
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
      })
      .end(body);
  };
}

export const ALL_INTERFACES = '0.0.0.0';

const IDLE_MS = 10_000;
/** For the last messages to go out. */
const CLOSE_GRACE_MS = 500;

export interface Listener {
  readonly port: number;
  readonly close: () => void;
}

export interface Services {
  readonly site: RequestHandler;
  readonly onLink: (socket: WebSocket, address: string) => void;
}

/** Opens a port, and lets through only requests meant for this machine and within the limits. */
export function listen(
  host: string,
  wantedPort: number,
  { site, onLink }: Services,
): Promise<Result<Listener, string>> {
  const server = createServer({ maxHeaderSize: LIMITS.messageBytes });
  const links = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes, clientTracking: false });
  const connections = new Set<Socket>();
  const requests = new RateLimiter(LIMITS.messages, now);
  let port = wantedPort;

  const isOwn = (authority: string): boolean =>
    isOwnAuthority(authority, port, networkInterfaces(), [hostname(), host]);
  const errorStatusOf = ({
    headers: { host: authority = '', origin },
    socket,
  }: IncomingMessage): number | undefined => {
    if (!requests.take(socket.remoteAddress)) return 429;
    // Only a browser sends an origin, and only a browser can be made to send requests for another site.
    const isFromUs = origin === undefined || (origin.startsWith('http://') && isOwn(origin.slice('http://'.length)));
    return isOwn(authority) && isFromUs ? undefined : 403;
  };

  server.maxConnections = LIMITS.connections;
  server.timeout = IDLE_MS;
  server.headersTimeout = IDLE_MS;
  server.requestTimeout = IDLE_MS;
  server.on('connection', (socket) => {
    const fromThere = [...connections].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (fromThere.length >= LIMITS.connectionsPerAddress) return void socket.destroy();
    connections.add(socket.on('close', () => connections.delete(socket)));
  });
  server.on('request', (request, response) => {
    const status = errorStatusOf(request);
    if (status === undefined) site(request, response);
    else response.writeHead(status, { connection: 'close' }).end();
  });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head) => {
    socket.on('error', () => socket.destroy());
    const status = errorStatusOf(request) ?? (request.url === '/link' ? undefined : 404);
    if (status !== undefined) socket.end(`HTTP/1.1 ${status} Refused\r\n\r\n`, () => socket.destroy());
    else links.handleUpgrade(request, socket, head, (link) => onLink(link, request.socket.remoteAddress ?? ''));
  });

  const close = (): void => {
    server.close();
    setTimeout(() => {
      for (const socket of connections) socket.destroy();
    }, CLOSE_GRACE_MS).unref();
  };
  return new Promise((resolve) => {
    // A later error, such as a failed accept, concerns one connection only.
    server.on('error', (error) => resolve(fail(causeOf(error))));
    server.listen(wantedPort, host, () => {
      ({ port } = server.address() as AddressInfo);
      resolve(ok({ port, close }));
    });
  });
}
