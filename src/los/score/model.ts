import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { signed } from '../../shared/text/grammar.js';
import type { RenderContext } from '../../shared/text/render.js';
import { SHOW_WORDS } from '../art/words.js';
import { shownPose } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import type { Level } from '../rules/pose.js';
import type { Line, Score } from '../rules/scoring.js';
import { bestScores } from '../rules/scoring.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { SCORE_WORDS } from './words.js';

/** The cards that gave a pose something, or took it. */
export function linesThatCount({ lines }: Score): Line[] {
  return lines.filter(({ points, factor }) => points !== 0 || factor !== 1);
}

/** What one card does to the score, or a dot. */
export function effectText({ points, factor }: Line): string {
  if (factor !== 1) return factor === 2 ? '×2' : '±';
  return points === 0 ? '·' : signed(points);
}

/** What the cards that a pose met do not explain: that there are none, or why one animal's picture moves the other. */
export function remarkOn(score: Score, lang: Language): string {
  const { pose, animal } = score;
  if (pose === 'bush') return SCORE_WORDS[lang].bush;
  if (linesThatCount(score).length === 0) return SHOW_WORDS[lang].noCardMet;
  return pose.hasTongue ? SHOW_WORDS[lang].tongueMakes(SHAPE_WORDS[lang].name[animal]) : '';
}

/** What the narrator says: "rabbit +10". */
export function callOf(
  { animal, points }: Pick<Score, 'animal' | 'points'>,
  { lang }: Pick<RenderContext, 'lang'>,
): string {
  return `${SHAPE_WORDS[lang].name[animal]} ${signed(points)}`;
}

const BEST_POSES_NAMED = 3;

export function bestLine(cards: readonly Card[], level: Level, context: Pick<RenderContext, 'lang'>): string {
  const words = SCORE_WORDS[context.lang];
  const best = bestScores(level, cards);
  const { animal, points } = itemAt(best, 0);
  if (animal === 'bush') return words.bestIsBush;
  const call = best.every((score) => score.animal === animal) ? callOf({ animal, points }, context) : signed(points);
  const named = best.slice(0, BEST_POSES_NAMED).map(({ pose }) => shownPose(pose, context.lang));
  return words.best(call, named, best.length - named.length);
}
