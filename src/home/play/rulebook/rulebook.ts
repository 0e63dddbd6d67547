import { itemAt } from '../../../engine/lists.js';
import type { LiveGame } from '../../../engine/live-game.js';
import type { Log } from '../../../engine/log.js';
import { ok } from '../../../engine/result.js';
import type { Actor, Rulebook } from '../../../engine/rulebook.js';
import { rngFor, shuffled } from '../../../engine/shuffle.js';
import { type Edit, emptyPlan } from '../../rules/edits.js';
import { type Plan, piecesOf } from '../../rules/plan.js';
import { type EditAction, openingsInView } from './building.js';
import { mayTurnHourglass, nextDeadline, seatsOutOfTime, timeLeftAt, withTimeUp } from './clocks.js';
import { mayHideWishes, pastFamilyIfUnattended } from './draft.js';
import { type Action, definitionOf, type Move } from './moves.js';
import { type Setup, seatsFrom, tilesInPlay } from './setup.js';
import { isBuilding, type Outcome, playerAt, type Refusal, type Seen, type State } from './state.js';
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

function start(setup: Setup): State {
  const { variant, rules, family, seats, isBox, seconds } = setup;
  return {
    setup,
    phase: variant === 'full' ? 'ready' : 'family',
    faceDown: isBox ? [] : shuffled(tilesInPlay(setup), rngFor(setup.seed, 'tiles')),
    discarded: [],
    turns: [],
    players: seats.map(({ name, plot, bot, adjustments }) => ({
      house: {
        ...emptyPlan({ player: name, variant, rules, plot, family, unused: isBox ? null : [] }),
        ...(adjustments && { adjustments }),
      },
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

/** The table's undo goes back to before the last move that a person chose to make. */
function isPlayersChoice(move: Move, seats: readonly { readonly bot: string | null }[]): boolean {
  if (definitionOf(move).isAutomatic) return false;
  return move.by === 'table' || itemAt(seats, move.by).bot === null;
}

function seenAfter(before: State, after: State, move: Move): Seen | null {
  const isOwn = isPlayersChoice(move, before.players);
  if (isOwn && move.move === 'take') return { what: 'tile', seat: Number(move.by) };
  if (move.move === 'hide-wishes' || (before.phase === 'ready' && after.phase !== 'ready')) return { what: 'wishes' };
  if (isBuilding(before) && !isBuilding(after) && !before.setup.isBox) return { what: 'points' };
  return isOwn ? null : before.seen;
}

function apply(state: State, move: Move, time: number): Outcome {
  const next = definitionOf(move).apply(state, move, move.by, time);
  return next.ok ? ok({ ...next.value, seen: seenAfter(state, next.value, move) }) : next;
}

/** Besides the awaited seats, every person whenever there is something that anyone may do for all. */
function actors(state: State): Actor[] {
  const { phase, setup, players } = state;
  const isShared = phase === 'over' ? setup.isBox : ['paper', 'last-builder', 'judging'].includes(phase);
  const mayAnyone = isShared || mayHideWishes(state) || mayTurnHourglass(state) || seatsOutOfTime(players).length > 0;
  const seats = players.flatMap(({ status, bot }, seat) => (status !== 'idle' || (mayAnyone && !bot) ? seat : []));
  return [...seats, 'table'];
}

/** An undo within the building neither gives a builder time back, nor charges them for the time since their turn. */
function clocksKeptThroughUndo(
  before: State,
  after: State,
  { since, now }: { readonly since: number; readonly now: number },
): (Move & { readonly time: number })[] {
  const left = before.players.map((player) => timeLeftAt(player, now) ?? 0);
  const isChanged = after.players.some((player, seat) => (timeLeftAt(player, now) ?? 0) !== left[seat]);
  if (after.phase !== 'building' || !isChanged) return [];
  const running = after.players.flatMap(({ deadline }, seat) => (deadline === null ? [] : seat));
  return [
    { by: 'table', move: 'stop-clocks', left, time: since },
    ...running.map((seat) => ({ by: 'table', move: 'begin', seat, time: now }) as const),
  ];
}

/** Who plays a seat is settled in the lobby, so no undo changes it. */
function seatsKeptThroughUndo(before: State, after: State, time: number): (Move & { readonly time: number })[] {
  return before.players.flatMap(({ bot }, seat) =>
    bot === playerAt(after, seat).bot ? [] : ({ by: 'table', move: 'hand-over', seat, bot, time } as const),
  );
}

export const HOME_RULES: Rulebook<Home> = {
  start,
  actors,
  apply,
  deadline: nextDeadline,
  timeUp: (state) =>
    state.phase === 'family' ? pastFamilyIfUnattended({ ...state, hourglass: null }) : withTimeUp(state),
  viewFor,
  mayUndo: (state, move) => definitionOf(move).mayUndo?.(state, playerAt(state, Number(move.by))) ?? false,
  keptThroughUndo: (before, after, times) => [
    ...clocksKeptThroughUndo(before, after, times),
    ...seatsKeptThroughUndo(before, after, times.now),
  ],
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

/** The move that finishes a house. */
export function doneAction(house: Plan): Action {
  return { move: 'done', ...openingsInView(house) };
}

/** The seats that the game waits for, in the order in which they would take their turns at one laptop. */
export function seatsInTurn({ phase, isBox, firstSeat, seats }: View): number[] {
  const order = seatsFrom(isBox || phase === 'mending' ? 0 : firstSeat, seats.length);
  return order.filter((seat) => itemAt(seats, seat).status !== 'idle');
}

function isUndoneToo(view: View, undone: Move): boolean {
  return !isPlayersChoice(undone, view.seats);
}

/** What `undoForAll` would take back: a person's move and then the bots' later ones, or nothing. */
export function movesToUndo(game: HomeGame): readonly Move[] {
  const moves = game.wouldUndo('table', isUndoneToo);
  return moves[0] && definitionOf(moves[0]).isAutomatic ? [] : moves;
}

/** Goes back for everyone, to before the last move of a person. The table should first be told the view's `seen`. */
export function undoForAll(game: HomeGame): boolean {
  return game.undo('table', isUndoneToo).ok;
}
