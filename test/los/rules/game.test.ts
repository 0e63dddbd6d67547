import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../../../src/engine/log.js';
import { reviewsOf, scoreGame } from '../../../src/los/rules/game.js';
import { scheduleOf } from '../../../src/los/rules/table.js';
import { moveFigure, rankingOf, spacesOf } from '../../../src/los/rules/trail.js';
import { anyLog } from '../games.js';
import { cardsOf, poseOf, seeded, setupOf } from '../samples.js';

const trailOf = (...pairs) => pairs.map(([moose, rabbit]) => ({ moose, rabbit }));
const roundOf = (bet, cards, ...poses) => ({ bet, cards: cardsOf(cards), poses: poses.map(poseOf) });
const lineupsOf = (table) =>
  scheduleOf({ players: [...'ABCD'], ...table }, Array(6).fill({ present: [0, 1, 2, 3] })).lineups;

function settled(setup, rounds) {
  const present = [...setup.players.keys()];
  return scoreGame({ ...setup, present, rounds: rounds.map((round) => ({ ...round, present })) });
}

test('scoring runs backwards from the narrator, who comes last under the house rule', () => {
  expect(lineupsOf({ hasNarrator: true })[1].order).toEqual([0, 3, 2]);
  expect(lineupsOf({ hasNarrator: false })[5].order).toEqual([0, 3, 2, 1]);
});

test('a first game turns full once everyone has narrated', () => {
  expect([3, 4].map((round) => lineupsOf({ variant: 'first' })[round].level)).toEqual(['basic', 'full']);
});

test("going back stops 14 behind the foremost other figure, a player's own too", () => {
  const moose = { player: 0, animal: 'moose' };
  expect(moveFigure(trailOf([3, 15], [5, 5]), moose, -9, 'pose').to).toBe(1);
  expect(moveFigure(trailOf([19, 5], [5, 5]), moose, -40, 'pose').to).toBe(-9);
});

test('going forward drags those who would fall off', () => {
  const { trail, dragged } = moveFigure(trailOf([15, 2], [1, 4]), { player: 0, animal: 'moose' }, 3, 'pose');
  expect(trail).toEqual(trailOf([18, 4], [4, 4]));
  expect(dragged).toEqual([
    { player: 0, animal: 'rabbit' },
    { player: 1, animal: 'moose' },
  ]);
});

test("a bush that was bet on moves its own figures, then the narrator's; rabbits catch up before moose", () => {
  const [{ moves }] = settled(setupOf(), [roundOf(2, 'MOOSE:+1', 'bush', 'bubu')]).rounds;
  expect(moves.map(({ cause, player, animal }) => `${cause} ${player} ${animal}`)).toEqual([
    ...['pose 2 moose', 'pose 2 rabbit', 'bet 0 moose', 'bet 0 rabbit', 'pose 1 moose'],
    ...['catch-up 0 rabbit', 'catch-up 2 rabbit', 'catch-up 0 moose', 'catch-up 2 moose'],
  ]);
});

test('the rear figure ranks, then the front one, and equals share a place', () => {
  const ranking = rankingOf(trailOf([15, 4], [8, 10], [10, 11], [10, 8], [13, 8]));
  expect(ranking.map(({ player, place }) => [player, place])).toEqual([
    [2, 1],
    [4, 2],
    [1, 3],
    [3, 3],
    [0, 5],
  ]);
});

test('no two figures are ever more than 14 apart', () => {
  fc.assert(
    fc.property(anyLog, (log) => {
      for (const { trail } of scoreGame(stateOf(log).game).rounds.flatMap(({ moves }) => moves)) {
        expect(Math.max(...spacesOf(trail)) - Math.min(...spacesOf(trail))).toBeLessThanOrEqual(14);
      }
    }),
    seeded(),
  );
});

test('the review finds the round furthest from the best pose', () => {
  const rounds = [roundOf(null, 'MOOSE:+2', 'bubu', 'stst'), roundOf(null, 'RABBIT:+5', 'bubu', 'stst')];
  const [ann, bob] = reviewsOf(settled(setupOf({ players: ['Ann', 'Bob'], hasNarrator: false }), rounds));
  expect(ann).toMatchObject({ points: 0, possible: 7, costliest: { round: 1, best: { points: 5 } } });
  expect(bob).toMatchObject({ points: 7, possible: 7, costliest: undefined });
});
