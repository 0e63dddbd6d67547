import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { signed } from '../../shared/text/grammar.js';
import type { SingleRound } from '../poem/model.js';
import { POEM_WORDS } from '../poem/words.js';
import { type ScoreModel, scoreModel } from '../results/model.js';
import type { Card } from '../rules/card.js';
import { dealRound, type Stock } from '../rules/dealing.js';
import { COUNTDOWN_BEATS, tempoFrom } from '../rules/narration.js';
import { type Level, type Pose, poseAt } from '../rules/pose.js';
import { bestScores, scorePose } from '../rules/scoring.js';
import { bestLine } from '../score/model.js';
import { isBestPose, paceAfter } from './streaks.js';
import { PRACTICE_WORDS } from './words.js';

/** The cards are gone while the pose is given, or the pace would not matter. */
export type Stage =
  | { readonly on: 'start' }
  | { readonly on: 'reading'; readonly cards: readonly Card[]; readonly narration: SingleRound }
  | { readonly on: 'pose'; readonly cards: readonly Card[] }
  | { readonly on: 'result'; readonly cards: readonly Card[]; readonly pose: Pose; readonly isRecord: boolean };

export interface Practice {
  readonly stock: Stock;
  /** A line for each pile. */
  readonly poem: readonly string[];
  /** That of the first deal of a streak. */
  readonly pace: number;
  readonly stage: Stage;
  readonly deals: number;
  readonly hits: number;
  readonly streak: number;
  readonly best: number;
}

export function newPractice(given: Pick<Practice, 'stock' | 'poem' | 'pace' | 'best'>): Practice {
  return { ...given, stage: { on: 'start' }, deals: 0, hits: 0, streak: 0 };
}

/** The next deal, with its countdown starting `now`. */
export function afterDeal(practice: Practice, now: number): Practice {
  const { poem, streak, pace } = practice;
  const { drawn, cards, stock } = dealRound(practice.stock, poem.length);
  const tempo = tempoFrom(-COUNTDOWN_BEATS, now, paceAfter(streak, pace));
  return {
    ...practice,
    stock,
    stage: { on: 'reading', cards, narration: { drawn, poem, tempo, beat: -COUNTDOWN_BEATS } },
  };
}

export function afterPose(practice: Practice, cards: readonly Card[], pose: Pose): Practice {
  const isHit = isBestPose(pose, practice.stock.level, cards);
  const streak = isHit ? practice.streak + 1 : 0;
  return {
    ...practice,
    deals: practice.deals + 1,
    hits: practice.hits + Number(isHit),
    streak,
    best: Math.max(streak, practice.best),
    stage: { on: 'result', cards, pose, isRecord: streak > practice.best },
  };
}

export interface Comparison {
  readonly own: ScoreModel;
  /** Only if it is better. */
  readonly best: ScoreModel | undefined;
}

export function comparisonOf(pose: Pose, level: Level, cards: readonly Card[], lang: Language): Comparison {
  const best = isBestPose(pose, level, cards) ? undefined : itemAt(bestScores(level, cards), 0);
  return { own: scoreModel(scorePose(poseAt(level, pose), cards), lang), best: best && scoreModel(best, lang) };
}

export interface PracticeResult extends Comparison {
  readonly verdict: string;
  readonly bestPoses: string;
}

export interface PracticeModel {
  readonly title: string;
  /** That of the next deal. */
  readonly pace: string;
  /** Once the pose is given. */
  readonly result: PracticeResult | undefined;
}

function resultOf({ stage, stock: { level } }: Practice, lang: Language): PracticeResult | undefined {
  if (stage.on !== 'result') return undefined;
  const words = PRACTICE_WORDS[lang];
  const { own, best } = comparisonOf(stage.pose, level, stage.cards, lang);
  const praise = stage.isRecord ? words.record : words.hit;
  const verdict = best ? words.miss(signed(own.score.points), signed(best.score.points)) : praise;
  return { own, best, verdict, bestPoses: bestLine(stage.cards, level, { lang }) };
}

export function practiceModel(practice: Practice, lang: Language): PracticeModel {
  const { streak, best, pace } = practice;
  return {
    title: PRACTICE_WORDS[lang].title(streak, best),
    pace: POEM_WORDS[lang].pace(paceAfter(streak, pace)),
    result: resultOf(practice, lang),
  };
}
