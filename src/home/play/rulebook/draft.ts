import { fail, ok } from '../../../engine/result.js';
import type { Actor } from '../../../engine/rulebook.js';
import { wordKey } from '../../../engine/spelling.js';
import { newPiece } from '../../rules/edits.js';
import { TURNS } from '../../rules/grid.js';
import { checkHouse } from '../../rules/legality.js';
import { type Plan, unusedCount, unusedPieces } from '../../rules/plan.js';
import { layRoom, type Tile } from '../../rules/tile.js';
import { firstSeat, handSize, seatsFrom } from './setup.js';
import type { Outcome, Refusal } from './state.js';
import {
  awaitedSeats,
  belongsTo,
  type DraftTurn,
  OUT_OF_TURN,
  playerAt,
  type State,
  type TileBack,
  tileBackOf,
  waitingFor,
  withHourglass,
  withPlayer,
} from './state.js';

// The game up to the building: getting ready, the family, and the two waves of the draft.

const NO_SUCH_TILE = fail<Refusal>({ code: 'no-such-tile' });

/** Codes match in any letter case, as in a plan. */
export function withCode<Entry extends { readonly code?: string | undefined }>(
  entries: readonly Entry[],
  code: string,
): Entry | undefined {
  const key = wordKey(code);
  return entries.find((entry) => entry.code === code) ?? entries.find((entry) => wordKey(String(entry.code)) === key);
}

export function tilesInHand(house: Plan): Tile[] {
  return unusedPieces(house).map(({ tile }) => tile);
}

/** Without a tile that makes a legal house alone, a player could never finish. */
export function mayPass(house: Plan): boolean {
  return unusedPieces(house).some((piece) =>
    TURNS.some((turn) => {
      const rooms = [layRoom(piece, { x: 0, y: 0 }, turn)];
      return checkHouse({ ...house, rooms, doors: [], entrance: 0, unused: null }).ok;
    }),
  );
}

/** The full game waits for everyone before it shows the family; the first game shows it while it waits. */
export function isGettingReady({ phase, setup }: State): boolean {
  return phase === 'ready' || (phase === 'family' && setup.variant === 'first');
}

/** The full game's family has had its 30 seconds, and stays in view until a person turns it over. */
export function mayHideWishes({ phase, setup, hourglass }: State): boolean {
  return phase === 'family' && setup.variant === 'full' && hourglass === null;
}

/** Bots alone wait for nobody. */
export function pastFamilyIfUnattended(state: State): State {
  return mayHideWishes(state) && state.players.every(({ bot }) => bot) ? afterFamily(state) : state;
}

export function afterFamily(before: State): State {
  const state = { ...before, hourglass: null };
  return state.setup.isBox ? waitingFor(state, 'paper', () => false) : firstWaveFrom(state, firstSeat(state.setup));
}

function onceAllAreReady(state: State, time: number): State {
  if (state.phase !== 'ready') return afterFamily(state);
  const idle = waitingFor(state, 'family', () => false);
  return withHourglass(idle, time);
}

export function withReady(before: State, seat: number, time: number): State {
  const state = withPlayer(before, seat, { status: 'idle' });
  return awaitedSeats(state).length > 0 ? state : onceAllAreReady(state, time);
}

export function goOn(state: State, by: Actor, time: number): Outcome {
  const { phase, setup } = state;
  if (isGettingReady(state) && by === 'table') return ok(onceAllAreReady(state, time));
  if (phase === 'paper' && setup.variant === 'full')
    return ok(withHourglass({ ...state, phase: 'last-builder' }, time));
  if (phase !== 'paper' && phase !== 'last-builder') return OUT_OF_TURN;
  return ok(waitingFor({ ...state, hourglass: null }, 'building', () => true));
}

function firstWaveFrom(state: State, next: number): State {
  const { setup, faceDown } = state;
  const isOver = faceDown.length === 0 || unusedCount(playerAt(state, next).house) >= handSize(setup);
  if (!isOver) return waitingFor(state, 'first-wave', (_, seat) => seat === next);
  return waitingFor(state, setup.variant === 'full' && state.turns.length > 0 ? 'discards' : 'building', () => true);
}

function secondWaveFrom(state: State, from: number): State {
  const next = seatsFrom(from, state.players.length).find((seat) => !playerAt(state, seat).hasPassed);
  const isOver = next === undefined || state.faceDown.length + state.discarded.length === 0;
  return isOver
    ? waitingFor(state, 'building', () => true)
    : waitingFor(state, 'second-wave', (_, seat) => seat === next);
}

function afterTurn(before: State, turn: DraftTurn): State {
  const state = { ...before, turns: [...before.turns, turn] };
  const next = (turn.seat + 1) % state.players.length;
  return state.phase === 'first-wave' ? firstWaveFrom(state, next) : secondWaveFrom(state, next);
}

function withTaken(state: State, seat: number, tile: Tile): State {
  const { house } = playerAt(state, seat);
  const others = (tiles: readonly Tile[]): Tile[] => tiles.filter((other) => other !== tile);
  return {
    ...withPlayer(state, seat, { house: { ...house, unused: [...unusedPieces(house), newPiece(tile, house)] } }),
    faceDown: others(state.faceDown),
    discarded: others(state.discarded),
  };
}

export function take(state: State, seat: number, pile: TileBack): Outcome {
  const tile = state.faceDown.find((candidate) => belongsTo(candidate, pile));
  if (tile === undefined) return NO_SUCH_TILE;
  const shown = state.setup.isOpenDraft ? tile : null;
  return ok(afterTurn(withTaken(state, seat, tile), { seat, move: 'take', pile: tileBackOf(tile), tile: shown }));
}

/** The discards are turned up together, in an order that does not tell who was quickest. */
export function discard(before: State, seat: number, codes: readonly string[]): Outcome {
  const { house } = playerAt(before, seat);
  const discards = [...new Set(codes.flatMap((code) => withCode(tilesInHand(house), code) ?? []))];
  if (discards.length !== codes.length) return NO_SUCH_TILE;
  const unused = unusedPieces(house).filter(({ tile }) => !discards.includes(tile));
  const state = withPlayer(before, seat, { house: { ...house, unused }, discards, status: 'idle' });
  if (awaitedSeats(state).length > 0) return ok(state);
  const first = firstSeat(state.setup);
  const discarded = seatsFrom(first, state.players.length).flatMap((owner) => playerAt(state, owner).discards);
  const players = state.players.map((player) => ({ ...player, discards: [] }));
  return ok(secondWaveFrom({ ...state, discarded, players }, first));
}

export function salvage(state: State, seat: number, code: string): Outcome {
  const tile = withCode(state.discarded, code);
  return tile ? ok(afterTurn(withTaken(state, seat, tile), { seat, move: 'salvage', tile })) : NO_SUCH_TILE;
}

export function pass(state: State, seat: number): Outcome {
  if (!mayPass(playerAt(state, seat).house)) return fail({ code: 'nothing-to-build' });
  return ok(afterTurn(withPlayer(state, seat, { hasPassed: true }), { seat, move: 'pass' }));
}
