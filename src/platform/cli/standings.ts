import { basename, resolve } from 'node:path';
import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { Chalk } from 'chalk';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { readPeriod } from '../../shared/json/date.js';
import { encodingWarnings } from '../../shared/json/diagnostics.js';
import { isStandings } from '../../shared/json/file.js';
import { skippedPhrases } from '../../shared/json/words.js';
import {
  houseRulesPhrases,
  type League,
  type LeagueEntry,
  leagueOf,
  rosterIn,
  summaryPhrases,
} from '../../shared/league/model.js';
import type { Roster } from '../../shared/league/season.js';
import { MOST_GAMES_ON_PAGE, seasonPage } from '../../shared/league/season-page.js';
import { standingsCsv, standingsLines } from '../../shared/league/terminal.js';
import { LEAGUE_HELP, LEAGUE_WORDS } from '../../shared/league/words.js';
import { printableJson } from '../../shared/text/grammar.js';
import { paragraphs, wrapped } from '../../shared/text/layout.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { dataPath } from '../files/data-folder.js';
import { filesBelow, findFiles } from '../files/find.js';
import { readText } from '../files/read.js';
import { jsonOption } from './commands.js';
import { BadInput, EXIT, exitWith } from './exit.js';
import type { GameInfo } from './game.js';
import { reportUnreadable, tell, warnAbout } from './output.js';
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
  readonly roster?: string;
  readonly json?: true;
}

/** Adds the options that give `StandingsFlags`. */
export function withStandingsOptions(command: CommandUnknownOpts, lang: Language): CommandUnknownOpts {
  const help = LEAGUE_HELP[lang];
  const options = [
    new Option('--standings', help.standings),
    new Option('--roster <file>', help.roster),
    ...periodOptions(lang),
    jsonOption(lang),
    ...csvOptions(lang),
    new Option('-o, --output <file>', help.output),
  ];
  for (const option of options) command.addOption(option);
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
    return ['roster', ...standingsOnly].includes(key) && command.getOptionValue(key) !== undefined;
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

function checkOutput({ output, roster }: StandingsFlags, format: Format, lang: Language): void {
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

function automaticSaves(game: string, lang: Language): string[] {
  const folder = dataPath('saves', game);
  const names = filesBelow(folder, lang).filter((name) => name !== folder);
  if (names.length === 0) throw new BadInput(LEAGUE_WORDS[lang].noSaves(game));
  return names;
}

/** The first release wrote no `date`, but began the name of an automatic save with it. */
function datedByName<Kind extends LeagueEntry>(entry: Kind): Kind {
  const date = entry.game.date ?? readPeriod(basename(itemAt(entry.game.files, 0)).slice(0, 10))?.first ?? null;
  return { ...entry, game: { ...entry.game, date } };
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
  return style ? standingsCsv(standings, style, lang) : '';
}

/** `--standings` of a game. */
export async function runStandings(
  game: GameInfo,
  typed: readonly string[],
  flags: StandingsFlags,
  ctx: RenderContext,
): Promise<void> {
  const { lang } = ctx;
  const { from, to, output = STANDARD_OUTPUT } = flags;
  const format = formatOf(flags, lang);
  checkOutput(flags, format, lang);
  if (from && to && from > to) throw new BadInput(LEAGUE_WORDS[lang].emptyPeriod('--from', '--to'));
  const roster = flags.roster === undefined ? undefined : await openRoster(flags.roster, flags, lang);
  if (roster === null) return;

  const isPrinted = output === STANDARD_OUTPUT;
  const names = typed.length > 0 ? await findFiles(typed, lang) : automaticSaves(game.name, lang);
  const wanted = { hasPictures: format === 'page', json: format === 'json' && isPrinted };
  const { readEntries } = await game.league();
  const { entries, skipped } = await readEntries({ kinds: game.files, names, typed, flags, lang, ...wanted });
  const league = leagueOf(typed.length > 0 ? entries : entries.map(datedByName), { roster, from, to }, lang);
  for (const { message } of [...league.leftOut, ...league.warnings]) tell(message, lang);
  for (const { exit = 'done' } of league.leftOut) exitWith(EXIT[exit]);
  if (entries.length === 0 && skipped.otherKinds === names.length) exitWith(EXIT.badInput);

  const phrases = [...summaryPhrases(league, lang), ...skippedPhrases(skipped, lang)];
  const summary = `${phrases.join(', ')}.`;
  if (format === 'text') {
    const table = standingsLines(league.season.standings, isPrinted ? ctx : { ...ctx, paint: new Chalk({ level: 0 }) });
    const notes = wrapped([summary, ...houseRulesPhrases(league, lang)].join(' '), ctx.width);
    writeOutput(`${paragraphs(table, notes).join('\n')}\n`, output, KINDS.text, lang);
    return;
  }
  writeOutput(resultOf(league, game, format, flags, ctx), output, KINDS[format], lang);
  // Piped output gets a summary only if something was left out or skipped.
  if (phrases.length > 1 || !isPrinted) tell(summary, lang, 'dim');
}
