import { itemAt } from '../../../engine/lists.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { nameKey } from '../../../engine/spelling.js';
import type { NamedDoor } from '../../rules/edits.js';
import { applyEdit, type Edit, namedDoors } from '../../rules/edits.js';
import type { Cell, Turn } from '../../rules/grid.js';
import { checkHouse } from '../../rules/legality.js';
import { possibleDoors } from '../../rules/openings.js';
import { builtRooms, type GameSet, MAX_ROOMS, type Plan, type Plot, piecesOf, unusedCount } from '../../rules/plan.js';
import type { Piece, Tile } from '../../rules/tile.js';
import { type WishLine, wishLinesOf } from '../../rules/wishes.js';
import { withAnyDoors } from '../../solver/verdict.js';
import { withClockRunning, withClockStopped } from './clocks.js';
import { withCode } from './draft.js';
import type { Outcome, Refusal } from './state.js';
import { awaitedSeats, OUT_OF_TURN, type Player, playerAt, type State, withPlayer } from './state.js';

// The game from the building on: editing a house, mending an illegal one, and judging wishes.

/** One of the builder's pieces. With paper tiles `tile` brings a new one in: by its code in the set, or spelled out. */
export interface NamedPiece {
  readonly id: string;
  readonly tile?: string | Tile;
}

/** An `Edit` that names its tile, so that the rules can check that the builder has it. `actionOf` makes one. */
export type EditAction =
  | ({ readonly move: 'place'; readonly at: Cell; readonly turn: Turn } & NamedPiece)
  | ({ readonly move: 'keep' } & NamedPiece)
  | { readonly move: 'plot'; readonly plot: string | Plot }
  | Extract<Edit, { readonly move: 'remove' | 'doors' | 'entrance' | 'automatic-doors' | 'unused' }>;

/** Null doors are left to the referee, in the first game only. */
export interface Openings {
  readonly doors: readonly NamedDoor[] | null;
  readonly entrance: string | null;
}

/** Paper tiles can be claimed twice, and then the earlier seat keeps the tile. Drafted ones cannot. */
export function housesBefore({ setup, players }: State, seat: number): Plan[] {
  return setup.isBox ? players.slice(0, seat).map(({ house }) => house) : [];
}

function isLegalAt(state: State, seat: number): boolean {
  const { house } = playerAt(state, seat);
  return checkHouse({ ...house, doors: house.doors ?? possibleDoors(house) }, housesBefore(state, seat)).ok;
}

/** Where time was short, an illegal house must not buy more of it: mending may rearrange, but not add rooms. */
export function roomLimit(state: State, seat: number): number | null {
  const wasTimed = state.setup.seconds !== undefined || state.wasHurried;
  return state.phase === 'mending' && wasTimed ? Math.max(1, playerAt(state, seat).roomsBuilt) : null;
}

/** A bot finds a legal house if there is one, so it mends only what a person left to it, and only once. */
function hasToMend(state: State, seat: number): boolean {
  const { bot, status } = playerAt(state, seat);
  const isInherited =
    state.phase === 'building' ? itemAt(state.setup.seats, seat).bot === undefined : status !== 'idle';
  return (bot === null || isInherited) && !isLegalAt(state, seat);
}

/** Calls whoever has an illegal house, and with nobody left goes on to the judging. */
function toMending(before: State): State {
  const players = before.players.map((player, seat): Player => {
    const status = player.status === 'working' ? 'working' : hasToMend(before, seat) ? 'called' : 'idle';
    return { ...player, status, isFrozen: false };
  });
  const state: State = { ...before, phase: 'mending', hourglass: null, players };
  return awaitedSeats(state).length > 0 ? state : toJudging(state);
}

/** Where a builder's tiles and plot may come from. */
interface Supply {
  readonly isBox: boolean;
  readonly set: Omit<GameSet, 'clients'>;
}

function pieceNamed({ id, tile: named }: NamedPiece, house: Plan, { isBox, set }: Supply): Piece | undefined {
  const own = piecesOf(house).find((piece) => piece.id === id);
  const tile = typeof named === 'string' ? withCode(set.tiles, named) : named;
  if (named === undefined || own?.tile === tile) return own && { id, tile: own.tile };
  // A file could not tell two ids apart that differ only in their spelling.
  const isAmbiguous = [...house.rooms, ...piecesOf(house)].some((other) => !own && nameKey(other.id) === nameKey(id));
  return isBox && tile && !isAmbiguous ? { id, tile } : undefined;
}

/** A plot of the set stays the set's own, so that a file can name it by its code. */
function plotNamed(named: string | Plot, { set }: Supply): Plot | undefined {
  if (typeof named === 'string') return withCode(set.plots, named);
  return set.plots.find((plot) => JSON.stringify(plot) === JSON.stringify(named)) ?? named;
}

