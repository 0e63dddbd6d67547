import { GameClock, type Timer } from './game-clock.js';
import { Listeners } from './listeners.js';
import { type Log, type Logged, play, stateOf, TIME_UP, timeOf, undo, undoChecker } from './log.js';
import { fail, ok, type Result, unwrap } from './result.js';
import type { Actor, GameTypes, Refusal, Rulebook } from './rulebook.js';

/** How far a game has come: all that the core needs to go on with it. */
export interface Progress<Game extends GameTypes> {
  readonly log: Log<Game>;
  /** On the game's clock. */
  readonly time: number;
}

/** Saves a game; `undone` are the moves that were just taken back. Returns the cause of a failure, or undefined. */
export type SaveProgress<Game extends GameTypes> = (
  progress: Progress<Game>,
  undone: readonly Game['move'][],
) => string | undefined;

/** Whether an undo goes further back, given the move just taken back and the actor's view without it. */
type UndoFurther<Game extends GameTypes> = (view: Game['view'], undone: Game['move']) => boolean;

type Outcome<Game extends GameTypes> = Result<void, Refusal<Game>>;

interface Redo<Game extends GameTypes> {
  readonly moves: readonly Game['move'][];
  /** A deadline had passed after them, and nobody should have to wait for it again. */
  readonly hadRunOut: boolean;
}

const NEVER = Number.POSITIVE_INFINITY;

/**
 * A game being played, and all that a screen, a bot or the server is given of it: views out, moves in. Every change is
 * saved before the call returns and before any listener hears of it, so nobody ever sees a move that a crash can lose.
 */
export class LiveGame<Game extends GameTypes> {
  /** Why the last save failed. The game goes on regardless. */
  saveProblem: string | undefined;
  private log: Log<Game>;
  private readonly clock: GameClock;
  private readonly listeners = new Listeners();
  /** The listener is called after every change, by anyone or by time. */
  readonly subscribe = this.listeners.subscribe;
  /** For each actor, what each of their undos took back, the latest last. */
  private readonly redos = new Map<Actor, readonly Redo<Game>[]>();
  private readonly undoCheckers = new Map<number, (log: Log<Game>) => boolean>();

  constructor(
    private readonly rules: Rulebook<Game>,
    { log, time }: Progress<Game>,
    timer: Timer,
    private readonly save?: SaveProgress<Game>,
  ) {
    this.log = log;
    this.clock = new GameClock(timer, Math.max(time, timeOf(log)));
    this.setAlarm(this.now());
  }

  get isPaused(): boolean {
    return this.clock.isPaused;
  }

  now(): number {
    return this.clock.now();
  }

  actors(): readonly Actor[] {
    return this.rules.actors(stateOf(this.log));
  }

  viewFor(viewer: Actor): Game['view'] {
    return this.rules.viewFor(stateOf(this.log), viewer, this.now());
  }

  /** What the viewer saw at the start and after each move: a bot's memory, even after resuming. */
  *pastViews(viewer: Actor): Generator<Game['view']> {
    const { states, moves } = this.log;
    for (const [index, state] of states.entries()) yield this.rules.viewFor(state, viewer, moves[index - 1]?.time ?? 0);
  }

  movesOf(actor: Actor): readonly Logged<Game>[] {
    return this.log.moves.filter(({ by }) => by === actor);
  }

  /** The number of an actor's moves in the log. Others' moves never change it, so simultaneous moves do not conflict. */
  versionOf(actor: Actor): number {
    return this.movesOf(actor).length;
  }

  /** All the moves or none. */
  play(moves: readonly Game['move'][]): Outcome<Game> {
    return this.append(moves, () => {
      for (const actor of ['table' as const, ...moves.map(({ by }) => by)]) this.redos.delete(actor);
    });
  }

  /** The moves that `undo` would take back, in the order they were played. */
  wouldUndo(actor: Actor, undoFurther?: UndoFurther<Game>): readonly Game['move'][] {
    return this.afterUndo(actor, undoFurther).undone;
  }

  canUndo(actor: Actor): boolean {
    if (actor === 'table') return this.wouldUndo(actor).length > 0;
    const check = this.undoCheckers.get(actor) ?? undoChecker(this.rules, actor);
    this.undoCheckers.set(actor, check);
    return check(this.log);
  }

