import { parse } from 'csv-parse/sync';
import { distance } from 'fastest-levenshtein';
import { groupedBy, itemAt, range } from '../../engine/lists.js';
import { fail, type Located, ok, type Result } from '../../engine/result.js';
import { placeAmong } from '../../engine/scoring.js';
import { nameKey, tidyName, wordKey } from '../../engine/spelling.js';
import { readDate } from '../json/date.js';
import type { FileError } from '../json/problems.js';
import { unquotedNumber } from '../json/schema.js';
import { vocabulary } from '../json/vocabulary.js';
import { type GameSource, gameKey, type PlayedGame } from './games.js';

// Results without plans: a spreadsheet with a row for each player of each game.

export const MAX_ROWS_IN_GAME = 50;
const MAX_POINTS = 999;
/** Titles and notes may stand above the header. */
const MOST_ROWS_TO_HEADER = 30;

const COLUMNS = vocabulary(['date', 'game', 'player', 'points', 'place'], {
  date: ['datum'],
  game: ['hra'],
  player: ['hráč'],
  points: ['body'],
  place: ['pořadí', 'místo'],
});
type Column = (typeof COLUMNS.words)[number];

const TOTALS = /^(totals?|sum|celkem|soucet):?$/;

export type ResultsError =
  | FileError
  | { readonly code: 'results-header'; readonly missing: readonly Column[] }
  | { readonly code: 'results-column-twice'; readonly title: string }
  | { readonly code: 'results-open-quote' }
  | { readonly code: 'results-empty-cell'; readonly column: Column }
  | { readonly code: 'results-extra-cells' }
  | { readonly code: 'results-bad-number'; readonly column: 'points' | 'place'; readonly typed: string }
  | { readonly code: 'results-player-twice'; readonly player: string }
  | { readonly code: 'results-lone-row'; readonly player: string }
  | { readonly code: 'results-too-many-rows' }
  | { readonly code: 'results-place-skipped'; readonly place: number };

type RowProblem = Located<ResultsError>;

const at = (line: number, error: ResultsError): RowProblem => ({ ...error, position: { line, column: 1 } });

interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

/** As far as the text can be read, and the line at which a quote that is never closed stopped that. */
function cellsIn(text: string, delimiter: string, most?: number): { records: Cells[]; openQuote?: number } {
  const records: Cells[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: most ?? null,
      on_record: (cells: string[], { lines }) => {
        records.push({ line, cells: cells.map(tidyName) });
        line = lines + 1;
        return cells;
      },
    });
  } catch {
    return { records, openQuote: line };
  }
  return { records };
}

type Row = Readonly<Record<Column, string>> & { readonly line: number; readonly hasExtraCells: boolean };

/** The rows under the header, which is the row with the most of our titles, by whichever separator. */
function rowsIn(typed: string): Result<Row[], RowProblem> {
  const text = typed.replace(/\r\n?/g, '\n');
  const headers = [',', ';', '\t'].flatMap((delimiter) => {
    const { records } = cellsIn(text, delimiter, MOST_ROWS_TO_HEADER);
    return records.map((row) => ({ ...row, delimiter, columns: row.cells.map(COLUMNS.find) }));
  });
  const titlesIn = ({ columns }: (typeof headers)[number]): number => new Set(columns.filter(Boolean)).size;
  const [header] = headers.sort((one, other) => titlesIn(other) - titlesIn(one));
  if (header === undefined) return fail({ code: 'empty-file' });
  const { line: headerLine, cells: titles, columns, delimiter } = header;
  const needed: Column[] = ['date', 'player', columns.includes('place') ? 'place' : 'points'];
  const missing = needed.filter((column) => !columns.includes(column));
  if (missing.length > 0) return fail(at(headerLine, { code: 'results-header', missing }));
  // "Místo" is also the venue, so it means the place only where no other title does.
  const venue = titles.findIndex((title) => wordKey(title) === 'misto');
  if (venue >= 0 && columns.filter((column) => column === 'place').length > 1) columns[venue] = undefined;
  const title = titles.find((_, index) => columns[index] && columns.indexOf(columns[index]) < index);
  if (title !== undefined) return fail(at(headerLine, { code: 'results-column-twice', title }));

  const { records, openQuote } = cellsIn(text, delimiter);
  if (openQuote !== undefined) return fail(at(openQuote, { code: 'results-open-quote' }));
  const rows = records.flatMap(({ line, cells }) => {
    const own = Object.fromEntries(COLUMNS.words.map((column) => [column, cells[columns.indexOf(column)] ?? '']));
    return line > headerLine ? ({ ...own, line, hasExtraCells: cells.slice(titles.length).some(Boolean) } as Row) : [];
  });
  const isResult = ({ date, player, points, place }: Row): boolean =>
    (player !== '' || points !== '' || place !== '') &&
    COLUMNS.find(date) !== 'date' &&
    !TOTALS.test(wordKey(date || player));
  return ok(rows.filter(isResult));
}

