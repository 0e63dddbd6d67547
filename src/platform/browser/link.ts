import ReconnectingWebSocket from 'partysocket/ws';
import type { Move } from '../../engine/rulebook.js';
import {
  type Answer,
  actorOf,
  type CloseReason,
  HEARTBEAT_MS,
  type HostMessage,
  LIMITS,
  LINK_TIMEOUT_MS,
  type PageMessage,
  type PageState,
  type RequestMessage,
  stepOf,
} from '../../shared/lobby/protocol.js';
import { randomId, readStored, writeStored } from './storage.js';
import { expectChange } from './taps.js';

const READINGS_KEPT = 5;

export interface HostClock {
  readonly now: () => number;
  readonly receive: (time: number, isPaused: boolean) => void;
  readonly reset: () => void;
}

/** Follows the host's clock. Every reading arrives late, so the one that is furthest ahead is the most accurate. */
function hostClock(): HostClock {
  let offsets: number[] = [];
  let last = 0;
  return {
    now: () => (offsets.length === 0 ? last : performance.now() + Math.max(...offsets)),
    receive: (time, isPaused) => {
      offsets = isPaused ? [] : [...(time < last ? [] : offsets.slice(1 - READINGS_KEPT)), time - performance.now()];
      last = time;
    },
    reset: () => {
      offsets = [];
    },
  };
}

type PendingRequest = RequestMessage & { readonly timesSent: number };

/**
 * The requests that the host has not answered. Only the first is ever under way, and it is sent again with the same
 * id and version until it is answered, so the host can tell a repeat from a new move.
 */
class Outbox {
  requests: readonly PendingRequest[];
  private readonly key: string;
  private readonly waiting = new Map<string, (problems: Answer['problems']) => void>();

  constructor(key: string) {
    this.key = key;
    this.requests = readStored<PendingRequest[]>('sessionStorage', key) ?? [];
  }

  add(request: PendingRequest['request'], state: PageState | undefined): Promise<Answer['problems']> {
    const game = state?.game;
    // One that waits behind a move learns its version from that move's answer.
    const isBehind = this.requests.some((pending) => actorOf(pending.request) !== undefined);
    const version = isBehind ? undefined : game?.version;
    // So does one that follows another of its kind, unless it is a move, which belongs to the step that was shown.
    const isFollowing =
      actorOf(request) === undefined && this.requests.some((other) => other.request.type === request.type);
    const step = state && !isFollowing ? stepOf(request, state) : undefined;
    const id = randomId();
    this.store([...this.requests, { id, request, game: game?.id, version, step, timesSent: 0 }]);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** The first request, ready to be sent. */
  take(state: PageState): RequestMessage | undefined {
    const [first, ...rest] = this.requests;
    if (first === undefined) return undefined;
    const version = first.version ?? state.game?.version;
    const step = first.step ?? stepOf(first.request, state);
    this.store([{ ...first, version, step, timesSent: first.timesSent + 1 }, ...rest]);
    return { id: first.id, request: first.request, game: first.game, version, step };
  }

  settle({ id, problems }: Answer): void {
    const [first, ...rest] = this.requests;
    if (first?.id !== id) return;
    this.store(rest);
    // A restarted host has forgotten its answers, and finds a repeat stale because it was done the first time.
    const wasDone = first.timesSent > 1 && problems[0]?.code === 'stale';
    this.waiting.get(id)?.(wasDone ? [] : problems);
    this.waiting.delete(id);
  }

  private store(requests: readonly PendingRequest[]): void {
    this.requests = writeStored('sessionStorage', this.key, requests);
  }
}

/** Requests that were held up go out no faster than the host allows. */
const PAUSE_BETWEEN_QUEUED_MS = 30;

export type LinkStatus = 'connecting' | 'open' | 'cut-off' | CloseReason;

export interface Link {
  readonly read: () => {
    readonly status: LinkStatus;
    readonly state: PageState | undefined;
    readonly requests: readonly PendingRequest[];
  };
  readonly now: () => number;
  readonly send: (request: PendingRequest['request']) => Promise<Answer['problems']>;
}

function tokenFor(code: string): string {
  return (
    readStored<string>('localStorage', `token ${code}`) ?? writeStored('localStorage', `token ${code}`, randomId())
  );
}

/** The page's connection to the host. It reconnects by itself. */
export function openLink(
  code: string,
  isTable: boolean,
  onChange: () => void,
  moveJson: (move: Move) => object = (move) => move,
): Link {
  const token = isTable ? undefined : tokenFor(code);
  const outbox = new Outbox(`outbox ${code} ${isTable}`);
  const clock = hostClock();
  const socket = new ReconnectingWebSocket(`ws://${location.host}/link`, [], {
    minReconnectionDelay: 250,
    maxReconnectionDelay: 1000,
    connectionTimeout: LINK_TIMEOUT_MS,
    maxEnqueuedMessages: 0,
  });
  let status: LinkStatus = 'connecting';
  let state: PageState | undefined;
  let receivedAt = performance.now();
  let isAwaitingAnswer = false;

  const post = (message: PageMessage): void => void socket.send(JSON.stringify(message));
  const postNext = (): void => {
    const message = state && status === 'open' && !isAwaitingAnswer ? outbox.take(state) : undefined;
    if (message === undefined) return;
    isAwaitingAnswer = true;
    const { request } = message;
    const written = request.type === 'play' ? { ...request, moves: request.moves.map(moveJson) as Move[] } : request;
    post({ type: 'request', ...message, request: written });
  };
  const receive = (message: HostMessage): void => {
    receivedAt = performance.now();
    if (message.type === 'close') {
      status = message.reason;
      if (status === 'wrong-code') socket.close();
    } else {
      if (message.type === 'state') [status, state] = ['open', message.state];
      clock.receive(message.time, state?.game?.isPaused ?? true);
      if (message.type === 'heartbeat') return;
      expectChange(message.answer !== undefined);
      if (message.answer) {
        outbox.settle(message.answer);
        isAwaitingAnswer = false;
      }
      if (outbox.requests.length > 0) setTimeout(postNext, PAUSE_BETWEEN_QUEUED_MS);
    }
    onChange();
  };
  // A locked phone or lost Wi-Fi leaves the socket looking open.
  const heartbeat = (): void => {
    if (socket.readyState !== socket.OPEN) return;
    if (performance.now() - receivedAt > LINK_TIMEOUT_MS) socket.reconnect();
    else post({ type: 'heartbeat' });
  };

  socket.onopen = () => {
    [receivedAt, isAwaitingAnswer] = [performance.now(), false];
    clock.reset();
    post({ type: 'hello', code, token });
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    if (status === 'open' || status === 'connecting') status = 'cut-off';
    onChange();
  };
  setInterval(heartbeat, HEARTBEAT_MS);
  document.addEventListener('visibilitychange', heartbeat);

  return {
    read: () => ({ status, state, requests: outbox.requests }),
    now: clock.now,
    send: async (request) => {
      // The host would close the link each time that it was sent.
      if (new Blob([JSON.stringify(request)]).size > LIMITS.messageBytes / 2) return [{ code: 'malformed' }];
      const answer = outbox.add(request, state);
      postNext();
      onChange();
      return answer;
    },
  };
}
