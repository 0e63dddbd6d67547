import { itemAt } from '../../../engine/lists.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { diceFor } from '../../../engine/shuffle.js';
import { newPiece } from '../edits.js';
import { TURNS } from '../grid.js';
import { isGrey } from '../kinds.js';
import { checkHouse } from '../legality.js';
import { MAX_PLAYERS, MAX_TILES_IN_FIRST, unusedCount, unusedPieces } from '../plan.js';
import { layRoom, type Tile } from '../tile.js';
import { type DraftMove, type Game, houseOf, type Refusal, type Setup, seatsFrom, withHouse } from './game.js';
import { belongsTo } from './piles.js';

const TILES_IN_FIRST_WAVE = 8;

export function tilesInPlay({ tiles, variant }: Setup): readonly Tile[] {
  return variant === 'first' ? tiles.filter(({ kind }) => !isGrey(kind)) : tiles;
}

/** How many tiles each player takes before any may be discarded. */
export function handSize({ variant, seats }: Setup): number {
  return variant === 'first' && seats.length < MAX_PLAYERS ? MAX_TILES_IN_FIRST : TILES_IN_FIRST_WAVE;
}

export function firstSeat({ seed, seats }: Setup): number {
  return diceFor(seed, 'first-player')(seats.length);
}

/** Without a tile that makes a legal house alone, a player could never finish. */
export function mayPass(game: Game): boolean {
  const house = houseOf(game);
  return unusedPieces(house).some((piece) =>
    TURNS.some((turn) => {
      const rooms = [layRoom(piece, { x: 0, y: 0 }, turn)];
      return checkHouse({ ...house, rooms, doors: [], entrance: 0, unused: null }).ok;
    }),
  );
}

/** Hands the turn on, and ends a wave when nobody is left to take it. */
function afterTurn(game: Game): Game {
  const { setup, phase, faceDown, discarded } = game;
  const first = firstSeat(setup);
  const [next = first, ...later] = seatsFrom(game.seat + 1, setup);
  if (phase === 'first-wave') {
    const isOver = faceDown.length === 0 || unusedCount(itemAt(game.houses, next)) >= handSize(setup);
    if (!isOver) return { ...game, seat: next };
    return { ...game, phase: setup.variant === 'first' ? 'building' : 'discards', seat: first };
  }
  if (phase === 'discards' && next !== first) return { ...game, seat: next };
  const seat = [next, ...later].find((candidate) => !game.passed.includes(candidate));
  const isOver = seat === undefined || faceDown.length + discarded.length === 0;
  return isOver ? { ...game, phase: 'building', seat: first } : { ...game, phase: 'second-wave', seat };
}

function taking(game: Game, tile: Tile): Game {
  const house = houseOf(game);
  const others = (tiles: readonly Tile[]): Tile[] => tiles.filter((other) => other !== tile);
  return {
    ...withHouse(game, { ...house, unused: [...unusedPieces(house), newPiece(tile, house)] }),
    faceDown: others(game.faceDown),
    discarded: others(game.discarded),
  };
}

function discarding(game: Game, tiles: readonly Tile[]): Result<Game, Refusal> {
  const house = houseOf(game);
  const unused = unusedPieces(house).filter(({ tile }) => !tiles.includes(tile));
  if (unused.length + tiles.length !== unusedCount(house)) return fail({ code: 'no-such-tile' });
  return ok({ ...withHouse(game, { ...house, unused }), discarded: [...game.discarded, ...tiles] });
}

function turnOf(game: Game, move: DraftMove): Result<Game, Refusal> {
  if (move.move === 'take' && (game.phase === 'first-wave' || game.phase === 'second-wave')) {
    const tile = game.faceDown.find((candidate) => belongsTo(candidate, move.pile));
    return tile ? ok(taking(game, tile)) : fail({ code: 'no-such-tile' });
  }
  if (move.move === 'discard' && game.phase === 'discards') return discarding(game, move.tiles);
  if (move.move === 'salvage' && game.phase === 'second-wave') {
    if (!game.discarded.includes(move.tile)) return fail({ code: 'no-such-tile' });
    return ok({ ...taking(game, move.tile), salvaged: [...game.salvaged, move.tile] });
  }
  if (move.move !== 'pass' || game.phase !== 'second-wave') return fail({ code: 'out-of-turn' });
  return mayPass(game) ? ok({ ...game, passed: [...game.passed, game.seat] }) : fail({ code: 'nothing-to-build' });
}

export function applyDraftMove(game: Game, move: DraftMove): Result<Game, Refusal> {
  const next = turnOf(game, move);
  return next.ok ? ok(afterTurn(next.value)) : next;
}