const SLASHED = /^(\d\d?)\/(\d\d?)\/(\d{4})\b/;

/** A spreadsheet writes all its dates alike, so one 3/14/2026 tells what 3/4/2026 means. It may leave out the century. */
function dateReader(rows: readonly Row[]): (typed: string) => Result<string, FileError> {
  const withCentury = (typed: string): string =>
    typed.replace(/^(\d\d?(?:[./] ?\d\d?[./] ?|-\p{L}+-))(\d\d)$/u, (_, day, year) => `${day}20${year}`);
  const slashed = rows.map(({ date }) => SLASHED.exec(withCentury(date)));
  const [isDayFirst, isMonthFirst] = [1, 2].map((part) => slashed.some((parts) => Number(parts?.[part]) > 12));
  const order = isDayFirst === isMonthFirst ? '$&' : isDayFirst ? '$3-$2-$1' : '$3-$1-$2';
  return (typed) => {
    const date = readDate(withCentury(typed).replace(SLASHED, order));
    return date.ok ? date : readDate(typed);
  };
}

/** Rows that follow each other and name one game. */
interface Run {
  readonly rows: Row[];
  readonly date: Result<string, FileError>;
  readonly key: string;
}

function runsOf(rows: readonly Row[]): Run[] {
  const dateOf = dateReader(rows);
  const runs: Run[] = [];
  for (const row of rows) {
    const date = dateOf(row.date);
    const key = `${date.ok ? date.value : row.date}\0${gameKey(row.game)}`;
    const last = runs.at(-1);
    if (last?.key === key) last.rows.push(row);
    else runs.push({ rows: [row], date, key });
  }
  return runs;
}

/**
 * The game that some rows were cut from by a slip in their date or game, if any: it would have the wrong winner without
 * them. Rows that are no game themselves belong to the game around them, or else to the likeliest one beside them.
 */
function ownerOf(runs: readonly Run[], index: number, games: ReadonlyMap<string, readonly Row[]>): Run | undefined {
  const { rows, date, key } = itemAt(runs, index);
  const first = itemAt(rows, 0);
  if (date.ok && games.get(key)?.length !== 1) return undefined;
  const lacksThem = (run: Run | undefined): run is Run => {
    const seated = run?.date.ok ? games.get(run.key)?.slice(0, MAX_ROWS_IN_GAME) : undefined;
    const players = new Set(seated?.map(({ player }) => nameKey(player)));
    return seated !== undefined && !rows.some(({ player }) => players.has(nameKey(player)));
  };
  const beside = [runs[index - 1], runs[index + 1]].filter(lacksThem);
  const [before, after] = beside;
  if (before && before.key === after?.key) return before;
  if (rows.length > 1 && first.date !== '') return undefined;
  const gapTo = ({ rows: [other] }: Run): number =>
    distance(`${other?.date} ${other?.game}`, `${first.date} ${first.game}`);
  // A good date must be the game's own, or differ from it only in the year.
  const mayOwn = ({ date: other }: Run): boolean => !date.ok || (other.ok && other.value.endsWith(date.value.slice(4)));
  return beside.filter(mayOwn).sort((one, other) => gapTo(one) - gapTo(other))[0];
}

/** "21", "21,0", and for a place also "2.", "2nd" or "2.–3." */
function numberIn(row: Row, column: 'points' | 'place'): number | undefined {
  const typed = column === 'place' ? row.place.replace(/(?<=\d)(\.|st|nd|rd|th)?( ?[-–] ?\d+\.?)?$/i, '') : row.points;
  const number = unquotedNumber(typed.replace(',', '.').replace(/\.000$/, '?'));
  const least = column === 'place' ? 1 : -MAX_POINTS;
  return typeof number === 'number' && number >= least && number <= MAX_POINTS ? number : undefined;
}

