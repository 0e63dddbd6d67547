import { hostname, networkInterfaces } from 'node:os';
import { encode } from 'uqr';
import type { WebSocket } from 'ws';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { memoize } from '../../engine/memoize.js';
import { HOST_WORDS } from '../../shared/lobby/host.words.js';
import {
  type Answer,
  type CloseReason,
  FIRST_LINK_MS,
  HEARTBEAT_MS,
  type HostMessage,
  LIMITS,
  LINK_TIMEOUT_MS,
  TABLE_PAGE,
} from '../../shared/lobby/protocol.js';
import type { HostControls } from '../../shared/lobby/terminal.js';
import type { RenderContext } from '../../shared/text/render.js';
import { now } from '../cli/clock.js';
import { BadInput } from '../cli/exit.js';
import { tell } from '../cli/output.js';
import { isInteractive } from '../tty/streams.js';
import { addressesIn, authorityOf, localNameOf } from './addresses.js';
import type { Client, HostedTable } from './hosted-table.js';
import { ALL_INTERFACES, type Listener, listen, RateLimiter, type Services, siteOf } from './http.js';
import { readFrame, type UnparsedMessage } from './requests.js';
import { type HostRecord, isSameSecret, newCode } from './secrets.js';

/** A page that reads nothing is dropped before its messages pile up. */
const MOST_BYTES_UNSENT = 1 << 20;
const POLICY_VIOLATION = 1008;

interface Link {
  readonly socket: WebSocket;
  readonly address: string;
  readonly messages: RateLimiter;
  /** Once it has given the code. */
  client?: Client;
  lastState?: string;
}

/** The pages' open sockets: who is let in, and what each is sent. */
class Links {
  private readonly links = new Set<Link>();
  private readonly guesses = new RateLimiter(LIMITS.wrongCodes, now);
  private readonly allGuesses = new RateLimiter(LIMITS.wrongCodesOfAll, now);
  /** For each address that has loaded a page, the wait for its socket. */
  private readonly awaited = new Map<string, NodeJS.Timeout>();
  private readonly unsubscribe: () => void;

  constructor(
    private readonly hosted: HostedTable,
    private readonly code: string,
  ) {
    this.unsubscribe = hosted.subscribe(() => {
      for (const link of this.links) this.update(link);
    });
  }

  /** Some browsers load a page from the local network and then keep it from opening a socket. */
  expect(address: string): void {
    if (this.awaited.has(address)) return;
    const giveUp = (): void => {
      this.hosted.hasUnlinkedPage = true;
      this.hosted.announce();
    };
    this.awaited.set(address, setTimeout(giveUp, FIRST_LINK_MS).unref());
  }

  accept(socket: WebSocket, address: string): void {
    clearTimeout(this.awaited.get(address));
    this.awaited.delete(address);
    const link: Link = { socket, address, messages: new RateLimiter(LIMITS.messages, now) };
    // A page gives up on a silent link first, so that its seat is not shown as cut off for nothing.
    const timeout = setTimeout(() => socket.terminate(), LINK_TIMEOUT_MS + 2 * HEARTBEAT_MS).unref();
    socket.on('error', () => undefined);
    socket.on('close', () => {
      clearTimeout(timeout);
      this.links.delete(link);
      if (link.client) this.hosted.leave(link.client);
    });
    socket.on('message', (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      const frame = link.messages.take() && !isBinary ? readFrame(data.toString()) : undefined;
      if (frame === undefined || (frame.type === 'hello') === (link.client !== undefined)) {
        return socket.close(POLICY_VIOLATION);
      }
      timeout.refresh();
      this.receive(link, frame);
    });
  }

  close(): void {
    this.unsubscribe();
    for (const link of this.links) {
      this.update(link);
      this.disconnect(link, 'closed');
    }
  }

  private receive(link: Link, frame: UnparsedMessage): void {
    if (frame.type === 'hello') this.admit(link, frame.code, frame.token);
    else if (frame.type === 'heartbeat') this.send(link, { type: 'heartbeat', time: this.hosted.time() });
    else if (link.client) this.update(link, this.hosted.answer(link.client, frame));
  }

