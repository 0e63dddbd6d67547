import { printable } from '../../shared/text/grammar.js';
import { clipped, hanging, padded, paragraphs, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { House } from '../rules/house.js';
import type { SolverProgress } from '../solver/solve.js';
import { graveFlawsOf } from '../solver/taste.js';
import { rulesLine } from '../words/house-rules.js';
import { VARIANT_NAMES } from '../words/names.js';
import { FLAWS, SOLVE_WORDS } from '../words/solve.js';
import { comparisonLines } from './solve-comparison.js';
import { ruleAgainst, type SolveResult, solveJson, whyNone } from './solve-json.js';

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

export function solveReport(result: SolveResult, look: RenderContext): string[] {
  const { lang, paint, width } = look;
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
    ...comparisonLines({ ...result, best }, look),
    ...(proven || finished ? [] : [SOLVE_WORDS[lang].moreTime]),
  ];
  return paragraphs(heading, body, flawLines(best.house, finished, look));
}

export function progressLine(
  { best, bound, proven }: SolverProgress,
  milliseconds: number,
  look: RenderContext,
): string {
  const words = SOLVE_WORDS[look.lang];
  const seconds = (milliseconds / 1000).toFixed(1);
  return clipped(proven ? words.tidying(seconds, bound) : words.progress(seconds, best?.total, bound), look.width - 1);
}

/** A row for each of many files, printed as it comes. */
export class SolveRows {
  private readonly fileWidth: number;

  constructor(
    files: readonly string[],
    private readonly look: RenderContext,
  ) {
    this.fileWidth = widestOf([SOLVE_WORDS[look.lang].columns.file, ...files.map(printable)]);
  }

  heading(): string {
    const { file, player, built, best, bound } = SOLVE_WORDS[this.look.lang].columns;
    return this.look.paint.dim(this.line(file, player, [built, best, bound], ''));
  }

  row(result: SolveResult): string {
    const { lang, paint } = this.look;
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
