import { itemAt } from './lists.js';
import { fail, ok, type Result } from './result.js';

/** A game's rules as a reducer. `apply` answers both "may I?" and "do it". */
export interface Rulebook<Setup, State, Move, Refusal> {
  readonly start: (setup: Setup) => State;
  readonly apply: (state: State, move: Move) => Result<State, Refusal>;
}

/** A game is its setup and its moves. `states` is their fold: the start, then one state after each move. */
export interface Log<Setup, State, Move> {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  readonly states: readonly State[];
}

export interface RefusedMove<Refusal> {
  readonly index: number;
  readonly refusal: Refusal;
}

export function begin<Setup, State, Move>(
  rules: Rulebook<Setup, State, Move, unknown>,
  setup: Setup,
): Log<Setup, State, Move> {
  return { setup, moves: [], states: [rules.start(setup)] };
}

export function stateOf<State>(log: Log<unknown, State, unknown>): State {
  return itemAt(log.states, log.moves.length);
}

export function play<Setup, State, Move, Refusal>(
  rules: Rulebook<Setup, State, Move, Refusal>,
  log: Log<Setup, State, Move>,
  move: Move,
): Result<Log<Setup, State, Move>, Refusal> {
  const next = rules.apply(stateOf(log), move);
  return next.ok ? ok({ setup: log.setup, moves: [...log.moves, move], states: [...log.states, next.value] }) : next;
}

/** Drops the last moves; there is nothing before the start. */
export function undo<Setup, State, Move>(log: Log<Setup, State, Move>, steps = 1): Log<Setup, State, Move> {
  const kept = Math.max(0, log.moves.length - steps);
  return { setup: log.setup, moves: log.moves.slice(0, kept), states: log.states.slice(0, kept + 1) };
}

/** Rebuilds a saved game, or names the first move that the rules refuse. */
export function replay<Setup, State, Move, Refusal>(
  rules: Rulebook<Setup, State, Move, Refusal>,
  setup: Setup,
  moves: readonly Move[],
): Result<Log<Setup, State, Move>, RefusedMove<Refusal>> {
  const states = [rules.start(setup)];
  for (const [index, move] of moves.entries()) {
    const next = rules.apply(itemAt(states, index), move);
    if (!next.ok) return fail(...next.problems.map((refusal) => ({ index, refusal })));
    states.push(next.value);
  }
  return ok({ setup, moves, states });
}
