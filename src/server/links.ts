import type { WebSocket } from 'ws';
import {
  type Answer,
  type CloseReason,
  HEARTBEAT_MS,
  type HostMessage,
  LIMITS,
  LINK_TIMEOUT_MS,
} from '../common/formats/link.js';
import { now } from '../terminal/clock.js';
import { RateLimiter } from './allowance.js';
import type { Client, HostedTable } from './hosted-table.js';
import { readFrame, type UnparsedMessage } from './messages.js';
import { isSameSecret } from './secrets.js';

/** A page that reads nothing is dropped before its messages pile up. */
const MOST_BYTES_UNSENT = 1 << 20;
const POLICY_VIOLATION = 1008;

interface Link {
  readonly socket: WebSocket;
  readonly address: string;
  readonly messages: RateLimiter;
  /** Once it has given the code. */
  visitor?: Client;
  lastState?: string;
}

/** The pages' open sockets: who is let in, and what each is sent. */
export class Links {
  private readonly links = new Set<Link>();
  private readonly guesses = new RateLimiter(LIMITS.wrongCodes, now);
  private readonly guessesOfAll = new RateLimiter(LIMITS.wrongCodesOfAll, now);
  private readonly unsubscribe: () => void;

  constructor(
    private readonly hosted: HostedTable,
    private readonly code: string,
  ) {
    this.unsubscribe = hosted.subscribe(() => {
      for (const link of this.links) this.update(link);
    });
  }

  accept(socket: WebSocket, address: string): void {
    const link: Link = { socket, address, messages: new RateLimiter(LIMITS.messages, now) };
    // A page gives up on a silent link first, so that its seat is not shown as cut off for nothing.
    const silence = setTimeout(() => socket.terminate(), LINK_TIMEOUT_MS + 2 * HEARTBEAT_MS).unref();
    socket.on('error', () => undefined);
    socket.on('close', () => {
      clearTimeout(silence);
      this.links.delete(link);
      if (link.visitor) this.hosted.leave(link.visitor);
    });
    socket.on('message', (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      const frame = link.messages.take() && !isBinary ? readFrame(data.toString()) : undefined;
      if (frame === undefined || (frame.type === 'hello') === (link.visitor !== undefined)) {
        return socket.close(POLICY_VIOLATION);
      }
      silence.refresh();
      this.hear(link, frame);
    });
  }

  close(): void {
    this.unsubscribe();
    for (const link of this.links) {
      this.update(link);
      this.dismiss(link, 'closed');
    }
  }

  private hear(link: Link, frame: UnparsedMessage): void {
    if (frame.type === 'hello') this.greet(link, frame.code, frame.token);
    else if (frame.type === 'beat') this.send(link, { type: 'beat', time: this.hosted.time() });
    else if (link.visitor) this.update(link, this.hosted.answer(link.visitor, frame));
  }

  private greet(link: Link, code: string, token: string | undefined): void {
    const objection = this.objectionTo(link, code, token);
    if (objection) {
      this.dismiss(link, objection);
      return;
    }
    link.visitor = { token };
    this.links.add(link);
    this.hosted.enter(link.visitor);
    this.update(link);
  }

  private objectionTo({ address }: Link, code: string, token: string | undefined): CloseReason | undefined {
    // A seat's own phone is never kept out by others' guesses or others' pages.
    const isSeated = this.hosted.seatOf({ token }) !== undefined;
    // Even the right code waits, or the refusal itself would tell a guesser which one it is.
    if (!isSeated && !(this.guesses.has(address) && this.guessesOfAll.has())) return 'slow-down';
    if (!isSameSecret(code, this.code)) {
      this.guesses.take(address);
      this.guessesOfAll.take();
      return 'wrong-code';
    }
    const rivals = [...this.links].filter(({ visitor }) => !isSeated || visitor?.token === token);
    const fromThere = rivals.filter((other) => other.address === address);
    return rivals.length >= LIMITS.pages || fromThere.length >= LIMITS.pagesPerAddress ? 'crowded' : undefined;
  }

  /** A page hears nothing of a change that it cannot see. */
  private update(link: Link, answer?: Answer): void {
    if (link.visitor === undefined) return;
    const state = this.hosted.stateFor(link.visitor);
    const text = JSON.stringify(state);
    if (text === link.lastState && answer === undefined) return;
    link.lastState = text;
    this.send(link, { type: 'state', state, time: this.hosted.time(), answer });
  }

  private dismiss(link: Link, reason: CloseReason): void {
    this.send(link, { type: 'farewell', reason });
    link.socket.close();
  }

  private send({ socket }: Link, message: HostMessage): void {
    if (socket.bufferedAmount > MOST_BYTES_UNSENT) socket.terminate();
    else socket.send(JSON.stringify(message));
  }
}
