import type { Language } from '../../engine/language.js';
import { groupedBy } from '../../engine/lists.js';
import type { Result } from '../../engine/result.js';
import { type Diagnostic, diagnosticsOf, placeText } from '../json/diagnostics.js';
import type { DecodedText } from '../json/encoding.js';
import type { FileError, Problem } from '../json/problems.js';
import type { Skipped } from '../json/words.js';
import { capitalised, say } from '../text/grammar.js';
import { type RosterError, readRoster } from './roster.js';
import { type GameSource, type PlayedGame, type Roster, type Season, seasonOf } from './season.js';
import { LEAGUE_WORDS, ROSTER_ERRORS, SEASON_MESSAGES } from './words.js';

/** A picture of a game for the season's page. */
export interface SeasonPicture {
  readonly svg: string;
  /** The index of the finish that it shows; none for a picture of the whole game. */
  readonly finish?: number;
}

export interface LeagueGame extends PlayedGame {
  /** The name of its house rules, if it had any. */
  readonly houseRules?: string | undefined;
  /** Given the names as the season spells them. Present only for a page, since it holds on to the whole game. */
  readonly draw?: ((players: readonly string[]) => readonly SeasonPicture[]) | undefined;
}

/** A code, and what is wrong in words, with the remedy after a line break. */
export interface Reason {
  readonly code: string;
  readonly message: string;
  /** The exit code, if leaving the game out is a failure. A copy or an unfinished game is none. */
  readonly exit?: 'refused' | 'badInput';
}

/** What either game makes of the files of one game. */
export type LeagueEntry =
  | { readonly status: 'played'; readonly game: LeagueGame; readonly warnings: readonly Reason[] }
  | { readonly status: 'left-out'; readonly game: GameSource; readonly reason: Reason };

/** The files of a run of `--standings`, and what is wanted of them. */
export interface LeagueRequest {
  readonly names: readonly string[];
  /** The command line's files and folders. A file that it names is never skipped. */
  readonly typed: readonly string[];
  /** The command's flags, among them the game's own. */
  readonly flags: object;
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
  readonly readEntries: (request: LeagueRequest) => Promise<LeagueEntries>;
}

export interface LeagueOptions {
  readonly roster?: Roster | undefined;
  /** The first and the last day of the period. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

export interface LeagueMessage extends Reason {
  readonly files: readonly string[];
}

export interface League {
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

/** A notice about a file, as one text that begins with its place. */
export function reasonAt(name: string, { code, message, position, file = name }: Diagnostic): Reason {
  return { code, message: `${placeText(file, position)}: ${message}` };
}

export function leftOut(game: GameSource, code: string, message: string): LeagueEntry {
  return { status: 'left-out', game, reason: { code, message } };
}

export function unreadableEntry(game: GameSource, lang: Language): LeagueEntry {
  return leftOut(game, 'unreadable', LEAGUE_WORDS[lang].unreadable);
}

/** The season of these games, with all that is left out or in doubt put into words. */
export function leagueOf(entries: readonly LeagueEntry[], { roster, from, to }: LeagueOptions, lang: Language): League {
  const words = LEAGUE_WORDS[lang];
  const inPeriod = entries.filter(({ game: { date } }) => !date || (date >= (from ?? date) && date <= (to ?? date)));
  const games: LeagueGame[] = [];
  const omissions: LeagueMessage[] = [];
  const doubts: LeagueMessage[] = [];
  const leaveOut = (game: GameSource, reason: Reason): void =>
    void omissions.push({ ...reason, files: game.files, message: `${words.leftOut(game)}\n${reason.message}` });
  for (const entry of inPeriod) {
    if (entry.status === 'left-out') leaveOut(entry.game, entry.reason);
    else if ((from || to) && !entry.game.date) leaveOut(entry.game, { code: 'undated', message: words.undated });
    else {
      games.push(entry.game);
      doubts.push(...entry.warnings.map((doubt) => ({ ...doubt, files: entry.game.files })));
    }
  }
  const season = seasonOf(games, roster);
  for (const refusal of season.exclusions) {
    leaveOut(refusal.game, { code: refusal.code, message: say(SEASON_MESSAGES[lang], refusal) });
  }
  for (const doubt of season.warnings) {
    const files = 'game' in doubt ? [...doubt.game.files, ...doubt.other.files] : [];
    doubts.push({ code: doubt.code, files, message: say(SEASON_MESSAGES[lang], doubt) });
  }
  return { season, leftOut: omissions, warnings: doubts, outside: entries.length - inPeriod.length };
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
