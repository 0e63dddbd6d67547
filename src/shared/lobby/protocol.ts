import type { Bilingual } from '../../engine/language.js';
import type { Actor, Move } from '../../engine/rulebook.js';

// What the host and its pages say to each other. It is private to one release.

export const LIMITS = {
  messageBytes: 16_384,
  /** On one link, and for the files and links that one address asks for. */
  messages: { atOnce: 120, perSecond: 40 },
  wrongCodes: { atOnce: 5, perSecond: 0.2 },
  wrongCodesOfAll: { atOnce: 30, perSecond: 1 },
  movesPerMessage: 64,
  /** These two keep a game's save below the size that could not be read back. */
  movesPerActor: 5000,
  moveBytesPerActor: 300_000,
  nameLength: 20,
  pages: 32,
  pagesPerAddress: 16,
  connections: 128,
  connectionsPerAddress: 48,
} as const;

export const HEARTBEAT_MS = 1000;
/** A link that has been silent for this long is broken, whatever its socket says. */
export const LINK_TIMEOUT_MS = 3000;

/** A page that has not got through by then is being kept from it. */
export const FIRST_LINK_MS = 10_000;

export const CODE_LENGTH = 6;
export const TABLE_PAGE = 'tv';

/** The moves of one request have one actor, and are played together or not at all. */
export type Request<GameMove = Move> =
  | { readonly type: 'play'; readonly moves: readonly GameMove[] }
  | { readonly type: 'undo' | 'redo'; readonly by: Actor }
  | { readonly type: 'pause'; readonly isPaused: boolean }
  /** Takes every page to a step of what they show together, such as the scoring. */
  | { readonly type: 'cue'; readonly step: number; readonly isRunning: boolean }
  | { readonly type: 'rematch' };

export type LobbyRequest =
  | { readonly type: 'sit'; readonly name: string }
  | { readonly type: 'remove'; readonly name: string }
  | { readonly type: 'raise'; readonly name: string }
  /** Asks for a seat that is cut off or played by a bot. Somebody at the table has to answer. */
  | { readonly type: 'claim'; readonly name: string }
  | { readonly type: 'answer-claim'; readonly name: string; readonly claim: number; readonly isLetIn: boolean }
  | { readonly type: 'to-bot'; readonly name: string }
  | { readonly type: 'add-bot' }
  | { readonly type: 'start' };

/** Why the host refused a request. `stale`: the actor has moved since the page last heard. `passed`: its step is over. */
export type HostError = {
  readonly code:
    | 'stale'
    | 'passed'
    | 'closed'
    | 'not-allowed'
    | 'malformed'
    | 'bad-name'
    | 'name-taken'
    | 'table-full'
    | 'too-few'
    | 'seats-open'
    | 'begun'
    | 'cannot-deal';
};

/** Who plays a seat. An `open` one waits for a phone. */
export const HOLDERS = ['phone', 'terminal', 'bot', 'open'] as const;
export type Holder = (typeof HOLDERS)[number];

export interface LobbySeat {
  readonly name: string;
  readonly holder: Holder;
  /** Held by a phone that cannot be reached. */
  readonly isCutOff: boolean;
  /** The number that a phone shows while it asks for this seat. */
  readonly claim?: number | undefined;
}

/** `own`: a phone is one player's seat. `shared`: any phone that has joined acts as the table. */
export type Seating = 'own' | 'shared';

export interface LobbyView {
  readonly seating: Seating;
  readonly seats: readonly LobbySeat[];
  readonly fewest: number;
  readonly most: number;
  readonly takesBots: boolean;
  readonly hasBegun: boolean;
  /** The variant, the rule options and the like, a line each. */
  readonly notes: Bilingual<readonly string[]>;
  readonly address: string;
}

export interface GameState {
  /** Tells a rematch from the game before it. */
  readonly id: string;
  readonly view: unknown;
  readonly extras: unknown;
  readonly isPaused: boolean;
  readonly isOver: boolean;
  readonly isUnsaved: boolean;
  readonly offersRematch: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** That of the page's actor: its seat, or else the table. Each has its own, so simultaneous moves never clash. */
  readonly version: number;
  /** Names what the game is asking now. */
  readonly step: string;
  /** How many cues have been given. */
  readonly cues: number;
}

export interface PageState {
  readonly lobby: LobbyView;
  /** Tells a restarted host, which has forgotten its answers, from the one before it. */
  readonly run: string;
  readonly seat?: number | undefined;
  /** For a phone without a seat: the one that it asked for last, and the one that was taken from it. */
  readonly claimedSeat?: number | undefined;
  readonly lostSeat?: number | undefined;
  readonly game?: GameState | undefined;
}

export interface Answer {
  readonly id: string;
  readonly problems: readonly { readonly code: string }[];
}

export interface RequestMessage {
  /** The same when it is sent again. */
  readonly id: string;
  readonly request: Request | LobbyRequest;
  /** The game, and the version of the request's actor, that the player saw. */
  readonly game?: string | undefined;
  readonly version?: number | undefined;
  /** `stepOf` the request, on the page where it was tapped. */
  readonly step?: string | undefined;
}

export type PageMessage =
  /** A phone makes up its own token, so that a lost reply cannot leave a seat without its phone. The table's page has none. */
  | { readonly type: 'hello'; readonly code: string; readonly token?: string | undefined }
  | { readonly type: 'heartbeat' }
  | ({ readonly type: 'request' } & RequestMessage);

export type CloseReason = 'wrong-code' | 'slow-down' | 'crowded' | 'closed';

/** `time` is the game's clock. */
export type HostMessage =
  | { readonly type: 'state'; readonly state: PageState; readonly time: number; readonly answer?: Answer | undefined }
  | { readonly type: 'heartbeat'; readonly time: number }
  | { readonly type: 'close'; readonly reason: CloseReason };

export function isLobbyRequest(request: Request | LobbyRequest): request is LobbyRequest {
  return 'name' in request || request.type === 'add-bot' || request.type === 'start';
}

export function actorOf(request: Request | LobbyRequest): Actor | undefined {
  if (request.type === 'play') return request.moves[0]?.by;
  return 'by' in request ? request.by : undefined;
}

/** What a request answers, unless it names that itself. The host refuses it once this has changed. */
export function stepOf(request: Request | LobbyRequest, { lobby, game }: PageState): string | undefined {
  if (['raise', 'add-bot', 'start'].includes(request.type)) return lobby.seats.map(({ name }) => name).join('\n');
  if (game === undefined) return undefined;
  if (request.type === 'cue') return String(game.cues);
  return request.type === 'play' || 'by' in request ? game.step : undefined;
}

export function isAbsent({ holder, isCutOff }: LobbySeat): boolean {
  return isCutOff || holder === 'open';
}

export function mayBeClaimed({ holder, isCutOff }: LobbySeat, hasBegun: boolean): boolean {
  return isCutOff || (hasBegun && holder === 'bot');
}
