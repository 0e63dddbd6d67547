import { clipped, padded, widestOf } from '../../common/views/layout.js';
import type { Look } from '../../common/views/look.js';
import { printable } from '../../common/words/grammar.js';
import { itemAt, range } from '../../engine/lists.js';
import { ANIMALS } from '../rules/pose.js';
import { LONGEST_GAP, type Stride, spacesOf, type Trail } from '../rules/trail.js';
import { SHAPE_WORDS } from '../words/shapes.js';
import { animalStyle } from './art.js';

const SPACES = LONGEST_GAP + 1;

/** A player's name, harmless and short enough for a column. */
export function nameOf(players: readonly string[], player: number, width = 18): string {
  return clipped(printable(itemAt(players, player)), width);
}

/** The 15 cards of the trail, a lane for each player. The figures of `strides` stand out, with their tracks. */
export function trailLines(
  players: readonly string[],
  trail: Trail,
  look: Look,
  strides: readonly Stride[] = [],
): string[] {
  const { lang, paint } = look;
  const { initial, name } = SHAPE_WORDS[lang];
  // The trail is relaid only as far as the figures need.
  const first = Math.min(Math.max(1, Math.max(...spacesOf(trail)) - LONGEST_GAP), ...spacesOf(trail));
  const spaces = range(SPACES).map((step) => first + step);
  const cell = Math.max(look.width >= 120 ? 6 : look.width >= 76 ? 4 : 3, widestOf(spaces.map(String)) + 1);
  const names = players.map((_, player) => nameOf(players, player, Math.max(4, look.width - SPACES * cell - 2)));
  const legend = ANIMALS.map((animal) => `${initial[animal]} ${name[animal]}`).join(' ');
  const nameWidth = Math.max(widestOf(names), legend.length + SPACES * cell < look.width ? legend.length : 0);

  const markAt = (player: number, space: number): string => {
    const own = strides.filter((stride) => stride.player === player);
    const figures = ANIMALS.filter((animal) => itemAt(trail, player)[animal] === space).map((animal) => {
      const figure = paint.bold(animalStyle(animal, look)(initial[animal]));
      return own.some((stride) => stride.animal === animal) ? paint.inverse(figure) : figure;
    });
    const track = own.find(({ from, to }) => space >= Math.min(from, to) && space <= Math.max(from, to));
    if (figures.length > 0) return figures.join('');
    return track ? animalStyle(track.animal, look)(track.to > track.from ? '»' : '«') : paint.dim('·');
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
