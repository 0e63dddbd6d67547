import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, flowed, hanging, padded, paragraphs, table, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { drawHouse, drawingLegend } from '../art/house.terminal.js';
import { pointsText, sheetLines } from '../check/terminal.js';
import { REPORT_WORDS } from '../check/words.js';
import type { House } from '../rules/house.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import { builtRooms, type Plan, type PlanWithDoors, piecesOf } from '../rules/plan.js';
import { scoreHouse } from '../rules/scoring.js';
import { lineTitle, whyOf } from '../rules/scoring.words.js';
import { anyLegalDoors } from '../solver/doors.js';
import { graveFlawsOf } from '../solver/flaws.js';
import { asBuilt, type Solution, type SolverProgress } from '../solver/solve.js';
import { ruleAgainst, type SolveResult, solveJson, whyNone } from './model.js';
import { FLAWS, SOLVE_WORDS } from './words.js';

const GAP = 2;
const CELL_WIDTHS = [6, 4, 2];
const NARROWEST_REASON = 24;

/** What the solver found for a player's plan. */
export interface Comparison
  extends Pick<SolverProgress, 'bound' | 'proven'>,
    Partial<Pick<SolverProgress, 'isSmallest' | 'given'>> {
  readonly plan: Plan;
  readonly rivals: readonly House[];
  readonly best: Solution;
}

interface CaptionedPlan {
  readonly plan: PlanWithDoors;
  readonly caption: readonly string[];
}

function captionedSolution(title: string, { house, total }: Solution, { lang, paint }: RenderContext): CaptionedPlan {
  return { plan: house.plan, caption: [paint.bold(title), SOLVE_WORDS[lang].score(total, house.perimeter)] };
}

function captionedAsBuilt(plan: Plan, built: Solution | undefined, ctx: RenderContext): CaptionedPlan {
  const words = SOLVE_WORDS[ctx.lang];
  if (built) return captionedSolution(words.asBuilt, built, ctx);
  const caption = [ctx.paint.bold(words.asBuilt), ctx.paint.red(words.illegal)];
  return { plan: { ...plan, doors: plan.doors ?? anyLegalDoors(plan) }, caption };
}

/** At one scale, the largest at which they fit beside each other. In a narrow window they go one under the other. */
function drawings(exhibits: readonly CaptionedPlan[], ctx: RenderContext): string[] {
  const share = { ...ctx, width: Math.floor((ctx.width + GAP) / exhibits.length) - GAP };
  const drawnAt = (cellWidth: number | undefined, within: RenderContext): string[][] =>
    exhibits.map(({ plan, caption }) => [...caption, '', ...drawHouse(plan, within, cellWidth ? { cellWidth } : {})]);
  const beside = CELL_WIDTHS.map((cellWidth) => drawnAt(cellWidth, share)).find(
    (blocks) => blocks.reduce((width, block) => width + GAP + widestOf(block), -GAP) <= ctx.width,
  );
  return flowed(beside ?? drawnAt(undefined, ctx), ctx.width, GAP);
}

/** The lines that the two houses score differently, each with the best house's reason. */
function differences(built: Solution, best: Solution, rivals: readonly House[], ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const before = scoreHouse(built.house, rivals).lines;
  const changes = scoreHouse(best.house, rivals)
    .lines.map((line, index) => ({ line, was: itemAt(before, index).points }))
    .filter(({ line, was }) => line.points !== was);
  if (changes.length === 0) return [];
  const { columns } = SOLVE_WORDS[lang];
  const leads = table(
    [
      [paint.dim(columns.built), paint.dim(columns.best)],
      ...changes.map(({ line, was }) => [pointsText(was, ctx), pointsText(line.points, ctx), lineTitle(line, lang)]),
      [built.total, best.total, REPORT_WORDS[lang].total].map((cell) => paint.bold(cell)),
    ],
    ['right', 'right'],
  );
  const leadWidth = widestOf(leads) + 2;
  return leads.flatMap((lead, row) => {
    const reason = changes[row - 1]?.line.reason;
    const why = reason ? wrapped(whyOf(reason, lang), Math.max(NARROWEST_REASON, ctx.width - leadWidth)) : [''];
    return hanging(padded(lead, leadWidth), why);
  });
}

