import type * as z from 'zod';
import { itemAt } from '../../engine/lists.js';
import { okUnless, type Result } from '../../engine/result.js';
import type { Expectation } from '../../shared/fixtures/model.js';
import { readWith } from '../../shared/json/read.js';
import { dictionary, fields, list, name, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import type { GameResult } from '../rules/game.js';
import type { LosProblem } from './faults.js';
import { byPlayer } from './record.js';
import { FIGURES_SCHEMA } from './record-schema.js';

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
