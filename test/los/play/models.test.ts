import fc from 'fast-check';
import { expect, test } from 'vitest';
import { betModel } from '../../../src/los/bet/model.js';
import { entryModel, openSheet } from '../../../src/los/entry/model.js';
import { cardQuestion, poseQuestion } from '../../../src/los/entry/pickers.model.js';
import { cardCode, poseCode } from '../../../src/los/formats/codes.js';
import { halfTimeModel, lessonModel } from '../../../src/los/lesson/model.js';
import { menuModel } from '../../../src/los/menu/model.js';
import { headingModel } from '../../../src/los/play/model.js';
import { poemModel } from '../../../src/los/poem/model.js';
import { resultsModel } from '../../../src/los/results/model.js';
import { allPoses, SHAPES } from '../../../src/los/rules/pose.js';
import { after, anyLog, begun, playedUntil, tried, viewOf } from '../games.js';
import { everyCard, SEEDED } from '../samples.js';

const BOX = { isBox: true, piles: 4, players: ['Ann', 'Bob'] };
const bush = (player) => ({ move: 'pose', round: 0, player, pose: 'bush' });

const entries = (view) => {
  const { poses, cards } = entryModel(view, 'en');
  const boxCards = view.isBox ? cards : [];
  return [...poses.map((row) => row.enter('bush')), ...boxCards.map((row) => row.enter({ kind: 'flip' }))].map(
    (action) => ({ action }),
  );
};

const OFFERS = {
  lesson: (view) => ['next', 'back', 'skip'].map((name) => lessonModel(view, 'en')[name]),
  bet: (view) => betModel(view, 'en').bets,
  ready: (view) => [betModel(view, 'en').start],
  reading: (view) => {
    const { toggle, redeal, pace } = poemModel(view, 'en');
    return [toggle, redeal, pace.slower, pace.faster];
  },
  pose: entries,
  card: entries,
  scores: (view) => [resultsModel(view, 'en').next],
  'half-time': () => halfTimeModel('en').choices,
};

test('every scene but the last offers a move, and the rules take all that it and the menu offer', () => {
  const phases = new Set();
  const check = (log) => {
    const view = viewOf(log);
    const actionsOf = (offers) => offers.flatMap((offer) => offer?.action ?? []);
    const own = actionsOf(OFFERS[view.phase]?.(view) ?? []);
    phases.add(view.phase);
    expect(own.length > 0).toBe(view.phase !== 'over');
    expect([...own, ...actionsOf(menuModel(view, 'en').items)].filter((action) => !tried(log, action).ok)).toEqual([]);
  };
  fc.assert(fc.property(anyLog, check), { ...SEEDED, numRuns: 100 });
  for (const changes of [{ variant: 'first', hasLesson: true, players: ['Ann', 'Bob'] }, {}, BOX])
    for (const phase of Object.keys(OFFERS)) check(playedUntil(begun(changes), (view) => view.phase === phase));
  expect([...phases].sort()).toEqual([...Object.keys(OFFERS), 'over'].sort());
});

test('with a box the table is told to deal, then to hold the poses, then to let go', () => {
  const shown = (...actions) => {
    const { step, advice } = entryModel(viewOf(after(begun(BOX), ...actions)), 'en');
    return [step, advice.split(' ')[0]];
  };
  const card = { move: 'card', round: 0, pile: 0, card: { kind: 'flip' } };
  expect([shown(), shown(bush(0)), shown(bush(0), bush(1)), shown(bush(0), bush(1), card)]).toEqual([
    ['deal', 'Read'],
    ['poses', ''],
    ['cards', 'Hands'],
    ['cards', ''],
  ]);
});

test('a past round is open only to a correction, which has its heading and ends when a poem starts', () => {
  const log = playedUntil(begun(), ({ round, phase }) => round === 1 && phase === 'ready');
  const view = viewOf(log);
  expect(openSheet(view, 0, false)).toBeUndefined();
  expect(headingModel(view, 'en', openSheet(view, 0, true)).title).toBe('Round 1 of 6');
  expect(openSheet(viewOf(after(log, { move: 'start' })), 0, true)).toBeUndefined();
});

test('the card picker reaches every card in four answers', () => {
  const reached = (next, left) =>
    'kind' in next ? [cardCode(next)] : left ? next.answers.flatMap(({ leadsTo }) => reached(leadsTo(), left - 1)) : [];
  const codes = new Set(reached(cardQuestion('en'), 4));
  expect([2, -9].flatMap(everyCard).filter((card) => !codes.has(cardCode(card)))).toEqual([]);
});

test.each(['basic', 'full'])('the pose picker offers each pose of the %s game once', (level) => {
  const offered = SHAPES.flatMap((right) => poseQuestion(right, level, 'en').poses.map(({ pose }) => poseCode(pose)));
  expect(offered.sort()).toEqual(allPoses(level).map(poseCode).sort());
});
