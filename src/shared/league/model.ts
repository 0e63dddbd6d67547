import type { Language } from '../../engine/language.js';
import { groupedBy, itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { type Diagnostic, diagnosticsOf, encodingWarnings, placeText } from '../json/diagnostics.js';
import type { DecodedText } from '../json/encoding.js';
import type { FileKinds } from '../json/file.js';
import type { FileError, Problem } from '../json/problems.js';
import type { Skipped } from '../json/words.js';
import { capitalised, say } from '../text/grammar.js';
import type { Parts } from '../text/svg-parts.js';
import type { Club, ClubSection } from './club.js';
import type { GameFinish, GameSource, PlayedGame } from './games.js';
import { type ResultsError, readResults } from './results.js';
import { type RosterError, readRoster } from './roster.js';
import { type Roster, type Season, type SeasonOptions, seasonOf } from './season.js';
import { LEAGUE_WORDS, RESULTS_ERRORS, ROSTER_ERRORS, SEASON_MESSAGES } from './words.js';

/** A picture of a game for the season's page. */
export interface SeasonPicture {
  readonly svg: string;
  /** Unless it shows the whole game: the index of its finish, and what a player's best such picture is called. */
  readonly own?: { readonly finish: number; readonly titleAsBest: string };
}

export interface LeagueGame extends PlayedGame {
  /** The name of its house rules, if it had any. */
  readonly houseRules?: string | undefined;
  /** Takes the finishes as the season has them. Set only for a page, since it keeps the whole game in memory. */
  readonly draw?: ((finishes: readonly GameFinish[], parts: Parts) => readonly SeasonPicture[]) | undefined;
}

/** A code, and what is wrong in words, with how to fix it after a line break. */
export interface Reason {
  readonly code: string;
  readonly message: string;
  /** The exit code, if leaving the game out is a failure. A copy or an unfinished game is none. */
  readonly exit?: 'refused' | 'badInput';
}

/** One game as its files give it: played, or left out for a reason. */
export type LeagueEntry =
  | { readonly status: 'played'; readonly game: LeagueGame; readonly warnings: readonly Reason[] }
  | { readonly status: 'left-out'; readonly game: GameSource; readonly reason: Reason };

/** The files of a run of `--standings`, and what is wanted of them. */
export interface LeagueRequest {
  readonly kinds: FileKinds;
  readonly names: readonly string[];
  /** The command line's files and folders. A file that it names is never skipped. */
  readonly typed: readonly string[];
  /** The command's flags, among them the game's own. */
  readonly flags: object;
  /** The game's section of the club file, with the keys of its `clubSection`. */
  readonly section: object;
  readonly hasPictures: boolean;
  /** Whether to report unreadable files as JSON. */
  readonly json: boolean;
  readonly lang: Language;
}

export interface LeagueEntries {
  readonly entries: readonly LeagueEntry[];
  readonly skipped: Skipped;
}

/** A game's part in the league: it reads the files into one entry for each game played. */
export interface GameLeague {
  /** If it has keys of its own in a club file. */
  readonly clubSection?: ClubSection;
  readonly readEntries: (request: LeagueRequest) => Promise<LeagueEntries>;
}

export interface LeagueOptions extends Pick<SeasonOptions, 'roster' | 'isPeopleOnly'> {
  readonly club?: Club | undefined;
  /** The first and the last day of the period. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

export interface LeagueMessage extends Reason {
  readonly files: readonly string[];
}

export interface League {
  readonly clubName: string | undefined;
  readonly season: Season<LeagueGame>;
  readonly leftOut: readonly LeagueMessage[];
  readonly warnings: readonly LeagueMessage[];
  /** How many games lie outside the period. */
  readonly outside: number;
}

export function rosterIn(source: Result<DecodedText, FileError>, lang: Language): Result<Roster, Diagnostic> {
  const roster: Result<Roster, Problem<RosterError>> = source.ok ? readRoster(source.value.text) : source;
  if (roster.ok) return roster;
  const explain = (problem: Problem<RosterError>): string => say(ROSTER_ERRORS[lang], problem);
  return { ok: false, problems: diagnosticsOf(roster.problems, explain, ({ position }) => position) };
}

/** A diagnostic as one message that begins with its file and line. */
export function reasonAt(name: string, { code, message, position, file = name }: Diagnostic): Reason {
  return { code, message: `${placeText(file, position)}: ${message}` };
}

export function leftOut(game: GameSource, code: string, message: string): LeagueEntry {
  return { status: 'left-out', game, reason: { code, message } };
}

export function unreadableEntry(game: GameSource, lang: Language): LeagueEntry {
  return leftOut(game, 'unreadable', LEAGUE_WORDS[lang].unreadable);
}

export const isSpreadsheet = (name: string): boolean => /\.[ct]sv$/i.test(name);

/** An entry for each game of a spreadsheet, or why the file cannot be read at all. */
export function resultEntries(
  name: string,
  source: Result<DecodedText, FileError>,
  lang: Language,
): Result<LeagueEntry[], Diagnostic> {
  const inWords = (problems: readonly Problem<ResultsError>[]): Diagnostic[] =>
    diagnosticsOf(
      problems,
      (problem) => say(RESULTS_ERRORS[lang], problem),
      ({ position }) => position,
    );
  if (!source.ok) return fail(...inWords(source.problems));
  const results = readResults(source.value.text, name);
  if (!results.ok) return fail(...inWords(results.problems));
  const players = results.value.flatMap(({ game }) => (game.ok ? game.value.finishes.map(({ player }) => player) : []));
  // Czech Excel saves Windows-1250, and a title that reads well in it confirms the guess.
  const guesses = /hráč/i.test(source.value.text) ? [] : encodingWarnings(source.value, players, lang);
  const warnings = guesses.map((warning) => reasonAt(name, warning));
  return ok(
    results.value.map(({ source: own, game }): LeagueEntry => {
      if (game.ok) return { status: 'played', game: game.value, warnings: warnings.splice(0) };
      const reasons = inWords(game.problems).map((problem) => reasonAt(name, problem));
      const message = reasons.map((reason) => reason.message).join('\n');
      return { status: 'left-out', game: own, reason: { code: itemAt(reasons, 0).code, message, exit: 'badInput' } };
    }),
  );
}

/** The season of these games, with messages for the games left out and for the warnings. */
export function leagueOf(entries: readonly LeagueEntry[], options: LeagueOptions, lang: Language): League {
  const { club, roster, from, to, isPeopleOnly = club !== undefined } = options;
  const words = LEAGUE_WORDS[lang];
  const inPeriod = entries.filter(({ game: { date } }) => !date || (date >= (from ?? date) && date <= (to ?? date)));
  const games: LeagueGame[] = [];
  const leftOutGames: LeagueMessage[] = [];
  const warnings: LeagueMessage[] = [];
  const leaveOut = (game: GameSource, reason: Reason): void =>
    void leftOutGames.push({ ...reason, files: game.files, message: `${words.leftOut(game)}\n${reason.message}` });
  for (const entry of inPeriod) {
    if (entry.status === 'left-out') leaveOut(entry.game, entry.reason);
    else if ((from || to) && !entry.game.date) leaveOut(entry.game, { code: 'undated', message: words.undated });
    else {
      games.push(entry.game);
      warnings.push(...entry.warnings.map((warning) => ({ ...warning, files: entry.game.files })));
    }
  }
  const season = seasonOf(games, { roster, ranking: club?.ranking, isPeopleOnly, lang });
  for (const exclusion of season.exclusions) {
    leaveOut(exclusion.game, { code: exclusion.code, message: say(SEASON_MESSAGES[lang], exclusion) });
  }
  for (const warning of season.warnings) {
    const files = 'game' in warning ? [...warning.game.files, ...warning.other.files] : [];
    warnings.push({ code: warning.code, files, message: say(SEASON_MESSAGES[lang], warning) });
  }
  return { clubName: club?.name, season, leftOut: leftOutGames, warnings, outside: entries.length - inPeriod.length };
}

/** How many games counted, and then how many did not. */
export function summaryPhrases({ season, leftOut, outside }: League, lang: Language): string[] {
  const words = LEAGUE_WORDS[lang];
  return [
    words.counted(season.games.length),
    ...(leftOut.length > 0 ? [words.notCounted(leftOut.length)] : []),
    ...(outside > 0 ? [words.outside(outside)] : []),
  ];
}

/** How many games had which house rules: their points are not quite comparable with the others'. */
export function houseRulesPhrases({ season }: League, lang: Language): string[] {
  return [...groupedBy(season.games, ({ houseRules }) => houseRules)].flatMap(([name, games]) =>
    name === undefined ? [] : `${capitalised(name)}: ${LEAGUE_WORDS[lang].games(games.length)}.`,
  );
}
