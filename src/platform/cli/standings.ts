import { basename, dirname, resolve } from 'node:path';
import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { Chalk } from 'chalk';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { readPeriod } from '../../shared/json/date.js';
import { encodingWarnings } from '../../shared/json/diagnostics.js';
import { isStandings } from '../../shared/json/file.js';
import { skippedPhrases } from '../../shared/json/words.js';
import {
  CLUB_FILE_NAME,
  type Club,
  type ClubSection,
  isClubFile,
  PLAIN_SECTION,
  readClub,
} from '../../shared/league/club.js';
import {
  houseRulesPhrases,
  isSpreadsheet,
  type League,
  type LeagueEntry,
  leagueOf,
  resultEntries,
  rosterIn,
  summaryPhrases,
  unreadableEntry,
} from '../../shared/league/model.js';
import type { Roster } from '../../shared/league/season.js';
import { MOST_GAMES_ON_PAGE, seasonPage } from '../../shared/league/season-page.js';
import { standingsCsv, standingsLines } from '../../shared/league/terminal.js';
import { LEAGUE_HELP, LEAGUE_WORDS, rankingText } from '../../shared/league/words.js';
import { printable, printableJson } from '../../shared/text/grammar.js';
import { paragraphs, wrapped } from '../../shared/text/layout.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { dataPath } from '../files/data-folder.js';
import { filesBelow, findFiles } from '../files/find.js';
import { pathBeside, pathIn, pathKindOf, realPathOf } from '../files/paths.js';
import { isRegularFile, readText } from '../files/read.js';
import { readJsonFile } from './batch.js';
import { jsonOption } from './commands.js';
import { BadInput, EXIT, exitWith } from './exit.js';
import type { GameInfo } from './game.js';
import { isAmongFirst, limitWarnings, reportUnreadable, tell, warnAbout } from './output.js';
import {
  type CsvFlags,
  checkDestination,
  csvOptions,
  csvStyleOf,
  HTML,
  jsonKind,
  STANDARD_OUTPUT,
  tableKind,
  writeOutput,
} from './output-file.js';
import { type PeriodFlags, periodOptions } from './period.js';

export interface StandingsFlags extends CsvFlags, PeriodFlags {
  readonly standings?: true;
  readonly club?: string;
  readonly roster?: string;
  readonly json?: true;
}

/** Adds the options that give `StandingsFlags`. */
export function withStandingsOptions(command: CommandUnknownOpts, lang: Language): CommandUnknownOpts {
  const help = LEAGUE_HELP[lang];
  const groups = PROGRAM_WORDS[lang].optionGroups;
  command
    .optionsGroup(groups.standings)
    .option('--standings', help.standings)
    .option('--club <file>', help.club)
    .option('--roster <file>', help.roster);
  for (const option of periodOptions(lang)) command.addOption(option.helpGroup(groups.period));
  command.optionsGroup(groups.output);
  for (const option of [jsonOption(lang), ...csvOptions(lang), new Option('-o, --output <file>', help.output)]) {
    command.addOption(option);
  }
  return command;
}

/** Checks a run without `--standings`: it needs files, and takes no flag that only the standings use. */
export function checkWithoutStandings(
  command: CommandUnknownOpts,
  standingsOnly: readonly (keyof StandingsFlags)[],
  lang: Language,
): void {
  const words = PROGRAM_WORDS[lang];
  const misplaced = command.options.find((option) => {
    const key = option.attributeName();
    return ['club', 'roster', ...standingsOnly].includes(key) && command.getOptionValue(key) !== undefined;
  });
  if (misplaced) throw new BadInput(LEAGUE_WORDS[lang].needsStandings(`--${misplaced.name()}`));
  if (command.args.length > 0) return;
  throw new BadInput(
    `${words.missingArgument('file')}\n${words.seeHelp(`${command.parent?.name()} ${command.name()}`)}`,
  );
}

const STANDINGS_HEADER = /^"?(player|hráč)\W+(games|hry)\W+(wins|výhry)/;

const KINDS = {
  page: HTML,
  json: jsonKind(isStandings),
  csv: tableKind('.csv', STANDINGS_HEADER),
  text: tableKind('.txt', STANDINGS_HEADER),
};
type Format = keyof typeof KINDS;

