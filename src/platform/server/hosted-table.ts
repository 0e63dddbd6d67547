import type * as z from 'zod';
import { Listeners } from '../../engine/listeners.js';
import type { Move } from '../../engine/rulebook.js';
import {
  type Answer,
  type Holder,
  type HostError,
  isLobbyRequest,
  type LobbyRequest,
  type LobbyView,
  type PageState,
  type RequestMessage,
  stepOf,
} from '../../shared/lobby/protocol.js';
import {
  afterReturnOf,
  applyLobbyRequest,
  type HostedSeat,
  handedOver,
  type LobbySettings,
  type LobbyState,
  lobbySeatsOf,
  type Requester,
} from '../../shared/lobby/seats.js';
import { applyRequest, type HostedGame, mayUndo, requestSchema, type UnparsedMessage } from './requests.js';
import { isSameSecret, randomId } from './secrets.js';

const MAX_CACHED_ANSWERS = 4096;

/** A page that has given the code. The table's page has no token. */
export interface Client {
  readonly token: string | undefined;
}

export interface TableRules extends LobbySettings {
  readonly move: z.ZodType<Move>;
  readonly offersRematch: boolean;
}

type UnparsedRequest = Extract<UnparsedMessage, { readonly type: 'request' }>;

/** One table with its seats, from the lobby through any number of games. It knows nothing of sockets. */
export class HostedTable {
  /** Where to join. */
  address = '';
  hasBeenReached = false;
  /** A browser has loaded a page and opened no socket. */
  hasUnlinkedPage = false;
  isRematchWanted = false;
  /** Why the game could not be set up for these seats. */
  setupProblem: string | undefined;
  /** Sets up a game for the seats, or says why it cannot. */
  onStart: (seats: readonly HostedSeat[]) => string | undefined = () => undefined;
  private saveSeats: (() => void) | undefined;
  private game: HostedGame | undefined;
  private unwatchGame: (() => void) | undefined;
  private readonly clients = new Set<Client>();
  private readonly answers = new Map<string, Answer>();
  private readonly listeners = new Listeners();
  /** The listener is called once after any run of changes. */
  readonly subscribe = this.listeners.subscribe;
  private readonly requests: z.ZodType<RequestMessage['request']>;
  private isNotifyQueued = false;
  private cues = 0;
  private readonly run = randomId();

  constructor(
    private readonly rules: TableRules,
    public seats: readonly HostedSeat[],
    private hasBegun: boolean,
  ) {
    this.requests = requestSchema(rules.move);
  }

  announce(): void {
    if (this.isNotifyQueued) return;
    this.isNotifyQueued = true;
    queueMicrotask(() => {
      this.isNotifyQueued = false;
      this.saveSeats?.();
      this.listeners.notify();
    });
  }

  /** `saveSeats` is called before anyone hears of a change. */
  host(game: HostedGame, saveSeats?: () => void): void {
    [this.game, this.saveSeats, this.isRematchWanted] = [game, saveSeats, false];
    const follow = (): void => {
      this.followBots();
      this.announce();
    };
    this.unwatchGame = game.live.subscribe(follow);
    follow();
  }

  /** Stops following the game, which pages go on seeing as it was. */
  release(): void {
    this.unwatchGame?.();
    this.saveSeats = undefined;
  }

  enter(client: Client): void {
    this.clients.add(client);
    if (client.token !== undefined) [this.hasBeenReached, this.seats] = [true, afterReturnOf(this.seats, client.token)];
    this.announce();
  }

  leave(client: Client): void {
    this.clients.delete(client);
    this.announce();
  }

  handOver(seat: number, holder: Exclude<Holder, 'phone'>): void {
    const seats = handedOver(this.seats, seat, holder);
    this.game?.handOver?.(seat, holder);
    this.reseat(seats);
    this.followBots();
  }

  seatOf({ token }: Client): number | undefined {
    return this.seatWith(token, (seat) => seat.token);
  }

  time(): number {
    return this.game?.live.now() ?? 0;
  }

  lobby(): LobbyView {
    const { seating, fewest, most, takesBots, notes } = this.rules;
    const seats = lobbySeatsOf(this.lobbyState());
    return { seating, seats, fewest, most, takesBots, notes, hasBegun: this.hasBegun, address: this.address };
  }

