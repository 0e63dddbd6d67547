import { type Answer, actorOf, type GameState, type RequestMessage } from '../common/formats/link.js';
import { randomId, readStored, writeStored } from './storage.js';

export type PendingRequest = RequestMessage & { readonly timesSent: number };

/**
 * The requests that the host has not answered. Only the first is ever under way, and it is sent again with the same
 * id and version until it is answered, so the host can tell a repeat from a new move.
 */
export class Outbox {
  letters: readonly PendingRequest[];
  private readonly key: string;
  private readonly waiting = new Map<string, (problems: Answer['problems']) => void>();

  constructor(key: string) {
    this.key = key;
    this.letters = readStored<PendingRequest[]>('sessionStorage', key) ?? [];
  }

  add(request: PendingRequest['request'], game: GameState | undefined): Promise<Answer['problems']> {
    // One that waits behind a move learns its version from that move's answer.
    const isBehind = this.letters.some((letter) => actorOf(letter.request) !== undefined);
    const version = isBehind ? undefined : game?.version;
    const id = randomId();
    this.store([...this.letters, { id, request, game: game?.id, version, timesSent: 0 }]);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** The first letter, ready to go. */
  take(game: GameState | undefined): RequestMessage | undefined {
    const [first, ...rest] = this.letters;
    if (first === undefined) return undefined;
    const version = first.version ?? game?.version;
    this.store([{ ...first, version, timesSent: first.timesSent + 1 }, ...rest]);
    return { id: first.id, request: first.request, game: first.game, version };
  }

  settle({ id, problems }: Answer): void {
    const [first, ...rest] = this.letters;
    if (first?.id !== id) return;
    this.store(rest);
    // A restarted host has forgotten its answers, and finds a repeat stale because it was done the first time.
    const wasDone = first.timesSent > 1 && problems[0]?.code === 'stale';
    this.waiting.get(id)?.(wasDone ? [] : problems);
    this.waiting.delete(id);
  }

  private store(letters: readonly PendingRequest[]): void {
    this.letters = writeStored('sessionStorage', this.key, letters);
  }
}
