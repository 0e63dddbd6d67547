import { itemAt, range } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { clipped, padded, paragraphs, table, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { firstSpaceOf, SPACES } from '../art/race.js';
import { shownCard, shownPose } from '../formats/codes.js';
import type { RoundResult } from '../rules/game.js';
import { type GameResult, reviewsOf } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import type { Score } from '../rules/scoring.js';
import type { Table } from '../rules/table.js';
import type { Trail } from '../rules/trail.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { callOf } from '../score/model.js';
import { effectOf, pointsStyle } from '../score/terminal.js';
import { type Heading, moveNotes, nameOf, roundParts } from './round.model.js';
import { GAME_WORDS } from './words.js';

/** The 15 cards of the trail, a lane for each player. */
export function trailLines(players: readonly string[], trail: Trail, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const { initial, name } = SHAPE_WORDS[lang];
  const first = firstSpaceOf(trail);
  const spaces = range(SPACES).map((step) => first + step);
  const cell = Math.max(ctx.width >= 120 ? 6 : ctx.width >= 76 ? 4 : 3, widestOf(spaces.map(String)) + 1);
  const names = players.map((_, player) => nameOf(players, player, Math.max(4, ctx.width - SPACES * cell - 2)));
  const legend = ANIMALS.map((animal) => `${initial[animal]} ${name[animal]}`).join(' ');
  const nameWidth = Math.max(widestOf(names), legend.length + SPACES * cell < ctx.width ? legend.length : 0);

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

export function roundTitle(table: Table, heading: Heading, { lang, paint }: RenderContext): string {
  return roundParts(table, heading, lang)
    .map((part, index) => (index === 0 ? paint.bold(part) : part))
    .join(' · ');
}

/** A row for each pose and a column for each card, with what that card did; two lines of titles. */
export function scoreGrid({ players }: Table, { cards, scores }: RoundResult, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const cardColumns = cards.map((card, pile) => {
    const [face = '', value = ''] = shownCard(card, ctx.lang).split(':');
    return [paint.dim(face), paint.dim(value), ...scores.map(({ lines }) => effectOf(itemAt(lines, pile), ctx))];
  });
  const poses = ['', '', ...scores.map(({ pose }) => shownPose(pose, ctx.lang))];
  const taken = [poses, ...cardColumns].reduce((width, column) => width + widestOf(column) + 1, 2);
  const hasRoom = taken + widestOf(scores.map((score) => callOf(score, ctx))) + SHORTEST_GRID_NAME <= ctx.width;
  const calls = scores.map((score) => {
    const initial = score.animal === 'bush' ? '' : `${SHAPE_WORDS[lang].initial[score.animal]} `;
    return paint.bold(pointsStyle(score.points, ctx)(hasRoom ? callOf(score, ctx) : initial + signed(score.points)));
  });
  const room = Math.min(18, Math.max(4, ctx.width - taken - widestOf(calls)));
  const names = ['', '', ...scores.map(({ player }) => nameOf(players, player, room))];
  const gap = ' '.repeat(taken + widestOf(names) + widestOf(calls) + cards.length + 1 <= ctx.width ? 2 : 1);
  return names.map((name, row) => {
    const effects = cardColumns.map((column) => padded(itemAt(column, row), widestOf(column), 'centre'));
    const cells = [padded(name, widestOf(names)), padded(itemAt(poses, row), widestOf(poses)), ...effects];
    return `${cells.join(gap)}  ${calls[row - 2] ?? ''}`.trimEnd();
  });
}

const SHORTEST_NAME = 10;
const LONGEST_NAME = 40;

/** Before the first round nobody leads. */
function leadersOf({ ranking, table, rounds }: GameResult): string[] {
  if (rounds.length === 0) return [];
  return ranking.filter(({ place }) => place === 1).map(({ player }) => nameOf(table.players, player, LONGEST_NAME));
}

/** The ranking, and with `hasReview` how near the best poses each player came. */
function rankingLines(result: GameResult, hasReview: boolean, { lang, paint, width }: RenderContext): string[] {
  const words = GAME_WORDS[lang];
  const reviews = reviewsOf(result);
  const posed = ({ pose, points }: Score): string => `${shownPose(pose, lang)} ${signed(points)}`;
  const rowOf = ({ player, place, moose, rabbit }: GameResult['ranking'][number], nameWidth: number): string[] => {
    const { points, possible, costliest } = itemAt(reviews, player);
    const hasPosed = hasReview && result.rounds.some(({ order }) => order.includes(player));
    const worst = costliest
      ? words.costliest(costliest.round + 1, posed(costliest.score), posed(costliest.best))
      : words.flawless;
    const name = nameOf(result.table.players, player, nameWidth);
    return [
      `${place}.`,
      place === 1 ? paint.bold(name) : name,
      String(moose),
      String(rabbit),
      ...(hasPosed ? [signed(points), signed(possible), worst] : []),
    ];
  };
  const titles = [...words.rankingTitles, ...(hasReview ? words.reviewTitles : [])].map((title) => paint.dim(title));
  const tableWith = (nameWidth: number): string[] =>
    table(
      [titles, ...result.ranking.map((standing) => rowOf(standing, nameWidth))],
      ['right', 'left', 'right', 'right', 'right', 'right'],
    );
  // Names take all the room that the other columns leave.
  const spare = Math.max(0, width - widestOf(tableWith(SHORTEST_NAME)));
  const lines = tableWith(Math.min(LONGEST_NAME, SHORTEST_NAME + spare));
  return hasReview ? [...lines, paint.dim(words.reviewKey)] : lines;
}

/** The trail, the ranking and the verdict. */
export function resultLines(result: GameResult, ctx: RenderContext, hasReview = false): string[] {
  const words = GAME_WORDS[ctx.lang];
  const isBegun = result.rounds.length > 0;
  const verdict =
    result.isFinished && isBegun
      ? words.winners(leadersOf(result))
      : words.unfinished(result.rounds.length, result.roundCount);
  return paragraphs(
    trailLines(result.table.players, result.trail, ctx),
    isBegun ? rankingLines(result, hasReview, ctx) : [],
    wrapped(verdict, ctx.width).map((line) => ctx.paint.bold(line)),
  );
}

/** Who came and who went before a round. */
function changeNotes({ table, rounds }: GameResult, index: number, { lang, width }: RenderContext): string[] {
  const [before, now] = [rounds[index - 1]?.present ?? range(table.start.length), itemAt(rounds, index).present];
  const note = (
    sentence: (names: string[]) => string,
    these: readonly number[],
    those: readonly number[],
  ): string[] => {
    const names = these.filter((player) => !those.includes(player)).map((player) => nameOf(table.players, player));
    return names.length > 0 ? wrapped(sentence(names), width) : [];
  };
  return [...note(GAME_WORDS[lang].left, before, now), ...note(GAME_WORDS[lang].joined, now, before)];
}

/** One game, round by round. */
export function replayLines(result: GameResult, ctx: RenderContext): string[] {
  const rounds = result.rounds.map((round, index) => [
    roundTitle(result.table, { ...round, round: index, roundCount: result.roundCount }, ctx),
    ...changeNotes(result, index, ctx),
    ...scoreGrid(result.table, round, ctx),
    ...moveNotes(result.table, round, round.moves, ctx).flatMap((note) => wrapped(note, ctx.width)),
  ]);
  return paragraphs(...rounds, resultLines(result, ctx, rounds.length > 0));
}

export interface BatchTable {
  readonly titles: string;
  /** Undefined for a file that cannot be read. */
  readonly row: (file: string, result: GameResult | undefined) => string;
}

/** A line for each game. The widths are known beforehand, so that the lines can stream. */
export function batchTable(files: readonly string[], { lang, paint, width }: RenderContext): BatchTable {
  const { batchTitles, status } = GAME_WORDS[lang];
  const fileWidth = Math.min(width >> 1, widestOf([itemAt(batchTitles, 0), ...files.map(printable)]));
  const widths = [fileWidth, widestOf(Object.values(status)), 6, 0];
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, column) => padded(cell, itemAt(widths, column)))
      .join('  ')
      .trimEnd();
  return {
    titles: paint.dim(line(batchTitles)),
    row: (file, result) => {
      if (result === undefined) return line([printable(file), paint.red(status.unreadable)]);
      const state = result.isFinished ? paint.green(status.finished) : paint.yellow(status.unfinished);
      const rounds = `${result.rounds.length}/${result.roundCount}`;
      return line([printable(file), state, rounds, clipped(leadersOf(result).join(', '), width >> 1)]);
    },
  };
}
