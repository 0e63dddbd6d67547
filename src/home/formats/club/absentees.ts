import { groupedBy, itemAt } from '../../../engine/lists.js';
import { MAX_PLAYERS } from '../../rules/plan.js';
import type { MissingPlan } from '../faults.js';
import type { SeparatePlan } from './candidate.js';
import type { FileSummary } from './label.js';
import { nameOf } from './shelf.js';
import { dateOfTable, folderOf, gameKeyOf, type PlanGroup } from './tables.js';

/** The files that sit at no table. */
interface UngroupedFiles {
  readonly unknown: readonly FileSummary[];
  /** Those of them that seem to name a game which has no plan in their own folder. */
  readonly misplaced: readonly FileSummary[];
  readonly alone: readonly SeparatePlan[];
  /** Those whose player has no real house. */
  readonly mightHaveBeens: readonly FileSummary[];
}

/** Finds a file that may be a table's missing plan. Without it the others' points and places would be wrong. */
export function missingPlanFinder({
  unknown,
  misplaced,
  alone,
  mightHaveBeens,
}: UngroupedFiles): (table: PlanGroup) => MissingPlan | undefined {
  const unknownIn = groupedBy(unknown, ({ folder }) => folder);
  const misplacedOf = groupedBy(misplaced, ({ likelyGame }) => gameKeyOf({ game: likelyGame }));
  const aloneIn = groupedBy(alone, folderOf);
  const aloneOf = groupedBy(alone, ({ label }) => gameKeyOf(label));
  const solvedOf = groupedBy(mightHaveBeens, gameKeyOf);

  return (table) => {
    if (table.length >= MAX_PLAYERS) return undefined;
    const first = itemAt(table, 0);
    const [game, date, folder] = [gameKeyOf(first.label), dateOfTable(table), folderOf(first)];
    // Where each player keeps their own plans, the missing one may lie anywhere.
    const isSpread = table.some((plan) => folderOf(plan) !== folder);
    const broken = isSpread || game === null ? unknown[0] : (unknownIn.get(folder) ?? misplacedOf.get(game))?.[0];
    if (broken) return { other: nameOf(broken.file), why: 'unknown-game' };

    const hasNoSeat = ({ players }: FileSummary): boolean => !table.some(({ player }) => players.includes(player));
    const isThatDay = (label: FileSummary): boolean => label.date === null || date === null || label.date === date;
    const isDue = (label: FileSummary): boolean => hasNoSeat(label) && isThatDay(label);
    const agrees = ({ fingerprints: own }: SeparatePlan): boolean => !own || own.game === first.fingerprints?.game;
    const near = isSpread ? alone : (aloneIn.get(folder) ?? []);
    // One slip may have parted it from the table: in its game or its date, or else in its family or rules.
    const astray =
      near.find(
        (plan) => hasNoSeat(plan.label) && (isThatDay(plan.label) || gameKeyOf(plan.label) === game) && agrees(plan),
      ) ?? aloneOf.get(game)?.find(({ label }) => isDue(label));
    if (astray) return { other: astray.name, why: 'alone' };
    const solved = game === null ? undefined : solvedOf.get(game)?.find(isDue);
    return solved && { other: nameOf(solved.file), why: 'might-have-been' };
  };
}