  /** Takes back one move, and further ones while `undoFurther` says so. One redo brings them all back. */
  undo(actor: Actor, undoFurther?: UndoFurther<Game>): Outcome<Game> {
    if (this.isPaused && actor !== 'table') return fail({ code: 'paused' });
    this.catchUp();
    const { log, undone } = this.afterUndo(actor, undoFurther);
    if (undone.length === 0) return fail({ code: 'nothing-to-undo' });
    const endedInTimeUp = this.log.moves.at(-1)?.by === 'clock';
    this.log = actor === 'table' ? this.withWhatIsKept(log) : log;
    // A deadline that was set before the undone moves passes again by itself.
    const hadRunOut = endedInTimeUp && this.now() < this.deadline();
    const earlier = this.redos.get(actor) ?? [];
    if (actor === 'table') this.redos.clear();
    else this.redos.delete('table');
    this.redos.set(actor, [...earlier, { moves: undone, hadRunOut }]);
    return ok(this.commit(undone));
  }

  canRedo(actor: Actor): boolean {
    return Boolean(this.redos.get(actor)?.length);
  }

  redo(actor: Actor): Outcome<Game> {
    const stack = this.redos.get(actor);
    const last = stack?.at(-1);
    if (stack === undefined || last === undefined) return fail({ code: 'nothing-to-redo' });
    const deadline = this.deadline();
    const outcome = this.append(last.moves, () => this.redos.set(actor, stack.slice(0, -1)));
    if (last.hadRunOut && this.deadline() < deadline) {
      this.clock.skipTo(this.deadline());
      this.catchUp();
    }
    return outcome;
  }

  /** Stops or restarts the clock. In a pause no move is taken, but the table may undo. */
  pause(isPaused = true): void {
    if (isPaused === this.isPaused) return;
    this.clock.setPaused(isPaused);
    // The time is worth saving only while there is a deadline.
    if (this.deadline() === NEVER) this.notify();
    else this.commit();
  }

  private deadline(): number {
    return this.rules.deadline(stateOf(this.log)) ?? NEVER;
  }

  private afterUndo(
    actor: Actor,
    undoFurther?: UndoFurther<Game>,
  ): { log: Log<Game>; undone: readonly Game['move'][] } {
    let { log } = this;
    const undone: Game['move'][] = [];
    for (let step = undo(this.rules, log, actor); step; step = undo(this.rules, log, actor)) {
      log = step.log;
      undone.unshift(step.move);
      if (!undoFurther?.(this.rules.viewFor(stateOf(log), actor, this.now()), step.move)) break;
    }
    return { log, undone };
  }

  private withWhatIsKept(rewound: Log<Game>): Log<Game> {
    const times = { since: timeOf(rewound), now: this.now() };
    const moves = this.rules.keptThroughUndo?.(stateOf(this.log), stateOf(rewound), times) ?? [];
    const kept = play(this.rules, rewound, moves);
    return kept.ok ? kept.value : rewound;
  }

  private append(moves: readonly Game['move'][], updateRedos: () => void): Outcome<Game> {
    if (this.isPaused) return fail({ code: 'paused' });
    const time = this.catchUp();
    const timed = moves.map((move) => ({ ...move, time }));
    const next = play(this.rules, this.log, timed);
    if (!next.ok) return fail(...next.problems.map(({ refusal }) => refusal));
    this.log = next.value;
    updateRedos();
    return ok(this.commit());
  }

  /** Applies every deadline that has passed, since an alarm may be late. Returns the current time. */
  private catchUp(): number {
    for (;;) {
      const time = this.now();
      if (time < this.deadline()) return time;
      this.log = unwrap(play(this.rules, this.log, [{ ...TIME_UP, time }]));
      this.commit();
    }
  }

  private commit(undone: readonly Game['move'][] = []): void {
    this.saveProblem = this.save?.({ log: this.log, time: this.now() }, undone);
    this.notify();
  }

  private notify(): void {
    this.setAlarm(this.now());
    this.listeners.notify();
  }

  private setAlarm(time: number): void {
    const reveal = this.rules.nextReveal?.(stateOf(this.log), time) ?? NEVER;
    this.clock.setAlarm(Math.min(reveal, this.deadline()), () =>
      this.now() < this.deadline() ? this.notify() : this.catchUp(),
    );
  }
}
