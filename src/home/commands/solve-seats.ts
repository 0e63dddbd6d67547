import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { nameKey } from '../../engine/spelling.js';
import { readJsonFile } from '../../platform/cli/batch.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../../shared/json/file.js';
import { printable } from '../../shared/text/grammar.js';
import { EXIT, exitWith } from '../../terminal/exit.js';
import { reportUnreadable, tell, warnAbout } from '../../terminal/messages.js';
import type { PlanInFile, ReadFile } from '../formats/read-plan.js';
import type { House } from '../rules/house.js';
import type { HouseRules } from '../rules/house-rules.js';
import { checkHouse } from '../rules/legality.js';
import type { Plan } from '../rules/plan.js';
import { anyLegalDoors } from '../solver/doors.js';
import { type Gathering, openTable } from '../tables/command.js';
import { errorNotices, warningNotices } from '../views/notices.js';
import { SOLVE_WORDS } from '../words/solve.js';
import { openPlan } from './open-plan.js';

// Whose house `home solve` rebuilds, and against whom.

export interface SeatToSolve extends ReadFile, PlanInFile {
  readonly rivals: readonly House[];
}

interface SeatOptions {
  readonly player: string | undefined;
  /** In place of the files' own. */
  readonly rules: HouseRules | undefined;
  readonly lang: Language;
  readonly json: boolean;
}

function refuse(file: JsonFile, errors: readonly Diagnostic[], { lang, json }: SeatOptions): undefined {
  reportUnreadable(file.name, errors, { lang, json, meta: metaOf(file) });
  return undefined;
}

async function filesOf(table: Gathering, asked: SeatOptions): Promise<readonly ReadFile[] | undefined> {
  const first = itemAt(table.files, 0);
  const file = typeof first === 'string' ? await readJsonFile(first) : first;
  if (table.files.length === 1) {
    // Where the rooms stand does not matter, so neither does a missing entrance.
    const opened = openPlan(file, { isDraft: true, rules: asked.rules });
    if (opened.ok) return [{ file, contents: opened.value }];
    return refuse(file, errorNotices(file, opened.problems, asked.lang), asked);
  }
  const seating = openTable(table, asked.lang, (bad, errors) => refuse(bad, errors, asked), { rules: asked.rules });
  if ('seated' in seating) return seating.seated;
  return seating.errors.length > 0 ? refuse(file, seating.errors, asked) : undefined;
}

/** While any is illegal the table has no scores, and as in `home score` the house stands alone. */
function rivalsOf(plans: readonly Plan[], lang: Language): House[] {
  const houses = plans.map((plan, index) => {
    // Nothing that houses are compared by depends on their doors, so the best ones are not waited for.
    const checked = checkHouse({ ...plan, doors: plan.doors ?? anyLegalDoors(plan) }, plans.slice(0, index));
    return checked.ok ? checked.value : undefined;
  });
  if (houses.every((house) => house !== undefined)) return houses;
  const illegal = plans.filter((_, index) => houses[index] === undefined);
  tell(SOLVE_WORDS[lang].illegalRivals(illegal.map(({ player }) => printable(player))), lang);
  exitWith(EXIT.refused);
  return [];
}

function playerNotice(
  typed: string | undefined,
  matches: number,
  players: readonly string[],
  lang: Language,
): Diagnostic {
  const words = SOLVE_WORDS[lang];
  if (typed === undefined) return { code: 'player-needed', message: words.playerNeeded(players) };
  if (matches === 0) return { code: 'unknown-player', message: words.unknownPlayer(typed, players) };
  return { code: 'ambiguous-player', message: words.sharedName(typed) };
}

/** Undefined once it has been said why there is nothing to solve. */
export async function seatAt(table: Gathering, asked: SeatOptions): Promise<SeatToSolve | undefined> {
  const { player, lang } = asked;
  const files = await filesOf(table, asked);
  if (files === undefined) return undefined;
  const houses = files.flatMap((read) => read.contents.houses.map((house) => ({ ...read, ...house })));
  const matches = houses.filter(({ plan }) => player === undefined || nameKey(plan.player) === nameKey(player));
  const [own] = matches;
  if (own === undefined || matches.length > 1) {
    const players = houses.map(({ plan }) => plan.player);
    return refuse(itemAt(files, 0).file, [playerNotice(player, matches.length, players, lang)], asked);
  }
  for (const { file, contents } of files) warnAbout(file.name, warningNotices(file, contents.warnings, lang), lang);
  const others = houses.filter((house) => house !== own).map(({ plan }) => plan);
  return { ...own, rivals: rivalsOf(others, lang) };
}
