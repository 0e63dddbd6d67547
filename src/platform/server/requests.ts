import * as z from 'zod';
import type { LiveGame } from '../../engine/live-game.js';
import type { Actor, GameTypes, Move } from '../../engine/rulebook.js';
import {
  type Answer,
  actorOf,
  LIMITS,
  type PageMessage,
  type Request,
  type RequestMessage,
  type Seating,
} from '../../shared/lobby/protocol.js';
import type { GameHooks } from '../cli/game.js';

const id = z.string().regex(/^[\da-f]{32}$/);
const actor = z.union([z.int().min(0), z.literal('table')]);
const name = z.string();

const FRAME = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), code: z.string(), token: id.optional() }),
  z.strictObject({ type: z.literal('heartbeat') }),
  z.strictObject({
    type: z.literal('request'),
    id,
    request: z.unknown(),
    game: id.optional(),
    version: z.int().min(0).optional(),
    step: z.string().optional(),
  }),
]);

/** A message whose request is still unread, so that a bad request can be answered by its id. */
export type UnparsedMessage =
  Exclude<PageMessage, RequestMessage> | Extract<z.output<typeof FRAME>, { type: 'request' }>;

export function readFrame(text: string): UnparsedMessage | undefined {
  try {
    return FRAME.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

export function requestSchema(move: z.ZodType<Move>): z.ZodType<RequestMessage['request']> {
  const moves = z
    .array(move)
    .min(1)
    .max(LIMITS.movesPerMessage)
    .refine((all) => all.every(({ by }) => by === all[0]?.by));
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('play'), moves }),
    z.strictObject({ type: z.literal(['undo', 'redo']), by: actor }),
    z.strictObject({ type: z.literal('pause'), isPaused: z.boolean() }),
    z.strictObject({ type: z.literal('cue'), step: z.int().min(0), isRunning: z.boolean() }),
    z.strictObject({ type: z.literal('rematch') }),
    z.strictObject({ type: z.literal(['sit', 'remove', 'raise', 'claim', 'to-bot']), name }),
    z.strictObject({ type: z.literal('answer-claim'), name, claim: z.int(), isLetIn: z.boolean() }),
    z.strictObject({ type: z.literal('add-bot') }),
    z.strictObject({ type: z.literal('start') }),
  ]);
}

/** A game as its table holds it. */
export interface HostedGame extends GameHooks<GameTypes> {
  /** Random, and the same after a resume. */
  readonly id: string;
  readonly live: Pick<
    LiveGame<GameTypes>,
    | 'viewFor'
    | 'movesOf'
    | 'versionOf'
    | 'saveProblem'
    | 'now'
    | 'isPaused'
    | 'play'
    | 'canUndo'
    | 'canRedo'
    | 'redo'
    | 'pause'
    | 'subscribe'
  > & { undo(actor: Actor): ReturnType<LiveGame<GameTypes>['undo']> };
  readonly isOver: () => boolean;
}

export interface Sender {
  readonly seating: Seating;
  /** The only one that the page may act for: its seat, or else the table. */
  readonly actor: Actor;
  /** That of the actor, as the page last heard it. */
  readonly version: number | undefined;
  /** The step that the page showed is over. */
  readonly hasPassed: boolean;
}

/** Where seats have secrets, only the terminal may undo for the whole table. */
export function mayUndo(seating: Seating, actor: Actor): boolean {
  return seating === 'shared' || actor !== 'table';
}

const sizes = new WeakMap<object, number>();

function isPastLimits(moves: readonly object[]): boolean {
  let bytes = 0;
  for (const move of moves) {
    const size = sizes.get(move) ?? Buffer.byteLength(JSON.stringify(move));
    sizes.set(move, size);
    bytes += size;
  }
  return moves.length > LIMITS.movesPerActor || bytes > LIMITS.moveBytesPerActor;
}

/** Does what a page asks of the game. Returns the reasons for refusing, if any. */
export function applyRequest(
  game: HostedGame,
  request: Exclude<Request, { readonly type: 'rematch' | 'cue' }>,
  { seating, actor, version, hasPassed }: Sender,
): Answer['problems'] {
  const { live } = game;
  if (request.type === 'pause') {
    live.pause(request.isPaused);
    return [];
  }
  const isForTerminalOnly = request.type !== 'play' && !mayUndo(seating, actor);
  if (actorOf(request) !== actor || isForTerminalOnly) return [{ code: 'not-allowed' }];
  if (version === undefined) return [{ code: 'malformed' }];
  const isStale = version !== live.versionOf(actor);
  if ((isStale || hasPassed) && !(request.type === 'play' && game.acceptsStaleMove?.(request.moves, version))) {
    return [{ code: isStale ? 'stale' : 'passed' }];
  }
  if (request.type === 'play' && isPastLimits([...live.movesOf(actor), ...request.moves]))
    return [{ code: 'not-allowed' }];
  const outcome =
    request.type === 'play'
      ? live.play(request.moves)
      : request.type === 'redo'
        ? live.redo(actor)
        : (game.undo?.(actor) ?? live.undo(actor));
  return outcome.ok ? [] : outcome.problems;
}
