import * as z from 'zod';
import type { Language } from '../../engine/language.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { ambiguityOf, readPeriod } from '../json/date.js';
import { type Diagnostic, diagnosticsOf } from '../json/diagnostics.js';
import { type FileKinds, type JsonFile, partialJson } from '../json/file.js';
import { fieldOf } from '../json/parse.js';
import type { Problem } from '../json/problems.js';
import { readWith } from '../json/read.js';
import {
  ANY_FILE_KEYS,
  fields,
  freeObject,
  list,
  name,
  oneOrMore,
  valueOrIssues,
  wholeNumber,
  word,
} from '../json/schema.js';
import { vocabulary } from '../json/vocabulary.js';
import { FILE_ERRORS } from '../json/words.js';
import { say } from '../text/grammar.js';
import { RANKED_BY, type Ranking } from './standings.js';

// The club file. It has a section for each game, and a game's command reads only its own.

export const CLUB_FILE_NAME = 'club.json';
const CLUB_FORMAT = 'club/1';
const USUAL_PLACE_POINTS = [3, 2, 1];

/** A day, a month or a year, as its first or its last day. */
export function periodEnd(end: 'first' | 'last'): z.ZodType<string, string> {
  return name.transform((typed, context) => {
    const period = readPeriod(typed);
    return valueOrIssues(period ? ok(period[end]) : fail(ambiguityOf(typed) ?? { code: 'bad-date', typed }), context);
  });
}

const RANKING_SCHEMA = fields({
  by: word(vocabulary(RANKED_BY)).optional().describe('What comes first; wins when left out.'),
  placePoints: list(wholeNumber(0, 1000), 1, 100).optional().describe('Points by place, and 0 after the list.'),
  best: wholeNumber(1).optional().describe("Only each player's best so many games give place points."),
  minGames: wholeNumber(0).optional().describe('Players with fewer games are listed last, and have no place.'),
}).transform(({ by = 'wins', placePoints, best, minGames }): Ranking => {
  return { by, placePoints: placePoints ?? (by === 'place-points' ? USUAL_PLACE_POINTS : undefined), best, minGames };
});

const CLUB_KEYS = {
  format: word(vocabulary([CLUB_FORMAT])).optional(),
  name: name.optional().describe("The club's name, which heads the standings."),
  roster: z.string().optional().describe('The path of the roster, from this file.'),
  from: periodEnd('first').optional().describe('The first day, month or year of the season.'),
  to: periodEnd('last').optional().describe('The last day, month or year of the season.'),
  ranking: RANKING_SCHEMA.optional(),
  $schema: ANY_FILE_KEYS.$schema,
  note: ANY_FILE_KEYS.note,
  meta: ANY_FILE_KEYS.meta,
};

const SECTION_KEYS = {
  results: oneOrMore(z.string()).optional().describe('The paths of spreadsheets with results, from this file.'),
};

/** A club file whose sections are those of these games, each with the keys that the game adds. */
export function clubSchema(games: Readonly<Record<string, z.ZodRawShape | undefined>>): z.ZodType {
  const sectionOf = (keys: z.ZodRawShape | undefined): z.ZodType =>
    keys ? fields({ ...SECTION_KEYS, ...keys }) : freeObject;
  const sections = Object.entries(games).map(([game, keys]) => [game, sectionOf(keys).optional()]);
  return fields({ ...CLUB_KEYS, ...Object.fromEntries(sections) });
}

/** A club file as one game reads it. Its paths start at the file. */
export interface Club {
  readonly name?: string | undefined;
  readonly roster?: string | undefined;
  /** The first and the last day of the period. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  readonly ranking?: Ranking | undefined;
  /** The game's section, with the keys that the game adds. */
  readonly section: { readonly results?: readonly string[] | undefined };
  /** The spreadsheets of the other games. */
  readonly othersResults: readonly string[];
}

/** Whether it means to be a club file, even if it is broken or of another version. */
export function isClubFile(file: JsonFile): boolean {
  return /^\s*club\b/i.test(String(fieldOf(partialJson(file), 'format')));
}

/** What a game adds to its section. */
export interface ClubSection {
  readonly keys: z.ZodRawShape;
  /** Words for all that can be wrong with the file, since those keys may have errors of their own. */
  readonly explain: (problem: Problem, lang: Language) => string;
}

export const PLAIN_SECTION: ClubSection = { keys: {}, explain: (problem, lang) => say(FILE_ERRORS[lang], problem) };

export function readClub(
  file: JsonFile,
  kinds: FileKinds,
  { keys, explain }: ClubSection,
  lang: Language,
): Result<Club, Diagnostic> {
  // A game's further kinds of file have a dash in their names.
  const others = Object.keys(kinds.keys).filter((kind) => kind !== kinds.own && !kind.includes('-'));
  const schema = clubSchema({ [kinds.own]: keys, ...Object.fromEntries(others.map((game) => [game, undefined])) });
  const read: Result<unknown, Problem> = file.json.ok ? readWith(schema)(file.json.value) : file.json;
  if (!read.ok) return fail(...diagnosticsOf(read.problems, (problem) => explain(problem, lang), file.locate));
  const club = read.value as object;
  const othersResults = others.flatMap((game) => fieldOf(fieldOf(club, game), 'results') ?? []).map(String);
  return ok({ ...club, section: fieldOf(club, kinds.own) ?? {}, othersResults });
}
