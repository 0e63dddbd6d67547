import { itemAt } from '../../../engine/lists.js';
import type { LiveGame } from '../../../engine/live-game.js';
import type { Log } from '../../../engine/log.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import type { Actor, Rulebook } from '../../../engine/rulebook.js';
import { rngFor, shuffled } from '../../../engine/shuffle.js';
import { type Edit, emptyPlan, namedDoors } from '../../rules/edits.js';
import { type Plan, piecesOf } from '../../rules/plan.js';
import { withAnyDoors } from '../../solver/unfinished.js';
import { build, isEdit, judge, movesOnlyDoors, reopen } from './building.js';
import {
  clocksKeptThroughUndo,
  interrupted,
  mayTurnHourglass,
  nextDeadline,
  withClocksStopped,
  withTimeUp,
} from './clocks.js';
import { draft, firstWaveFrom } from './draft.js';
import { type Action, type BuildAction, type EditAction, type Move, OUT_OF_TURN, type Refusal } from './moves.js';
import { firstSeat, type Setup, seatsFrom, tilesInPlay } from './setup.js';
import {
  awaitedSeats,
  isBuilding,
  playerAt,
  type Seen,
  type State,
  waitingFor,
  withHourglass,
  withPlayer,
} from './state.js';
import { type View, viewFor } from './view.js';

// The course of a whole game: the family, the draft, building, mending and the wishes that players judge.

export interface Home {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly refusal: Refusal;
}

export type HomeLog = Log<Home>;
export type HomeGame = LiveGame<Home>;

type Outcome = Result<State, Refusal>;

function start(setup: Setup): State {
  const { variant, rules, family, seats, isBox, seconds } = setup;
  return {
    setup,
    phase: variant === 'full' ? 'ready' : 'family',
    faceDown: isBox ? [] : shuffled(tilesInPlay(setup), rngFor(setup.seed, 'tiles')),
    discarded: [],
    turns: [],
    players: seats.map(({ name, plot, bot }) => ({
      house: emptyPlan({ player: name, variant, rules, plot, family, unused: isBox ? null : [] }),
      bot: bot ?? null,
      status: bot ? 'idle' : 'called',
      hasPassed: false,
      discards: [],
      timeLeft: seconds === undefined ? null : seconds * 1000,
      deadline: null,
      isFrozen: false,
      roomsBuilt: 0,
    })),
    hourglass: null,
    wasHurried: false,
    seen: null,
  };
}

/** The full game waits for everyone before it shows the family; the first game shows it while it waits. */
function isGettingReady({ phase, setup }: State): boolean {
  return phase === 'ready' || (phase === 'family' && setup.variant === 'first');
}

function afterFamily(before: State): State {
  const state = { ...before, hourglass: null };
  return state.setup.isBox ? waitingFor(state, 'paper', () => false) : firstWaveFrom(state, firstSeat(state.setup));
}

function onceAllAreReady(state: State, time: number): State {
  if (state.phase !== 'ready') return afterFamily(state);
  const idle = waitingFor(state, 'family', () => false);
  return withHourglass(idle, time);
}

function withReady(before: State, seat: number, time: number): State {
  const state = withPlayer(before, seat, { status: 'idle' });
  return awaitedSeats(state).length > 0 ? state : onceAllAreReady(state, time);
}

function goOn(state: State, by: Actor, time: number): Outcome {
  const { phase, setup } = state;
  if (isGettingReady(state) && by === 'table') return ok(onceAllAreReady(state, time));
  if (phase === 'paper' && setup.variant === 'full')
    return ok(withHourglass({ ...state, phase: 'last-builder' }, time));
  if (phase !== 'paper' && phase !== 'last-builder') return fail(OUT_OF_TURN);
  return ok(waitingFor({ ...state, hourglass: null }, 'building', () => true));
}

function handOver(before: State, { seat, bot }: Extract<Action, { move: 'hand-over' }>, time: number): Outcome {
  const player = before.players[seat];
  // No bot can enter a paper house.
  if (player === undefined || before.setup.isBox || before.phase === 'over') return fail(OUT_OF_TURN);
  const state = withPlayer(before, seat, { ...interrupted(player, time), bot });
  return ok(bot && isGettingReady(state) ? withReady(state, seat, time) : state);
}

