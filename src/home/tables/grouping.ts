import { groupedBy, itemAt } from '../../engine/lists.js';
import { memoize } from '../../engine/memoize.js';
import { nameKey, nearest } from '../../engine/spelling.js';
import { gameKey } from '../../shared/league/season.js';
import { inCodeOrder } from '../../shared/league/standings.js';
import type { HomeWarning, MissingPlan } from '../formats/problems.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { type FileRef, type FileSource, type FileSummary, nameOf, SeparatePlan } from './files.js';

/** What file managers and browsers add to the name of a copy: "ann (1)", "ann - Copy", "ann – kopie (2)", "Copy of ann". */
const COPY_MARK = /^(copy of|kopie)[ _-]+|([ _-]{0,3}\(\d{1,3}\)|[ _-]{1,3}\(?(another )?(copy|kopie)( \d+)?\)?)+$/g;

/** Whose plan it is, as far as a name can tell. */
function ownerOf({ label, player }: SeparatePlan): string {
  return label.isNameless ? player.replace(COPY_MARK, '') : player;
}

function originalFirst(one: SeparatePlan, other: SeparatePlan): number {
  const lacks = ({ label }: SeparatePlan): number => Number(label.date === null) + Number(label.isNameless);
  return lacks(one) - lacks(other) || one.name.length - other.name.length || inCodeOrder(one.name, other.name);
}

/** Keeps the first of each key. */
function withoutRepeats(plans: readonly SeparatePlan[], keyOf: (plan: SeparatePlan) => string): SeparatePlan[] {
  return [...groupedBy(plans, keyOf).values()].map((alike) => {
    const original = itemAt(alike, 0);
    for (const { name, copies } of alike.slice(1)) original.copies.push(name, ...copies);
    return original;
  });
}

/**
 * The plans of one game's name without their copies. Where a player has different houses under that name, the folders
 * may be different games: a plan is then a copy of one elsewhere only if all its folder's plans are.
 */
function withoutCopies(given: readonly SeparatePlan[]): readonly SeparatePlan[] {
  const isPlain = given.every(({ label }) => !label.isNameless) && new Set(given.map(ownerOf)).size === given.length;
  if (isPlain || given.length === 1) return given;
  const identityOf = (plan: SeparatePlan): string => plan.houseKey + ownerOf(plan);
  const files = withoutRepeats(
    given.toSorted(originalFirst),
    (plan) => plan.shelf.realPathOf(plan.name) + plan.houseKey,
  );
  const plans = withoutRepeats(files, (plan) => `${plan.label.folder}\0${identityOf(plan)}`);
  const twins = groupedBy(plans, identityOf);
  const isOneGame = twins.size === new Set(plans.map(ownerOf)).size;
  const kept = new Set(isOneGame ? withoutRepeats(plans, identityOf) : plans);
  const originalOf = (plan: SeparatePlan): SeparatePlan | undefined =>
    twins.get(identityOf(plan))?.find((twin) => twin !== plan && kept.has(twin));
  const folders = [...groupedBy(kept, ({ label }) => label.folder).values()].reverse();
  for (const folder of folders.sort((one, other) => one.length - other.length)) {
    if (!folder.every(originalOf)) continue;
    for (const plan of folder) {
      originalOf(plan)?.copies.push(plan.name, ...plan.copies);
      kept.delete(plan);
    }
  }
  return given.filter((plan) => kept.has(plan));
}

/** The separate plans of one game. There may be too few or too many of them. */
type PlanGroup = readonly SeparatePlan[];

const spellingOf = ({ label }: SeparatePlan): string => nameKey(String(label.game));
const folderOf = ({ label }: SeparatePlan): string => label.folder;

function gameKeyOf({ game }: { readonly game: string | null }): string | null {
  return game === null ? null : gameKey(game);
}

function dateOfTable(plans: PlanGroup): string | null {
  return plans.find(({ label }) => label.date !== null)?.label.date ?? null;
}

/** Whether these could be one table: each player once, and one family, set and rules. */
function fitTogether(plans: PlanGroup): boolean {
  if (plans.length > MAX_PLAYERS || new Set(plans.map(({ player }) => player)).size < plans.length) return false;
  return new Set(plans.flatMap(({ fingerprints }) => fingerprints?.game ?? [])).size <= 1;
}

/** A plan with no date goes with the others in its folder, if they have only one. */
function byDate(plans: PlanGroup): PlanGroup[] {
  const datesIn = (some: PlanGroup): string[] => [...new Set(some.flatMap(({ label }) => label.date ?? []))];
  if (datesIn(plans).length <= 1) return [plans];
  const folders = new Map([...groupedBy(plans, folderOf)].map(([folder, some]) => [folder, datesIn(some)]));
  const dateOf = ({ label }: SeparatePlan): unknown => {
    const dates = folders.get(label.folder);
    return label.date ?? (dates?.length === 1 ? dates[0] : null);
  };
  return [...groupedBy(plans, dateOf).values()];
}

/** Plans of one name that do not fit together may be several games, told apart by these. */
function splitBy(plans: PlanGroup, [tell, ...others]: readonly ((plan: SeparatePlan) => unknown)[]): PlanGroup[] {
  if (tell === undefined) return [plans];
  const parts = [...groupedBy(plans, tell).values()];
  if (parts.length === 1 || parts.every(({ length }) => length < MIN_PLAYERS)) return splitBy(plans, others);
  return fitTogether(plans) ? [plans] : parts.flatMap((part) => splitBy(part, others));
}

/** Plans sit together by their `game` and `date`. Those with no `game` are told apart by nothing else. */
function tablesOf(plans: readonly SeparatePlan[]): PlanGroup[] {
  return [...groupedBy(plans, ({ label }) => gameKeyOf(label))].flatMap(([game, named]) =>
    byDate(named).flatMap((dated) => splitBy(withoutCopies(dated), game === null ? [] : [folderOf, spellingOf])),
  );
}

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
function missingPlanFinder({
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
function splitTableWarnings(tables: readonly PlanGroup[]): PlanWarnings {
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

function tableWarnings(table: PlanGroup): PlanWarnings {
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
