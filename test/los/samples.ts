import fc from 'fast-check';
import { range } from '../../src/engine/lists.js';
import { begin, play, stateOf } from '../../src/engine/moves.js';
import { unwrap } from '../../src/engine/result.js';
import { STANDARD_DECK } from '../../src/los/content/deck.js';
import { parseCards } from '../../src/los/formats/card-code.js';
import { parsePose } from '../../src/los/formats/pose-code.js';
import { MATCH, posesIn } from '../../src/los/referee/match.js';
import { scoringOrder, VARIANTS } from '../../src/los/rules/game.js';
import { ANIMALS, allPoses, isAntler, PATTERNS } from '../../src/los/rules/pose.js';
import { START } from '../../src/los/rules/trail.js';

export const SEEDED = { seed: 2010, numRuns: 200 };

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

const NAMES = ['Ann', '__proto__', 'Čeněk Dvořák z Horní Dolní', '=SUM(A1)', '🫎 "x", <b>', '\u001b[31m7'];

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
    seed: fc.string(),
    deck: fc.constantFrom(STANDARD_DECK, STANDARD_DECK.slice(55, 80)),
  })
  .map(setupOf);

function moveFor(match, { pick, pose, card }) {
  const { game, round, phase } = match;
  const order = scoringOrder(game, round);
  const earlier = pick % (round + 1);
  if (pick % 11 === 0 && posesIn(match, earlier).length > 0) {
    return {
      move: 'correct',
      round: earlier,
      player: scoringOrder(game, earlier)[pick % posesIn(match, earlier).length],
      pose,
    };
  }
  return {
    bet: { move: 'bet', player: order[pick % order.length] },
    deal: { move: 'deal' },
    card: { move: 'card', card },
    pose: { move: 'pose', pose },
    scores: { move: 'next' },
    'half-time': { move: 'level', level: pick % 2 ? 'basic' : 'full' },
  }[phase];
}

/** A game played up to any step, the end included. */
export const anyLog = fc
  .tuple(
    anySetup,
    fc.array(fc.record({ pick: fc.nat(1000), pose: anyPose, card: anyCard }), { maxLength: 120, size: 'max' }),
  )
  .map(([setup, choices]) =>
    choices.reduce(
      (log, choice) => {
        const move = moveFor(stateOf(log), choice);
        return move ? unwrap(play(MATCH, log, move)) : log;
      },
      begin(MATCH, setup),
    ),
  );