function rowProblems(row: Row, decidedBy: 'points' | 'place', date: Result<string, FileError>): ResultsError[] {
  if (row.hasExtraCells) return [{ code: 'results-extra-cells' }];
  const empty = (['date', 'player', decidedBy] as const).find((column) => nameKey(row[column]) === '');
  if (empty) return [{ code: 'results-empty-cell', column: empty }];
  const column = (['points', 'place'] as const).find((own) => row[own] !== '' && numberIn(row, own) === undefined);
  if (column) return [{ code: 'results-bad-number', column, typed: row[column] }];
  return date.ok ? [] : [...date.problems];
}

function gameOf(
  rows: readonly Row[],
  source: GameSource,
  dates: ReadonlyMap<Row, Run['date']>,
): Result<PlayedGame, RowProblem> {
  const first = itemAt(rows, 0);
  if (rows.length > MAX_ROWS_IN_GAME) return fail(at(first.line, { code: 'results-too-many-rows' }));
  const decidedBy = rows.some(({ place, hasExtraCells }) => place !== '' && !hasExtraCells) ? 'place' : 'points';
  const problems = rows.flatMap((row) =>
    rowProblems(row, decidedBy, dates.get(row) as Run['date']).map((problem) => at(row.line, problem)),
  );
  if (problems.length > 0) return fail(...problems);
  const players = rows.map(({ player }) => nameKey(player));
  const twice = rows.find((_, seat) => players.indexOf(itemAt(players, seat)) < seat);
  if (twice) return fail(at(twice.line, { code: 'results-player-twice', player: twice.player }));

  const scores = rows.map((row) => Number(numberIn(row, decidedBy)) * (decidedBy === 'place' ? 1 : -1));
  const places = scores.map((score) => placeAmong(score, scores, (one, other) => one - other));
  // Places of 1, 1, 2 are 1, 1, 3 here. But 2, 3 lack their winner.
  const afterGap = range(rows.length).find(
    (seat) => decidedBy === 'place' && itemAt(scores, seat) > itemAt(places, seat),
  );
  if (afterGap !== undefined) {
    return fail(at(itemAt(rows, afterGap).line, { code: 'results-place-skipped', place: itemAt(scores, afterGap) }));
  }
  const finishes = rows.map((row, seat) => {
    const [place, points] = [itemAt(places, seat), numberIn(row, 'points') ?? null];
    return { player: row.player, place, points, seat, plays: [String(points ?? `${place}.`)] };
  });
  return ok({ ...source, rounds: [''], finishes });
}

export interface ResultGame {
  readonly source: GameSource;
  readonly game: Result<PlayedGame, RowProblem>;
}

/** The games of a spreadsheet, each with the problems of its own rows. It fails only if it has no rows to read. */
export function readResults(text: string, file: string): Result<ResultGame[], RowProblem> {
  const rows = rowsIn(text);
  if (!rows.ok) return rows;
  const runs = runsOf(rows.value);
  const rowsBy = (keyOf: (run: Run, index: number) => string): Map<string, Row[]> => {
    const groups = groupedBy(runs.entries(), ([index, run]) => keyOf(run, index));
    return new Map([...groups].map(([key, some]) => [key, some.flatMap(([, run]) => run.rows)]));
  };
  const asTyped = rowsBy(({ key }) => key);
  const dates = new Map(runs.flatMap(({ rows: own, date }) => own.map((row) => [row, date] as const)));
  const lone = new Set(
    runs.flatMap(({ key, rows: own, date }) => (date.ok && asTyped.get(key)?.length === 1 ? own : [])),
  );
  const games = [...rowsBy((run, index) => (ownerOf(runs, index, asTyped) ?? run).key).values()];
  return ok(
    games.map((own) => {
      const usual = own.find((row) => dates.get(row)?.ok && !lone.has(row)) ?? itemAt(own, 0);
      const date = dates.get(usual);
      const source = {
        files: [file],
        line: itemAt(own, 0).line,
        name: usual.game || null,
        date: date?.ok ? date.value : null,
      };
      const game = gameOf(own, source, dates);
      const stray = game.ok && own.find((row) => lone.has(row));
      return { source, game: stray ? fail(at(stray.line, { code: 'results-lone-row', player: stray.player })) : game };
    }),
  );
}
