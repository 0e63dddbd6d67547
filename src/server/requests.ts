import { type Answer, actorOf, LIMITS, type Request, type Seating } from '../common/formats/link.js';
import type { LiveGame } from '../engine/live-game.js';
import type { Actor, GameTypes } from '../engine/rulebook.js';
import type { GameHooks } from './hosting.js';

/** A game as its table holds it. */
export interface HostedGame extends GameHooks<GameTypes> {
  /** Random, and the same after a resume. */
  readonly id: string;
  readonly live: Pick<
    LiveGame<GameTypes>,
    'viewFor' | 'versionOf' | 'now' | 'isPaused' | 'play' | 'canUndo' | 'canRedo' | 'redo' | 'pause' | 'subscribe'
  > & { undo(actor: Actor): ReturnType<LiveGame<GameTypes>['undo']> };
  readonly isOver: () => boolean;
}

export interface Sender {
  readonly seating: Seating;
  /** The only one that the page may act for: its seat, or else the table. */
  readonly actor: Actor;
  /** That of the actor, as the page last heard it. */
  readonly version: number | undefined;
}

/** Where seats keep secrets, going back for everyone is decided at the terminal. */
export function mayUndo(seating: Seating, actor: Actor): boolean {
  return seating === 'shared' || actor !== 'table';
}

/** Does what a page asks of the game. Gives the reasons for refusing, if any. */
export function applyRequest(
  game: HostedGame,
  request: Exclude<Request, { readonly type: 'rematch' }>,
  { seating, actor, version }: Sender,
): Answer['problems'] {
  const { live } = game;
  if (request.type === 'pause') {
    live.pause(request.isPaused);
    return [];
  }
  if (request.type === 'cue') return game.cue?.(request.step, request.isRunning) ? [] : [{ code: 'not-allowed' }];
  const isTerminalsOwn = request.type !== 'play' && !mayUndo(seating, actor);
  if (actorOf(request) !== actor || isTerminalsOwn) return [{ code: 'not-allowed' }];
  if (version === undefined) return [{ code: 'malformed' }];
  if (
    version !== live.versionOf(actor) &&
    !(request.type === 'play' && game.acceptsStaleMove?.(request.moves, version))
  ) {
    return [{ code: 'stale' }];
  }
  if (request.type === 'play' && live.versionOf(actor) >= LIMITS.movesPerActor) return [{ code: 'not-allowed' }];
  const outcome =
    request.type === 'play'
      ? live.play(request.moves)
      : request.type === 'redo'
        ? live.redo(actor)
        : (game.undo?.(actor) ?? live.undo(actor));
  return outcome.ok ? [] : outcome.problems;
}