  private admit(link: Link, code: string, token: string | undefined): void {
    const reason = this.whyRefused(link, code, token);
    if (reason) {
      this.disconnect(link, reason);
      return;
    }
    link.client = { token };
    this.links.add(link);
    this.hosted.enter(link.client);
    this.update(link);
  }

  private whyRefused({ address }: Link, code: string, token: string | undefined): CloseReason | undefined {
    // A seat's own phone is never kept out by others' guesses or others' pages.
    const isSeated = this.hosted.seatOf({ token }) !== undefined;
    // Even the right code waits, or the refusal itself would tell a guesser which one it is.
    if (!isSeated && !(this.guesses.has(address) && this.allGuesses.has())) return 'slow-down';
    if (!isSameSecret(code, this.code)) {
      this.guesses.take(address);
      this.allGuesses.take();
      return 'wrong-code';
    }
    const others = [...this.links].filter(({ client }) => !isSeated || client?.token === token);
    const fromThere = others.filter((other) => other.address === address);
    return others.length >= LIMITS.pages || fromThere.length >= LIMITS.pagesPerAddress ? 'crowded' : undefined;
  }

  /** A page is sent nothing when its own state has not changed. */
  private update(link: Link, answer?: Answer): void {
    if (link.client === undefined) return;
    const state = this.hosted.stateFor(link.client);
    const text = JSON.stringify(state);
    if (text === link.lastState && answer === undefined) return;
    link.lastState = text;
    this.send(link, { type: 'state', state, time: this.hosted.time(), answer });
  }

  private disconnect(link: Link, reason: CloseReason): void {
    this.send(link, { type: 'close', reason });
    link.socket.close();
  }

  private send({ socket }: Link, message: HostMessage): void {
    if (socket.bufferedAmount > MOST_BYTES_UNSENT) socket.terminate();
    else socket.send(JSON.stringify(message));
  }
}

/** The same from one evening to the next, so that one firewall rule is enough. */
const USUAL_PORT = 4646;
const PORTS_TRIED = 10;
const ANY_PORT = 0;

export interface HostFlags {
  readonly host?: string | undefined;
  readonly port?: number | undefined;
}

export type Endpoint = Pick<HostRecord, 'host' | 'port' | 'address' | 'code'>;

/** A table on the network. */
export interface Host {
  /** Whether a resumed game is back where its phones look for it. */
  readonly isAtEarlierAddress: boolean;
  readonly endpoint: () => Endpoint;
  readonly addresses: () => readonly string[];
  readonly nextAddress: () => void;
  /** Where to join, and where the table's page is. */
  readonly urls: () => readonly string[];
  readonly close: () => void;
}

/** A resumed game goes back to its own port, which its phones keep trying. */
function portsToTry(wanted: number | undefined, earlier: number | undefined): number[] {
  if (wanted !== undefined && wanted !== ANY_PORT) return [wanted];
  const usual = wanted === ANY_PORT ? [] : range(PORTS_TRIED).map((step) => USUAL_PORT + step);
  return [...(earlier === undefined ? [] : [earlier]), ...usual, ANY_PORT];
}

async function listenAtFirst(
  host: string,
  ports: readonly number[],
  services: Services,
  lang: Language,
): Promise<Listener> {
  const words = HOST_WORDS[lang];
  const [port = ANY_PORT, ...others] = ports;
  const listener = await listen(host, port, services);
  if (listener.ok) return listener.value;
  const cause = listener.problems.join();
  if (cause !== 'EADDRINUSE' && cause !== 'EACCES') throw new BadInput(words.badHost(host, cause));
  if (others.length === 0) throw new BadInput(words.badPort(port, cause));
  return listenAtFirst(host, others, services, lang);
}

