import { expect, test } from 'vitest';
import { stateOf } from '../../../src/engine/log.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { acceptsStaleMoves } from '../../../src/los/play/rulebook.js';
import { isAdvanced } from '../../../src/los/rules/card.js';
import { dealRound, freshStock } from '../../../src/los/rules/dealing.js';
import { faster, slower } from '../../../src/los/rules/narration.js';
import { after, begun, playedUntil, tried, viewOf } from '../games.js';
import { cardsOf, poseOf } from '../samples.js';

const TWO = { players: ['Ann', 'Bob'] };
const at = (phase, changes = {}, round = 0) =>
  playedUntil(begun(changes), (view) => view.phase === phase && view.round >= round);

test('two players both pose and nobody narrates, unless their game began with a forced bet', () => {
  expect(viewOf(begun(TWO))).toMatchObject({ phase: 'ready', narrator: null, bet: null, order: [1, 0] });
  expect(viewOf(begun(TWO)).game.hasNarrator).toBe(false);
  expect(viewOf(begun({ ...TWO, hasForcedBet: true }))).toMatchObject({ phase: 'ready', narrator: 0, bet: 1 });
});

test('the next round goes on with the rest of the deck', () => {
  const first = dealRound(freshStock(STANDARD_DECK, 'full', '7'), 6);
  expect(viewOf(at('pose')).cards).toEqual(first.cards);
  expect(viewOf(at('pose', {}, 1)).cards).toEqual(dealRound(first.stock, 6).cards);
});

test('at half-time the whole deck is shuffled anew, unless the table stays basic', () => {
  const choosing = (level) => stateOf(after(at('half-time', { variant: 'first' }), { move: 'level', level }));
  expect(choosing('full').stock.unseen).toHaveLength(111);
  expect(choosing('basic').stock.unseen.some(isAdvanced)).toBe(false);
  expect(choosing('basic').game.variant).toBe('basic');
  expect(viewOf(at('half-time', { variant: 'first', turns: 1 })).phase).toBe('over');
});

test('poses come in any order, and with a box before the cards', () => {
  const pose = (player, code) => ({ move: 'pose', round: 0, player, pose: poseOf(code) });
  const [first, second] = [pose(1, 'bucd'), pose(2, 'stst')];
  expect(viewOf(after(at('pose'), first, second)).game).toEqual(viewOf(after(at('pose'), second, first)).game);
  expect(viewOf(after(at('pose', { isBox: true }), first, second)).phase).toBe('card');
});

test('a pose or a card is corrected after the end too', () => {
  const [pose, [card]] = [poseOf('bucd'), cardsOf('m+2')];
  const end = at('over', { isBox: true });
  const { phase, game } = viewOf(
    after(end, { move: 'pose', round: 0, player: 1, pose }, { move: 'card', round: 1, pile: 3, card }),
  );
  expect([phase, game.rounds[0].poses, game.rounds[1].cards[3]]).toEqual(['over', ['bush', pose], card]);
});

test.each([
  ['not-posing', 'bet', { move: 'bet', player: 99 }],
  ['not-posing', 'bet', { move: 'bet', player: 0 }],
  ['not-posing', 'pose', { move: 'pose', round: 0, player: 0, pose: 'bush' }],
  ['not-now', 'reading', { move: 'pose', round: 0, player: 1, pose: 'bush' }],
  ['not-now', 'pose', { move: 'pose', round: 1, player: 0, pose: 'bush' }],
  ['not-now', 'pose', { move: 'card', round: 0, pile: 0, card: { kind: 'flip' } }],
  ['not-now', 'pose', { move: 'join', name: 'Dan' }],
  ['not-now', 'bet', { move: 'end' }],
  ['out-of-range', 'pose', { move: 'card', round: 0, pile: 6, card: { kind: 'flip' } }],
  ['out-of-range', 'bet', { move: 'pace', pace: 60_001 }],
  ['out-of-range', 'bet', { move: 'lesson', page: 99 }],
  ['out-of-range', 'bet', { move: 'join', name: ' ' }],
  ['out-of-range', 'bet', { move: 'join', name: 'a'.repeat(41) }],
  ['already-in', 'bet', { move: 'join', name: 'BOB' }],
  ['already-out', 'bet', { move: 'leave', player: 9 }],
])('refuses as %s at the %s: %j', (code, phase, action) => {
  expect(tried(at(phase), action).problems).toMatchObject([{ refusal: { code } }]);
});

test('a pause holds the cards, and a change of pace neither skips one nor takes one back', () => {
  const reading = at('reading', { pace: 1000 });
  const laidAt = (log, time) => viewOf(log, time).narration.laid.length;
  expect([3699, 3700, 4700].map((time) => laidAt(reading, time))).toEqual([0, 1, 2]);
  const paused = tried(reading, { move: 'pause' }, 4000).value;
  expect(laidAt(paused, 99_000)).toBe(1);
  expect([13_699, 13_700].map((time) => laidAt(tried(paused, { move: 'resume' }, 9000).value, time))).toEqual([1, 2]);
  const slowed = tried(reading, { move: 'pace', pace: 2000 }, 4800).value;
  expect([4800, 6799, 6800].map((time) => laidAt(slowed, time))).toEqual([2, 2, 3]);
});

test('the pace steps from any value, and stops at the ends', () => {
  expect([2200, 8000].map(slower)).toEqual([2500, 8000]);
  expect([2200, 1000, 0].map(faster)).toEqual([2000, 1000, 0]);
});

test('poses that were sent from an old view still count, unless the round has become another', () => {
  const pose = { by: 'table', move: 'pose', round: 0, player: 1, pose: 'bush' };
  const other = after(at('pose'), { ...pose, player: 2 });
  expect(acceptsStaleMoves(other, [pose], 2)).toBe(true);
  expect(acceptsStaleMoves(other, [{ by: 'table', move: 'next' }], 2)).toBe(false);
  expect(acceptsStaleMoves(after(other, { move: 'redeal' }, { move: 'start' }, 'bang'), [pose], 2)).toBe(false);
});

test('the lesson and its slow round leave no trace in the game or the deck', () => {
  const trial = after(begun({ hasLesson: true, pace: 1000 }), { move: 'lesson', page: 1 }, { move: 'trial' });
  expect(viewOf(after(trial, { move: 'start' }), 4399).narration.laid).toEqual([]);
  const scored = playedUntil(trial, ({ phase }) => phase === 'scores');
  expect(viewOf(scored)).toMatchObject({ isTrial: true, order: [0, 1, 2], game: { rounds: [] } });
  expect(viewOf(playedUntil(scored)).game).toEqual(viewOf(at('over')).game);
});
