import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { clipped, padded, widestOf } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { firstSpaceOf, SPACES } from '../art/race.js';
import { shownCard, shownPose } from '../formats/codes.js';
import type { RoundResult } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import type { Table } from '../rules/table.js';
import type { Figure, FigureMove, Trail } from '../rules/trail.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { callOf, effectOf, pointsStyle } from '../score/model.js';
import { GAME_WORDS } from './words.js';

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

const SHORTEST_GRID_NAME = 8;

interface Heading extends Pick<RoundResult, 'narrator' | 'bet'> {
  readonly round: number;
  readonly roundCount: number;
}

/** "Round 2 of 6", "Bob narrates", "bet on Ann" */
export function roundParts(table: Table, { round, roundCount, narrator, bet }: Heading, lang: Language): string[] {
  const words = GAME_WORDS[lang];
  return [
    words.round(round + 1, roundCount),
    ...(narrator === null ? [] : [words.narrates(nameOf(table.players, narrator))]),
    ...(bet === null ? [] : [words.betsOn(nameOf(table.players, bet))]),
  ];
}

export function roundTitle(table: Table, heading: Heading, { lang, paint }: RenderContext): string {
  return roundParts(table, heading, lang)
    .map((part, index) => (index === 0 ? paint.bold(part) : part))
    .join(' · ');
}

/** A row for each pose and a column for each card, with what that card did; two lines of titles. */
export function scoreGrid({ players }: Table, { cards, scores }: RoundResult, look: RenderContext): string[] {
  const { lang, paint } = look;
  const cardColumns = cards.map((card, pile) => {
    const [face = '', value = ''] = shownCard(card, look.lang).split(':');
    return [paint.dim(face), paint.dim(value), ...scores.map(({ lines }) => effectOf(itemAt(lines, pile), look))];
  });
  const poses = ['', '', ...scores.map(({ pose }) => shownPose(pose, look.lang))];
  const taken = [poses, ...cardColumns].reduce((width, column) => width + widestOf(column) + 1, 2);
  const hasRoom = taken + widestOf(scores.map((score) => callOf(score, look))) + SHORTEST_GRID_NAME <= look.width;
  const calls = scores.map((score) => {
    const initial = score.animal === 'bush' ? '' : `${SHAPE_WORDS[lang].initial[score.animal]} `;
    return paint.bold(pointsStyle(score.points, look)(hasRoom ? callOf(score, look) : initial + signed(score.points)));
  });
  const room = Math.min(18, Math.max(4, look.width - taken - widestOf(calls)));
  const names = ['', '', ...scores.map(({ player }) => nameOf(players, player, room))];
  const gap = ' '.repeat(taken + widestOf(names) + widestOf(calls) + cards.length + 1 <= look.width ? 2 : 1);
  return names.map((name, row) => {
    const effects = cardColumns.map((column) => padded(itemAt(column, row), widestOf(column), 'centre'));
    const cells = [padded(name, widestOf(names)), padded(itemAt(poses, row), widestOf(poses)), ...effects];
    return `${cells.join(gap)}  ${calls[row - 2] ?? ''}`.trimEnd();
  });
}

/** What the scores alone do not tell about these strides: the bet, the ends of the trail, the catch-up. */
export function moveNotes(
  { players }: Table,
  round: RoundResult,
  strides: readonly FigureMove[],
  look: Pick<RenderContext, 'lang'>,
): string[] {
  const words = GAME_WORDS[look.lang];
  const figuresText = (figures: readonly Figure[]): string[] =>
    ANIMALS.toReversed().flatMap((animal) => {
      const owners = figures.filter((figure) => figure.animal === animal).map(({ player }) => nameOf(players, player));
      return owners.length > 0 ? [words.figure(SHAPE_WORDS[look.lang].name[animal], owners)] : [];
    });
  const backed = round.scores.find(({ player }) => player === round.bet);
  const firstOfBet = strides.find(({ cause }) => cause === 'bet');
  const firstOfCatchUp = strides.find(({ cause }) => cause === 'catch-up');
  return strides.flatMap((stride) => {
    const { player, from, to, by, dragged, trail } = stride;
    const notes: string[] = [];
    if (backed && stride === firstOfBet) {
      notes.push(words.bet(nameOf(players, player), nameOf(players, backed.player), callOf(backed, look)));
    }
    if (stride === firstOfCatchUp)
      notes.push(words.catchUp(figuresText(strides.filter(({ cause }) => cause === 'catch-up'))));
    if (to !== from + by) notes.push(words.stopped(itemAt(figuresText([stride]), 0), to));
    const [rear] = dragged;
    if (rear) notes.push(words.dragged(figuresText(dragged), itemAt(trail, rear.player)[rear.animal]));
    return notes;
  });
}
