import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../../../src/engine/log.js';
import { contendersOf, reviewsOf, scoreGame } from '../../../src/los/rules/game.js';
import { scheduleOf } from '../../../src/los/rules/table.js';
import { moveFigure, rankingOf, spacesOf, withNewcomers } from '../../../src/los/rules/trail.js';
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
  expect(moveFigure(trailOf([5, 5], [5, 19]), { player: 1, animal: 'rabbit' }, -40, 'pose').to).toBe(-9);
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

test('a game is finished once everyone has had their turns', () => {
  const round = roundOf(null, 'FLIP', 'bubu', 'stst');
  const after = (count) => settled(setupOf({ players: ['Ann', 'Bob'], hasNarrator: false }), Array(count).fill(round));
  expect([after(3), after(4)]).toMatchObject([
    { roundCount: 4, isFinished: false },
    { roundCount: 4, isFinished: true },
  ]);
});

test('a bet moves nobody when nobody narrates', () => {
  const setup = setupOf({ players: ['Ann', 'Bob'], hasNarrator: false });
  const [{ moves }] = settled(setup, [roundOf(1, 'MOOSE:+1', 'bubu', 'stst')]).rounds;
  expect(moves.map(({ cause }) => cause)).not.toContain('bet');
});

test('all who are there or have played a round are ranked', () => {
  const rounds = [{ present: [0, 1] }, { present: [0, 3] }];
  expect(contendersOf({ players: [...'ABCDE'], present: [0, 4], rounds })).toEqual([0, 1, 3, 4]);
});

test('a newcomer starts level with the last of those who play on, or of everyone if none does', () => {
  const trail = trailOf([9, 4], [7, 8], [1, 2]);
  expect(withNewcomers(trail, [0, 1, 3])).toEqual([...trail, ...trailOf([7, 4])]);
  expect(withNewcomers(trail, [3, 4])).toEqual([...trail, ...trailOf([1, 2], [1, 2])]);
});
