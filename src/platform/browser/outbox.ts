import { type Answer, actorOf, type PageState, type RequestMessage, stepOf } from '../../shared/lobby/protocol.js';
import { randomId, readStored, writeStored } from './storage.js';

export type AnyRequest = RequestMessage['request'];

interface Entry extends RequestMessage {
  /** The run of the host to which it was first sent. Undefined while it has never been sent. */
  readonly sentTo?: string | undefined;
  /** It had to wait for the link, so its player may no longer be looking for the answer. */
  readonly wasHeld: boolean;
  /** For an undo, the id of the unanswered request whose last move it takes back. */
  readonly undoes?: string | undefined;
}

/**
 * The requests that the host has not answered. Only one is ever under way, and it is sent again with the same id and
 * version until it is answered, so the host can tell a repeat from a new move.
 */
export class Outbox {
  /** Requests that were held up and then refused, until the player has been told. */
  refused: readonly AnyRequest[] = [];
  private entries: readonly Entry[];
  private readonly waiting = new Map<string, (problems: Answer['problems']) => void>();

  constructor(private readonly key: string) {
    this.entries = readStored<Entry[]>('sessionStorage', key) ?? [];
    this.hold();
  }

  /** What the page shows as unanswered: without the moves that have been taken back, and without their undos. */
  pending(): AnyRequest[] {
    return this.entries.flatMap((entry) => (entry.undoes ? [] : (this.standing(entry) ?? [])));
  }

  async add(request: AnyRequest, state: PageState | undefined, wasHeld: boolean): Promise<Answer['problems']> {
    const last = this.entries.findLast(
      (entry) => !entry.undoes && actorOf(entry.request) !== undefined && this.standing(entry),
    );
    const undone = request.type === 'undo' && last?.request.type === 'play' ? last : undefined;
    if (undone && undone.sentTo === undefined) {
      const rest = withoutLastMoves(undone.request, 1);
      if (rest) this.store(this.entries.map((entry) => (entry === undone ? { ...entry, request: rest } : entry)));
      else this.drop((entry) => entry === undone);
      return [];
    }
    // One that waits behind a move learns its version from that move's answer.
    const isBehindMove = this.entries.some((entry) => actorOf(entry.request) !== undefined);
    // Its step too, if it follows from the one before. A move always belongs to the step that was shown.
    const follows =
      undone || (actorOf(request) === undefined && this.entries.some((entry) => entry.request.type === request.type));
    const id = randomId();
    const version = isBehindMove ? undefined : state?.game?.version;
    const step = state && !follows ? stepOf(request, state) : undefined;
    this.store([...this.entries, { id, request, game: state?.game?.id, version, step, wasHeld, undoes: undone?.id }]);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** The link is lost. Undos that have shown no effect are dropped, since the player will have tapped them again and again. */
  hold(): void {
    this.drop(({ request, sentTo, undoes }) => 'by' in request && sentTo === undefined && undoes === undefined);
    this.store(this.entries.map((entry) => ({ ...entry, wasHeld: true })));
  }

  /** The next request, ready to be sent. Moves wait for the end of a pause. */
  take(state: PageState): RequestMessage | undefined {
    const next = this.entries.find(({ request }) => !state.game?.isPaused || actorOf(request) === undefined);
    if (next === undefined) return undefined;
    const {
      id,
      request,
      game,
      version = state.game?.version,
      step = stepOf(request, state),
      sentTo = state.run,
    } = next;
    this.store(this.entries.map((entry) => (entry === next ? { ...next, version, step, sentTo } : entry)));
    return { id, request, game, version, step };
  }

  settle({ id, problems }: Answer, { run, game }: PageState): void {
    const entry = this.entries.find((other) => other.id === id);
    if (entry === undefined) return;
    // A restarted host has forgotten its answers, and finds a repeat stale because it was done the first time.
    const wasDone =
      problems.length === 0 || (problems[0]?.code === 'stale' && entry.sentTo !== run && entry.game === game?.id);
    const lost = !wasDone && entry.wasHeld && this.standing(entry);
    if (lost && lost.type === 'play') this.refused = [...this.refused, lost];
    this.waiting.get(id)?.(wasDone ? [] : problems);
    this.drop((other) => other === entry || (!wasDone && other.undoes === id));
    this.store(this.entries.map((other) => (other.undoes === id ? { ...other, undoes: undefined } : other)));
  }

  private standing({ id, request }: Entry): AnyRequest | undefined {
    return withoutLastMoves(request, this.entries.filter(({ undoes }) => undoes === id).length);
  }

  private drop(isDropped: (entry: Entry) => boolean): void {
    for (const { id } of this.entries.filter(isDropped)) {
      this.waiting.get(id)?.([]);
      this.waiting.delete(id);
    }
    this.store(this.entries.filter((entry) => !isDropped(entry)));
  }

  private store(entries: readonly Entry[]): void {
    this.entries = writeStored('sessionStorage', this.key, entries);
  }
}

function withoutLastMoves(request: AnyRequest, count: number): AnyRequest | undefined {
  if (request.type !== 'play' || count === 0) return request;
  return count < request.moves.length ? { ...request, moves: request.moves.slice(0, -count) } : undefined;
}
