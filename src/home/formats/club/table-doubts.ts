import { groupedBy, itemAt } from '../../../engine/lists.js';
import { memoize } from '../../../engine/memory.js';
import { nameKey, nearest } from '../../../engine/spelling.js';
import { MIN_PLAYERS } from '../../rules/plan.js';
import type { HomeWarning } from '../faults.js';
import type { SeparatePlan } from './candidate.js';
import { dateOfTable, fitTogether, folderOf, type PlanGroup, spellingOf } from './tables.js';

/** Bounds the comparing of all pairs. */
const MOST_TABLES_COMPARED = 50;

/** Warnings by the plan that they are shown with. */
type PlanWarnings = (readonly [SeparatePlan, HomeWarning])[];

const gameOf = (table: PlanGroup): string | null => itemAt(table, 0).label.game;

/** Numbers and single letters are how the tables of one evening differ on purpose. */
const numberingOf = memoize((game) => String(nameKey(game).match(/\d+|(?<!\p{L})(\p{L}|[ivx]+)(?!\p{L})/gu)));

function mayBeOneName(one: string | null, other: string | null): boolean {
  if (one === null || other === null) return one !== other;
  return numberingOf(one) === numberingOf(other) && nearest(one, [other]) !== undefined;
}

function mayBeOneTable(one: PlanGroup, other: PlanGroup): boolean {
  if (!mayBeOneName(gameOf(one), gameOf(other))) return false;
  const dates = new Set([dateOfTable(one), dateOfTable(other)]);
  return (dates.size === 1 || dates.has(null)) && fitTogether([...one, ...other]);
}

/** A slip in the `game` or `date` of two plans parts a table into two that both look whole. */
export function splitTableWarnings(tables: readonly PlanGroup[]): PlanWarnings {
  const doubtAt = (table: PlanGroup, twin: PlanGroup): PlanWarnings[number] => [
    itemAt(table, 0),
    { code: 'near-games', other: itemAt(twin, 0).name, path: ['game'] },
  ];
  return [...groupedBy(tables, (table) => folderOf(itemAt(table, 0))).values()].flatMap((folder) =>
    folder.flatMap((table, index) => {
      const twin = folder
        .slice(Math.max(0, index - MOST_TABLES_COMPARED), index)
        .find((other) => mayBeOneTable(table, other));
      return twin ? [doubtAt(table, twin), doubtAt(twin, table)] : [];
    }),
  );
}

export function tableWarnings(table: PlanGroup): PlanWarnings {
  const game = gameOf(table);
  const doubts: PlanWarnings = table.flatMap((plan) =>
    plan.copies.map((copy) => [plan, { code: 'copied-plan', copy }] as const),
  );
  const spellings = [...groupedBy(table, spellingOf).values()];
  if (spellings.length > 1) {
    const rarest = spellings.toSorted((one, other) => one.length - other.length).flat();
    const names = spellings.map((alike) => String(gameOf(alike)));
    doubts.push([itemAt(rarest, 0), { code: 'game-spellings', names, path: ['game'] }]);
  }
  const folders = [...groupedBy(table, folderOf).values()];
  const isOneDay = table.every(({ label }) => label.date !== null);
  const mayBeTwo = game === null || (!isOneDay && folders.every(({ length }) => length >= MIN_PLAYERS));
  if (folders.length > 1 && mayBeTwo) doubts.push([itemAt(table, 0), { code: 'several-folders', game }]);
  for (const plan of table.filter(({ label }) => label.isNameless)) {
    const twin = table.find(({ houseKey }) => houseKey === plan.houseKey) as SeparatePlan;
    if (twin !== plan) doubts.push([plan, { code: 'same-house', other: twin.name }]);
  }
  return doubts;
}