  /** All that a page is ever sent. */
  stateFor(client: Client): PageState {
    const { game, rules } = this;
    const seat = this.seatOf(client);
    const table = { lobby: this.lobby(), run: this.run, seat };
    if (!this.isAtTable(client)) {
      const claimedSeat = this.seatWith(client.token, ({ claim }) => claim?.token);
      return { ...table, claimedSeat, lostSeat: this.seatWith(client.token, ({ formerToken }) => formerToken) };
    }
    if (game === undefined) return table;
    const { id, live } = game;
    const actor = seat ?? 'table';
    const view = live.viewFor(actor);
    return {
      ...table,
      game: {
        id,
        view,
        extras: game.extras?.(),
        isPaused: live.isPaused,
        isOver: game.isOver(),
        isUnsaved: live.saveProblem !== undefined,
        offersRematch: rules.offersRematch,
        canUndo: mayUndo(rules.seating, actor) && live.canUndo(actor),
        canRedo: mayUndo(rules.seating, actor) && live.canRedo(actor),
        version: live.versionOf(actor),
        step: game.stepOf?.(view) ?? '',
        cues: this.cues,
      },
    };
  }

  /** A request that comes again gets the same answer, and is not done again. */
  answer(client: Client, message: UnparsedRequest): Answer {
    const key = `${client.token} ${message.id}`;
    const answer = this.answers.get(key) ?? { id: message.id, problems: this.problemsOf(client, message) };
    this.answers.set(key, answer);
    if (this.answers.size > MAX_CACHED_ANSWERS) this.answers.delete(this.answers.keys().next().value ?? key);
    return answer;
  }

  arrange(request: LobbyRequest, requester: Requester): HostError | undefined {
    const seats = applyLobbyRequest(this.lobbyState(), request, requester, this.rules);
    if (!seats.ok) return seats.problems[0];
    const changed = [...seats.value.entries()].filter(
      ([seat, { holder, token }]) => holder !== this.seats[seat]?.holder || token !== this.seats[seat]?.token,
    );
    for (const [seat, { holder }] of changed) this.game?.handOver?.(seat, holder);
    this.reseat(seats.value);
    this.followBots();
    if (request.type !== 'start') return undefined;
    this.setupProblem = this.onStart(this.seats);
    this.hasBegun = this.setupProblem === undefined;
    return this.hasBegun ? undefined : { code: 'cannot-deal' };
  }

  askForRematch(): HostError | undefined {
    if (!this.rules.offersRematch || !this.game?.isOver()) return { code: 'not-allowed' };
    this.isRematchWanted = true;
    this.announce();
    return undefined;
  }

  private lobbyState(): LobbyState {
    return {
      seats: this.seats,
      hasBegun: this.hasBegun,
      present: new Set([...this.clients].map(({ token }) => token)),
    };
  }

  private seatWith(token: string | undefined, tokenOf: (seat: HostedSeat) => string | undefined): number | undefined {
    const seat = this.seats.map(tokenOf).findIndex((held) => token && held && isSameSecret(held, token));
    return seat < 0 ? undefined : seat;
  }

  private cue(step: number, isRunning: boolean): HostError | undefined {
    if (!this.game?.cue?.(step, isRunning)) return { code: 'not-allowed' };
    this.cues++;
    this.announce();
    return undefined;
  }

  private reseat(seats: readonly HostedSeat[]): void {
    [this.seats, this.setupProblem] = [seats, undefined];
    this.saveSeats?.();
    this.announce();
  }

  /** The game decides which seats bots play, since an undo may change it. */
  private followBots(): void {
    for (const [seat, { holder }] of this.seats.entries()) {
      const isBot = this.game?.isBot?.(seat) ?? holder === 'bot';
      if (isBot !== (holder === 'bot')) this.reseat(handedOver(this.seats, seat, isBot ? 'bot' : 'open'));
    }
  }

  /** A phone without a seat sees only the lobby. */
  private isAtTable(client: Client): boolean {
    return client.token === undefined || this.rules.seating === 'shared' || this.seatOf(client) !== undefined;
  }

  private problemsOf(client: Client, message: UnparsedRequest): Answer['problems'] {
    const { game } = this;
    const { token } = client;
    const request = this.requests.safeParse(message.request).data;
    const listed = (error: HostError | undefined): HostError[] => (error ? [error] : []);
    if (request === undefined) return listed({ code: 'malformed' });
    const hasPassed = message.step !== stepOf(request, this.stateFor(client));
    if (isLobbyRequest(request)) {
      return listed(
        hasPassed ? { code: 'passed' } : this.arrange(request, token === undefined ? 'table-page' : { token }),
      );
    }
    if (game === undefined || !this.isAtTable(client)) return listed({ code: 'not-allowed' });
    if (message.game !== game.id) return listed({ code: 'stale' });
    if (request.type === 'rematch') return listed(this.askForRematch());
    if (request.type === 'cue')
      return listed(hasPassed ? { code: 'passed' } : this.cue(request.step, request.isRunning));
    return applyRequest(game, request, {
      seating: this.rules.seating,
      actor: this.seatOf(client) ?? 'table',
      version: message.version,
      hasPassed,
    });
  }
}
