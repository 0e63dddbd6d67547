import { fail, type Result } from '../../engine/result.js';
import { ambiguityOf, readPeriod } from '../json/date.js';
import { type UnreadableJson, unreadableJson } from '../json/diagnostics.js';
import type { DecodedText } from '../json/encoding.js';
import type { FileKinds, JsonFile } from '../json/file.js';
import type { FileError } from '../json/problems.js';
import { FILE_ERRORS } from '../json/words.js';
import {
  type ClubOptions,
  type Inputs,
  inputFile,
  inputFiles,
  inputText,
  type LeagueMessageJson,
  type StandingsResult,
} from '../library.js';
import { say } from '../text/grammar.js';
import { CLUB_FILE_NAME, type ClubSection, isClubFile, readClub } from './club.js';
import {
  isSpreadsheet,
  type LeagueEntry,
  type LeagueMessage,
  leagueOf,
  resultEntries,
  rosterIn,
  unreadableEntry,
} from './model.js';
import { LEAGUE_WORDS } from './words.js';

/** A game's part in the library's standings. */
export interface InputLeague {
  readonly kinds: FileKinds;
  readonly clubSection: ClubSection;
  /** One entry for each game in these files. It adds those that it cannot read to `unreadable`. */
  readonly entriesOf: (
    files: readonly JsonFile[],
    section: object,
    unreadable: UnreadableJson[],
  ) => readonly LeagueEntry[];
}

function messageJson({ code, files, message }: LeagueMessage): LeagueMessageJson {
  return { code, files, message: message.replaceAll('\n', ' ') };
}

/** With forward slashes, and without "." and "..". */
function plainPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0) parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The club file in the folder that holds all the others. */
function clubFileAmong(inputs: Inputs): JsonFile | undefined {
  const names = Object.keys(inputs);
  const [name] = names
    .filter((own) => own.split(/[\\/]/).at(-1) === CLUB_FILE_NAME)
    .sort((a, b) => a.length - b.length);
  if (name === undefined || !names.every((own) => own.startsWith(name.slice(0, -CLUB_FILE_NAME.length))))
    return undefined;
  const file = inputFile(inputs[name] ?? '', name);
  return isClubFile(file) ? file : undefined;
}

function periodProblem({ lang = 'en', ...options }: Partial<ClubOptions>): UnreadableJson | undefined {
  for (const end of ['from', 'to'] as const) {
    const typed = options[end];
    if (typed === undefined || readPeriod(typed)) continue;
    const ambiguity = ambiguityOf(typed);
    const message = ambiguity ? say(FILE_ERRORS[lang], ambiguity) : LEAGUE_WORDS[lang].badPeriod(end, typed);
    return unreadableJson(end, [{ code: 'bad-date', message }]);
  }
  return undefined;
}

/** The library's standings of a game. The files that a club names are looked up among the inputs. */
export function standingsResult(
  game: InputLeague,
  inputs: Inputs,
  options: Partial<ClubOptions>,
): StandingsResult<number | null> {
  const { lang = 'en' } = options;
  const clubFile = options.club === undefined ? clubFileAmong(inputs) : inputFile(options.club, 'club');
  const read = clubFile && readClub(clubFile, game.kinds, game.clubSection, lang);
  if (clubFile && read?.ok === false) return unreadableJson(clubFile.name, read.problems);
  const club = read?.ok ? read.value : undefined;
  const badPeriod = periodProblem(options);
  if (badPeriod) return badPeriod;
  const from = readPeriod(options.from ?? '')?.first ?? club?.from;
  const to = readPeriod(options.to ?? '')?.last ?? club?.to;
  if (from && to && from > to) {
    return unreadableJson('to', [{ code: 'bad-date', message: LEAGUE_WORDS[lang].emptyPeriod('from', 'to') }]);
  }

  const names = Object.keys(inputs);
  const byPath = new Map(club ? names.map((name) => [plainPath(name), name]) : []);
  const named = (path: string): string => byPath.get(plainPath(`${clubFile?.name}/../${path}`)) ?? path;
  const textOf = (name: string): Result<DecodedText, FileError> =>
    Object.hasOwn(inputs, name) ? inputText(inputs[name] ?? '') : fail({ code: 'file-not-found' });
  const rosterName = club?.roster && named(club.roster);
  const rosterText = options.roster === undefined ? rosterName && textOf(rosterName) : inputText(options.roster);
  const roster = rosterText ? rosterIn(rosterText, lang) : undefined;
  if (roster?.ok === false) return unreadableJson('roster', roster.problems);

  const setAside = new Set([rosterName, ...(club?.othersResults.map(named) ?? [])]);
  const unlisted = names.filter((name) => isSpreadsheet(name) && !setAside.has(name));
  const sheets = new Set([...(club?.section.results?.map(named) ?? []), ...unlisted]);
  const files = inputFiles(
    Object.fromEntries(Object.entries(inputs).filter(([name]) => !setAside.has(name) && !sheets.has(name))),
  );
  const unreadable: UnreadableJson[] = [];
  const recorded = game.entriesOf(files, club?.section ?? {}, unreadable);
  const results = [...sheets].flatMap((name) => {
    const entries = resultEntries(name, textOf(name), lang);
    if (entries.ok) return entries.value;
    unreadable.push(unreadableJson(name, entries.problems));
    return unreadableEntry({ files: [name], name: null, date: null }, lang);
  });
  const { season, leftOut, warnings } = leagueOf(
    [...recorded, ...results],
    { club, roster: roster?.value, from, to },
    lang,
  );
  return {
    status: 'ranked',
    standings: season.standings,
    games: season.games.length,
    leftOut: leftOut.map(messageJson),
    warnings: warnings.map(messageJson),
    unreadable,
  };
}
