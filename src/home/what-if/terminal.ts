import { itemAt } from '../../engine/lists.js';
import { printable, say, signed } from '../../shared/text/grammar.js';
import { hanging, padded, table, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { pointsText } from '../check/terminal.js';
import { REPORT_WORDS } from '../check/words.js';
import { isSameRules } from '../rules/house-rules.js';
import { rulesName } from '../rules/house-rules.words.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import type { Line } from '../rules/scoring.js';
import { lineTitle, whyOf } from '../rules/scoring.words.js';
import { isLegal, type Verdict } from '../solver/verdict.js';
import { type BeforeAndAfter, both, type HouseChange, type LineChange, pointsOf, type TableChange } from './model.js';
import { WHAT_IF_WORDS } from './words.js';

const MOST_VIOLATIONS = 3;
const NARROWEST_REASON = 24;

const arrow = ({ before, after }: BeforeAndAfter<string>): string => `${before} → ${after}`;

const titleOf = ({ before, after }: LineChange, { lang }: RenderContext): string =>
  lineTitle((after ?? before) as Line, lang);

function indented(lead: string, text: string, { width }: RenderContext): string[] {
  return hanging(`    ${lead}`, wrapped(text, Math.max(NARROWEST_REASON, width - widestOf([lead]) - 4)));
}

function isSettled({ before, after }: LineChange): boolean {
  return pointsOf(before) !== null && pointsOf(after) !== null;
}

function isMoved({ before, after }: HouseChange): boolean {
  return before.place !== null && after.place !== null && before.place !== after.place;
}

/** One illegal house leaves the others' lines pending and takes their places away, which is not worth showing. */
function isWorthShowing(house: HouseChange): boolean {
  return isMoved(house) || house.before.status !== house.after.status || house.lines.some(isSettled);
}

function violationLines({ before, after }: HouseChange, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const illegal = isLegal(after) ? before : after;
  if (isLegal(illegal)) return [];
  const faults = illegal.violations.map((violation) => itemAt(say(VIOLATIONS[lang], violation).split('\n'), 0));
  const shown = faults
    .slice(0, MOST_VIOLATIONS)
    .flatMap((fault) =>
      isLegal(after)
        ? indented(paint.green('✓ '), WHAT_IF_WORDS[lang].mended(fault), ctx)
        : indented(paint.red('✗ '), fault, ctx),
    );
  return faults.length > MOST_VIOLATIONS
    ? [...shown, `    ${REPORT_WORDS[lang].more(faults.length - MOST_VIOLATIONS)}`]
    : shown;
}

function houseLines(house: HouseChange, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const words = WHAT_IF_WORDS[lang];
  const totals = both(house, (verdict: Verdict) =>
    isLegal(verdict) ? String(verdict.sheet.total) : paint.red(words.illegal),
  );
  const place = isMoved(house) ? `, ${words.place(arrow(both(house, (verdict) => String(verdict.place))))}` : '';
  return [
    `  ${paint.bold(printable(house.after.plan.player))}: ${totals.before === totals.after ? words.still(totals.after) : arrow(totals)}${place}`,
    ...violationLines(house, ctx),
    ...house.lines.flatMap((change) => {
      const points = arrow(both(change, (line) => padded(pointsText(pointsOf(line), ctx), 2, 'right')));
      const why = change.after ? whyOf(change.after.reason, lang) : words.noLine;
      return indented(`${points}  `, `${titleOf(change, ctx)}: ${why}`, ctx);
    }),
  ];
}

function winnerLines({ winners, hasOtherWinners }: TableChange, { lang, paint, width }: RenderContext): string[] {
  const words = WHAT_IF_WORDS[lang];
  const names = both(winners, (players) => players.map(printable));
  const call = hasOtherWinners
    ? words.winner(arrow(both(names, (players) => players.join(', ') || words.nobody)))
    : words.sameWinner(names.after);
  if (!hasOtherWinners && names.after.length === 0) return [];
  return wrapped(call, width - 2).map((line) => `  ${hasOtherWinners ? paint.yellow.bold(line) : paint.dim(line)}`);
}

/** Nothing for a table where nothing changes. */
export function tableChangeLines(title: string, change: TableChange, ctx: RenderContext): string[] {
  if (!change.isChanged) return [];
  const { lang, paint } = ctx;
  const rules = both(itemAt(change.houses, 0), ({ plan }) => plan.rules);
  const names = both(rules, (own) => rulesName(own, lang));
  return [
    paint.bold(printable(title)) +
      paint.dim(` · ${isSameRules(rules.before, rules.after) ? names.after : arrow(names)}`),
    ...change.houses.filter(isWorthShowing).flatMap((house) => houseLines(house, ctx)),
    ...winnerLines(change, ctx),
  ];
}

/** Adds up a run's tables, which are not kept. */
export class WhatIfSummary {
  private readonly counts = { all: 0, changed: 0, otherWinners: 0, illegalHouses: 0, legalHouses: 0 };
  private readonly lines = new Map<string, { houses: number; points: number }>();

  constructor(private readonly ctx: RenderContext) {}

  add({ houses, winners, hasOtherWinners, isChanged }: TableChange): void {
    const { counts } = this;
    counts.all++;
    counts.changed += Number(isChanged);
    counts.otherWinners += Number(hasOtherWinners && winners.before.length > 0 && winners.after.length > 0);
    for (const { before, after, lines } of houses) {
      if (before.status !== after.status) counts[isLegal(after) ? 'legalHouses' : 'illegalHouses']++;
      for (const change of lines.filter(isSettled)) {
        const title = titleOf(change, this.ctx);
        const { houses: count, points } = this.lines.get(title) ?? { houses: 0, points: 0 };
        const gain = Number(pointsOf(change.after)) - Number(pointsOf(change.before));
        this.lines.set(title, { houses: count + 1, points: points + gain });
      }
    }
  }

  /** Of a single table, the details have said it all. */
  text(): string[] {
    const { counts, ctx } = this;
    const words = WHAT_IF_WORDS[ctx.lang];
    if (counts.all === 0 || (counts.all === 1 && counts.changed === 1)) return [];
    const sorts = (['otherWinners', 'illegalHouses', 'legalHouses'] as const).filter((sort) => counts[sort] > 0);
    const lines = [...this.lines].sort(([, one], [, other]) => other.houses - one.houses);
    return [
      ctx.paint.bold(words.tables(counts.changed, counts.all)),
      ...table([
        ...sorts.map((sort) => [`  ${words[sort]}`, String(counts[sort])]),
        ...lines.map(([title, { houses, points }]) => [`  ${title}`, words.line(houses, signed(points))]),
      ]),
    ];
  }
}
