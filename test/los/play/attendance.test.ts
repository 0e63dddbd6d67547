import { expect, test } from 'vitest';
import { stateOf } from '../../../src/engine/log.js';
import { readRecord, recordJson } from '../../../src/los/formats/record.js';
import { rematchSetup } from '../../../src/los/play/match.js';
import { scoreGame } from '../../../src/los/rules/game.js';
import { after, begun, playedUntil, tried, viewOf } from '../games.js';
import { poseOf } from '../samples.js';

const join = (name) => ({ move: 'join', name });
const leave = (player) => ({ move: 'leave', player });
const varied = ({ round, poses }) => ({
  pose: poseOf(['bucd', 'stft', 'bdbd'][(round + poses.indexOf(null) + 1) % 3]),
});
const until = (log, round, phase = 'bet') =>
  playedUntil(log, (view) => view.round === round && view.phase === phase, varied);
const resultOf = (log) => scoreGame(viewOf(log).game);
const refusalOf = (log, action) => tried(log, action).problems[0].refusal.code;

test('a newcomer starts level with the last of each animal, and has all their turns', () => {
  const before = until(begun(), 2);
  const { trail } = resultOf(before);
  const last = (animal) => Math.min(...trail.map((figures) => figures[animal]));
  const joined = after(before, join('Dan'));
  expect(last('moose')).not.toBe(last('rabbit'));
  expect(resultOf(joined).trail).toEqual([...trail, { moose: last('moose'), rabbit: last('rabbit') }]);
  expect(resultOf(playedUntil(joined)).rounds.map(({ narrator }) => narrator)).toEqual([0, 1, 2, 3, 0, 1, 2, 3]);
});

test('when all who began have gone, newcomers start level with the last of them', () => {
  const game = {
    players: ['A', 'B'],
    start: { A: { moose: 9, rabbit: 2 } },
    rounds: [],
    next: { leave: ['A', 'B'], join: ['C', 'D'] },
  };
  expect(scoreGame(readRecord(game).value).trail.slice(2)).toEqual(Array(2).fill({ moose: 5, rabbit: 2 }));
});

test('whoever is out neither poses, narrates, is bet on nor catches up, and comes back to their figures', () => {
  const out = after(until(begun({ players: [...'ABCD'] }), 1), leave(1));
  expect(viewOf(out)).toMatchObject({ narrator: 2, order: [0, 3], roundCount: 6 });
  expect(refusalOf(out, { move: 'bet', player: 1 })).toBe('not-posing');
  const later = until(out, 4);
  const moves = resultOf(later)
    .rounds.slice(1)
    .flatMap((round) => round.moves);
  expect(moves.filter(({ player }) => player === 1)).toEqual([]);
  expect(resultOf(after(later, join('b'))).trail).toEqual(resultOf(later).trail);
  expect(viewOf(after(later, join('b')))).toMatchObject({ narrator: 1, roundCount: 8 });
});

test('with two left nobody narrates, and with a third somebody does', () => {
  expect(viewOf(after(until(begun(), 1), leave(2)))).toMatchObject({ phase: 'ready', narrator: null, order: [0, 1] });
  const grown = playedUntil(after(until(begun({ players: ['Ann', 'Bob'] }), 1, 'ready'), join('Cyd')));
  expect(resultOf(grown).rounds.map(({ narrator }) => narrator)).toEqual([null, 1, 2, 0, 1, 2]);
  expect(readRecord(recordJson(viewOf(grown).game)).value).toEqual(viewOf(grown).game);
});

test('two to six play at once, and twelve in all', () => {
  expect(refusalOf(begun({ players: [...'ABCDEF'] }), join('G'))).toBe('table-full');
  expect(refusalOf(begun({ players: [...'AB'] }), leave(0))).toBe('too-few-left');
  expect(refusalOf(begun({ players: [...'AB'], hasForcedBet: true }), join('C'))).toBe('forced-bet');
  const crowd = [...'DEFGHIJKL'].reduce(
    (log, name, index) => until(after(log, join(name), leave(index)), index + 1),
    begun(),
  );
  expect(refusalOf(crowd, join('M'))).toBe('too-many-names');
});

test('a mistyped newcomer who leaves at once is forgotten', () => {
  expect(viewOf(after(begun(), join('Dna'), join('Dan'), leave(3))).game.players).toEqual(['Ann', 'Bob', 'Cyd', 'Dan']);
});

test('a newcomer who has left is forgotten when their only round is dealt again, and the record still opens', () => {
  const joined = after(until(begun({ players: ['Ann', 'Bob'] }), 1, 'ready'), join('Cyd'));
  const { game } = viewOf(after(until(joined, 1, 'scores'), leave(2), { move: 'redeal' }));
  expect(readRecord(recordJson(game))).toEqual({ ok: true, value: game });
  expect(game.players).toEqual(['Ann', 'Bob']);
});

test('whoever leaves before the first round cannot win by standing still', () => {
  const round = { bet: 'C', cards: 'MOOSE:-3', poses: { C: 'BU/BU', D: 'BU/BU' }, leave: ['B'] };
  const { trail, ranking } = scoreGame(readRecord({ players: [...'ABCD'], rounds: [round] }).value);
  expect(trail.map(({ moose }) => moose)).toEqual([3, 5, 3, 3]);
  expect(ranking).toMatchObject([0, 2, 3].map((player) => ({ player, place: 1 })));
});

test('an early end ranks the rounds that were scored', () => {
  const ended = after(until(begun(), 2, 'pose'), { move: 'end' });
  expect(viewOf(ended).phase).toBe('over');
  expect(resultOf(ended)).toMatchObject({
    isFinished: true,
    roundCount: 2,
    ranking: resultOf(until(begun(), 2)).ranking,
  });
  expect(recordJson(viewOf(ended).game).ended).toBe(true);
});

test('a round that is dealt again keeps its bet and gets other cards', () => {
  for (const phase of ['reading', 'pose', 'scores']) {
    const again = after(until(begun(), 0, phase), { move: 'redeal' });
    expect(viewOf(again)).toMatchObject({ phase: 'ready', round: 0, bet: 2, game: { rounds: [] } });
    expect(viewOf(until(again, 0, 'pose')).cards).toEqual(viewOf(until(begun(), 1, 'pose')).cards);
  }
});

test('a rematch is for those who are still there, with the cards and the pace that they ended with', () => {
  const end = playedUntil(
    after(until(begun({ variant: 'first' }), 1), join('Dan'), leave(0), { move: 'pace', pace: 3000 }),
  );
  expect(rematchSetup(stateOf(end), '8')).toMatchObject({
    players: ['Bob', 'Cyd', 'Dan'],
    variant: 'full',
    pace: 3000,
    seed: '8',
  });
});

test('a rematch after an early end is for those at the table, whoever played the last round', () => {
  const end = after(until(begun(), 1), join('Dan'), leave(0), { move: 'end' }, { move: 'pace', pace: 3000 });
  expect(viewOf(end).game.players).toEqual(['Ann', 'Bob', 'Cyd']);
  expect(rematchSetup(stateOf(end), '8').players).toEqual(['Bob', 'Cyd', 'Dan']);
});
