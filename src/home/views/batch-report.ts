import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { printable, say } from '../../shared/text/grammar.js';
import { clipped, padded, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isContender, isLegal, type Verdict, winnerFirst } from '../referee/verdict.js';
import { type HouseRules, isSameRules, LITERAL } from '../rules/house-rules.js';
import { rulesName } from '../words/house-rules.js';
import { REPORT_WORDS } from '../words/report.js';
import { VIOLATIONS } from '../words/violations.js';
import type { HouseResult } from './results.js';
import { noPlacesText } from './table-report.js';

// One row for each house or table. Rows are printed as they come, so the columns' widths are settled beforehand.

const STATUSES = ['legal', 'illegal', 'unreadable'] as const;
export type PlanStatus = (typeof STATUSES)[number];

const WIDEST_NAME = 44;
const PLAYER_WIDTH = 12;
const TOTAL_WIDTH = 6;
const NARROWEST_VIOLATION = 40;

/** Their name, unless they are the literal ones. */
export function unusualRules(rules: HouseRules, lang: Language): string | undefined {
  return isSameRules(rules, LITERAL) ? undefined : rulesName(rules, lang);
}

export class BatchReport {
  private readonly counts: Record<PlanStatus, number> = { legal: 0, illegal: 0, unreadable: 0 };
  private readonly nameWidth: number;

  constructor(
    names: readonly string[],
    private readonly look: RenderContext,
  ) {
    const longest = names.reduce(
      (most, name) => Math.max(most, name.length),
      REPORT_WORDS[look.lang].columns.file.length,
    );
    this.nameWidth = Math.min(WIDEST_NAME, longest);
  }

  private row(status: PlanStatus, name: string, rest: string): string {
    const { paint } = this.look;
    this.counts[status]++;
    const mark = { legal: paint.green('✓'), illegal: paint.red('✗'), unreadable: paint.red('!') }[status];
    return `${mark} ${padded(printable(name), this.nameWidth)}  ${rest}`;
  }

  private rulesNote({ plan }: Verdict): string {
    const name = unusualRules(plan.rules, this.look.lang);
    return name === undefined ? '' : this.look.paint.dim(` · ${name}`);
  }

  housesHeading(): string {
    const { file, player, points, perimeter } = REPORT_WORDS[this.look.lang].columns;
    return this.look.paint.bold(
      `  ${padded(file, this.nameWidth)}  ${padded(player, PLAYER_WIDTH)}  ${padded(points, TOTAL_WIDTH, 'right')}  ${perimeter}`,
    );
  }

  houseRow({ file, verdict }: HouseResult): string {
    const { lang, paint, width } = this.look;
    const words = REPORT_WORDS[lang];
    const player = padded(clipped(printable(verdict.plan.player), PLAYER_WIDTH), PLAYER_WIDTH);
    if (isLegal(verdict)) {
      const perimeter = padded(String(verdict.house.perimeter), words.columns.perimeter.length, 'right');
      return this.row(
        'legal',
        file.name,
        `${player}  ${padded(String(verdict.sheet.total), TOTAL_WIDTH, 'right')}  ${perimeter}${this.rulesNote(verdict)}`,
      );
    }
    const [reason] = say(VIOLATIONS[lang], itemAt(verdict.violations, 0)).split('\n');
    const more = verdict.violations.length > 1 ? ` ${words.more(verdict.violations.length - 1)}` : '';
    const room = Math.max(NARROWEST_VIOLATION, width - this.nameWidth - PLAYER_WIDTH - 6 - more.length);
    return this.row(
      'illegal',
      file.name,
      `${player}  ${paint.red(clipped(`${words.statuses.illegal}: ${reason}`, room) + more)}`,
    );
  }

  tableRow(name: string, houses: readonly HouseResult[]): string {
    const verdicts = houses.map(({ verdict }) => verdict);
    const { lang, paint } = this.look;
    if (itemAt(verdicts, 0).place === null) return this.row('illegal', name, paint.red(noPlacesText(verdicts, lang)));
    const ranking = winnerFirst(verdicts).map((verdict) => {
      const result = isContender(verdict) ? verdict.sheet.total : REPORT_WORDS[lang].forfeited;
      return `${verdict.place}. ${printable(verdict.plan.player)} ${result}`;
    });
    return this.row('legal', name, ranking.join(', ') + this.rulesNote(itemAt(verdicts, 0)));
  }

  unreadableRow(name: string): string {
    return this.row('unreadable', name, this.look.paint.red(REPORT_WORDS[this.look.lang].statuses.unreadable));
  }

  summary(of: 'houses' | 'tables'): string[] {
    const { lang, paint, width } = this.look;
    const words = REPORT_WORDS[lang];
    const present = STATUSES.filter((status) => this.counts[status] > 0);
    const all = words[of](present.reduce((sum, status) => sum + this.counts[status], 0));
    const hint = wrapped(words.seeOne(of === 'houses' ? 'home check' : 'home score'), width);
    return [
      '',
      paint.bold(`${all}: ${present.map((status) => words.counts[status](this.counts[status])).join(', ')}`),
      ...hint.map((line) => paint.dim(line)),
    ];
  }
}
