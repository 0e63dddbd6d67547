import type { Language } from '../../engine/language.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { say } from '../../shared/text/grammar.js';
import { isStandardSet } from '../content/sets.js';
import type { HomeFile } from '../formats/read-plan.js';
import { planJson } from '../formats/write-plan.js';
import type { House } from '../rules/house.js';
import { changesIn, type RuleChanges } from '../rules/house-rules.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import type { Plan } from '../rules/plan.js';
import { type GraveFlaw, graveFlawsOf, RULE_AGAINST_FLAW } from '../solver/flaws.js';
import { NO_HOUSE, type SolverProgress, whyNoHouse } from '../solver/solve.js';
import { OBSTACLES, SOLVE_WORDS } from './words.js';

/** How the search for one plan ended. */
export interface SolveResult extends SolverProgress {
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
  readonly rules: RuleChanges;
  readonly status: Status;
  readonly total: number | null;
  readonly bound: number | null;
  readonly proven: boolean;
  readonly finished: boolean;
  readonly perimeter: number | null;
  /** It is proven that no house with the best total has a smaller perimeter. */
  readonly perimeterProven: boolean;
  /** The total of the house as built; null when that is illegal. */
  readonly builtTotal: number | null;
  readonly rivals: readonly string[];
  /** What a person would not build, each with the house rule against it, if one is not in force already. */
  readonly flaws: readonly { readonly code: string; readonly room: string; readonly rule: string | null }[];
  readonly reason: Why | null;
  readonly plan: unknown;
  readonly meta?: JsonObject | undefined;
}

function statusOf({ best, bound }: SolverProgress): Status {
  return best ? 'solved' : bound === NO_HOUSE ? 'impossible' : 'timed-out';
}

export function whyNone(result: SolverProgress & Pick<SolveResult, 'plan' | 'rivals'>, lang: Language): Why {
  const words = SOLVE_WORDS[lang];
  if (statusOf(result) === 'timed-out') return { code: 'timed-out', message: words.timedOut };
  const obstacle = whyNoHouse(result.plan, result.rivals);
  const [code, cause] =
    obstacle.code === 'broken-rule'
      ? [obstacle.violation.code, say(VIOLATIONS[lang], obstacle.violation)]
      : [obstacle.code, say(OBSTACLES[lang], obstacle)];
  return { code, message: `${words.impossible}\n${cause}` };
}

/** As `--rules` takes it. */
export function ruleAgainst({ code }: GraveFlaw, { rules }: Plan): string | null {
  const remedy = RULE_AGAINST_FLAW[code];
  return remedy && rules[remedy[0]] !== remedy[1] ? remedy.join('=') : null;
}

/** A set file is named by `setPath`, from where the plan is saved. A plan that is only printed carries its set. */
export function solvedPlanJson(
  plan: Plan,
  { game, date, id, set }: HomeFile,
  meta: JsonObject | undefined,
  setPath?: string,
): unknown {
  const isOwnSet = set.name !== undefined && !isStandardSet(set.name);
  return {
    ...planJson(plan, { game, date, id, set: isOwnSet ? { ...set, name: setPath } : set }),
    mightHaveBeen: true,
    meta,
  };
}

/** `plan` is the best house as a plan file. */
export function solveJson(result: SolveResult, plan: unknown, lang: Language): SolveJson {
  const { file, best, bound, proven, isSmallest, given, finished, rivals, meta } = result;
  const why = best ? undefined : whyNone(result, lang);
  const flaws = best ? graveFlawsOf(best.house) : [];
  return {
    file,
    player: result.plan.player,
    rules: changesIn(result.plan.rules),
    status: statusOf(result),
    total: best?.total ?? null,
    bound: bound === NO_HOUSE ? null : bound,
    proven,
    finished,
    perimeter: best?.house.perimeter ?? null,
    perimeterProven: isSmallest,
    builtTotal: given?.total ?? null,
    rivals: rivals.map((rival) => rival.plan.player),
    flaws: flaws.map((flaw) => ({ code: flaw.code, room: flaw.room.id, rule: ruleAgainst(flaw, result.plan) })),
    reason: why ? { code: why.code, message: why.message.replaceAll('\n', ' ') } : null,
    plan: plan ?? null,
    meta,
  };
}
