import type { Language } from '../../engine/language.js';
import { itemAt, range, sumOf } from '../../engine/lists.js';
import { type Estimate, estimateRate, type Sample, sampleOf, USUAL_RISK } from '../../shared/statistics.js';
import { estimateText, RATE } from '../../shared/text/figures.js';
import { shownPose } from '../formats/codes.js';
import { type Card, cardsAt } from '../rules/card.js';
import { dealRound, deckProblemOf, freshStock, USUAL_PILES } from '../rules/dealing.js';
import { type AnimalPose, allPoses, animalOf, LEVELS, type Level, type Side } from '../rules/pose.js';
import { scorePose } from '../rules/scoring.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { DECK_WORDS } from './words.js';

// What a deck holds and how it leans, from the first rounds of fixed seeds.

const ROUNDS = 1000;
const ROUNDS_FOR_MEDIAN = 201;
/** A lean's whole interval lies above this share of the rounds, where an even deck has a half. */
const MOST_FOR_ONE_OF_TWO = 0.55;
/** The same for one pose, in multiples of an even share. */
const MOST_FOR_A_POSE = 3;
const MOST_POSES_NAMED = 3;

interface Round {
  /** The cards drawn, the last hunter included. */
  readonly length: number;
  /** The poses that share the best score, the bush aside. */
  readonly best: readonly AnimalPose[];
  /** 1 if a wrong left hand costs the best poses more than a wrong right one, 0 if less, and else a half. */
  readonly left: number;
}

function roundOf(deck: readonly Card[], level: Level, poses: readonly AnimalPose[], seed: number): Round {
  const { drawn, cards } = dealRound(freshStock(deck, level, String(seed)), USUAL_PILES);
  const points = poses.map((pose) => scorePose(pose, cards).points);
  const most = Math.max(...points);
  const best = poses.filter((_, at) => points[at] === most);
  const keptWith = (side: Side): number =>
    sumOf(best, (own) => {
      const isAlike = (pose: AnimalPose): boolean => pose[side] === own[side] && pose.hasTongue === own.hasTongue;
      return sumOf(
        points.filter((_, at) => isAlike(itemAt(poses, at))),
        Number,
      );
    });
  return { length: drawn.length, best, left: (1 + Math.sign(keptWith('left') - keptWith('right'))) / 2 };
}

/** Poses that tie share their round. */
function shareOf(isCounted: (pose: AnimalPose) => boolean): (round: Round) => number {
  return ({ best }) => best.filter(isCounted).length / best.length;
}

const SHARES = {
  moose: shareOf((pose) => animalOf(pose) === 'moose'),
  rabbit: shareOf((pose) => animalOf(pose) === 'rabbit'),
  left: ({ left }: Round): number => left,
  right: ({ left }: Round): number => 1 - left,
  tongue: shareOf(({ hasTongue }) => hasTongue),
  'no-tongue': shareOf(({ hasTongue }) => !hasTongue),
};

type Lean = keyof typeof SHARES;

export interface DeckReport {
  readonly facts: readonly string[];
  readonly warnings: readonly string[];
}

function levelReport(deck: readonly Card[], level: Level, lang: Language): DeckReport {
  const [words, levelName] = [DECK_WORDS[lang], SHAPE_WORDS[lang].level[level]];
  const poses = allPoses(level);
  const rounds = range(ROUNDS).map((seed) => roundOf(deck, level, poses, seed));
  const leans = (Object.keys(SHARES) as Lean[]).filter((lean) => level === 'full' || !lean.includes('tongue'));
  const rateOf = (share: (round: Round) => number, risk?: number): Estimate =>
    estimateRate(
      rounds.map((round): Sample => sampleOf([share(round)])),
      risk,
    ) as Estimate;
  const textOf = (share: (round: Round) => number): string => estimateText(rateOf(share), RATE, lang);
  const surely = (share: (round: Round) => number, among: number): number => rateOf(share, USUAL_RISK / among).low;

  const tooGood = poses
    .map((pose) => ({ pose, share: shareOf((other) => other === pose) }))
    .map((entry) => ({ ...entry, least: surely(entry.share, poses.length) }))
    .filter(({ least }) => least > MOST_FOR_A_POSE / poses.length)
    .sort((one, other) => other.least - one.least)
    .slice(0, MOST_POSES_NAMED);
  const warnings = [
    ...leans
      .filter((lean) => surely(SHARES[lean], leans.length) > MOST_FOR_ONE_OF_TWO)
      .map((lean) => words.leans[lean](textOf(SHARES[lean]))),
    ...tooGood.map(({ pose, share }) => words.pose(shownPose(pose, lang), textOf(share), poses.length)),
  ];
  const lengths = rounds
    .slice(0, ROUNDS_FOR_MEDIAN)
    .map(({ length }) => length)
    .sort((one, other) => one - other);
  return {
    facts: [
      words.rounds(USUAL_PILES, levelName, itemAt(lengths, ROUNDS_FOR_MEDIAN >> 1)),
      words.shares(textOf(SHARES.moose), textOf(SHARES.left), level === 'full' ? textOf(SHARES.tongue) : undefined),
    ],
    warnings: warnings.map((warning) => words.warning(levelName, warning)),
  };
}

export function deckReport(deck: readonly Card[], lang: Language): DeckReport {
  const words = DECK_WORDS[lang];
  const hunters = deck.filter((card) => card.kind === 'hunter').length;
  const playable = LEVELS.filter((level) => deckProblemOf(cardsAt(level, deck), USUAL_PILES) === undefined);
  const reports = playable.map((level) => levelReport(deck, level, lang));
  return {
    facts: [
      words.counts(deck.length, cardsAt('basic', deck).length, hunters),
      ...reports.flatMap(({ facts }) => facts),
      ...(reports.length > 0 ? [words.method(ROUNDS)] : []),
    ],
    warnings: reports.flatMap(({ warnings }) => warnings),
  };
}
