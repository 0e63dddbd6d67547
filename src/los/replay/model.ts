import type * as z from 'zod';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { ok, okUnless, type Result } from '../../engine/result.js';
import { type Expectation, type FixtureRun, unreadableOutcome } from '../../shared/fixtures/model.js';
import { type Diagnostic, diagnosticsOf, encodingWarnings } from '../../shared/json/diagnostics.js';
import type { JsonFile } from '../../shared/json/file.js';
import { readWith } from '../../shared/json/read.js';
import { dictionary, fields, list, name, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import type { LosProblem } from '../formats/problems.js';
import { byPlayer, FIGURES_SCHEMA, readRecord } from '../formats/record.js';
import { explain } from '../formats/words.js';
import { type GameResult, scoreGame } from '../rules/game.js';
import { hasForcedBet } from '../rules/table.js';
import { GAME_WORDS } from './words.js';

export const EXPECT_SCHEMA = fields({
  status: word(vocabulary(['finished', 'unfinished', 'unreadable'])).optional(),
  errors: list(name).optional().describe('The codes of all errors of an unreadable record.'),
  points: list(dictionary(wholeNumber())).optional().describe('The points of each round, by player.'),
  trail: dictionary(FIGURES_SCHEMA).optional().describe('Where the figures stand at the end, by player.'),
  places: dictionary(wholeNumber()).optional().describe('The places at the end, by player.'),
});

const readExpectFields = readWith<z.output<typeof EXPECT_SCHEMA>>(EXPECT_SCHEMA);

/** Reads a fixture's `expect`. Its names are checked against the players, where the record is readable. */
export function readExpect(json: unknown, players: readonly string[] | undefined): Result<Expectation, LosProblem> {
  const read = readExpectFields(json, ['expect']);
  if (!read.ok || players === undefined) return read;
  const { points = [], trail = new Map(), places = new Map() } = read.value;
  const problems: LosProblem[] = [];
  for (const [round, named] of points.entries()) byPlayer(players, named, ['expect', 'points', round], problems);
  byPlayer(players, trail, ['expect', 'trail'], problems);
  byPlayer(players, places, ['expect', 'places'], problems);
  return okUnless(problems, read.value);
}

/** The full `expect` that a game passes. */
export function outcomeOf({ table, rounds, trail, ranking, isFinished }: GameResult): Expectation {
  const nameOf = (player: number): string => itemAt(table.players, player);
  return {
    status: isFinished ? 'finished' : 'unfinished',
    points: rounds.map(({ scores }) => new Map(scores.map(({ player, points }) => [nameOf(player), points]))),
    trail: new Map(trail.map((figures, player) => [nameOf(player), figures])),
    places: new Map(ranking.map(({ player, place }) => [nameOf(player), place])),
  };
}

/** Puts a result's problems into words, each with its place in the file. */
export function withMessages<Value>(
  result: Result<Value, LosProblem>,
  file: JsonFile,
  lang: Language,
): Result<Value, Diagnostic> {
  if (result.ok) return result;
  return { ok: false, problems: diagnosticsOf(result.problems, (problem) => explain(problem, lang), file.locate) };
}

export function scoreRecord(file: JsonFile, lang: Language): Result<GameResult, Diagnostic> {
  const game = withMessages(file.json.ok ? readRecord(file.json.value) : file.json, file, lang);
  return game.ok ? ok(scoreGame(game.value)) : game;
}

/** What can be scored as it stands, but the user should know of. */
export function recordWarnings(file: JsonFile, { table }: GameResult, lang: Language): Diagnostic[] {
  const forced = hasForcedBet(table) ? [{ code: 'forced-bet', message: GAME_WORDS[lang].forcedBet }] : [];
  return [...forced, ...encodingWarnings(file.source, table.players, lang)];
}

export function runRecordFixture(file: JsonFile, lang: Language): FixtureRun {
  const result = scoreRecord(file, lang);
  return {
    outcome: result.ok ? outcomeOf(result.value) : unreadableOutcome(result.problems),
    errors: result.ok ? [] : result.problems,
    readExpect: (json) =>
      withMessages(readExpect(json, result.ok ? result.value.table.players : undefined), file, lang),
  };
}
