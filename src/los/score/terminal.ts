import { itemAt } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { flowed, hanging, padded, paragraphs, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext, Style } from '../../shared/text/render.js';
import { shownCard, shownCards, shownHand, shownPose } from '../formats/codes.js';
import type { PoseEntry } from '../formats/entries.js';
import type { Card } from '../rules/card.js';
import { ANTLERS, animalOf, EARS, type Level, poseAt, type Shape } from '../rules/pose.js';
import type { Line, Score } from '../rules/scoring.js';
import { bestScores, scorePose } from '../rules/scoring.js';
import { reasonIn, SHAPE_WORDS } from '../rules/words.js';
import { bestLine, callOf, effectText } from './model.js';
import { SCORE_WORDS } from './words.js';

export function pointsStyle(points: number, { paint }: RenderContext): Style {
  return points > 0 ? paint.green : points < 0 ? paint.red : String;
}

export function effectOf(line: Line, ctx: RenderContext): string {
  const { points, factor } = line;
  return (factor !== 1 ? ctx.paint.magenta : points === 0 ? ctx.paint.dim : pointsStyle(points, ctx))(effectText(line));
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
export function reasonLines(score: Score, ctx: RenderContext): string[] {
  if (score.animal === 'bush') return [`  ${SCORE_WORDS[ctx.lang].bush}`];
  const codeWidth = widestOf(score.lines.map(({ card }) => shownCard(card, ctx.lang)));
  const lines = score.lines.flatMap((line) => {
    const lead = `  ${padded(shownCard(line.card, ctx.lang), codeWidth)}  ${padded(effectOf(line, ctx), 3, 'right')}  `;
    const style = line.points === 0 && line.factor === 1 ? ctx.paint.dim : String;
    const room = ctx.width - codeWidth - 9;
    const why = reasonIn(ctx.lang, line.reason);
    return hanging(
      lead,
      wrapped(why.length > room ? why.replace('; ', '\n') : why, room).map((part) => style(part)),
    );
  });
  return [...lines, `  ${arithmeticOf(score)}`];
}

/** Each pose with its reasons, the best pose, and last the narrator's calls. */
export function scoreLines(
  entries: readonly PoseEntry[],
  cards: readonly Card[],
  level: Level,
  ctx: RenderContext,
): string[] {
  const { paint } = ctx;
  const scored = entries.map(({ name, pose }) => {
    const score = scorePose(poseAt(level, pose), cards);
    const code = shownPose(score.pose, ctx.lang);
    const heading = name === null ? paint.bold(code) : `${paint.bold(printable(name))}  ${code}`;
    const remarks = code === shownPose(pose, ctx.lang) ? [] : [`  ${SCORE_WORDS[ctx.lang].tongueDropped}`];
    const call = `${printable(name ?? code)}: ${pointsStyle(score.points, ctx)(callOf(score, ctx))}`;
    return { reasons: [heading, ...remarks, ...reasonLines(score, ctx)], call: paint.bold(call) };
  });
  return paragraphs(
    ...scored.map(({ reasons }) => reasons),
    [bestLine(cards, level, ctx)],
    scored.map(({ call }) => call),
  );
}

const CELL = 7;

/** Every pose's score: a grid for antlers and one for ears, and both again with the tongue. The best are in brackets. */
export function bestLines(cards: readonly Card[], level: Level, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const words = SCORE_WORDS[lang];
  const most = itemAt(bestScores(level, cards), 0).points;
  const cell = (points: number): string => {
    const text = pointsStyle(points, ctx)(signed(points));
    return padded(points === most ? paint.bold.inverse(`[${text}]`) : `${text} `, CELL, 'right');
  };
  const grid = (shapes: readonly Shape[], hasTongue: boolean): string[] => {
    const left = itemAt(shapes, 0);
    const hands = [shapes === ANTLERS ? words.antlers : words.ears, ...(hasTongue ? [words.withTongue] : [])].join(' ');
    return [
      paint.bold(`${hands}: ${SHAPE_WORDS[lang].name[animalOf({ left, right: left, hasTongue })]}`),
      paint.dim(`   ${shapes.map((right) => padded(`/${shownHand(right, lang)} `, CELL, 'right')).join('')}`),
      ...shapes.map(
        (left) =>
          paint.dim(`${shownHand(left, lang)}/`) +
          shapes.map((right) => cell(scorePose({ left, right, hasTongue }, cards).points)).join(''),
      ),
    ];
  };
  const pair = (hasTongue: boolean): string[] =>
    flowed([grid(ANTLERS, hasTongue), grid(EARS, hasTongue)], ctx.width, 6);
  return paragraphs(
    hanging(`${words.cards}: `, wrapped(shownCards(cards, lang), ctx.width - 7)),
    pair(false),
    level === 'full' ? pair(true) : [],
    [paint.dim(words.gridAxes), bestLine(cards, level, ctx)],
  );
}
