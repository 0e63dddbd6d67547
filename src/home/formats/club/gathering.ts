import { groupedBy, itemAt } from '../../../engine/lists.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/plan.js';
import type { HomeWarning, MissingPlan } from '../faults.js';
import { missingPlanFinder } from './absentees.js';
import { SeparatePlan } from './candidate.js';
import type { FileSummary } from './label.js';
import { type FileRef, type FileSource, nameOf } from './shelf.js';
import { splitTableWarnings, tableWarnings } from './table-doubts.js';
import { dateOfTable, gameKeyOf, type PlanGroup, tablesOf } from './tables.js';

/** The files of one table. */
export interface TableFiles {
  /** Undefined for a file that stands alone. */
  readonly game: string | null | undefined;
  readonly files: readonly FileRef[];
  readonly date?: string | null;
  readonly missingPlan?: MissingPlan | undefined;
  /** By the index of the file. */
  readonly warnings?: readonly (readonly HomeWarning[])[];
}

export interface Grouping {
  /** In the order of their first files. */
  readonly tables: readonly TableFiles[];
  readonly mightHaveBeens: number;
}

/** `always` skips the solver's houses; `beside-real` seats one whose player has no real house in its game. */
export type SkipSolved = 'always' | 'beside-real';

/** Those of the solver's houses whose player has a real one in the same game. */
function besideReal(solved: readonly FileSummary[], labels: readonly FileSummary[]): Set<FileSummary> {
  const real = groupedBy(solved.length > 0 ? labels.filter((label) => !label.isMightHaveBeen) : [], gameKeyOf);
  const isRealOf = (own: FileSummary, { players, date }: FileSummary): boolean =>
    players.includes(itemAt(own.players, 0)) && (!date || !own.date || date === own.date);
  return new Set(solved.filter((own) => real.get(gameKeyOf(own))?.some((other) => isRealOf(own, other))));
}

function misplacedAmong(unknown: readonly FileSummary[], labels: readonly FileSummary[]): FileSummary[] {
  const named = unknown.filter(({ likelyGame }) => likelyGame !== null);
  const plans = named.length > 0 ? labels.filter(({ kind }) => kind === 'plan') : [];
  const places = new Set(plans.map((plan) => `${plan.folder}\0${gameKeyOf(plan)}`));
  return named.filter(({ folder, likelyGame }) => !places.has(`${folder}\0${gameKeyOf({ game: likelyGame })}`));
}

/** A broken file's own errors come before the table that waits for it. */
function causesFirst(tables: readonly TableFiles[]): TableFiles[] {
  const byName = new Map(
    tables.filter(({ game }) => game === undefined).map((own) => [nameOf(itemAt(own.files, 0)), own]),
  );
  return [...new Set(tables.flatMap((table) => [byName.get(table.missingPlan?.other ?? '') ?? table, table]))];
}

/** Sorts a batch's files into tables. Which plans sit together does not depend on their order. */
export function groupIntoTables(labels: readonly FileSummary[], shelf: FileSource, skipping: SkipSolved): Grouping {
  const solved = labels.filter(({ kind, isMightHaveBeen }) => kind === 'plan' && isMightHaveBeen);
  const redundant = besideReal(solved, labels);
  const skipped = skipping === 'always' ? new Set(solved) : redundant;
  const tables = tablesOf(
    labels.flatMap((label, index) =>
      label.kind === 'plan' && !skipped.has(label) ? new SeparatePlan(label, index, shelf) : [],
    ),
  );
  const isSeatable = ({ length }: PlanGroup): boolean => length >= MIN_PLAYERS && length <= MAX_PLAYERS;
  const seatable = tables.filter(isSeatable);
  const unknown = labels.filter(({ kind }) => kind === 'unknown');
  const absenteeOf = missingPlanFinder({
    unknown,
    misplaced: misplacedAmong(unknown, labels),
    alone: tables.filter(({ length }) => length < MIN_PLAYERS).flat(),
    mightHaveBeens: [...skipped].filter((label) => !redundant.has(label)),
  });
  const doubts = groupedBy([...seatable.flatMap(tableWarnings), ...splitTableWarnings(seatable)], ([plan]) => plan);

  const byFirstFile = new Map(tables.map((table) => [itemAt(table, 0).index, table]));
  const gatherings = labels.flatMap(({ kind, file, game, date }, index): TableFiles | [] => {
    if (kind !== 'plan') return { game: undefined, files: [file], date };
    const table = byFirstFile.get(index);
    if (table === undefined) return [];
    return {
      game,
      files: table.map(({ label }) => label.file),
      date: dateOfTable(table),
      missingPlan: isSeatable(table) ? absenteeOf(table) : undefined,
      warnings: table.map((plan) => doubts.get(plan)?.map(([, warning]) => warning) ?? []),
    };
  });
  return { tables: causesFirst(gatherings), mightHaveBeens: skipped.size };
}