function applied(state: State, move: Move, time: number): Outcome {
  const { by } = move;
  const isAwaited = by !== 'table' && playerAt(state, by).status !== 'idle';
  switch (move.move) {
    case 'go-on':
      return goOn(state, by, time);
    case 'hourglass':
      return mayTurnHourglass(state) && !isAwaited
        ? ok(withHourglass({ ...state, wasHurried: true }, time))
        : fail(OUT_OF_TURN);
    case 'judge':
      return judge(state, move);
    case 'reopen':
      return reopen(state, move.seat);
    case 'hand-over':
      return by === 'table' ? handOver(state, move, time) : fail(OUT_OF_TURN);
    case 'stop-clocks':
      return by === 'table' ? ok(withClocksStopped(state, time, move.left)) : fail(OUT_OF_TURN);
    case 'begin': {
      const seat = by === 'table' ? move.seat : by;
      const isBuilder = seat !== undefined && isBuilding(state) && awaitedSeats(state).includes(seat);
      return isBuilder ? build(state, seat, move, time) : fail(OUT_OF_TURN);
    }
    case 'ready':
      return isAwaited && isGettingReady(state) ? ok(withReady(state, by, time)) : fail(OUT_OF_TURN);
    case 'take':
    case 'discard':
    case 'salvage':
    case 'pass':
      return isAwaited ? draft(state, by, move) : fail(OUT_OF_TURN);
    default:
      return isAwaited && isBuilding(state) ? build(state, by, move, time) : fail(OUT_OF_TURN);
  }
}

/** The table's undo goes back to before the last move that a person chose to make. */
function isPlayersChoice(move: Move, seats: readonly { readonly bot: string | null }[]): boolean {
  if (move.move === 'begin' || move.move === 'stop-clocks') return false;
  return move.by === 'table' || itemAt(seats, move.by).bot === null;
}

function seenAfter(before: State, after: State, move: Move): Seen | null {
  const isOwn = isPlayersChoice(move, before.players);
  if (isOwn && move.move === 'take') return { what: 'tile', seat: Number(move.by) };
  if (before.phase === 'ready' && after.phase !== 'ready') return { what: 'wishes' };
  if (isBuilding(before) && !isBuilding(after) && !before.setup.isBox) return { what: 'points' };
  return isOwn ? null : before.seen;
}

function apply(state: State, move: Move, time: number): Outcome {
  const next = applied(state, move, time);
  return next.ok ? ok({ ...next.value, seen: seenAfter(state, next.value, move) }) : next;
}

/** Besides the awaited seats, every person whenever there is something that anyone may do for all. */
function actors(state: State): Actor[] {
  const { phase, setup, players } = state;
  const isShared = phase === 'over' ? setup.isBox : ['paper', 'last-builder', 'judging'].includes(phase);
  const mayAnyone = isShared || mayTurnHourglass(state);
  const seats = players.flatMap(({ status, bot }, seat) => (status !== 'idle' || (mayAnyone && !bot) ? seat : []));
  return [...seats, 'table'];
}

/** A seat may take back what nobody else has acted on or seen, and what does not win it time. */
function mayUndo(state: State, move: Move): boolean {
  const { phase, setup } = state;
  const { isFrozen, status } = playerAt(state, Number(move.by));
  if (move.move === 'ready') return isGettingReady(state);
  if (move.move === 'discard') return phase === 'discards';
  if (move.move === 'done')
    return phase === 'building' && setup.seconds === undefined && !state.wasHurried && !isFrozen;
  return isEdit(move) && status === 'working' && (!isFrozen || movesOnlyDoors(move));
}

export const HOME_RULES: Rulebook<Home> = {
  start,
  actors,
  apply,
  deadline: nextDeadline,
  timeUp: (state) => (state.phase === 'family' ? afterFamily(state) : withTimeUp(state)),
  viewFor,
  mayUndo,
  keptThroughUndo: clocksKeptThroughUndo,
};

// What every front end works out from a view, be it a terminal, a phone or a bot.

/** The move that makes an edit to this house. */
export function actionOf(edit: Edit, house: Plan): EditAction {
  if (edit.move !== 'place' && edit.move !== 'keep') return edit;
  const { piece, ...rest } = edit;
  const { id, tile } = piece;
  if (piecesOf(house).some((own) => own.id === id && own.tile === tile)) return { ...rest, id };
  return { ...rest, id, tile: tile.origin === 'set' ? String(tile.code) : tile };
}

/** The move that finishes a house. In the full game the doors in view become the builder's own. */
export function doneAction(house: Plan): BuildAction {
  const { rooms, doors, entrance } = withAnyDoors(house);
  return {
    move: 'done',
    doors: house.variant === 'full' || house.doors ? namedDoors(rooms, doors) : null,
    entrance: entrance === null ? null : itemAt(rooms, entrance).id,
  };
}

/** The seats that the game waits for, in the order in which they would take their turns at one laptop. */
export function seatsInTurn({ phase, isBox, firstSeat, seats }: View): number[] {
  const order = seatsFrom(isBox || phase === 'mending' ? 0 : firstSeat, seats.length);
  return order.filter((seat) => itemAt(seats, seat).status !== 'idle');
}

function goesOn(view: View, undone: Move): boolean {
  return !isPlayersChoice(undone, view.seats);
}

/** What `undoForAll` would take back: a person's move and then the bots' later ones, or nothing. */
export function movesToUndo(game: HomeGame): readonly Move[] {
  return game.wouldUndo('table', goesOn);
}

/** Goes back for everyone, to before the last move of a person. The table should first be told the view's `seen`. */
export function undoForAll(game: HomeGame): boolean {
  return game.undo('table', goesOn).ok;
}