/** With drafted tiles a builder has just those, on the plot that was dealt. */
export function editOf(action: EditAction, house: Plan, supply: Supply): Result<Edit, Refusal> {
  if (action.move === 'doors' || action.move === 'entrance' || action.move === 'automatic-doors') return ok(action);
  if (action.move === 'place' || action.move === 'keep') {
    const piece = pieceNamed(action, house, supply);
    return piece ? ok({ ...action, piece }) : fail({ code: 'no-such-tile' });
  }
  if (!supply.isBox) return fail({ code: 'no-such-tile' });
  if (action.move !== 'plot') return ok(action);
  const plot = plotNamed(action.plot, supply);
  return plot ? ok({ move: 'plot', plot }) : fail({ code: 'no-such-plot' });
}

export function movesOnlyDoors({ move }: { readonly move: string }): boolean {
  return move === 'doors' || move === 'entrance' || move === 'automatic-doors';
}

function isOnTheClock({ phase }: State, { bot, timeLeft }: Player): boolean {
  return phase === 'building' && bot === null && timeLeft !== null;
}

export function beginBuilding(state: State, seat: number, time: number): Outcome {
  const player = playerAt(state, seat);
  const started = isOnTheClock(state, player) ? withClockRunning(player, time) : player;
  return ok(withPlayer(state, seat, { ...started, status: 'working' }));
}

export function editHouse(state: State, seat: number, action: EditAction): Outcome {
  const player = playerAt(state, seat);
  // An edit cannot start the clock, because undoing it would give the time back.
  if (isOnTheClock(state, player) && player.status === 'called') return fail({ code: 'not-begun' });
  if (player.isFrozen && !movesOnlyDoors(action)) return fail({ code: 'only-doors' });
  const edit = editOf(action, player.house, state.setup);
  const edited = edit.ok ? applyEdit(player.house, edit.value) : edit;
  if (!edited.ok) return edited;
  const house = edited.value;
  const isTooLarge = builtRooms(house).length > (roomLimit(state, seat) ?? MAX_ROOMS) || unusedCount(house) > MAX_ROOMS;
  return isTooLarge ? fail({ code: 'no-more-rooms' }) : ok(withPlayer(state, seat, { house, status: 'working' }));
}

/** In the full game doors score, so the referee, who knows the wishes, places none for a builder. */
function withOpenings(house: Plan, { doors, entrance }: Openings): Result<Plan, Refusal> {
  const isOwnChoice = house.variant === 'full' && house.rooms.length > 1;
  const doored = applyEdit(house, { move: 'doors', doors: doors ?? (isOwnChoice ? [] : null) });
  return doored.ok && entrance !== null ? applyEdit(doored.value, { move: 'entrance', id: entrance }) : doored;
}

/** In the full game the doors in view become the builder's own. Saves replay this for `done-for`, so it must not change. */
export function openingsInView(house: Plan): Openings {
  const { rooms, doors, entrance } = withAnyDoors(house);
  return {
    doors: house.variant === 'full' || house.doors ? namedDoors(rooms, doors) : null,
    entrance: entrance === null ? null : itemAt(rooms, entrance).id,
  };
}

export function finishBuilding(before: State, seat: number, openings: Openings, time: number): Outcome {
  const player = withClockStopped(playerAt(before, seat), time);
  const house = withOpenings(player.house, openings);
  if (!house.ok) return house;
  const state = withPlayer(before, seat, { ...player, house: house.value, status: 'idle' });
  if (state.phase === 'mending') return hasToMend(state, seat) ? fail({ code: 'still-illegal' }) : ok(toMending(state));
  const counted = withPlayer(state, seat, { roomsBuilt: builtRooms(house.value).length });
  return ok(awaitedSeats(counted).length > 0 ? counted : toMending(counted));
}

/** A wish that only the players can judge, in one house. */
export interface Question {
  readonly seat: number;
  readonly line: WishLine;
}

export function nextQuestion({ players }: State): Question | undefined {
  const open = players.flatMap(({ house }, seat) =>
    wishLinesOf(house.family, house.variant, house.rules)
      .filter(({ id, wish }) => wish.form === 'judged' && !(id in house.judged))
      .map((line) => ({ seat, line })),
  );
  return open[0];
}

/** Bots cannot judge, so in a game of theirs such wishes stay pending. */
function toJudging(state: State): State {
  const hasJudge = state.setup.seats.some(({ bot }) => bot === undefined);
  return { ...state, phase: hasJudge && nextQuestion(state) ? 'judging' : 'over' };
}

/** A verdict names its question, so that of two given at once the second cannot answer the next one. */
export function judge(state: State, seat: number, line: string, holds: boolean): Outcome {
  const question = state.phase === 'judging' ? nextQuestion(state) : undefined;
  if (question?.seat !== seat || question.line.id !== line) return OUT_OF_TURN;
  const { house } = playerAt(state, seat);
  return ok(toJudging(withPlayer(state, seat, { house: { ...house, judged: { ...house.judged, [line]: holds } } })));
}

/** A paper house that was entered wrongly can be corrected after the scoring. */
export function reopen(state: State, seat: number): Outcome {
  const house = state.phase === 'over' && state.setup.isBox ? state.players[seat]?.house : undefined;
  if (house === undefined) return OUT_OF_TURN;
  return ok({ ...withPlayer(state, seat, { house: { ...house, judged: {} }, status: 'working' }), phase: 'mending' });
}