function conclusion(
  { plan, best, bound, proven, isSmallest }: Comparison,
  built: Solution | undefined,
  ctx: RenderContext,
): string[] {
  const { lang, paint, width } = ctx;
  const words = SOLVE_WORDS[lang];
  const leftOver = piecesOf(plan).filter(({ id }) => !best.house.plan.rooms.some((room) => room.id === id));
  const remarks = [
    built && (best.total > built.total ? words.gain(best.total - built.total) : words.noGain),
    leftOver.length > 0 && words.leftOver(leftOver.map(({ id }) => printable(id))),
    Object.keys(plan.judged).length > 0 && words.verdictsKept,
  ];
  const [style, verdict] = proven ? [paint.green, `✓ ${words.proven(bound)}`] : [paint.yellow, words.unproven(bound)];
  return [
    ...remarks.flatMap((remark) => (remark ? wrapped(remark, width) : [])),
    ...wrapped(verdict, width).map((line) => style(line)),
    ...(isSmallest ? wrapped(`✓ ${words.smallest(best.house.perimeter)}`, width).map((line) => style(line)) : []),
  ];
}

/** A player's house and the best one side by side, the lines that differ, and whether the best is proven. */
function comparisonLines(comparison: Comparison, ctx: RenderContext): string[] {
  const { plan, rivals, best, proven } = comparison;
  const words = SOLVE_WORDS[ctx.lang];
  const built = comparison.given ?? asBuilt(plan, rivals);
  const exhibits = [
    ...(builtRooms(plan).length > 0 ? [captionedAsBuilt(plan, built, ctx)] : []),
    captionedSolution(proven ? words.best : words.bestSoFar, best, ctx),
  ];
  return paragraphs(
    [...drawings(exhibits, ctx), ...drawingLegend(best.house.plan, ctx)],
    built ? differences(built, best, rivals, ctx) : sheetLines(scoreHouse(best.house, rivals), ctx),
    conclusion(comparison, built, ctx),
  );
}

const PLAYER_WIDTH = 14;

/** What the house does that a person would not, and the house rules against it. */
function flawLines(house: House, isPolished: boolean, { lang, width }: RenderContext): string[] {
  const words = SOLVE_WORDS[lang];
  const items = graveFlawsOf(house).flatMap((flaw) => {
    const { what, remedy } = FLAWS[lang][flaw.code];
    const rule = ruleAgainst(flaw, house.plan);
    return hanging(
      '• ',
      wrapped([what(printable(flaw.room.id)), ...(rule ? [remedy(rule)] : [])].join(' '), width - 2),
    );
  });
  return items.length === 0 ? [] : [...wrapped(isPolished ? words.flawsForPoints : words.flaws, width), ...items];
}

export function solveReport(result: SolveResult, ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const { file, plan, best, proven, finished } = result;
  const heading = [
    paint.bold(printable(plan.player)) + paint.dim(` · ${VARIANT_NAMES[lang][plan.variant]} · ${printable(file)}`),
    ...wrapped(rulesLine(plan.rules, lang), width).map((line) => paint.dim(line)),
  ];
  if (!best)
    return paragraphs(
      heading,
      wrapped(`✗ ${whyNone(result, lang).message}`, width).map((line) => paint.red(line)),
    );
  const body = [
    ...comparisonLines({ ...result, best }, ctx),
    ...(proven || finished ? [] : [SOLVE_WORDS[lang].moreTime]),
  ];
  return paragraphs(heading, body, flawLines(best.house, finished, ctx));
}

export function progressLine(
  { best, bound, proven }: SolverProgress,
  milliseconds: number,
  ctx: RenderContext,
): string {
  const words = SOLVE_WORDS[ctx.lang];
  const seconds = (milliseconds / 1000).toFixed(1);
  return clipped(proven ? words.tidying(seconds, bound) : words.progress(seconds, best?.total, bound), ctx.width - 1);
}

/** A row for each of many files, printed as it comes. */
export class SolveRows {
  private readonly fileWidth: number;

  constructor(
    files: readonly string[],
    private readonly ctx: RenderContext,
  ) {
    this.fileWidth = widestOf([SOLVE_WORDS[ctx.lang].columns.file, ...files.map(printable)]);
  }

  heading(): string {
    const { file, player, built, best, bound } = SOLVE_WORDS[this.ctx.lang].columns;
    return this.ctx.paint.dim(this.line(file, player, [built, best, bound], ''));
  }

  row(result: SolveResult): string {
    const { lang, paint } = this.ctx;
    const { states } = SOLVE_WORDS[lang];
    const { file, player, status, builtTotal, total, bound, proven } = solveJson(result, undefined, lang);
    const state =
      status !== 'solved'
        ? paint.red(states[status])
        : proven
          ? paint.green(states.proven)
          : paint.yellow(states.unproven);
    const figures = [builtTotal, total, bound].map((figure) => String(figure ?? '–'));
    return this.line(printable(file), printable(player), figures, state);
  }

  private line(file: string, player: string, figures: readonly string[], state: string): string {
    const name = padded(clipped(player, PLAYER_WIDTH), PLAYER_WIDTH);
    const cells = [padded(file, this.fileWidth), name, ...figures.map((figure) => padded(figure, 7, 'right')), state];
    return cells.join('  ').trimEnd();
  }
}
