import { itemAt, range } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { clipped, padded, paragraphs, table, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { shownPose } from '../formats/codes.js';
import { type GameResult, reviewsOf } from '../rules/game.js';
import type { Score } from '../rules/scoring.js';
import { moveNotes, nameOf, roundTitle, scoreGrid, trailLines } from './round.model.js';
import { GAME_WORDS } from './words.js';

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
export function resultLines(result: GameResult, look: RenderContext, hasReview = false): string[] {
  const words = GAME_WORDS[look.lang];
  const isBegun = result.rounds.length > 0;
  const verdict =
    result.isFinished && isBegun
      ? words.winners(leadersOf(result))
      : words.unfinished(result.rounds.length, result.roundCount);
  return paragraphs(
    trailLines(result.table.players, result.trail, look),
    isBegun ? rankingLines(result, hasReview, look) : [],
    wrapped(verdict, look.width).map((line) => look.paint.bold(line)),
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
export function replayLines(result: GameResult, look: RenderContext): string[] {
  const rounds = result.rounds.map((round, index) => [
    roundTitle(result.table, { ...round, round: index, roundCount: result.roundCount }, look),
    ...changeNotes(result, index, look),
    ...scoreGrid(result.table, round, look),
    ...moveNotes(result.table, round, round.moves, look).flatMap((note) => wrapped(note, look.width)),
  ]);
  return paragraphs(...rounds, resultLines(result, look, rounds.length > 0));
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
