import { readPeriod } from '../json/date.js';
import { type UnreadableJson, unreadableJson } from '../json/diagnostics.js';
import { inputText, type LeagueMessageJson, type StandingsOptions, type StandingsResult } from '../library.js';
import { type LeagueEntry, type LeagueMessage, leagueOf, rosterIn } from './model.js';
import { LEAGUE_WORDS } from './words.js';

function messageJson({ code, files, message }: LeagueMessage): LeagueMessageJson {
  return { code, files, message: message.replaceAll('\n', ' ') };
}

/** The library's standings of a game. */
export function standingsResult(
  entries: readonly LeagueEntry[],
  unreadable: readonly UnreadableJson[],
  options: StandingsOptions,
): StandingsResult {
  const { lang = 'en' } = options;
  const words = LEAGUE_WORDS[lang];
  const badPeriod = (end: string, message: string): UnreadableJson =>
    unreadableJson(end, [{ code: 'bad-date', message }]);
  for (const end of ['from', 'to'] as const) {
    const typed = options[end];
    if (typed !== undefined && !readPeriod(typed)) return badPeriod(end, words.badPeriod(end, typed));
  }
  const [from, to] = [readPeriod(options.from ?? '')?.first, readPeriod(options.to ?? '')?.last];
  if (from && to && from > to) return badPeriod('to', words.emptyPeriod('from', 'to'));
  const roster = options.roster === undefined ? undefined : rosterIn(inputText(options.roster), lang);
  if (roster && !roster.ok) return unreadableJson('roster', roster.problems);

  const { season, leftOut, warnings } = leagueOf(entries, { roster: roster?.value, from, to }, lang);
  return {
    status: 'ranked',
    standings: season.standings,
    games: season.games.length,
    leftOut: leftOut.map(messageJson),
    warnings: warnings.map(messageJson),
    unreadable,
  };
}
