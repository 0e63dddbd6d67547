import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardCode, poseCode } from '../../../src/los/formats/codes.js';
import { cardsAt, isAdvanced, mirroredCard } from '../../../src/los/rules/card.js';
import { allPoses, mirroredPose, poseAt, poseOf as poseOfHands } from '../../../src/los/rules/pose.js';
import { bestScores, scoreAllPoses, scorePose } from '../../../src/los/rules/scoring.js';
import { anyPose, anyTops, cardsOf, everyCard, poseOf, seeded } from '../samples.js';

/** The rulebook once more, on the codes' letters alone. */
function byTheBook(pose, card) {
  const [left, right, tongue] = pose.split(/[/+]/);
  const animal = 'BC'.includes(left[0]) === (tongue === undefined) ? 'MOOSE' : 'RABBIT';
  const [face, value] = card.split(':');
  if (value === undefined) return { points: 0, factor: face === 'FLIP' ? -1 : 1 };
  if (value === 'x2') return { points: 0, factor: face === animal ? 2 : 1 };
  const hands = face
    .split('/')
    .filter((wanted, side) => new RegExp(`^${wanted.replace('x', '.')}$`).test([left, right][side]));
  return {
    points: (face === animal || (face === 'TONGUE' && tongue) ? 1 : hands.length) * Number(value) + 0,
    factor: 1,
  };
}

test('all 64 poses score every shape of card by the book', () => {
  const cards = [...everyCard(3), ...everyCard(-2)];
  expect(new Set(allPoses('full').map(poseCode)).size).toBe(64);
  expect(everyCard(3)).toHaveLength(2 * 16 + 2 * 64 + 7);
  for (const pose of allPoses('full')) {
    const lines = scorePose(pose, cards).lines.map(({ points, factor }) => ({ points, factor }));
    expect(lines, poseCode(pose)).toEqual(cards.map((card) => byTheBook(poseCode(pose), cardCode(card))));
  }
});

test.each([
  ['BU/CD+T', 'RABBIT:x2 MOOSE:-2 BU/_:+3 _/xD:+2', 'rabbit', 10],
  ['ST/FS+T', 'MOOSE:+2 TONGUE:+1 FLIP', 'moose', -3],
  ['BD/CU', 'MOOSE:x2 MOOSE:x2 Bx/_:-1', 'moose', -4],
  ['BU/BU', 'FLIP HUNTER', 'moose', 0],
  ['BU/ST', 'FLIP BU/_:+3 MOOSE:x2', 'bush', -1],
])('%s against %s is %s %i', (pose, cards, animal, points) => {
  expect(scorePose(poseOf(pose), cardsOf(cards))).toMatchObject({ animal, points });
});

test('mirroring the pose and the cards keeps the score', () => {
  fc.assert(
    fc.property(anyPose, anyTops, (pose, cards) => {
      const { animal, points } = scorePose(pose, cards);
      expect(scorePose(mirroredPose(pose), cards.map(mirroredCard))).toMatchObject({ animal, points });
    }),
    seeded(),
  );
});

test('the order of the cards changes nothing, and no pose beats the best', () => {
  fc.assert(
    fc.property(anyPose, anyTops, (pose, cards) => {
      expect(scorePose(pose, cards.toReversed()).points).toBe(scorePose(pose, cards).points);
      expect(bestScores('full', cards)[0].points).toBeGreaterThanOrEqual(scorePose(pose, cards).points);
    }),
    seeded(),
  );
});

test('the basic game has 32 poses, no tongue and no advanced cards', () => {
  expect(scoreAllPoses('basic', cardsOf('HUNTER'))).toHaveLength(32);
  expect(cardsOf('m+1 FLIP H').map(isAdvanced)).toEqual([false, false, false]);
  expect(allPoses('basic').filter(({ hasTongue }) => hasTongue)).toEqual([]);
  expect(poseCode(poseAt('full', poseOf('BU/CD+T')))).toBe('BU/CD+T');
  expect(poseCode(poseAt('basic', poseOf('BU/CD+T')))).toBe('BU/CD');
  expect(cardsAt('basic', cardsOf('Bx/_:+1 _/Fx:+1 Mx2 T+1 xU/_:+1 FLIP H')).map(cardCode)).toEqual([
    'xU/_:+1',
    'FLIP',
    'HUNTER',
  ]);
});

test('a bush is the best pose when every animal loses more', () => {
  expect(bestScores('full', cardsOf('MOOSE:-2 RABBIT:-2'))).toMatchObject([{ pose: 'bush', points: -1 }]);
});

test('the bush is the best pose only when every other is worse', () => {
  const bestAgainst = (codes) => bestScores('basic', cardsOf(codes)).map(({ animal }) => animal);
  expect(new Set(bestAgainst('MOOSE:-1 RABBIT:-1'))).toEqual(new Set(['moose', 'rabbit']));
  expect(bestAgainst('MOOSE:-2 RABBIT:-2')).toEqual(['bush']);
});

test('the best poses are those with the most points, and no others', () => {
  const best = bestScores('basic', cardsOf('BU/_:+2 _/xD:+1'));
  expect(best.map(({ pose }) => poseCode(pose))).toEqual(['BU/BD', 'BU/CD']);
});

test('a hand that shows nothing makes a bush, beside an ear too', () => {
  expect([poseOfHands('ST', null, false), poseOfHands(null, 'ST', false), poseOfHands(null, null, false)]).toEqual(
    Array(3).fill('bush'),
  );
});

test('each line says why it scores what it does', () => {
  const { lines } = scorePose(poseOf('BU/CD+T'), cardsOf('Bx/xU:+1 MOOSE:+2 RABBIT:x2 TONGUE:+1 FLIP HUNTER'));
  const hands = [
    { side: 'left', wanted: 'Bx', shown: 'BU', isMet: true },
    { side: 'right', wanted: 'xU', shown: 'CD', isMet: false },
  ];
  expect(lines.map(({ reason }) => reason)).toEqual([
    { code: 'hands', hands },
    { code: 'animal', wanted: 'moose', shown: 'rabbit', hasTongue: true },
    { code: 'doubler', wanted: 'rabbit', shown: 'rabbit', hasTongue: true },
    { code: 'tongue', hasTongue: true },
    { code: 'flip' },
    { code: 'hunter' },
  ]);
  expect(scorePose('bush', cardsOf('FLIP')).lines).toEqual([
    { card: { kind: 'flip' }, points: 0, factor: 1, reason: { code: 'bush' } },
  ]);
});
