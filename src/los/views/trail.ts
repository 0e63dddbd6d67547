import { itemAt, range } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, padded, widestOf } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { ANIMALS } from '../rules/pose.js';
import type { Trail } from '../rules/trail.js';
import { SHAPE_WORDS } from '../words/shapes.js';
import { firstSpaceOf, SPACES } from './course.js';

/** A player's name, harmless and short enough for a column. */
export function nameOf(players: readonly string[], player: number, width = 18): string {
  return clipped(printable(itemAt(players, player)), width);
}

/** The 15 cards of the trail, a lane for each player. */
export function trailLines(players: readonly string[], trail: Trail, look: RenderContext): string[] {
  const { lang, paint } = look;
  const { initial, name } = SHAPE_WORDS[lang];
  const first = firstSpaceOf(trail);
  const spaces = range(SPACES).map((step) => first + step);
  const cell = Math.max(look.width >= 120 ? 6 : look.width >= 76 ? 4 : 3, widestOf(spaces.map(String)) + 1);
  const names = players.map((_, player) => nameOf(players, player, Math.max(4, look.width - SPACES * cell - 2)));
  const legend = ANIMALS.map((animal) => `${initial[animal]} ${name[animal]}`).join(' ');
  const nameWidth = Math.max(widestOf(names), legend.length + SPACES * cell < look.width ? legend.length : 0);

  const markAt = (player: number, space: number): string => {
    const figures = ANIMALS.filter((animal) => itemAt(trail, player)[animal] === space);
    return paint.bold(figures.map((animal) => initial[animal]).join('')) || paint.dim('·');
  };
  const row = (lead: string, cells: readonly string[]): string =>
    padded(lead, nameWidth) + cells.map((text) => padded(text, cell, 'right')).join('');
  return [
    paint.dim(row(nameWidth >= legend.length ? legend : '', spaces.map(String))),
    ...names.map((own, player) =>
      row(
        own,
        spaces.map((space) => markAt(player, space)),
      ),
    ),
  ];
}
