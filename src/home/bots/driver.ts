import type { Timer } from '../../engine/game-clock.js';
import { itemAt } from '../../engine/lists.js';
import { play, stateOf, TIME_UP } from '../../engine/log.js';
import { unwrap } from '../../engine/result.js';
import { mayHideWishes } from '../play/rulebook/draft.js';
import type { Move } from '../play/rulebook/moves.js';
import { HOME_RULES, type HomeGame, type HomeLog, seatsInTurn } from '../play/rulebook/rulebook.js';
import { playerAt } from '../play/rulebook/state.js';
import { type View, viewFor } from '../play/rulebook/view.js';
import { finish, inBackground, type Work } from '../solver/search.js';
import { BOTS, type Bot, botTurn } from './bots.js';

interface Turn {
  readonly seat: number;
  readonly basis: string;
  readonly work: Work<Move[]>;
}

/** What a turn was thought out from. Only an undo or a hand-over changes it before the turn is played. */
function basisOf({ phase, turns, seats, own }: View, seat: number): string {
  const { bot, status, isFrozen } = itemAt(seats, seat);
  return JSON.stringify([phase, turns.length, bot, status, isFrozen, own?.house.rooms.length]);
}

/** Plays every bot's seat whenever the game waits for it, until the returned function is called. */
export function runBots(game: HomeGame, seed: string, timer: Timer): () => void {
  let turn: Turn | undefined;
  let cancel: (() => void) | undefined;

  const nextTurn = (): Turn | undefined => {
    const table = game.viewFor('table');
    const seat = seatsInTurn(table).find((awaited) => itemAt(table.seats, awaited).bot);
    const level = seat === undefined ? null : itemAt(table.seats, seat).bot;
    if (seat === undefined || level === null) return undefined;
    const view = game.viewFor(seat);
    return { seat, basis: basisOf(view, seat), work: botTurn(BOTS[level], view, game.pastViews(seat), seed) };
  };
  const schedule = (): void => {
    cancel?.();
    cancel = turn && !game.isPaused ? inBackground(turn.work, timer, playTurn) : undefined;
  };
  const playTurn = (moves: readonly Move[]): void => {
    turn = undefined;
    game.play(moves);
  };
  const onChange = (): void => {
    if (!turn || turn.basis !== basisOf(game.viewFor(turn.seat), turn.seat)) turn = nextTurn();
    schedule();
  };

  const unsubscribe = game.subscribe(onChange);
  onChange();
  return () => {
    unsubscribe();
    turn = undefined;
    schedule();
  };
}

function* viewsOf({ states }: HomeLog, seat: number): Generator<View> {
  for (const state of states) yield viewFor(state, seat, 0);
}

/**
 * The log one step on, with no waiting: the next seat in turn is played by `botAt` or else by its own bot, and with no
 * such seat the table goes on or the time runs out.
 */
export function afterNextTurn(log: HomeLog, botAt?: (seat: number) => Bot): HomeLog {
  const state = stateOf(log);
  const time = log.moves.at(-1)?.time ?? 0;
  const [seat] = seatsInTurn(viewFor(state, 'table', time));
  const after = (moves: HomeLog['moves']): HomeLog => unwrap(play(HOME_RULES, log, moves));
  if (state.phase === 'family' && state.hourglass !== null) return after([{ ...TIME_UP, time: state.hourglass }]);
  if (mayHideWishes(state)) return after([{ by: 'table', move: 'hide-wishes', time }]);
  if (seat === undefined || state.phase === 'ready' || state.phase === 'family')
    return after([{ by: 'table', move: 'go-on', time }]);
  const bot = botAt?.(seat) ?? BOTS[playerAt(state, seat).bot ?? 'strong'];
  const moves = finish(botTurn(bot, viewFor(state, seat, time), viewsOf(log, seat), log.setup.seed));
  return after(moves.map((move) => ({ ...move, time })));
}

/** A game of bots alone, from wherever it stands to its end. */
export function playedOut(start: HomeLog, botAt?: (seat: number) => Bot): HomeLog {
  let log = start;
  while (stateOf(log).phase !== 'over') log = afterNextTurn(log, botAt);
  return log;
}
