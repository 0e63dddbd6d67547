import ReconnectingWebSocket from 'partysocket/ws';
import {
  type Answer,
  type CloseReason,
  HEARTBEAT_MS,
  type HostMessage,
  LIMITS,
  LINK_TIMEOUT_MS,
  type PageMessage,
  type PageState,
} from '../common/formats/link.js';
import { hostClock } from './host-clock.js';
import { Outbox, type PendingRequest } from './outbox.js';
import { randomId, readStored, writeStored } from './storage.js';

/** Requests that were held up go out no faster than the host allows. */
const PAUSE_BETWEEN_QUEUED_MS = 30;

export type LinkStatus = 'connecting' | 'open' | 'cut-off' | CloseReason;

export interface Link {
  readonly read: () => {
    readonly status: LinkStatus;
    readonly state: PageState | undefined;
    readonly letters: readonly PendingRequest[];
  };
  readonly now: () => number;
  readonly send: (request: PendingRequest['request']) => Promise<Answer['problems']>;
}

function tokenFor(code: string): string {
  return (
    readStored<string>('localStorage', `token ${code}`) ?? writeStored('localStorage', `token ${code}`, randomId())
  );
}

/** The page's line to the host, which mends itself. */
export function openLink(code: string, isTable: boolean, onChange: () => void): Link {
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
  let heardAt = performance.now();
  let isAwaitingAnswer = false;

  const post = (message: PageMessage): void => void socket.send(JSON.stringify(message));
  const postNext = (): void => {
    const envelope = status === 'open' && !isAwaitingAnswer ? outbox.take(state?.game) : undefined;
    if (envelope === undefined) return;
    isAwaitingAnswer = true;
    post({ type: 'request', ...envelope });
  };
  const hear = (message: HostMessage): void => {
    heardAt = performance.now();
    if (message.type === 'farewell') {
      status = message.reason;
      if (status === 'wrong-code') socket.close();
    } else {
      if (message.type === 'state') [status, state] = ['open', message.state];
      clock.hear(message.time, state?.game?.isPaused ?? true);
      if (message.type === 'beat') return;
      if (message.answer) {
        outbox.settle(message.answer);
        isAwaitingAnswer = false;
      }
      if (outbox.letters.length > 0) setTimeout(postNext, PAUSE_BETWEEN_QUEUED_MS);
    }
    onChange();
  };
  // A locked phone or lost Wi-Fi leaves the socket looking open.
  const beat = (): void => {
    if (socket.readyState !== socket.OPEN) return;
    if (performance.now() - heardAt > LINK_TIMEOUT_MS) socket.reconnect();
    else post({ type: 'beat' });
  };

  socket.onopen = () => {
    [heardAt, isAwaitingAnswer] = [performance.now(), false];
    clock.reset();
    post({ type: 'hello', code, token });
  };
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = () => {
    if (status === 'open' || status === 'connecting') status = 'cut-off';
    onChange();
  };
  setInterval(beat, HEARTBEAT_MS);
  document.addEventListener('visibilitychange', beat);

  return {
    read: () => ({ status, state, letters: outbox.letters }),
    now: clock.now,
    send: async (request) => {
      // The host would hang up on it, again and again.
      if (new Blob([JSON.stringify(request)]).size > LIMITS.messageBytes / 2) return [{ code: 'malformed' }];
      const answer = outbox.add(request, state?.game);
      postNext();
      onChange();
      return answer;
    },
  };
}
