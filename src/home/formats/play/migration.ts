import { itemAt } from '../../../engine/lists.js';
import { begin, type Logged, play, stateOf, TIME_UP, timeOf } from '../../../engine/log.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { nextQuestion } from '../../referee/play/judging.js';
import { HOME_RULES, type Home, type HomeLog } from '../../referee/play/rulebook.js';
import { seatsInTurn } from '../../referee/play/seat.js';
import type { Setup } from '../../referee/play/setup.js';
import { awaitedSeats, HOURGLASS_SECONDS, playerAt, type State } from '../../referee/play/state.js';
import { viewFor } from '../../referee/play/view.js';
import { type LoggedFields, loggedIn } from './logged.js';

// In a save of version 1 a move belongs to whoever's turn it was at the one laptop, and no move has a time. Each seat
// has only the seconds that it used in building.

type Moves = readonly Logged<Home>[];

/** A builder's clock runs for as long as it did, and stops. */
function spending(state: State, seat: number, seconds: number, time: number): Moves {
  const { bot, timeLeft } = playerAt(state, seat);
  if (state.phase !== 'building' || bot || timeLeft === null) return [];
  const end = time + Math.min(seconds * 1000, timeLeft);
  return [
    { by: 'table', time, move: 'begin', seat },
    end === time + timeLeft ? { ...TIME_UP, time: end } : { by: 'table', time: end, move: 'stop-clocks' },
  ];
}

function translated(typed: LoggedFields, log: HomeLog, seconds: readonly number[]): (Logged<Home> | undefined)[] {
  const [state, time] = [stateOf(log), timeOf(log)];
  const byTable = (more: Partial<LoggedFields>): Logged<Home> | undefined =>
    loggedIn({ ...typed, by: 'table', time, ...more });
  if (typed.move === 'reopen') return [byTable({ seat: typed.seat && typed.seat - 1 })];
  if (typed.move === 'judge') return [byTable({ seat: nextQuestion(state)?.seat, line: nextQuestion(state)?.line.id })];
  if (typed.move === 'go-on') {
    return [byTable({}), ...(state.phase === 'ready' ? [{ ...TIME_UP, time: time + HOURGLASS_SECONDS * 1000 }] : [])];
  }
  const [by] = seatsInTurn(viewFor(state, 'table', time));
  if (by === undefined) return [undefined];
  const spent = spending(state, by, itemAt(seconds, by), time);
  const before = typed.move === 'done' ? spent : spent.slice(0, playerAt(state, by).status === 'called' ? 1 : 0);
  return [...before, loggedIn({ ...typed, by, time: before.at(-1)?.time ?? time })];
}

/** The same game in today's moves, or the index of the first old move that cannot be made. */
export function migrated(
  setup: Setup,
  old: readonly LoggedFields[],
  seconds: readonly number[],
): Result<HomeLog, number> {
  let log = begin(HOME_RULES, setup);
  const plays = (moves: readonly (Logged<Home> | undefined)[]): boolean => {
    const next = moves.every((move) => move !== undefined) ? play(HOME_RULES, log, moves) : undefined;
    if (next?.ok) log = next.value;
    return next?.ok === true;
  };
  const refused = old.findIndex((typed) => !plays(translated(typed, log, seconds)));
  if (refused >= 0) return fail(refused);
  for (const seat of awaitedSeats(stateOf(log)))
    plays(spending(stateOf(log), seat, itemAt(seconds, seat), timeOf(log)));
  return ok(log);
}
