import { expect, test } from 'vitest';
import { replay, stateOf } from '../../../src/engine/moves.js';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { dealOf, MATCH } from '../../../src/los/referee/match.js';
import { isAdvanced } from '../../../src/los/rules/card.js';
import { dealRound, freshStock } from '../../../src/los/rules/dealing.js';
import { poseOf, setupOf } from '../samples.js';

const ROUND = [{ move: 'deal' }, { move: 'pose', pose: 'bush' }, { move: 'next' }];
const matchAfter = (changes, moves) =>
  stateOf(unwrap(replay(MATCH, setupOf({ players: ['Ann', 'Bob'], ...changes }), moves)));

test('with two players the bet is forced, and with no narrator there is none', () => {
  expect(matchAfter({}, [])).toMatchObject({ phase: 'deal', bet: 1 });
  expect(matchAfter({ hasNarrator: false, isBox: true }, [])).toMatchObject({ phase: 'card', bet: null });
});

test('the next round goes on with the rest of the deck', () => {
  const first = dealRound(freshStock(STANDARD_DECK, 'full', '7'), 6);
  expect(dealOf(matchAfter({}, ROUND)).cards).toEqual(dealRound(first.stock, 6).cards);
});

test('at half-time the whole deck is shuffled anew, unless the table stays basic', () => {
  const choosing = (level) => matchAfter({ variant: 'first' }, [...ROUND, ...ROUND, { move: 'level', level }]);
  expect(choosing('full').stock.unseen).toHaveLength(111);
  expect(choosing('basic').stock.unseen.some(isAdvanced)).toBe(false);
  expect(choosing('basic').game.variant).toBe('basic');
  expect(matchAfter({ variant: 'first', turns: 1 }, [...ROUND, ...ROUND]).phase).toBe('over');
});

test('a pose is corrected after the end too', () => {
  const correct = { move: 'correct', round: 0, player: 1, pose: poseOf('bucd') };
  const { phase, game } = matchAfter({ turns: 1 }, [...ROUND, ...ROUND, correct]);
  expect([phase, ...game.rounds.map(({ poses }) => poses)]).toEqual(['over', [correct.pose], ['bush']]);
});
