import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../../../src/engine/log.js';
import { readRecord, recordJson } from '../../../src/los/formats/record.js';
import { explain } from '../../../src/los/formats/words.js';
import { outcomeOf, readExpect } from '../../../src/los/replay/model.js';
import { scoreGame } from '../../../src/los/rules/game.js';
import { anyLog } from '../games.js';
import { seeded } from '../samples.js';

const ROUND = { bet: 'Bob', cards: 'BU/_:+2 HUNTER', poses: { Bob: 'BU/CD', Cyd: 'bush' } };
const RECORD = { players: ['Ann', 'Bob', 'Cyd'], rounds: [ROUND] };
const withRound = (changes) => ({ rounds: [{ ...ROUND, ...changes }] });
const viaText = (value) => JSON.parse(JSON.stringify(value));

test('a record as people type it reads like a clean one', () => {
  const typed = {
    Format: 'LOS-GAME/1',
    ' Players': [' Ann', 'Bob ', 'Cyd'],
    variant: 'Plná',
    turns: '2',
    narrator: 'ano',
    start: { ann: { Moose: '5' } },
    rounds: [{ BET: 'bob', cards: ['bu/+2', 'lovec'], poses: { CYD: 'Křoví', ' bob': 'bucd' } }],
  };
  expect(readRecord(typed)).toEqual(readRecord(RECORD));
  expect(readRecord(RECORD).value).toMatchObject({ variant: 'full', turns: 2, hasNarrator: true });
});

test.each([
  ['repeated-player', 'players.2', { players: ['Ann', 'Bob', 'ANN'] }],
  ['player-count', 'players', { players: ['Ann'] }],
  ['player-count', 'players', { players: [...'ABCDEFG'] }],
  ['missing-pose', 'rounds.0.poses', withRound({ poses: { Bob: 'bush' } })],
  ['narrator-pose', 'rounds.0.poses.Ann', withRound({ poses: { ...ROUND.poses, Ann: 'bush' } })],
  ['unknown-player', 'rounds.0.poses.Bbo', withRound({ poses: { Bbo: 'bush', Cyd: 'bush' } })],
  ['unknown-player', 'rounds.0.bet', withRound({ bet: 'Zed' })],
  ['unknown-player', 'start.Zed', { start: { Zed: {} } }],
  ['missing-bet', 'rounds.0.bet', withRound({ bet: undefined })],
  ['bet-on-self', 'rounds.0.bet', withRound({ bet: 'ann' })],
  [
    'bet-without-narrator',
    'rounds.0.bet',
    { narrator: false, ...withRound({ poses: { ...ROUND.poses, Ann: 'bush' } }) },
  ],
  ['bad-pose', 'rounds.0.poses.Bob', withRound({ poses: { Bob: 'BU', Cyd: 'bush' } })],
  ['bad-card', 'rounds.0.cards.1', withRound({ cards: ['H', 'H H'] })],
  ['card-count', 'rounds.0.cards', withRound({ cards: '' })],
  ['wrong-count', 'rounds.0.cards', withRound({ cards: [] })],
  ['already-in', 'rounds.0.join.0', withRound({ join: ['bob'] })],
  ['already-out', 'next.leave.1', { next: { leave: ['Bob', 'bob'] } }],
  ['unknown-player', 'rounds.0.leave.0', withRound({ leave: ['Zed'] })],
  ['player-count', 'rounds.0', withRound({ leave: ['Bob', 'Cyd'] })],
  ['player-count', 'rounds.0', withRound({ join: [...'DEFG'] })],
  ['too-many-names', 'next.join.9', { next: { join: [...'DEFGHIJKLM'] } }],
  ['missing-pose', 'rounds.0.poses', withRound({ join: ['Dan'] })],
  [
    'player-out',
    'rounds.0.poses.Dan',
    { players: [...RECORD.players, 'Dan'], ...withRound({ leave: ['Dan'], poses: { ...ROUND.poses, Dan: 'bush' } }) },
  ],
  ['player-out', 'rounds.0.bet', { players: [...RECORD.players, 'Dan'], ...withRound({ leave: ['Dan'], bet: 'Dan' }) }],
  ['start-too-wide', 'start', { start: { Ann: { moose: 20 } } }],
  ['wrong-type', 'variant', { variant: null }],
  ['unknown-word', 'format', { format: 'los-game/2' }],
  ['unknown-key', 'varaint', { varaint: 'basic' }],
  ['out-of-range', 'turns', { turns: 0 }],
  ['other-game', '', { players: undefined, rounds: undefined, rooms: [] }],
  [
    'too-many-rounds',
    'rounds.2',
    {
      players: ['A', 'B'],
      turns: 1,
      narrator: false,
      rounds: Array(3).fill({ cards: 'H', poses: { A: 'bush', B: 'bush' } }),
    },
  ],
])('%s at %s', (code, path, changes) => {
  const { problems } = readRecord(viaText({ ...RECORD, ...changes }));
  expect(problems.map((problem) => [problem.code, problem.path.join('.')])).toEqual([[code, path]]);
  expect(explain(problems[0], 'cs')).not.toBe(explain(problems[0], 'en'));
});

test('every record that is written is read back', () => {
  fc.assert(
    fc.property(anyLog, fc.integer({ min: -9, max: 19 }), (log, moose) => {
      const played = stateOf(log).game;
      const game = { ...played, start: played.start.with(0, { moose, rabbit: 5 }) };
      expect(readRecord(viaText(recordJson(game)))).toEqual({ ok: true, value: game });
    }),
    seeded(),
  );
});

test('no JSON makes the reader throw', () => {
  const key = fc.constantFrom('players', 'rounds', 'start', 'turns', 'variant', 'narrator', 'play', 'meta');
  fc.assert(
    fc.property(key, fc.constantFrom('bet', 'cards', 'poses'), fc.jsonValue(), (top, inner, value) => {
      for (const json of [value, { ...RECORD, [top]: value }, { ...RECORD, ...withRound({ [inner]: value }) }]) {
        const read = readRecord(json);
        expect(read.ok || read.problems.map((problem) => explain(problem, 'en')).length > 0).toBe(true);
      }
    }),
    seeded(1000),
  );
});

test('an expect may name only players and keys that exist', () => {
  const codes = (json, players = RECORD.players) => (readExpect(json, players).problems ?? []).map(({ code }) => code);
  expect(codes({ points: [{ ann: 1 }], trail: { Bob: { moose: 1 } }, places: { Cyd: 1 } })).toEqual([]);
  expect(codes({ points: [{ Zed: 1 }], trail: { Zed: {} }, places: { Zed: 1 } })).toEqual(
    Array(3).fill('unknown-player'),
  );
  expect(codes({ status: 'finished' })).toEqual([]);
  expect(codes({ total: 1 })).toEqual(['unknown-key']);
  expect(readExpect({ places: { Zed: 1 } }, undefined).ok).toBe(true);
});

test('the outcome says whether the game is finished', () => {
  const game = {
    players: ['A', 'B'],
    turns: 1,
    narrator: false,
    rounds: Array(2).fill({ cards: 'H', poses: { A: 'bush', B: 'bubu' } }),
  };
  expect([RECORD, game].map((json) => outcomeOf(scoreGame(readRecord(json).value)).status)).toEqual([
    'unfinished',
    'finished',
  ]);
});
