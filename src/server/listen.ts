import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { LIMITS } from '../common/formats/link.js';
import { fail, ok, type Result } from '../engine/result.js';
import { now } from '../terminal/clock.js';
import { causeOf } from '../terminal/exit.js';
import { isOwnAuthority } from './addresses.js';
import { RateLimiter } from './allowance.js';
import type { RequestHandler } from './site.js';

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
  const objectionTo = ({ headers: { host: authority = '', origin }, socket }: IncomingMessage): number | undefined => {
    if (!requests.take(socket.remoteAddress)) return 429;
    // Only a browser sends an origin, and only a browser can be made to call on a stranger's behalf.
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
    const status = objectionTo(request);
    if (status === undefined) site(request, response);
    else response.writeHead(status, { connection: 'close' }).end();
  });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head) => {
    socket.on('error', () => socket.destroy());
    const status = objectionTo(request) ?? (request.url === '/link' ? undefined : 404);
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
