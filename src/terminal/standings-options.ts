import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { readPeriod } from '../common/formats/date.js';
import { LEAGUE_WORDS } from '../common/words/league.js';
import { CSV_HELP } from '../common/words/league-help.js';
import { PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import { type CsvFlags, csvOptions } from './csv-output.js';
import { BadInput } from './exit.js';
import { jsonOption } from './options.js';

export interface StandingsFlags extends CsvFlags {
  readonly standings?: true;
  readonly roster?: string;
  /** The first and the last day of the period. */
  readonly from?: string;
  readonly to?: string;
  readonly json?: true;
}

function periodOption(end: 'from' | 'to', lang: Language): Option {
  return new Option(`--${end} <date>`, CSV_HELP[lang][end]).argParser((typed) => {
    const span = readPeriod(typed);
    if (span === undefined) throw new BadInput(LEAGUE_WORDS[lang].badPeriod(`--${end}`, typed));
    return end === 'from' ? span.first : span.last;
  });
}

/** Adds the options that give `StandingsFlags`. */
export function withStandingsOptions(command: CommandUnknownOpts, lang: Language): CommandUnknownOpts {
  const help = CSV_HELP[lang];
  const options = [
    new Option('--standings', help.standings),
    new Option('--roster <file>', help.roster),
    periodOption('from', lang),
    periodOption('to', lang),
    jsonOption(lang),
    ...csvOptions(lang),
    new Option('-o, --output <file>', help.output),
  ];
  for (const option of options) command.addOption(option);
  return command;
}

/** For a run without `--standings`: it needs files, and these flags of the command would do nothing. */
export function checkWithoutStandings(
  command: CommandUnknownOpts,
  alsoIdle: readonly (keyof StandingsFlags)[],
  lang: Language,
): void {
  const words = PROGRAM_WORDS[lang];
  const idle = command.options.find((option) => {
    const key = option.attributeName();
    return ['roster', 'from', 'to', ...alsoIdle].includes(key) && command.getOptionValue(key) !== undefined;
  });
  if (idle) throw new BadInput(LEAGUE_WORDS[lang].needsStandings(`--${idle.name()}`));
  if (command.args.length > 0) return;
  throw new BadInput(
    `${words.missingArgument('file')}\n${words.seeHelp(`${command.parent?.name()} ${command.name()}`)}`,
  );
}
