import { describe, expect, it } from 'vitest';
import { stateOf } from '../../../src/engine/moves.js';
import { diceFor, shuffled } from '../../../src/engine/shuffle.js';
import { afterBotTurn, BOTS, playedOut } from '../../../src/home/bots/bots.js';
import { randomDrafter, strongDrafter } from '../../../src/home/bots/drafters.js';
import { judgeTable } from '../../../src/home/referee/verdict.js';
import { piecesOf } from '../../../src/home/rules/plan.js';
import { knowledgeOf } from '../../../src/home/rules/play/knowledge.js';
import { belongsTo, reverseOf } from '../../../src/home/rules/play/piles.js';
import { afterMoves, newLog, until } from './games.js';

describe('a game of bots', () => {
  const games = ['full', 'first'].flatMap((variant) => [2, 3, 4, 5, 6].map((bots) => [variant, bots]));

  it.each(games)('(%s, %i seats) ends with legal houses and every tile accounted for', (variant, bots) => {
    for (const seed of ['1', '2', '3']) {
      const { phase, houses, faceDown, discarded } = stateOf(playedOut(newLog({ variant, seed, people: 0, bots })));
      const codes = [...houses.flatMap(piecesOf).map(({ tile }) => tile), ...faceDown, ...discarded].map(
        ({ code }) => code,
      );
      const all = variant === 'full' ? 80 : 52;
      expect([phase, codes.length, new Set(codes).size]).toEqual(['over', all, all]);
      expect(judgeTable(houses).map(({ status }) => status)).toEqual(Array(bots).fill('legal'));
    }
  });

  it('is the same every time', () => {
    const movesOf = (seed) => playedOut(newLog({ seed, people: 0, bots: 2 })).moves;
    expect(movesOf('5')).toEqual(movesOf('5'));
    expect(movesOf('5')).not.toEqual(movesOf('6'));
  });

  it('is mostly won by the strong drafter against a random one', () => {
    let wins = 0;
    for (let round = 0; round < 20; round++) {
      const seat = round % 2;
      let log = afterMoves(newLog({ seed: String(round >> 1), people: 0, bots: 2 }), { move: 'go-on' });
      while (stateOf(log).phase !== 'over') {
        log = afterBotTurn(log, { draft: stateOf(log).seat === seat ? strongDrafter : randomDrafter, steps: 1000 });
      }
      const places = judgeTable(stateOf(log).houses).map(({ place }) => place);
      wins += Number(places[1 - seat] === 2);
    }
    expect(wins).toBeGreaterThanOrEqual(15);
  });
});

/** The same game as the player to move sees it, with every tile that they have not seen swapped for its like. */
function lookalike(game, dice) {
  const { unseen } = knowledgeOf(game);
  const stock = shuffled(unseen, dice);
  const swapped = (tile) => {
    if (!unseen.includes(tile)) return tile;
    return stock.splice(
      stock.findIndex((other) => belongsTo(other, reverseOf(tile))),
      1,
    )[0];
  };
  const houses = game.houses.map((house) => ({
    ...house,
    unused: house.unused.map(({ tile }) => swapped(tile)).map((tile) => ({ id: tile.code, tile })),
  }));
  return {
    ...game,
    houses,
    discarded: game.discarded.map(swapped),
    faceDown: shuffled(game.faceDown.map(swapped), dice),
  };
}

describe('a bot cannot peek', () => {
  const drafts = until('building', newLog({ people: 3 }), BOTS.strong).states.slice(1, -1);

  it('since what it knows does not depend on hidden tiles or the seed', () => {
    expect(new Set(drafts.map(({ phase }) => phase)).size).toBe(3);
    for (const game of drafts) {
      const other = { ...lookalike(game, diceFor('x', 'swap')), setup: { ...game.setup, seed: 'other' } };
      expect(other.faceDown).not.toEqual(game.faceDown);
      expect(knowledgeOf(other)).toEqual(knowledgeOf(game));
    }
  });

  it('and so it moves alike whatever lies face down', () => {
    const moveIn = (game) => afterBotTurn({ setup: game.setup, moves: [], states: [game] }, BOTS.strong).moves;
    for (const game of drafts) expect(moveIn(lookalike(game, diceFor('y', 'swap')))).toEqual(moveIn(game));
  });
});
