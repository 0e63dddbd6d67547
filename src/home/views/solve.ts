import type { JsonObject } from '../../common/formats/json.js';
import { clipped, padded, paragraphs, widestOf, wrapped } from '../../common/views/layout.js';
import type { Look } from '../../common/views/look.js';
import { say } from '../../common/words/catalogue.js';
import { printable } from '../../common/words/grammar.js';
import type { Language } from '../../engine/language.js';
import type { House } from '../rules/house.js';
import type { Plan } from '../rules/plan.js';
import { whyNoHouse } from '../solver/obstacles.js';
import { asBuilt, NO_HOUSE, type Progress } from '../solver/solve.js';
import { VARIANT_NAMES } from '../words/names.js';
import { OBSTACLES, SOLVE_WORDS } from '../words/solve.js';
import { VIOLATIONS } from '../words/violations.js';
import { comparisonLines } from './solve-comparison.js';

const PLAYER_WIDTH = 14;

/** How the search for one plan ended. */
export interface SolveResult extends Progress {
  readonly file: string;
  readonly meta: JsonObject | undefined;
  readonly plan: Plan;
  readonly rivals: readonly House[];
  /** It ended by itself, not by the clock or Ctrl-C. */
  readonly finished: boolean;
}

type Status = 'solved' | 'impossible' | 'timed-out';

interface Why {
  readonly code: string;
  readonly message: string;
}

export interface SolveJson {
  readonly file: string;
  readonly player: string;
  readonly status: Status;
  readonly total: number | null;
  readonly bound: number | null;
  readonly proven: boolean;
  readonly finished: boolean;
  readonly perimeter: number | null;
  /** The total of the house as built; null when that is illegal. */
  readonly builtTotal: number | null;
  readonly rivals: readonly string[];
  readonly reason: Why | null;
  readonly plan: unknown;
  readonly meta?: JsonObject | undefined;
}

function statusOf({ best, bound }: Progress): Status {
  return best ? 'solved' : bound === NO_HOUSE ? 'impossible' : 'timed-out';
}

function whyNone(result: SolveResult, lang: Language): Why {
  const words = SOLVE_WORDS[lang];
  if (statusOf(result) === 'timed-out') return { code: 'timed-out', message: words.timedOut };
  const obstacle = whyNoHouse(result.plan, result.rivals);
  const [code, cause] =
    obstacle.code === 'broken-rule'
      ? [obstacle.violation.code, say(VIOLATIONS[lang], obstacle.violation)]
      : [obstacle.code, say(OBSTACLES[lang], obstacle)];
  return { code, message: `${words.impossible}\n${cause}` };
}

/** `plan` is the best house as a plan file. */
export function solveJson(result: SolveResult, plan: unknown, lang: Language): SolveJson {
  const { file, best, bound, proven, finished, rivals, meta } = result;
  const why = best ? undefined : whyNone(result, lang);
  return {
    file,
    player: result.plan.player,
    status: statusOf(result),
    total: best?.total ?? null,
    bound: bound === NO_HOUSE ? null : bound,
    proven,
    finished,
    perimeter: best?.house.perimeter ?? null,
    builtTotal: asBuilt(result.plan, rivals)?.total ?? null,
    rivals: rivals.map((rival) => rival.plan.player),
    reason: why ? { code: why.code, message: why.message.replaceAll('\n', ' ') } : null,
    plan: plan ?? null,
    meta,
  };
}

export function solveReport(result: SolveResult, look: Look): string[] {
  const { lang, paint, width } = look;
  const { file, plan, best, proven, finished } = result;
  const heading = paint.bold(printable(plan.player));
  const body = best
    ? [...comparisonLines({ ...result, best }, look), ...(proven || finished ? [] : [SOLVE_WORDS[lang].moreTime])]
    : wrapped(`✗ ${whyNone(result, lang).message}`, width).map((line) => paint.red(line));
  return paragraphs([heading + paint.dim(` · ${VARIANT_NAMES[lang][plan.variant]} · ${printable(file)}`)], body);
}

export function progressLine({ best, bound, proven }: Progress, milliseconds: number, look: Look): string {
  const words = SOLVE_WORDS[look.lang];
  const seconds = (milliseconds / 1000).toFixed(1);
  return clipped(proven ? words.tidying(seconds, bound) : words.progress(seconds, best?.total, bound), look.width - 1);
}

/** A row for each of many files, printed as it comes. */
export class SolveRows {
  private readonly fileWidth: number;

  constructor(
    files: readonly string[],
    private readonly look: Look,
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