export async function openHost(
  hosted: HostedTable,
  pagesFolder: string,
  flags: HostFlags,
  earlier: Endpoint | undefined,
  lang: Language,
): Promise<Host> {
  const host = flags.host ?? earlier?.host ?? ALL_INTERFACES;
  const code = earlier?.code ?? newCode();
  const links = new Links(hosted, code);
  const services: Services = {
    site: siteOf(pagesFolder, lang, links.expect.bind(links)),
    onLink: links.accept.bind(links),
  };
  const { port, close } = await listenAtFirst(host, portsToTry(flags.port, earlier?.port), services, lang);

  // Asked anew each time, since the Wi-Fi may be switched on only now.
  const addresses = (): string[] =>
    host === ALL_INTERFACES || host === '::' ? addressesIn(networkInterfaces()) : [host];
  let address = '';
  const show = (chosen = addresses()[0] ?? host): void => {
    address = chosen;
    hosted.address = `http://${authorityOf(address, port)}/${code}`;
    hosted.announce();
  };
  show(addresses().find((own) => own === earlier?.address));
  const isAtEarlierAddress = earlier?.port === port && earlier.address === address;
  if (earlier && !isAtEarlierAddress) tell(HOST_WORDS[lang].moved, lang);

  return {
    isAtEarlierAddress,
    endpoint: () => ({ host, port, address, code }),
    addresses,
    nextAddress: () => show(addresses()[addresses().indexOf(address) + 1]),
    urls: () => [hosted.address, `${hosted.address}/${TABLE_PAGE}`],
    close: () => {
      links.close();
      close();
    },
  };
}

/** By whether the upper and the lower half are dark. */
const HALVES = ' ▄▀█';
const [BLACK_ON_WHITE, BASIC_BLACK_ON_WHITE] = ['\u001b[38;5;16;48;5;231m', '\u001b[30;107m'];

const rowsOf: (text: string) => string[] = memoize((text) => {
  const { data, size } = encode(text, { border: 2 });
  const dark = (x: number, y: number): number => Number(data[y]?.[x] ?? false);
  return range(Math.ceil(size / 2)).map((row) =>
    range(size)
      .map((x) => HALVES[2 * dark(x, 2 * row) + dark(x, 2 * row + 1)])
      .join(''),
  );
});

/** Black on white even where colour is off: in the terminal's own colours it would be a negative on half of them. */
function qrLines(text: string, { paint }: RenderContext): string[] {
  return rowsOf(text).map((row) => `${paint.level >= 2 ? BLACK_ON_WHITE : BASIC_BLACK_ON_WHITE}${row}\u001b[0m`);
}

/** Long enough to find a phone and its camera. */
const FIREWALL_HINT_AFTER_MS = 30_000;
const ONLY_THIS_MACHINE = /^(127\.|::1$|localhost$)/i;

/** What the terminal can do to a table. A firewall gives no error, so a hint appears if no phone connects for a while. */
export function hostControlsOf(hosted: HostedTable, host: Host, lang: Language): HostControls {
  const words = HOST_WORDS[lang];
  let hasWaited = false;
  const advice = (): string | undefined => {
    if (hosted.setupProblem !== undefined || hosted.hasBeenReached) return hosted.setupProblem;
    const { address, port, code } = host.endpoint();
    if (hosted.hasUnlinkedPage) return words.unlinked(`${authorityOf(localNameOf(hostname()), port)}/${code}`);
    if (ONLY_THIS_MACHINE.test(address)) return words.onlyHere;
    return hasWaited ? words.unreached(port) : undefined;
  };
  setTimeout(() => {
    hasWaited = true;
    hosted.announce();
    const hint = isInteractive() ? undefined : advice();
    if (hint !== undefined) tell(hint, lang);
  }, FIREWALL_HINT_AFTER_MS).unref();

  return {
    lobby: () => hosted.lobby(),
    qrCode: (ctx) => qrLines(hosted.address, ctx),
    addressCount: () => host.addresses().length,
    nextAddress: host.nextAddress,
    advice,
    arrange: (request) => hosted.arrange(request, 'terminal'),
    handOver: (seat, holder) => hosted.handOver(seat, holder),
    isRematchWanted: () => hosted.isRematchWanted,
    askForRematch: () => void hosted.askForRematch(),
    subscribe: (listener) => hosted.subscribe(listener),
  };
}
