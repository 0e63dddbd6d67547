import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { rngFor, shuffled } from '../../../src/engine/shuffle.js';
import { firstSeat, tilesInPlay } from '../../../src/home/play/rulebook/setup.js';
import { belongsTo, tileBackOf } from '../../../src/home/play/rulebook/state.js';
import { viewFor } from '../../../src/home/play/rulebook/view.js';
import { piecesOf } from '../../../src/home/rules/plan.js';
import { IS_THOROUGH } from '../../support/thorough.js';
import { newLog } from './games.js';
import { playedAtRandom, SETUPS, throughJson } from './random-play.js';

const GAMES = IS_THOROUGH ? 10 : 1;

/** Each tile that the viewer has not seen, swapped for one with the same back. */
function swapping({ setup, players, discarded, turns }, viewer, dice) {
  const own = players[viewer]
    ? [...piecesOf(players[viewer].house).map(({ tile }) => tile), ...players[viewer].discards]
    : [];
  const seen = new Set([...own, ...discarded, ...turns.map(({ tile }) => tile)]);
  const hidden = setup.isBox ? [] : tilesInPlay(setup).filter((tile) => !seen.has(tile));
  const stock = shuffled(hidden, dice);
  const likeOf = (tile) =>
    stock.splice(
      stock.findIndex((other) => belongsTo(other, tileBackOf(tile))),
      1,
    )[0];
  const swaps = new Map(hidden.map((tile) => [tile, likeOf(tile)]));
  return (tile) => swaps.get(tile) ?? tile;
}

/** Another game that must look the same: other hands and houses, another order of the piles, seed and wishes. */
function lookalike(state, viewer, dice) {
  const { setup, phase } = state;
  const swap = swapping(state, viewer, dice);
  const seed = range(99)
    .map((number) => `other-${number}`)
    .find((other) => firstSeat({ ...setup, seed: other }) === firstSeat(setup));
  const { family: others } = newLog({ seed }).setup;
  const isHidden = setup.variant === 'full' && phase !== 'family';
  const family = isHidden ? setup.family.map(({ role }, index) => ({ ...others[index], role })) : setup.family;
  const swapped = (piece) =>
    swap(piece.tile) === piece.tile ? piece : { ...piece, id: swap(piece.tile).code, tile: swap(piece.tile) };
  const players = state.players.map((player, seat) => {
    const { rooms, unused } = player.house;
    const moved = rooms.map((room) => ({ ...swapped(room), x: dice(5) }));
    const hand = seat === viewer || setup.isBox ? {} : { rooms: moved, unused: shuffled(unused.map(swapped), dice) };
    return { ...player, house: { ...player.house, ...hand, family }, discards: player.discards.map(swap) };
  });
  return { ...state, setup: { ...setup, seed, family }, players, faceDown: shuffled(state.faceDown.map(swap), dice) };
}

describe.each(SETUPS)('a view (%j)', (setup) => {
  const states = range(GAMES).flatMap((seed) => playedAtRandom(setup, String(seed), 400).log.states);
  const viewers = ['table', ...range(setup.people)];

  it('never changes with what is hidden from its viewer', () => {
    const dice = rngFor('views', 'swap');
    const secret = states.filter(({ phase }) => phase !== 'judging' && phase !== 'over');
    expect(secret.map(({ phase }) => phase)).toContain('building');
    for (const state of secret) {
      const viewer = viewers[dice(viewers.length)];
      const sent = (game) => JSON.stringify(viewFor(game, viewer, 0));
      expect(sent(lookalike(state, viewer, dice))).toBe(sent(state));
    }
  });

  it('is plain JSON', () => {
    for (const state of states.filter((_, index) => index % 10 === 0)) {
      const view = viewFor(state, 0, 0);
      expect(throughJson(view)).toEqual(view);
    }
  });
});
