import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { hanging, padded, paragraphs, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext, Style } from '../../shared/text/render.js';
import { SHOW_WORDS } from '../art/words.js';
import { shownCard, shownPose } from '../formats/codes.js';
import type { PoseEntry } from '../formats/entries.js';
import type { Card } from '../rules/card.js';
import { type Level, poseAt } from '../rules/pose.js';
import { bestScores, type Line, type Score, scorePose } from '../rules/scoring.js';
import { reasonIn, SHAPE_WORDS } from '../rules/words.js';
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

const BEST_POSES_NAMED = 3;

export function pointsStyle(points: number, { paint }: RenderContext): Style {
  return points > 0 ? paint.green : points < 0 ? paint.red : String;
}

/** What the narrator says: "rabbit +10". */
export function callOf(
  { animal, points }: Pick<Score, 'animal' | 'points'>,
  { lang }: Pick<RenderContext, 'lang'>,
): string {
  return `${SHAPE_WORDS[lang].name[animal]} ${signed(points)}`;
}

export function effectOf(line: Line, look: RenderContext): string {
  const { points, factor } = line;
  return (factor !== 1 ? look.paint.magenta : points === 0 ? look.paint.dim : pointsStyle(points, look))(
    effectText(line),
  );
}

/** "(+3 +2) × 2 = +10" */
function arithmeticOf({ lines, points }: Score): string {
  const terms = lines.filter((line) => line.points !== 0).map((line) => signed(line.points));
  const factors = lines.filter((line) => line.factor !== 1).map((line) => ` × ${line.factor}`);
  const sum = terms.length > 1 && factors.length > 0 ? `(${terms.join(' ')})` : terms.join(' ') || '0';
  return terms.length > 1 || factors.length > 0
    ? `${sum}${factors.join('')} = ${signed(points)}`
    : `= ${signed(points)}`;
}

/** Why, card by card. */
export function reasonLines(score: Score, look: RenderContext): string[] {
  if (score.animal === 'bush') return [`  ${SCORE_WORDS[look.lang].bush}`];
  const codeWidth = widestOf(score.lines.map(({ card }) => shownCard(card, look.lang)));
  const lines = score.lines.flatMap((line) => {
    const lead = `  ${padded(shownCard(line.card, look.lang), codeWidth)}  ${padded(effectOf(line, look), 3, 'right')}  `;
    const style = line.points === 0 && line.factor === 1 ? look.paint.dim : String;
    const room = look.width - codeWidth - 9;
    const why = reasonIn(look.lang, line.reason);
    return hanging(
      lead,
      wrapped(why.length > room ? why.replace('; ', '\n') : why, room).map((part) => style(part)),
    );
  });
  return [...lines, `  ${arithmeticOf(score)}`];
}

export function bestLine(cards: readonly Card[], level: Level, look: RenderContext): string {
  const words = SCORE_WORDS[look.lang];
  const best = bestScores(level, cards);
  const { animal, points } = itemAt(best, 0);
  if (animal === 'bush') return words.bestIsBush;
  const call = best.every((score) => score.animal === animal) ? callOf({ animal, points }, look) : signed(points);
  const named = best.slice(0, BEST_POSES_NAMED).map(({ pose }) => shownPose(pose, look.lang));
  return words.best(call, named, best.length - named.length);
}

/** Each pose with its reasons, the best pose, and last the narrator's calls. */
export function scoreLines(
  entries: readonly PoseEntry[],
  cards: readonly Card[],
  level: Level,
  look: RenderContext,
): string[] {
  const { paint } = look;
  const scored = entries.map(({ name, pose }) => {
    const score = scorePose(poseAt(level, pose), cards);
    const code = shownPose(score.pose, look.lang);
    const heading = name === null ? paint.bold(code) : `${paint.bold(printable(name))}  ${code}`;
    const remarks = code === shownPose(pose, look.lang) ? [] : [`  ${SCORE_WORDS[look.lang].tongueDropped}`];
    const call = `${printable(name ?? code)}: ${pointsStyle(score.points, look)(callOf(score, look))}`;
    return { reasons: [heading, ...remarks, ...reasonLines(score, look)], call: paint.bold(call) };
  });
  return paragraphs(
    ...scored.map(({ reasons }) => reasons),
    [bestLine(cards, level, look)],
    scored.map(({ call }) => call),
  );
}
