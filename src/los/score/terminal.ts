import { itemAt } from '../../engine/lists.js';
import { signed } from '../../shared/text/grammar.js';
import { flowed, hanging, padded, paragraphs, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { shownCard } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import { ANTLERS, animalOf, EARS, type Level, type Shape } from '../rules/pose.js';
import { bestScores, scorePose } from '../rules/scoring.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { bestLine, pointsStyle } from './model.js';
import { SCORE_WORDS } from './words.js';

const CELL = 7;

/** Every pose's score: a grid for antlers and one for ears, and both again with the tongue. The best are in brackets. */
export function bestLines(cards: readonly Card[], level: Level, look: RenderContext): string[] {
  const { lang, paint } = look;
  const words = SCORE_WORDS[lang];
  const most = itemAt(bestScores(level, cards), 0).points;
  const cell = (points: number): string => {
    const text = pointsStyle(points, look)(signed(points));
    return padded(points === most ? paint.bold.inverse(`[${text}]`) : `${text} `, CELL, 'right');
  };
  const grid = (shapes: readonly Shape[], hasTongue: boolean): string[] => {
    const left = itemAt(shapes, 0);
    const hands = [shapes === ANTLERS ? words.antlers : words.ears, ...(hasTongue ? [words.withTongue] : [])].join(' ');
    return [
      paint.bold(`${hands}: ${SHAPE_WORDS[lang].name[animalOf({ left, right: left, hasTongue })]}`),
      paint.dim(`   ${shapes.map((right) => padded(`/${right} `, CELL, 'right')).join('')}`),
      ...shapes.map(
        (left) =>
          paint.dim(`${left}/`) +
          shapes.map((right) => cell(scorePose({ left, right, hasTongue }, cards).points)).join(''),
      ),
    ];
  };
  const pair = (hasTongue: boolean): string[] =>
    flowed([grid(ANTLERS, hasTongue), grid(EARS, hasTongue)], look.width, 6);
  return paragraphs(
    hanging(`${words.cards}: `, wrapped(cards.map((card) => shownCard(card, look.lang)).join(' '), look.width - 7)),
    pair(false),
    level === 'full' ? pair(true) : [],
    [paint.dim(words.gridAxes), bestLine(cards, level, look)],
  );
}