function formatOf(flags: StandingsFlags, lang: Language): Format {
  const asked = flags.json ? 'json' : csvStyleOf(flags) && 'csv';
  const { output = '' } = flags;
  if (!/\.html?$/i.test(output)) return asked ?? (/\.json$/i.test(output) ? 'json' : 'text');
  if (asked) throw new BadInput(LEAGUE_WORDS[lang].pageOnly(`--${asked}`));
  return 'page';
}

function checkOutput(output: string | undefined, roster: string | undefined, format: Format, lang: Language): void {
  if (output === undefined) return;
  // Whoever asks for a PDF or a picture is pointed to the page.
  const ending = format === 'text' && !/\.txt$/i.test(output) ? HTML.ending : KINDS[format].ending;
  checkDestination(output, { ...KINDS[format], ending }, lang);
  if (roster !== undefined && resolve(roster) === resolve(output))
    throw new BadInput(PROGRAM_WORDS[lang].wouldReplace(output));
}

/** Null if it cannot be read, which is then reported. */
async function openRoster(name: string, { json }: StandingsFlags, lang: Language): Promise<Roster | null> {
  const source = await readText(name);
  const roster = rosterIn(source, lang);
  if (!roster.ok) reportUnreadable(name, roster.problems, { lang, json });
  else if (source.ok) warnAbout(name, encodingWarnings(source.value, roster.value.values(), lang), lang);
  return roster.ok ? roster.value : null;
}

/** A club, with its paths as they are from here. */
type OpenClub = Club & { readonly file: string; readonly results: readonly string[] };

/** That of `--club`, or else the one at the top of the only folder. Null if it cannot be read, which is then reported. */
async function openClub(
  game: GameInfo,
  section: ClubSection,
  typed: readonly string[],
  { club: named, json }: StandingsFlags,
  lang: Language,
): Promise<OpenClub | null | undefined> {
  const [folder, other] = typed.filter((name) => pathKindOf(name) === 'folder');
  const name = named ?? (folder !== undefined && other === undefined ? pathIn(folder, CLUB_FILE_NAME) : undefined);
  if (name === undefined || (named === undefined && !isRegularFile(name))) return undefined;
  const file = await readJsonFile(name);
  if (named === undefined && !isClubFile(file)) return undefined;
  const club = readClub(file, game.files, section, lang);
  if (!club.ok) {
    reportUnreadable(name, club.problems, { lang, json });
    return null;
  }
  const { roster, section: own } = club.value;
  warnAbout(name, encodingWarnings(file.source, [club.value.name ?? ''], lang), lang);
  const results = (own.results ?? []).map((path) => pathBeside(name, path));
  return { ...club.value, file: name, roster: roster && pathBeside(name, roster), results };
}

function automaticSaves(game: string, lang: Language): string[] {
  const folder = dataPath('saves', game);
  return filesBelow(folder, lang).filter((name) => name !== folder);
}

/** Reads each spreadsheet once, by however many paths it is named. */
async function readSpreadsheets(names: readonly string[], json: boolean, lang: Language): Promise<LeagueEntry[]> {
  const lists: LeagueEntry[][] = [];
  for (const name of new Map(names.map((own) => [realPathOf(own), own])).values()) {
    const entries = resultEntries(name, await readText(name), lang);
    if (!entries.ok) reportUnreadable(name, entries.problems, { lang, json });
    lists.push(entries.ok ? entries.value : [unreadableEntry({ files: [name], name: null, date: null }, lang)]);
  }
  return lists.flat();
}

/** The first release wrote no `date`, but began the name of an automatic save with it. */
function datedByName<Kind extends LeagueEntry>(entry: Kind): Kind {
  const date = entry.game.date ?? readPeriod(basename(itemAt(entry.game.files, 0)).slice(0, 10))?.first ?? null;
  return { ...entry, game: { ...entry.game, date } };
}

function standingsText(league: League, summary: string, hasClub: boolean, ctx: RenderContext): string {
  const { lang, width } = ctx;
  const { clubName, season } = league;
  const title = clubName === undefined ? '' : `${printable(clubName)} · `;
  const notes = wrapped([title + summary, ...houseRulesPhrases(league, lang)].join(' '), width);
  const order = hasClub ? wrapped(rankingText(season.ranking, lang), width).map((line) => ctx.paint.dim(line)) : [];
  return `${paragraphs(standingsLines(season, ctx), order, notes).join('\n')}\n`;
}

