import ReconnectingWebSocket from 'partysocket/ws';
import type { Move } from '../../engine/rulebook.js';
import {
  type Answer,
  type CloseReason,
  FIRST_LINK_MS,
  HEARTBEAT_MS,
  type HostMessage,
  LIMITS,
  LINK_TIMEOUT_MS,
  type PageMessage,
  type PageState,
} from '../../shared/lobby/protocol.js';
import { type AnyRequest, Outbox } from './outbox.js';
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

/** Requests that were held up go out no faster than the host allows. */
const PAUSE_BETWEEN_QUEUED_MS = 30;

const PROBE = { timeoutMs: 2300, pauseMs: 400 };

/** `unreachable`: the page has never got through. */
export type LinkStatus = 'connecting' | 'unreachable' | 'open' | 'cut-off' | CloseReason;

export interface Link {
  readonly read: () => {
    readonly status: LinkStatus;
    readonly state: PageState | undefined;
    readonly pending: readonly AnyRequest[];
    /** Moves that were held up and then refused. */
    readonly refused: readonly AnyRequest[];
  };
  readonly now: () => number;
  readonly send: (request: AnyRequest) => Promise<Answer['problems']>;
  readonly forgetRefused: () => void;
}

/** Browsers delay a socket ever longer after failed ones, but not a plain request. So that is what waits for the host. */
async function untilHostAnswers(): Promise<void> {
  for (let tries = 0; ; tries++) {
    // Chromium lets an abandoned attempt hang on, and allows only six in a pool. It has one pool for each of these.
    const credentials = tries % 2 === 0 ? 'omit' : 'include';
    const signal = AbortSignal.timeout(PROBE.timeoutMs);
    const answer = await fetch('/', { method: 'HEAD', credentials, signal }).catch(() => undefined);
    if (answer?.ok) return;
    await new Promise((resolve) => setTimeout(resolve, PROBE.pauseMs));
  }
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
  let status: LinkStatus = 'connecting';
  let isFirstTry = true;
  const address = async (): Promise<string> => {
    if (!isFirstTry) await untilHostAnswers();
    isFirstTry = false;
    return `ws://${location.host}/link`;
  };
  const socket = new ReconnectingWebSocket(address, [], {
    minReconnectionDelay: 250,
    maxReconnectionDelay: 1000,
    connectionTimeout: LINK_TIMEOUT_MS,
    maxEnqueuedMessages: 0,
  });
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
        outbox.settle(message.answer, message.state);
        isAwaitingAnswer = false;
      }
      setTimeout(postNext, PAUSE_BETWEEN_QUEUED_MS);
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
    if (status === 'open') status = 'cut-off';
    outbox.hold();
    onChange();
  };
  setTimeout(() => {
    if (status === 'connecting') status = 'unreachable';
    onChange();
  }, FIRST_LINK_MS);
  setInterval(heartbeat, HEARTBEAT_MS);
  document.addEventListener('visibilitychange', heartbeat);

  return {
    read: () => ({ status, state, pending: outbox.pending(), refused: outbox.refused }),
    now: clock.now,
    send: async (request) => {
      if (status === 'closed') return [{ code: 'closed' }];
      // The host would close the link each time that it was sent.
      if (new Blob([JSON.stringify(request)]).size > LIMITS.messageBytes / 2) return [{ code: 'malformed' }];
      const answer = outbox.add(request, state, status !== 'open');
      postNext();
      onChange();
      return answer;
    },
    forgetRefused: () => {
      outbox.refused = [];
      onChange();
    },
  };
}
