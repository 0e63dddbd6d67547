import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { diagnosticLines } from '../../shared/json/terminal.js';
import { printable, say, signed } from '../../shared/text/grammar.js';
import { clipped, hanging, padded, paragraphs, table, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { drawHouse, drawingLegend, markText } from '../art/house.terminal.js';
import { rulesLine, unusualRules } from '../rules/house-rules.words.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import { type Line, longestLines, type Sheet } from '../rules/scoring.js';
import { lineTitle, whyOf } from '../rules/scoring.words.js';
import {
  isContender,
  isLegal,
  type LegalVerdict,
  mustRearrange,
  type Verdict,
  winnerFirst,
} from '../solver/verdict.js';
import { type HouseResult, violationDiagnostics } from './results.js';
import { REPORT_WORDS } from './words.js';

const POINTS_WIDTH = 3;
const NARROWEST_REASON = 24;

/** A line's points: green for a gain, red for a loss, and ? while pending. */
export function pointsText(points: number | null, { paint }: RenderContext): string {
  if (points === null) return paint.yellow('?');
  return (points > 0 ? paint.green.bold : points < 0 ? paint.red.bold : paint.dim)(signed(points));
}

/** Every line with its points and its reason, then the total. */
export function sheetLines({ lines, total }: Sheet, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const titles = lines.map((line) => lineTitle(line, lang));
  const titleWidth = widestOf(titles);
  const reasonWidth = Math.max(NARROWEST_REASON, ctx.width - POINTS_WIDTH - titleWidth - 4);
  const lead = (points: string, title: string): string =>
    `${padded(points, POINTS_WIDTH, 'right')}  ${padded(title, titleWidth)}  `;
  const pending = lines.filter((line) => line.points === null).length;
  return [
    ...lines.flatMap(({ points, reason }, index) => {
      const why = wrapped(whyOf(reason, lang), reasonWidth).map((part) => (points === 0 ? paint.dim(part) : part));
      return hanging(lead(pointsText(points, ctx), itemAt(titles, index)), why);
    }),
    paint.dim('─'.repeat(POINTS_WIDTH + 2 + titleWidth)),
    (
      lead(paint.bold(total), paint.bold(REPORT_WORDS[lang].total)) +
      (pending > 0 ? paint.yellow(REPORT_WORDS[lang].pending(pending)) : '')
    ).trimEnd(),
  ];
}

function placedDoorLines({ plan, hasPlacedDoors }: Verdict, { lang, width }: RenderContext): string[] {
  if (!hasPlacedDoors || plan.doors.length === 0) return [];
  const doors = plan.doors.map((door) => door.map((room) => printable(itemAt(plan.rooms, room).id)).join('↔'));
  return wrapped(REPORT_WORDS[lang].doorsPlaced(doors.join(', ')), width);
}

function violationLines(result: HouseResult, ctx: RenderContext): string[] {
  const diagnostics = violationDiagnostics(result, ctx.lang, MAX_PROBLEMS_SHOWN);
  const markWidth = markText(diagnostics.length - 1).length + 1;
  const narrower = { ...ctx, width: ctx.width - markWidth };
  return diagnostics.flatMap((diagnostic, index) =>
    hanging(
      padded(ctx.paint.red.bold(markText(index)), markWidth),
      diagnosticLines(result.file.name, diagnostic, narrower),
    ),
  );
}

/** The drawing, then the violations or the points. */
export function houseReport(result: HouseResult, ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const { verdict } = result;
  const { plan } = verdict;
  const words = REPORT_WORDS[lang];
  const violations = isLegal(verdict) ? [] : verdict.violations;
  const [style, sentence] = isLegal(verdict)
    ? [paint.green, `✓ ${words.legal(verdict.house.perimeter)}`]
    : [paint.red, `✗ ${words.illegal(violations.length)}`];
  return paragraphs(
    [
      `${paint.bold(printable(plan.player))}${paint.dim(` · ${VARIANT_NAMES[lang][plan.variant]} · ${printable(result.file.name)}`)}`,
      ...wrapped(rulesLine(plan.rules, lang), width).map((line) => paint.dim(line)),
    ],
    [...drawHouse(plan, ctx, { violations }), ...drawingLegend(plan, ctx)],
    [...wrapped(sentence, width).map((line) => style(line)), ...placedDoorLines(verdict, ctx)],
    isLegal(verdict) ? sheetLines(verdict.sheet, ctx) : violationLines(result, ctx),
    violations.length > MAX_PROBLEMS_SHOWN ? [words.more(violations.length - MAX_PROBLEMS_SHOWN)] : [],
  );
}

const NARROWEST_GRID_COLUMN = 4;

/** Plans may list the same clients in different orders; their lines are brought into one order. */
function linesAlike(verdict: LegalVerdict, rows: readonly Line[]): (Line | undefined)[] {
  const unmatched = [...verdict.sheet.lines];
  const slotOf = ({ id, reason }: Line): string =>
    reason.code === 'wish' ? reason.client.role + id.slice(id.indexOf('.')) : id;
  return rows.map((line) => {
    const index = unmatched.findIndex((own) => slotOf(own) === slotOf(line));
    return index < 0 ? undefined : unmatched.splice(index, 1)[0];
  });
}

/** A row for each line and a column for each house, down to the totals and places. */
export function scoreGrid(verdicts: readonly LegalVerdict[], ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const words = REPORT_WORDS[lang];
  const allLines = longestLines(verdicts.map(({ sheet }) => sheet.lines));
  const titles = allLines.map((line) => lineTitle(line, lang));
  const columnWidth = Math.max(NARROWEST_GRID_COLUMN, Math.floor((ctx.width - widestOf(titles)) / verdicts.length) - 2);
  const columns = verdicts.map((verdict) =>
    linesAlike(verdict, allLines).map((line) => (line ? pointsText(line.points, ctx) : '')),
  );
  const rows = table(
    [
      ['', ...verdicts.map(({ plan }) => paint.bold(clipped(printable(plan.player), columnWidth)))],
      ...titles.map((title, index) => [title, ...columns.map((cells) => itemAt(cells, index))]),
      [paint.dim(words.perimeterLength), ...verdicts.map(({ house }) => paint.dim(`(${house.perimeter})`))],
      [paint.bold(words.total), ...verdicts.map(({ sheet }) => paint.bold(sheet.total))],
      [paint.bold(words.place), ...verdicts.map(({ place }) => paint.bold(`${place}.`))],
    ],
    ['left', ...verdicts.map(() => 'right' as const)],
  );
  return rows.toSpliced(-2, 0, paint.dim('─'.repeat(widestOf(rows))));
}

export function winnerLines(verdicts: readonly LegalVerdict[], { lang, paint, width }: RenderContext): string[] {
  const words = REPORT_WORDS[lang];
  const winners = verdicts.filter(({ place }) => place === 1);
  const call = words.winners(
    winners.map(({ plan }) => printable(plan.player)),
    itemAt(winners, 0).sheet.total,
  );
  const isPending =
    verdicts.length > 1 && verdicts.some(({ sheet }) => sheet.lines.some((line) => line.points === null));
  return [
    ...wrapped(call, width).map((line) => paint.green.bold(line)),
    ...(isPending ? wrapped(words.provisional, width).map((line) => paint.yellow(line)) : []),
  ];
}

/** Why a table has no places. */
function noPlacesText(verdicts: readonly Verdict[], lang: Language): string {
  const builders = verdicts.filter(mustRearrange).map(({ plan }) => printable(plan.player));
  return builders.length > 0 ? REPORT_WORDS[lang].tableIllegal(builders) : REPORT_WORDS[lang].allForfeited;
}

/** These of a table's houses, each with its reasons and its place among them all. */
export function playerReport(shown: readonly HouseResult[], all: readonly HouseResult[], ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const verdicts = all.map(({ verdict }) => verdict);
  const placeText = ({ plan, place }: Verdict): string =>
    place === null
      ? noPlacesText(verdicts, lang)
      : REPORT_WORDS[lang].placeAtTable(printable(plan.player), place, all.length);
  return paragraphs(
    ...shown.flatMap((house) => [
      houseReport(house, ctx),
      wrapped(placeText(house.verdict), width).map((line) => paint.bold(line)),
    ]),
  );
}

/** Each house with its reasons, then all of them side by side and the winner. */
export function tableReport(houses: readonly HouseResult[], ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const words = REPORT_WORDS[lang];
  const verdicts = houses.map(({ verdict }) => verdict);
  const reports = houses.map((house) => houseReport(house, ctx));
  if (itemAt(verdicts, 0).place === null) {
    const call = wrapped(noPlacesText(verdicts, lang), width).map((line) => paint.red.bold(line));
    return paragraphs(...reports, [
      ...call,
      ...(verdicts.some(mustRearrange) ? wrapped(words.howToForfeit, width) : []),
    ]);
  }
  const contenders = verdicts.filter(isContender);
  const forfeited = verdicts.filter(({ plan }) => plan.isForfeited).map(({ plan }) => printable(plan.player));
  return paragraphs(...reports, scoreGrid(contenders, ctx), [
    ...(forfeited.length > 0 ? wrapped(words.comeLast(forfeited), width) : []),
    ...winnerLines(contenders, ctx),
  ]);
}

// One row for each house or table. Rows are printed as they come, so the columns' widths are settled beforehand.

const STATUSES = ['legal', 'illegal', 'unreadable'] as const;
export type PlanStatus = (typeof STATUSES)[number];

const WIDEST_NAME = 44;
const PLAYER_WIDTH = 12;
const TOTAL_WIDTH = 6;
const NARROWEST_VIOLATION = 40;

export class BatchReport {
  private readonly counts: Record<PlanStatus, number> = { legal: 0, illegal: 0, unreadable: 0 };
  private readonly nameWidth: number;

  constructor(
    names: readonly string[],
    private readonly ctx: RenderContext,
  ) {
    const longest = names.reduce(
      (most, name) => Math.max(most, name.length),
      REPORT_WORDS[ctx.lang].columns.file.length,
    );
    this.nameWidth = Math.min(WIDEST_NAME, longest);
  }

  private row(status: PlanStatus, name: string, rest: string): string {
    const { paint } = this.ctx;
    this.counts[status]++;
    const mark = { legal: paint.green('✓'), illegal: paint.red('✗'), unreadable: paint.red('!') }[status];
    return `${mark} ${padded(printable(name), this.nameWidth)}  ${rest}`;
  }

  private rulesNote({ plan }: Verdict): string {
    const name = unusualRules(plan.rules, this.ctx.lang);
    return name === undefined ? '' : this.ctx.paint.dim(` · ${name}`);
  }

  housesHeading(): string {
    const { file, player, points, perimeter } = REPORT_WORDS[this.ctx.lang].columns;
    return this.ctx.paint.bold(
      `  ${padded(file, this.nameWidth)}  ${padded(player, PLAYER_WIDTH)}  ${padded(points, TOTAL_WIDTH, 'right')}  ${perimeter}`,
    );
  }

  houseRow({ file, verdict }: HouseResult): string {
    const { lang, paint, width } = this.ctx;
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

  tableRow(name: string, houses: readonly HouseResult[], shown = houses): string {
    const verdicts = houses.map(({ verdict }) => verdict);
    const { lang, paint } = this.ctx;
    if (itemAt(verdicts, 0).place === null) return this.row('illegal', name, paint.red(noPlacesText(verdicts, lang)));
    const ranking = winnerFirst(shown.map(({ verdict }) => verdict)).map((verdict) => {
      const result = isContender(verdict) ? verdict.sheet.total : REPORT_WORDS[lang].forfeited;
      return `${verdict.place}. ${printable(verdict.plan.player)} ${result}`;
    });
    return this.row('legal', name, ranking.join(', ') + this.rulesNote(itemAt(verdicts, 0)));
  }

  unreadableRow(name: string): string {
    return this.row('unreadable', name, this.ctx.paint.red(REPORT_WORDS[this.ctx.lang].statuses.unreadable));
  }

  summary(of: 'houses' | 'tables'): string[] {
    const { lang, paint, width } = this.ctx;
    const words = REPORT_WORDS[lang];
    const present = STATUSES.filter((status) => this.counts[status] > 0);
    if (present.length === 0) return [];
    const all = words[of](present.reduce((sum, status) => sum + this.counts[status], 0));
    const hint = wrapped(words.seeOne(of === 'houses' ? 'home check' : 'home score'), width);
    return [
      '',
      paint.bold(`${all}: ${present.map((status) => words.counts[status](this.counts[status])).join(', ')}`),
      ...hint.map((line) => paint.dim(line)),
    ];
  }
}