function resultOf(league: League, game: GameInfo, format: Format, flags: StandingsFlags, ctx: RenderContext): string {
  const { lang } = ctx;
  const { games, standings } = league.season;
  if (format === 'page') {
    if (games.length <= MOST_GAMES_ON_PAGE) return seasonPage(league, game.title, lang);
    throw new BadInput(LEAGUE_WORDS[lang].tooManyForPage(games.length, MOST_GAMES_ON_PAGE));
  }
  if (format === 'json') return standings.map((standing) => `${printableJson(standing)}\n`).join('');
  const style = csvStyleOf(flags);
  return style ? standingsCsv(league.season, style, lang) : '';
}

/** A run on fewer files would not show a warning that compares games, so those are never held back. */
function tellDoubts({ leftOut, warnings, season }: League, files: number, lang: Language): void {
  const comparing = new Set<string>(season.warnings.map(({ code }) => code));
  const countHiddenWarnings = limitWarnings(files, lang);
  const shown = warnings.filter((warning) => comparing.has(warning.code) || isAmongFirst(warning));
  for (const { message } of [...leftOut, ...shown]) tell(message, lang);
  countHiddenWarnings();
}

/** `--standings` of a game. */
export async function runStandings(
  game: GameInfo,
  given: readonly string[],
  flags: StandingsFlags,
  ctx: RenderContext,
): Promise<void> {
  const { lang } = ctx;
  const { output = STANDARD_OUTPUT } = flags;
  const format = formatOf(flags, lang);
  // A club file that is named alone stands for its folder.
  const typed = given.map((name) => (given.length === 1 && basename(name) === CLUB_FILE_NAME ? dirname(name) : name));
  const { readEntries, clubSection = PLAIN_SECTION } = await game.league();
  const club = await openClub(game, clubSection, typed, flags, lang);
  if (club === null) return;
  const { from = club?.from, to = club?.to, roster: rosterName = club?.roster } = flags;
  checkOutput(flags.output, rosterName, format, lang);
  if (from && to && from > to) {
    throw new BadInput(LEAGUE_WORDS[lang].emptyPeriod(flags.from ? '--from' : '"from"', flags.to ? '--to' : '"to"'));
  }
  const roster = rosterName === undefined ? undefined : await openRoster(rosterName, flags, lang);
  if (roster === null) return;

  const isOwnSaves = typed.length === 0;
  const found = isOwnSaves ? automaticSaves(game.name, lang) : await findFiles(typed, lang);
  const sheets = [...(club?.results ?? []), ...found.filter(isSpreadsheet)];
  if (found.length + sheets.length === 0) throw new BadInput(LEAGUE_WORDS[lang].noSaves(game.name));
  const isClub = (name: string): boolean =>
    club !== undefined && basename(name) === basename(club.file) && realPathOf(name) === realPathOf(club.file);
  const names = found.filter((name) => !isSpreadsheet(name) && !isClub(name));
  const isPrinted = output === STANDARD_OUTPUT;
  const wanted = { section: club?.section ?? {}, hasPictures: format === 'page', json: format === 'json' && isPrinted };
  const { entries, skipped } = await readEntries({ kinds: game.files, names, typed, flags, lang, ...wanted });
  const all = [
    ...(isOwnSaves ? entries.map(datedByName) : entries),
    ...(await readSpreadsheets(sheets, wanted.json, lang)),
  ];
  const league = leagueOf(all, { club, roster, from, to, isPeopleOnly: isOwnSaves || club !== undefined }, lang);
  tellDoubts(league, names.length, lang);
  for (const { exit = 'done' } of league.leftOut) exitWith(EXIT[exit]);
  if (!club && entries.length + sheets.length === 0 && skipped.otherKinds === names.length) exitWith(EXIT.badInput);

  // A club's folder holds the files of all its games, so skipping some is no news.
  const phrases = [
    ...summaryPhrases(league, lang),
    ...skippedPhrases(club ? { ...skipped, otherKinds: 0 } : skipped, lang),
  ];
  const summary = `${phrases.join(', ')}.`;
  const text =
    format === 'text'
      ? standingsText(league, summary, club !== undefined, isPrinted ? ctx : { ...ctx, paint: new Chalk({ level: 0 }) })
      : resultOf(league, game, format, flags, ctx);
  writeOutput(text, output, KINDS[format], lang);
  // Piped output gets a summary only if something was left out or skipped.
  if (format !== 'text' && (phrases.length > 1 || !isPrinted)) tell(summary, lang, 'dim');
}
