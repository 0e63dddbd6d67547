import fc from 'fast-check';
import { range } from '../../src/engine/lists.js';
import { unwrap } from '../../src/engine/result.js';
import { STANDARD_DECK } from '../../src/los/content/deck.js';
import { parseCards, parsePose } from '../../src/los/formats/codes.js';
import { ANIMALS, allPoses, isAntler, PATTERNS } from '../../src/los/rules/pose.js';
import { VARIANTS } from '../../src/los/rules/table.js';
import { START } from '../../src/los/rules/trail.js';
import { cases } from '../support/properties.js';

export const seeded = (count = 200) => cases(count, 2010);

export const cardsOf = (codes) => unwrap(parseCards(codes));
export const poseOf = (code) => unwrap(parsePose(code));

/** Every shape of card, worth `points` where it has a value. */
export function everyCard(points) {
  const sides = [null, ...PATTERNS];
  const isCard = (left, right) => (left && right ? isAntler(left) === isAntler(right) : left || right);
  return [
    ...sides.flatMap((left) =>
      sides.filter((right) => isCard(left, right)).map((right) => ({ kind: 'hands', left, right, points })),
    ),
    ...ANIMALS.flatMap((animal) => [
      { kind: 'animal', animal, points },
      { kind: 'doubler', animal },
    ]),
    { kind: 'tongue', points },
    { kind: 'flip' },
    { kind: 'hunter' },
  ];
}

const ALL_CARDS = range(19).flatMap((step) => everyCard(step - 9));
export const anyCard = fc.oneof(
  fc.constantFrom(...STANDARD_DECK),
  fc.nat(ALL_CARDS.length - 1).map((index) => ALL_CARDS[index]),
);
export const anyTops = fc.array(anyCard, { minLength: 1, maxLength: 8 });
export const anyPose = fc.constantFrom('bush', 'bush', 'bush', ...allPoses('full'));

export const NAMES = ['Ann', '__proto__', 'Čeněk Dvořák z Horní Dolní', '=SUM(A1)', '🫎 "x", <b>', '\u001b[31m7'];

export function setupOf(changes = {}) {
  const { players = ['Ann', 'Bob', 'Cyd'] } = changes;
  const usual = {
    variant: 'full',
    turns: 2,
    hasNarrator: true,
    piles: 6,
    isBox: false,
    seed: '7',
    deck: STANDARD_DECK,
    poem: null,
    pace: 1000,
    hasForcedBet: false,
    hasLesson: false,
  };
  return { ...usual, players, start: players.map(() => START), ...changes };
}

export const anySetup = fc
  .record({
    players: fc.shuffledSubarray(NAMES, { minLength: 2 }),
    variant: fc.constantFrom(...VARIANTS),
    turns: fc.integer({ min: 1, max: 3 }),
    hasNarrator: fc.boolean(),
    piles: fc.constantFrom(4, 6, 8),
    isBox: fc.boolean(),
    hasLesson: fc.boolean(),
    seed: fc.string(),
    deck: fc.constantFrom(STANDARD_DECK, STANDARD_DECK.slice(55, 80)),
  })
  .map(setupOf);
