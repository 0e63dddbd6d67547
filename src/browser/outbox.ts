import { type Answer, actorOf, type Envelope, type GameState } from '../common/formats/link.js';
import { keep, randomId, recall } from './storage.js';

export type Letter = Envelope & { readonly timesSent: number };

/**
 * The requests that the host has not answered. Only the first is ever under way, and it is sent again with the same
 * id and version until it is answered, so the host can tell a repeat from a new move.
 */
export class Outbox {
  letters: readonly Letter[];
  private readonly key: string;
  private readonly waiting = new Map<string, (problems: Answer['problems']) => void>();

  constructor(key: string) {
    this.key = key;
    this.letters = recall<Letter[]>('sessionStorage', key) ?? [];
  }

  add(request: Letter['request'], game: GameState | undefined): Promise<Answer['problems']> {
    // One that waits behind a move learns its version from that move's answer.
    const isBehind = this.letters.some((letter) => actorOf(letter.request) !== undefined);
    const version = isBehind ? undefined : game?.version;
    const id = randomId();
    this.store([...this.letters, { id, request, game: game?.id, version, timesSent: 0 }]);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** The first letter, ready to go. */
  take(game: GameState | undefined): Envelope | undefined {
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

  private store(letters: readonly Letter[]): void {
    this.letters = keep('sessionStorage', this.key, letters);
  }
}
