import fc from 'fast-check';
import { expect, test } from 'vitest';
import { betModel } from '../../../src/los/bet/model.js';
import { entryModel, openSheet } from '../../../src/los/entry/model.js';
import { cardQuestion, poseQuestion } from '../../../src/los/entry/pickers.model.js';
import { cardCode, poseCode } from '../../../src/los/formats/codes.js';
import { halfTimeModel, lessonModel } from '../../../src/los/lesson/model.js';
import { leaveModel, menuModel } from '../../../src/los/menu/model.js';
import { describeMove, headingModel } from '../../../src/los/play/model.js';
import { poemModel } from '../../../src/los/poem/model.js';
import { resultsModel, scoreModel } from '../../../src/los/results/model.js';
import { allPoses, SHAPES } from '../../../src/los/rules/pose.js';
import { scorePose } from '../../../src/los/rules/scoring.js';
import { after, anyLog, begun, playedUntil, tried, viewOf } from '../games.js';
import { everyCard, poseOf, seeded } from '../samples.js';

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
  const check = (played) => {
    // At a pace of 0 the bang is due at once, and a live game makes it before it takes any move.
    const isBangDue = tried(played, { move: 'pause' }).problems?.[0].refusal.code === 'too-late';
    const log = isBangDue ? after(played, 'bang') : played;
    const view = viewOf(log);
    const actionsOf = (offers) => offers.flatMap((offer) => offer?.action ?? []);
    const own = actionsOf(OFFERS[view.phase]?.(view) ?? []);
    phases.add(view.phase);
    expect(own.length > 0).toBe(view.phase !== 'over');
    expect([...own, ...actionsOf(menuModel(view, 'en').items)].filter((action) => !tried(log, action).ok)).toEqual([]);
  };
  fc.assert(fc.property(anyLog, check), seeded(100));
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

test('a round can be corrected while the poem is paused, and the menu does not offer it while it runs', () => {
  const reading = playedUntil(begun(), ({ round, phase }) => round === 1 && phase === 'reading');
  const paused = viewOf(after(reading, { move: 'pause' }));
  expect(menuModel(viewOf(reading), 'en').correct).toBeUndefined();
  expect(openSheet(paused, menuModel(paused, 'en').correct.round, true).round).toBe(0);
});

test('the menu warns before a step that loses something, and only then', () => {
  const warned = (log) => {
    const view = viewOf(log);
    const offers = [...menuModel(view, 'en').items, ...leaveModel(view, 'en').players];
    return offers.flatMap(({ warning, name, action }) => (warning ? (name ?? action.move) : []));
  };
  const at = (round, phase) => playedUntil(begun({ turns: 1 }), (view) => view.round === round && view.phase === phase);
  expect([at(0, 'bet'), at(0, 'ready'), at(0, 'reading'), at(0, 'pose'), at(0, 'scores')].map(warned)).toEqual([
    [],
    ['lesson'],
    [],
    ['redeal'],
    ['redeal', 'end'],
  ]);
  expect([at(1, 'scores'), at(2, 'bet'), at(2, 'scores')].map(warned)).toEqual([
    ['redeal', 'end', 'Cyd'],
    ['end', 'Cyd'],
    ['redeal', 'end'],
  ]);
});

test('the cards that multiply come last, so that the reasons read as a sum', () => {
  const moose = (points) => ({ kind: 'animal', animal: 'moose', points });
  const cards = [moose(2), moose(1), { kind: 'doubler', animal: 'moose' }, moose(1)];
  const { effects, call } = scoreModel(scorePose(poseOf('bubu'), cards), 'en');
  expect([...effects.map(({ effect }) => effect), call]).toEqual(['+2', '+1', '+1', '×2', 'moose +8']);
});

test('a move that did not count is named with its player or its pile', () => {
  const moves = [bush(1), { move: 'card', pile: 0 }, { move: 'next' }];
  expect(moves.map((move) => describeMove(move, viewOf(begun(BOX)), 'en'))).toEqual([
    'A pose (Bob)',
    'A card (Pile 1)',
    'Going on',
  ]);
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
