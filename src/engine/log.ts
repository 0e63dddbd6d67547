import { itemAt } from './lists.js';
import { fail, ok, type Result } from './result.js';
import type { Actor, GameTypes, Refusal, Rulebook } from './rulebook.js';

/** The one move that no player makes. */
export const TIME_UP = { by: 'clock', move: 'time-up' } as const;

/** A move as the log holds it, with its time on the game's clock. */
export type Logged<Game extends GameTypes> = (Game['move'] | typeof TIME_UP) & { readonly time: number };

/** A game is its setup and its moves. `states` is their fold: the start, then one state after each move. */
export interface Log<Game extends GameTypes> {
  readonly setup: Game['setup'];
  readonly moves: readonly Logged<Game>[];
  readonly states: readonly Game['state'][];
}

export interface RefusedMove<Game extends GameTypes> {
  readonly index: number;
  readonly refusal: Refusal<Game>;
}

export function begin<Game extends GameTypes>(rules: Rulebook<Game>, setup: Game['setup']): Log<Game> {
  return { setup, moves: [], states: [rules.start(setup)] };
}

export function stateOf<Game extends GameTypes>(log: Log<Game>): Game['state'] {
  return itemAt(log.states, log.moves.length);
}

/** The time of the last move. */
export function timeOf<Game extends GameTypes>(log: Log<Game>): number {
  return log.moves.at(-1)?.time ?? 0;
}

/** The checks that every move passes, whoever sent it and whether it is new or read from a save. */
function afterMove<Game extends GameTypes>(
  rules: Rulebook<Game>,
  state: Game['state'],
  move: Logged<Game>,
): Result<Game['state'], Refusal<Game>> {
  const isLate = move.time >= (rules.deadline(state) ?? Number.POSITIVE_INFINITY);
  if (move.by === 'clock') return isLate ? ok(rules.timeUp(state)) : fail({ code: 'out-of-turn' });
  if (isLate) return fail({ code: 'too-late' });
  return rules.actors(state).includes(move.by) ? rules.apply(state, move, move.time) : fail({ code: 'out-of-turn' });
}

/** All the moves or none: a failure names the first one that is refused. */
export function play<Game extends GameTypes>(
  rules: Rulebook<Game>,
  log: Log<Game>,
  moves: readonly Logged<Game>[],
): Result<Log<Game>, RefusedMove<Game>> {
  const states = [...log.states];
  let time = timeOf(log);
  for (const [index, move] of moves.entries()) {
    if (move.time < time) return fail({ index, refusal: { code: 'out-of-turn' } });
    const next = afterMove(rules, itemAt(states, states.length - 1), move);
    if (!next.ok) return fail(...next.problems.map((refusal) => ({ index, refusal })));
    states.push(next.value);
    time = move.time;
  }
  return ok({ setup: log.setup, moves: [...log.moves, ...moves], states });
}

/** Rebuilds a saved game. */
export function replay<Game extends GameTypes>(
  rules: Rulebook<Game>,
  setup: Game['setup'],
  moves: readonly Logged<Game>[],
): Result<Log<Game>, RefusedMove<Game>> {
  return play(rules, begin(rules, setup), moves);
}

/** The game as it was after its first `count` moves. */
export function rewound<Game extends GameTypes>(log: Log<Game>, count: number): Log<Game> {
  return { setup: log.setup, moves: log.moves.slice(0, count), states: log.states.slice(0, count + 1) };
}

export interface UndoResult<Game extends GameTypes> {
  readonly log: Log<Game>;
  readonly move: Game['move'];
}

/**
 * A seat takes back its own last move, if the rules allow it and everything played since still holds without it. The
 * table takes back the last move that anyone made, with whatever the clock did after it.
 */
export function undo<Game extends GameTypes>(
  rules: Rulebook<Game>,
  log: Log<Game>,
  actor: Actor,
): UndoResult<Game> | undefined {
  const index = log.moves.findLastIndex(({ by }) => (actor === 'table' ? by !== 'clock' : by === actor));
  const move = log.moves[index] as Game['move'] | undefined;
  if (move === undefined) return undefined;
  if (actor === 'table') return { log: rewound(log, index), move };
  if (!rules.mayUndo(stateOf(log), move)) return undefined;
  const without = play(rules, rewound(log, index), log.moves.slice(index + 1));
  return without.ok ? { log: without.value, move } : undefined;
}

/**
 * Tells whether `undo` would work for one seat. It is asked after everyone's every move, so it remembers the game without
 * the seat's last move, and plays on it only the moves that have come since.
 */
export function undoChecker<Game extends GameTypes>(rules: Rulebook<Game>, seat: number): (log: Log<Game>) => boolean {
  let checked: Log<Game>['moves'] = [];
  let without: Result<Log<Game>, RefusedMove<Game>> | undefined;
  return (log) => {
    const index = log.moves.findLastIndex(({ by }) => by === seat);
    if (index < 0 || !rules.mayUndo(stateOf(log), itemAt(log.moves, index) as Game['move'])) return false;
    const hasOnlyGrown = index < checked.length && checked.every((move, at) => move === log.moves[at]);
    if (without === undefined || !hasOnlyGrown) without = play(rules, rewound(log, index), log.moves.slice(index + 1));
    else if (without.ok) without = play(rules, without.value, log.moves.slice(checked.length));
    checked = log.moves;
    return without.ok;
  };
}
