import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { ambiguityOf, dateOf, readPeriod } from '../../shared/json/date.js';
import { type JsonFile, partialJson } from '../../shared/json/file.js';
import { FILE_ERRORS } from '../../shared/json/words.js';
import { LEAGUE_HELP, LEAGUE_WORDS } from '../../shared/league/words.js';
import { say } from '../../shared/text/grammar.js';
import { BadInput } from './exit.js';
import { tell, warnAbout } from './output.js';

export interface PeriodFlags {
  /** The first and the last day of the period. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

export function periodOptions(lang: Language): Option[] {
  return (['from', 'to'] as const).map((end) =>
    new Option(`--${end} <date>`, LEAGUE_HELP[lang][end]).argParser((typed) => {
      const span = readPeriod(typed);
      if (span) return end === 'from' ? span.first : span.last;
      const doubt = ambiguityOf(typed);
      throw new BadInput(doubt ? say(FILE_ERRORS[lang], doubt) : LEAGUE_WORDS[lang].badPeriod(`--${end}`, typed));
    }),
  );
}

/** Picks the games of a batch by `--from` and `--to`, as the standings do. */
export class Period {
  private leftOut = 0;

  constructor(
    private readonly ends: PeriodFlags,
    private readonly lang: Language,
  ) {
    const { from, to } = ends;
    if (from && to && from > to) throw new BadInput(LEAGUE_WORDS[lang].emptyPeriod('--from', '--to'));
  }

  /** Whether to show the game in these files. One that has no date and cannot be read stays, to be reported. */
  includes(filesOfGame: () => readonly JsonFile[], isReadable: (file: JsonFile) => boolean): boolean {
    const { from, to } = this.ends;
    if (!from && !to) return true;
    const files = filesOfGame();
    const date = files.map((file) => dateOf(partialJson(file))).find((found) => found !== null);
    if (date ? date >= (from ?? date) && date <= (to ?? date) : !files.every(isReadable)) return true;
    this.leftOut++;
    const undated = { code: 'undated', message: LEAGUE_WORDS[this.lang].undated };
    if (!date) for (const { name } of files) warnAbout(name, [undated], this.lang);
    return false;
  }

  report(): void {
    if (this.leftOut > 0) tell(LEAGUE_WORDS[this.lang].notInPeriod(this.leftOut), this.lang, 'dim');
  }
}
